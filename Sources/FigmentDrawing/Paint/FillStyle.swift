/// Which points count as inside a path, and how its edge is drawn.
public struct FillStyle: Equatable, Sendable {
    /// Whether the even-odd rule applies in place of the non-zero rule.
    public var isEOFilled: Bool
    /// Whether edge pixels are partly covered.
    public var isAntialiased: Bool

    /// Makes a fill style, by default non-zero and smooth.
    public init(eoFill: Bool = false, antialiased: Bool = true) {
        isEOFilled = eoFill
        isAntialiased = antialiased
    }
}
