/// What `openURL` holds. A figure opens nothing, and the handler is never called.
public struct OpenURLAction: Sendable {
    /// What a handler would do with an address.
    public enum Result: Sendable {
        case handled, discarded, systemAction

        /// Has the system open another address.
        public static func systemAction(_ url: URL) -> Result { .systemAction }
    }

    /// Makes an action.
    public init(handler: @escaping (URL) -> Result) {}

    /// Does nothing.
    public func callAsFunction(_ url: URL) {}

    /// Does nothing, and never answers.
    public func callAsFunction(_ url: URL, completion: @escaping (_ accepted: Bool) -> Void) {}
}

/// What `openWindow` and `dismissWindow` hold. A figure has no windows.
public struct OpenWindowAction: Sendable {
    /// Does nothing.
    public func callAsFunction(id: String = "") {}

    /// Does nothing.
    public func callAsFunction(id: String = "", value: some Hashable) {}
}

/// What `dismissWindow` holds.
public typealias DismissWindowAction = OpenWindowAction

/// What `requestReview` holds. A figure asks for no review.
public struct RequestReviewAction: Sendable {
    /// Does nothing.
    public func callAsFunction() {}
}

/// When a Mac's window shows its toolbar in full screen.
public enum WindowToolbarFullScreenVisibility: Sendable {
    case automatic, visible, onHover
}

extension EnvironmentValues {
    /// An action that does nothing, whatever it is set to.
    public var openURL: OpenURLAction {
        get { OpenURLAction { _ in .discarded } }
        set {}
    }

    /// An action that does nothing.
    public var openWindow: OpenWindowAction { OpenWindowAction() }
    /// An action that does nothing.
    public var dismissWindow: DismissWindowAction { DismissWindowAction() }
    /// False, as on an iPhone.
    public var supportsMultipleWindows: Bool { false }
    /// An action that does nothing.
    public var requestReview: RequestReviewAction { RequestReviewAction() }
}

extension View {
    /// Handles an address that the app is asked to open, which never happens.
    public func onOpenURL(perform action: @escaping (URL) -> Void) -> some View { self }

    /// Says which addresses the view's window takes.
    public func handlesExternalEvents(preferring: Set<String>, allowing: Set<String>) -> some View {
        self
    }

    /// Says whether links open inside the app. A figure opens none.
    public func onOpenURL(prefersInApp: Bool) -> some View { self }

    /// Follows the resizing of the window, which never happens.
    public func onInteractiveResizeChange(
        _ action: @escaping (_ isResizing: Bool) -> Void
    ) -> some View { self }

    /// Does nothing, as on iOS.
    public func windowToolbarFullScreenVisibility(
        _ visibility: WindowToolbarFullScreenVisibility
    ) -> some View { self }
}
