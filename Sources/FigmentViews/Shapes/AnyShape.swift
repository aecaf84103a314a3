/// Any shape under one type.
public struct AnyShape: Shape, _Located {
    public let _name: String
    /// Whether it is mirrored from right to left.
    public let layoutDirectionBehavior: LayoutDirectionBehavior
    private let sizing: (@Sendable (ProposedViewSize) -> CGSize)?
    private let draw: @Sendable (CGRect, _ShapePlace) -> _Outline
    public var _site: _SourceSite = _SourceSite()

    /// Wraps a shape.
    public init(_ shape: some Shape) {
        self.init(from: shape, keepsSizing: true) { shape._outline(in: $0, at: $1) }
    }

    /// Makes a shape out of another.
    init(
        from base: some Shape,
        keepsSizing: Bool,
        draw: @escaping @Sendable (CGRect, _ShapePlace) -> _Outline
    ) {
        _name = base._name
        layoutDirectionBehavior = base.layoutDirectionBehavior
        self.draw = draw
        if keepsSizing {
            sizing = { base.sizeThatFits($0) }
        } else {
            sizing = nil
        }
    }

    /// The wrapped shape's outline.
    public func path(in rect: CGRect) -> Path { draw(rect, _ShapePlace()).area }

    /// The wrapped shape's size.
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
        sizing?(proposal) ?? Rectangle().sizeThatFits(proposal)
    }

    public func _outline(in rect: CGRect, at place: _ShapePlace) -> _Outline { draw(rect, place) }
}
