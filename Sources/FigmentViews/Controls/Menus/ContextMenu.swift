/// A context menu as a value, in the old spelling.
public struct ContextMenu<MenuItems: View> {
    /// Says what the menu holds. The items are never built.
    public init(@ViewBuilder menuItems: () -> MenuItems) {}
}

extension View {
    /// Does nothing: the menu is closed.
    public func contextMenu(@ViewBuilder menuItems: () -> some View) -> some View { self }

    /// Does nothing: the menu is closed.
    public func contextMenu(
        @ViewBuilder menuItems: () -> some View,
        @ViewBuilder preview: () -> some View
    ) -> some View { self }

    /// Does nothing: the menu is closed.
    public func contextMenu<MenuItems>(_ contextMenu: ContextMenu<MenuItems>?) -> some View { self }

    /// Does nothing: the menu is closed.
    public func contextMenu<Item: Hashable>(
        forSelectionType itemType: Item.Type = Item.self,
        @ViewBuilder menu: @escaping (Set<Item>) -> some View,
        primaryAction: ((Set<Item>) -> Void)? = nil
    ) -> some View { self }

    /// Does nothing: the menu is closed.
    public func documentBrowserContextMenu(
        @ViewBuilder _ menu: @escaping ([URL]?) -> some View
    ) -> some View { self }
}
