/// A key with the keys held down beside it.
public struct KeyboardShortcut: Sendable {
    /// How a shortcut follows the layout of the keyboard.
    public enum Localization: Sendable {
        case automatic, withoutMirroring, custom
    }

    /// The shortcut of a default button.
    public static let defaultAction: Self = Self(.return, modifiers: [])
    /// The shortcut of a cancel button.
    public static let cancelAction: Self = Self(.escape, modifiers: [])

    /// The key.
    public var key: KeyEquivalent
    /// The keys held down.
    public var modifiers: EventModifiers

    /// Makes a shortcut.
    public init(_ key: KeyEquivalent, modifiers: EventModifiers = .command) {
        self.key = key
        self.modifiers = modifiers
    }
}

/// A press of a key.
public struct KeyPress: Sendable {
    /// Whether an action dealt with it.
    public enum Result: Sendable {
        case handled, ignored
    }

    /// The stages of a press.
    public struct Phases: OptionSet, Sendable {
        public let rawValue: Int

        public init(rawValue: Int) { self.rawValue = rawValue }

        /// The key goes down.
        public static let down: Self = Self(rawValue: 1 << 0)
        /// The key is held.
        public static let `repeat`: Self = Self(rawValue: 1 << 1)
        /// The key comes up.
        public static let up: Self = Self(rawValue: 1 << 2)
        /// Every stage.
        public static let all: Self = [.down, .repeat, .up]
    }

    /// The stage.
    public let phase: Phases
    /// The key.
    public let key: KeyEquivalent
    /// The text that it makes.
    public let characters: String
    /// The keys held down.
    public let modifiers: EventModifiers
}

/// Where a submission comes from.
public struct SubmitTriggers: OptionSet, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    /// A text field.
    public static let text: Self = Self(rawValue: 1 << 0)
    /// A search field.
    public static let search: Self = Self(rawValue: 1 << 1)
}

// Nobody types in a picture, so no action here is ever called.

extension View {
    /// Gives a control a shortcut.
    public func keyboardShortcut(
        _ key: KeyEquivalent,
        modifiers: EventModifiers = .command,
        localization: KeyboardShortcut.Localization = .automatic
    ) -> some View { self }

    /// Gives a control a shortcut.
    public func keyboardShortcut(_ shortcut: KeyboardShortcut?) -> some View { self }

    /// Handles one key.
    public func onKeyPress(
        _ key: KeyEquivalent,
        action: @escaping () -> KeyPress.Result
    ) -> some View { self }

    /// Handles stages of one key.
    public func onKeyPress(
        _ key: KeyEquivalent,
        phases: KeyPress.Phases,
        action: @escaping (KeyPress) -> KeyPress.Result
    ) -> some View { self }

    /// Handles any key.
    public func onKeyPress(
        phases: KeyPress.Phases = [.down, .repeat],
        action: @escaping (KeyPress) -> KeyPress.Result
    ) -> some View { self }

    /// Handles some keys.
    public func onKeyPress(
        keys: Set<KeyEquivalent>,
        phases: KeyPress.Phases = [.down, .repeat],
        action: @escaping (KeyPress) -> KeyPress.Result
    ) -> some View { self }

    /// Handles the keys of some characters.
    public func onKeyPress(
        characters: CharacterSet,
        phases: KeyPress.Phases = [.down, .repeat],
        action: @escaping (KeyPress) -> KeyPress.Result
    ) -> some View { self }

    /// Handles the return key of a field.
    public func onSubmit(
        of triggers: SubmitTriggers = .text,
        _ action: @escaping () -> Void
    ) -> some View { self }

    /// Keeps submissions from going further up.
    public func submitScope(_ isBlocking: Bool = true) -> some View { self }

    /// Follows the keys that are held down.
    public func onModifierKeysChanged(
        mask: EventModifiers = .all,
        initial: Bool = false,
        _ action: @escaping (_ old: EventModifiers, _ new: EventModifiers) -> Void
    ) -> some View { self }
}
