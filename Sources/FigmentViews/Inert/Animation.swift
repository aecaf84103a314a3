/// How a change would be animated. A still picture shows the end of it, so all animations are alike.
public struct Animation: Hashable, Sendable {
    /// One of SwiftUI's curves.
    public static let `default`: Self = Self(), linear: Self = Self(), easeIn: Self = Self(), easeOut: Self = Self()
    /// One of SwiftUI's curves.
    public static let easeInOut: Self = Self(), spring: Self = Self(), interactiveSpring: Self = Self()
    /// One of SwiftUI's springs.
    public static let bouncy: Self = Self(), smooth: Self = Self(), snappy: Self = Self()

    /// A curve of some length.
    public static func linear(duration: TimeInterval) -> Self { Self() }
    /// A curve of some length.
    public static func easeIn(duration: TimeInterval) -> Self { Self() }
    /// A curve of some length.
    public static func easeOut(duration: TimeInterval) -> Self { Self() }
    /// A curve of some length.
    public static func easeInOut(duration: TimeInterval) -> Self { Self() }
    /// A spring.
    public static func bouncy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Self { Self() }
    /// A spring.
    public static func smooth(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Self { Self() }
    /// A spring.
    public static func snappy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Self { Self() }
    /// A spring.
    public static func spring(duration: TimeInterval = 0.5, bounce: Double = 0, blendDuration: Double = 0) -> Self {
        Self()
    }
    /// A spring.
    @_disfavoredOverload
    public static func spring(response: Double = 0.5, dampingFraction: Double = 0.825, blendDuration: TimeInterval = 0)
        -> Self
    { Self() }
    /// A spring.
    public static func interactiveSpring(
        response: Double = 0.15, dampingFraction: Double = 0.825, blendDuration: TimeInterval = 0
    ) -> Self { Self() }
    /// A spring.
    public static func interpolatingSpring(
        mass: Double = 1, stiffness: Double, damping: Double, initialVelocity: Double = 0
    ) -> Self { Self() }
    /// A Bézier curve.
    public static func timingCurve(
        _ p1x: Double, _ p1y: Double, _ p2x: Double, _ p2y: Double, duration: TimeInterval = 0.35
    ) -> Self { Self() }
    /// The same animation.
    public func delay(_ delay: TimeInterval) -> Self { self }
    /// The same animation.
    public func speed(_ speed: Double) -> Self { self }
    /// The same animation.
    public func repeatCount(_ repeatCount: Int, autoreverses: Bool = true) -> Self { self }
    /// The same animation.
    public func repeatForever(autoreverses: Bool = true) -> Self { self }
}

/// The circumstances of a change.
public struct Transaction: Sendable {
    /// The animation that would be used.
    public var animation: Animation?
    /// Whether animations would be turned off.
    public var disablesAnimations: Bool = false

    /// Makes a transaction.
    public init(animation: Animation? = nil) { self.animation = animation }
}

/// Makes a change, at once.
public func withAnimation<Result>(_ animation: Animation? = .default, _ body: () throws -> Result) rethrows -> Result {
    try body()
}

/// Makes a change, at once.
public func withTransaction<Result>(_ transaction: Transaction, _ body: () throws -> Result) rethrows -> Result {
    try body()
}

extension View {
    /// Does nothing.
    public func animation(_ animation: Animation?, value: some Equatable) -> some View { self }
    /// Does nothing.
    public func animation(_ animation: Animation?) -> some View { self }
    /// Does nothing.
    public func transaction(_ transform: @escaping (inout Transaction) -> Void) -> some View { self }
    /// Does nothing.
    public func geometryGroup() -> some View { self }
    /// What `body` makes of this view.
    public func animation(_ animation: Animation?, @ViewBuilder body: (Self) -> some View) -> some View { body(self) }
}
