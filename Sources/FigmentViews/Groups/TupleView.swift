/// The views of several statements, as a list. A list makes no node of its own.
public struct TupleView<T> {
    /// The views.
    public let value: T
    private var views: [any View] = []

    /// Makes a list from a tuple of views.
    public init<each Content: View>(_ value: (repeat each Content))
    where T == (repeat each Content) {
        self.value = value
        for view in repeat each value {
            views.append(view)
        }
    }
}

extension TupleView: _PrimitiveView {
    public func _resolve(in context: _BuildContext, into list: inout _SubviewList) {
        for (index, view) in views.enumerated() {
            context.sibling(index).resolve(view, into: &list)
        }
    }

    public func _build(in context: _BuildContext, into list: inout _NodeList) {
        for (index, view) in views.enumerated() {
            context.sibling(index).build(view, into: &list)
        }
    }
}

/// No view. It is no child of its container, even with modifiers on it.
public struct EmptyView: Sendable {
    /// Makes no view.
    public init() {}
}

extension EmptyView: _PrimitiveView {
    public func _resolve(in context: _BuildContext, into list: inout _SubviewList) {}

    public func _build(in context: _BuildContext, into list: inout _NodeList) {}
}

/// Several views that join their container as if they were written in it. A modifier on it applies
/// to each.
public struct Group<Content> {
    private let content: Content
}

extension Group: View, _Located, _PrimitiveView where Content: View {
    /// A group has no body.
    public typealias Body = Never

    /// Groups views.
    public nonisolated init(@ViewBuilder content: () -> Content) { self.content = content() }

    public func _resolve(in context: _BuildContext, into list: inout _SubviewList) {
        context.resolve(content, into: &list)
    }

    public func _build(in context: _BuildContext, into list: inout _NodeList) {
        context.build(content, into: &list)
    }
}
