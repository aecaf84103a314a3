/// Where in a screen's bars an item goes.
public enum ToolbarItemPlacement: Sendable {
    case automatic, principal, navigation, status
    case primaryAction, secondaryAction, confirmationAction, cancellationAction, destructiveAction
    case topBarLeading, topBarTrailing, navigationBarLeading, navigationBarTrailing
    case bottomBar, keyboard, title

    /// The part of the bars that it comes to, or `nil` if it does not show at rest.
    var slot: BarItem.Slot? {
        switch self {
        case .navigation, .cancellationAction, .topBarLeading, .navigationBarLeading: .leading
        case .principal, .title: .principal
        case .automatic, .primaryAction, .confirmationAction, .destructiveAction: .trailing
        case .topBarTrailing, .navigationBarTrailing, .secondaryAction: .trailing
        case .bottomBar, .status: .bottom
        case .keyboard: nil
        }
    }
}

enum ToolbarPlacementKey: LayoutValueKey {
    static let defaultValue: ToolbarItemPlacement = .automatic
}

/// Whether an item stands outside the glass that its neighbours share.
enum HidesGlassKey: LayoutValueKey {
    static let defaultValue: Bool = false
}

/// A view in one of a screen's bars.
public struct ToolbarItem<ID, Content: View>: ToolbarContent {
    private let placement: ToolbarItemPlacement
    private let content: Content

    /// Makes an item.
    public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content)
    where ID == Void {
        self.placement = placement
        self.content = content()
    }

    /// Makes an item that a person could move.
    public init(
        id: String,
        placement: ToolbarItemPlacement = .automatic,
        @ViewBuilder content: () -> Content
    ) where ID == String {
        self.placement = placement
        self.content = content()
    }

    public var body: _ToolbarItems {
        // Recorded: the action that confirms is heavier than the others.
        let isConfirmation = placement == .confirmationAction
        let styled = content.adjusting { context in
            guard isConfirmation else { return }
            context.environment.font = context.environment.font?.weight(.semibold)
            context.environment[IsConfirmationItemKey.self] = true
        }
        return _ToolbarItems(styled.trait(ToolbarPlacementKey.self, placement))
    }
}

/// Several views in one of a screen's bars.
public typealias ToolbarItemGroup<Content: View> = ToolbarItem<Void, Content>

/// How much room a toolbar's spacer takes.
public enum SpacerSizing: Sendable {
    case flexible, fixed
}

/// A gap in a toolbar, which ends a piece of glass.
public struct ToolbarSpacer: ToolbarContent {
    private let sizing: SpacerSizing
    private let placement: ToolbarItemPlacement

    /// Makes a spacer.
    public init(_ sizing: SpacerSizing = .flexible, placement: ToolbarItemPlacement = .automatic) {
        self.sizing = sizing
        self.placement = placement
    }

    public var body: _ToolbarItems {
        let spacer = Spacer(minLength: 0).frame(maxWidth: sizing == .fixed ? 0 : .infinity)
        return ToolbarItem(placement: placement) { spacer }.body
    }
}

/// The menu that a navigation bar's title would open. It is closed, so its content is never made.
public struct ToolbarTitleMenu<Content: View>: ToolbarContent {
    /// Makes a menu.
    public init(@ViewBuilder content: () -> Content) {}

    /// No items, and a note that the title has no chevron.
    public var body: _ToolbarItems { _ToolbarItems(EmptyView().notingTitleMenu()) }
}
