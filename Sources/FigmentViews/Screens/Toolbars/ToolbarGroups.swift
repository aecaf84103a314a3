// SwiftUI gives `Group` and `ForEach` initialisers for toolbar content. With those, the compiler
// would try every group twice, and would blame the toolbar for mistakes inside any of them. So here
// the built-in items are views too, and the usual initialisers take them.

extension _ToolbarItems: View {
    public func _resolve(in context: _BuildContext, into list: inout _SubviewList) {
        context.resolve(_items, into: &list)
    }

    public func _build(in context: _BuildContext, into list: inout _NodeList) {
        context.build(_items, into: &list)
    }
}

extension ToolbarItem: View {
    /// A bar must see the placement even where it keeps other views whole.
    public func _resolve(in context: _BuildContext, into list: inout _SubviewList) {
        context.resolve(body, into: &list)
    }
}

extension ToolbarSpacer: View {
    /// A bar must see the placement even where it keeps other views whole.
    public func _resolve(in context: _BuildContext, into list: inout _SubviewList) {
        context.resolve(body, into: &list)
    }
}

extension Never: ToolbarContent {}

extension Group: ToolbarContent where Content: View {
    public var _items: AnyView { AnyView(self) }
}

extension ForEach: ToolbarContent where Content: View {
    public var _items: AnyView { AnyView(self) }
}
