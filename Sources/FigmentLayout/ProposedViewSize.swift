@_exported import FigmentDrawing

/// The size that a parent offers a child. A `nil` side asks for the ideal length.
public struct ProposedViewSize: Equatable, Sendable {
    /// The width on offer.
    public var width: CGFloat?
    /// The height on offer.
    public var height: CGFloat?

    /// Makes a proposal from its sides.
    public init(width: CGFloat?, height: CGFloat?) {
        self.width = width
        self.height = height
    }
}
