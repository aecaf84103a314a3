// These concern a menu that is open, which a picture never has.

/// The order of a menu's items.
public enum MenuOrder: Hashable, Sendable {
    case automatic, priority, fixed
}

/// Whether a menu closes when one of its items is tapped.
public enum MenuActionDismissBehavior: Hashable, Sendable {
    case automatic, enabled, disabled
}

/// How a palette marks its selected item.
public enum PaletteSelectionEffect: Equatable, Sendable {
    case automatic, custom
    case symbolVariant(SymbolVariants)
}

extension View {
    /// Does nothing, since menus are drawn closed.
    public func menuOrder(_ order: MenuOrder) -> some View { self }
    /// Does nothing, since menus are drawn closed.
    public func menuActionDismissBehavior(_ behavior: MenuActionDismissBehavior) -> some View {
        self
    }
    /// Does nothing, since a menu on iOS has no indicator.
    public func menuIndicator(_ visibility: Visibility) -> some View { self }
    /// Does nothing, since a palette has this effect only in a menu, and menus are drawn closed.
    public func paletteSelectionEffect(_ effect: PaletteSelectionEffect) -> some View { self }
}
