/// The keys held down with a shortcut.
public struct EventModifiers: OptionSet, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    /// The Command key.
    public static let command: Self = Self(rawValue: 1 << 0)
    /// The Shift key.
    public static let shift: Self = Self(rawValue: 1 << 1)
    /// The Option key.
    public static let option: Self = Self(rawValue: 1 << 2)
    /// The Control key.
    public static let control: Self = Self(rawValue: 1 << 3)
    /// The Caps Lock key.
    public static let capsLock: Self = Self(rawValue: 1 << 4)
    /// Every key.
    public static let all: Self = [.command, .shift, .option, .control, .capsLock]
}

/// A key.
public struct KeyEquivalent: Hashable, ExpressibleByExtendedGraphemeClusterLiteral, Sendable {
    /// The character that stands for it.
    public var character: Character

    /// Makes a key from its character.
    public init(_ character: Character) { self.character = character }

    public init(extendedGraphemeClusterLiteral: Character) {
        character = extendedGraphemeClusterLiteral
    }

    /// The space key.
    public static let space: Self = " "
    /// The tab key.
    public static let tab: Self = "\t"
    /// The return key.
    public static let `return`: Self = "\r"
    /// The escape key.
    public static let escape: Self = "\u{1B}"
    /// The delete key.
    public static let delete: Self = "\u{8}"
    /// The delete forward key.
    public static let deleteForward: Self = "\u{F728}"
    /// The up arrow key.
    public static let upArrow: Self = "\u{F700}"
    /// The down arrow key.
    public static let downArrow: Self = "\u{F701}"
    /// The left arrow key.
    public static let leftArrow: Self = "\u{F702}"
    /// The right arrow key.
    public static let rightArrow: Self = "\u{F703}"
    /// The home key.
    public static let home: Self = "\u{F729}"
    /// The end key.
    public static let end: Self = "\u{F72B}"
    /// The page up key.
    public static let pageUp: Self = "\u{F72C}"
    /// The page down key.
    public static let pageDown: Self = "\u{F72D}"
    /// The clear key.
    public static let clear: Self = "\u{F739}"
}
