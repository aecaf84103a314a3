/// An angle. Positive angles turn clockwise on screen.
public struct Angle: Hashable, Comparable, Sendable {
    /// The angle in radians.
    public var radians: Double

    /// The angle in degrees.
    public var degrees: Double {
        get { radians * 180 / .pi }
        set { radians = newValue * .pi / 180 }
    }

    /// Makes an angle of zero.
    public init() { radians = 0 }
    /// Makes an angle from radians.
    public init(radians: Double) { self.radians = radians }
    /// Makes an angle from degrees.
    public init(degrees: Double) { radians = degrees * .pi / 180 }

    /// No angle.
    public static let zero: Angle = Angle()
    /// An angle in radians.
    public static func radians(_ radians: Double) -> Angle { Angle(radians: radians) }
    /// An angle in degrees.
    public static func degrees(_ degrees: Double) -> Angle { Angle(degrees: degrees) }

    /// Whether the first angle is the smaller.
    public static func < (lhs: Angle, rhs: Angle) -> Bool { lhs.radians < rhs.radians }
    /// The sum.
    public static func + (lhs: Angle, rhs: Angle) -> Angle { .radians(lhs.radians + rhs.radians) }
    /// The difference.
    public static func - (lhs: Angle, rhs: Angle) -> Angle { .radians(lhs.radians - rhs.radians) }
    /// The opposite turn.
    public static prefix func - (angle: Angle) -> Angle { .radians(-angle.radians) }
    /// A multiple.
    public static func * (lhs: Angle, rhs: Double) -> Angle { .radians(lhs.radians * rhs) }
    /// A fraction.
    public static func / (lhs: Angle, rhs: Double) -> Angle { .radians(lhs.radians / rhs) }
    /// Turns further.
    public static func += (lhs: inout Angle, rhs: Angle) { lhs.radians += rhs.radians }
    /// Turns back.
    public static func -= (lhs: inout Angle, rhs: Angle) { lhs.radians -= rhs.radians }
}
