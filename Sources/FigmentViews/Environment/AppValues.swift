/// What `dismiss` holds. Nothing is ever presented, so it does nothing.
public struct DismissAction: Sendable {
    /// Does nothing.
    public func callAsFunction() {}
}

/// Whether a view is presented, in the old spelling.
public struct PresentationMode: Sendable {
    /// Always false.
    public let isPresented: Bool = false
    /// Does nothing.
    public mutating func dismiss() {}
}

/// What `openURL` holds. It does nothing, and its handler is never called.
public struct OpenURLAction: Sendable {
    /// What a handler would do with an address.
    public enum Result: Sendable {
        case handled, discarded, systemAction
    }

    /// Makes an action.
    public init(handler: @escaping (URL) -> Result) {}
    /// Does nothing.
    public func callAsFunction(_ url: URL) {}
}

/// Whether a view's content is being edited.
public enum EditMode: Hashable, Sendable {
    case inactive, transient, active

    /// Whether it is.
    public var isEditing: Bool { self != .inactive }
}

private enum EditModeKey: EnvironmentKey {
    static var defaultValue: Binding<EditMode>? { .constant(.inactive) }
}

extension EnvironmentValues {
    /// Always false.
    public var isPresented: Bool { false }
    /// An action that does nothing.
    public var dismiss: DismissAction { DismissAction() }
    /// Never presented.
    public var presentationMode: Binding<PresentationMode> { .constant(PresentationMode()) }

    /// An action that does nothing, whatever it is set to.
    public var openURL: OpenURLAction {
        get { OpenURLAction { _ in .discarded } }
        set {}
    }

    /// By default inactive.
    public var editMode: Binding<EditMode>? {
        get { self[EditModeKey.self] }
        set { self[EditModeKey.self] = newValue }
    }
}
