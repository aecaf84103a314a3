/// Which way a value is adjusted.
public enum AccessibilityAdjustmentDirection: Sendable {
    case increment, decrement
}

/// A standard action.
public enum AccessibilityActionKind: Sendable {
    case `default`, escape, magicTap, showMenu, delete
}

/// A heading under which actions are listed.
public struct AccessibilityActionCategory: Sendable {
    /// The usual list of actions.
    public static let `default`: Self = Self(Text(verbatim: "Actions"))
    /// The actions that edit text.
    public static let edit: Self = Self(Text(verbatim: "Edit"))

    /// Makes a category with a name.
    public init(_ name: Text) {}

    /// Makes a category with a localized name.
    public init(_ nameKey: LocalizedStringKey) {}
}

/// A request to zoom.
public struct AccessibilityZoomGestureAction: Sendable {
    /// Which way a zoom goes.
    public enum Direction: Sendable {
        case zoomIn, zoomOut
    }

    /// Which way this one goes.
    public let direction: Direction
    /// Its centre, as a share of the view's size.
    public let location: UnitPoint
    /// Its centre, in the view's coordinates.
    public let point: CGPoint
}

/// Which view an assistive technology is on. In a figure it is whatever the code sets.
public typealias AccessibilityFocusState<Value: Hashable> = FocusState<Value>

// Nobody acts on a picture, so no handler here is ever called.

extension View {
    /// Adds a named action.
    public func accessibilityAction(
        named name: String,
        _ handler: @escaping () -> Void
    ) -> some View { self }

    /// Adds a named action.
    public func accessibilityAction(named name: Text, _ handler: @escaping () -> Void) -> some View
    { self }

    /// Adds a named action.
    @_disfavoredOverload
    public func accessibilityAction(
        named nameKey: LocalizedStringKey,
        _ handler: @escaping () -> Void
    ) -> some View { self }

    /// Handles a standard action.
    public func accessibilityAction(
        _ actionKind: AccessibilityActionKind = .default,
        _ handler: @escaping () -> Void
    ) -> some View { self }

    /// Adds an action with a label.
    public func accessibilityAction(
        action: @escaping () -> Void,
        @ViewBuilder label: () -> some View
    ) -> some View { self }

    /// Adds an action for each button of the content.
    public func accessibilityActions(@ViewBuilder _ content: () -> some View) -> some View { self }

    /// Handles a swipe up or down.
    public func accessibilityAdjustableAction(
        _ handler: @escaping (AccessibilityAdjustmentDirection) -> Void
    ) -> some View { self }

    /// Handles a scroll.
    public func accessibilityScrollAction(_ handler: @escaping (Edge) -> Void) -> some View { self }

    /// Ties the view's focus to a flag.
    public func accessibilityFocused(_ condition: Binding<Bool>) -> some View { self }

    /// Ties the view's focus to a value.
    public func accessibilityFocused<Value: Hashable>(
        _ binding: Binding<Value>,
        equals value: Value
    ) -> some View { self }

    /// Says which view an assistive technology starts on.
    public func accessibilityDefaultFocus<Value: Hashable>(
        _ binding: Binding<Value>,
        _ value: Value
    ) -> some View { self }

    /// Adds an action of a category for each button of the content.
    public func accessibilityActions(
        category: AccessibilityActionCategory,
        @ViewBuilder _ content: () -> some View
    ) -> some View { self }

    /// Handles a request to zoom in or out.
    public func accessibilityZoomAction(
        _ handler: @escaping (AccessibilityZoomGestureAction) -> Void
    ) -> some View { self }

    /// Says how far the view is scrolled.
    public func accessibilityScrollStatus(_ status: Text, isEnabled: Bool = true) -> some View {
        self
    }

    /// Says how far the view is scrolled.
    public func accessibilityScrollStatus(
        _ status: LocalizedStringKey,
        isEnabled: Bool = true
    ) -> some View { self }

    /// Says how far the view is scrolled.
    @_disfavoredOverload
    public func accessibilityScrollStatus(
        _ status: some StringProtocol,
        isEnabled: Bool = true
    ) -> some View { self }
}
