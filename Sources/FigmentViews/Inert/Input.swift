/// What a pointer would do to a view that it rests on.
public enum HoverEffect: Sendable {
    case automatic, highlight, lift
}

/// What a content shape is for.
public enum ContentShapeKinds: Sendable {
    case interaction, dragPreview, contextMenuPreview, hoverEffect, accessibility
}

/// A tap or a sound that a device would give.
public enum SensoryFeedback: Sendable {
    case success, warning, error, selection, increase, decrease, start, stop, alignment, levelChange, impact
}

/// The keys held down with a shortcut.
public struct EventModifiers: OptionSet, Sendable {
    /// One bit for each key.
    public let rawValue: Int
    /// Makes a set from its bits.
    public init(rawValue: Int) { self.rawValue = rawValue }
    /// One key.
    public static let command: Self = Self(rawValue: 1), shift: Self = Self(rawValue: 2)
    /// One key.
    public static let option: Self = Self(rawValue: 4), control: Self = Self(rawValue: 8)
}

/// A standard shortcut.
public enum KeyboardShortcut: Sendable {
    case defaultAction, cancelAction
}

extension View {
    /// Does nothing.
    public func hoverEffect(_ effect: HoverEffect = .automatic, isEnabled: Bool = true) -> some View { self }
    /// Does nothing.
    public func contentShape(_ kind: ContentShapeKinds, _ shape: some Shape, eoFill: Bool = false) -> some View { self }
    /// Does nothing.
    public func sensoryFeedback(_ feedback: SensoryFeedback, trigger: some Equatable) -> some View { self }
    /// Does nothing.
    public func keyboardShortcut(_ key: Character, modifiers: EventModifiers = .command) -> some View { self }
    /// Does nothing.
    public func keyboardShortcut(_ shortcut: KeyboardShortcut?) -> some View { self }
    /// Does nothing.
    public func draggable<Payload>(_ payload: @autoclosure @escaping () -> Payload) -> some View { self }
    /// Does nothing.
    public func dropDestination<Payload>(
        for payloadType: Payload.Type = Payload.self, action: @escaping ([Payload], CGPoint) -> Bool,
        isTargeted: @escaping (Bool) -> Void = { _ in }
    ) -> some View { self }
}
