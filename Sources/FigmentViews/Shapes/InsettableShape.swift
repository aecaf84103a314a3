/// A shape that can be moved in from its own outline, which `strokeBorder` needs.
public nonisolated protocol InsettableShape: Shape {
    /// The type of the smaller shape.
    associatedtype InsetShape: InsettableShape

    /// The shape, moved in by a distance.
    nonisolated func inset(by amount: CGFloat) -> InsetShape
}

/// One of SwiftUI's own shapes, which can draw itself at any inset.
public nonisolated protocol _StandardShape: InsettableShape, _Located {
    /// The outline in a rectangle that has already been moved in by `inset`.
    nonisolated func _path(in rect: CGRect, inset: CGFloat, at place: _ShapePlace) -> Path

    /// The radius of its corners, or its four radii, if its author chose them.
    nonisolated var _cornerRadii: [CGFloat] { get }
}

extension _StandardShape {
    /// The outline in a rectangle.
    public func path(in rect: CGRect) -> Path { _path(in: rect, inset: 0, at: _ShapePlace()) }

    /// The shape, moved in by a distance. It takes all that it is offered, even if it is a circle
    /// (observed).
    public func inset(by amount: CGFloat) -> _InsetShape<Self> {
        _InsetShape(base: self, amount: amount)
    }

    public var _cornerRadii: [CGFloat] { [] }

    public func _outline(in rect: CGRect, at place: _ShapePlace) -> _Outline {
        _Outline(path: _path(in: rect, inset: 0, at: place), cornerRadii: _cornerRadii)
    }
}

/// A standard shape, moved in from its outline.
public struct _InsetShape<Base: _StandardShape>: InsettableShape {
    let base: Base
    let amount: CGFloat

    /// The outline in a rectangle.
    public func path(in rect: CGRect) -> Path { _outline(in: rect, at: _ShapePlace()).path }

    /// The shape, moved in further.
    public func inset(by amount: CGFloat) -> Self { Self(base: base, amount: self.amount + amount) }

    public var _name: String { base._name }

    public func _outline(in rect: CGRect, at place: _ShapePlace) -> _Outline {
        guard !(2 * amount > min(rect.width, rect.height)) else { return _Outline(path: Path()) }
        let inner = rect.outset(by: EdgeInsets(-amount, on: .all))
        let path = base._path(in: inner, inset: amount, at: place)
        return _Outline(path: path, cornerRadii: base._cornerRadii)
    }
}
