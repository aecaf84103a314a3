/// One of the rotors that VoiceOver has of itself.
public enum AccessibilitySystemRotor: Sendable {
    case links, headings, boldText, italicText, underlineText, misspelledWords
    case images, textFields, tables, lists, landmarks

    /// The links that have been followed, or those that have not.
    public static func links(visited: Bool) -> Self { .links }

    /// The headings of one rank.
    public static func headings(level: AccessibilityHeadingLevel) -> Self { .headings }
}

/// The entries of a rotor. They are views here, so that `ForEach` and `Group` can hold them.
public typealias AccessibilityRotorContent = View

/// Joins the entries of a rotor.
public typealias AccessibilityRotorContentBuilder = ViewBuilder

/// One stop of a rotor. It is never built.
public struct AccessibilityRotorEntry<ID>: View {
    /// Makes an entry that leads to the view with an identifier.
    public init(
        _ label: Text,
        id: ID,
        in namespace: Namespace.ID? = nil,
        textRange: Range<String.Index>? = nil,
        prepare: @escaping () -> Void = {}
    ) {}

    /// Makes an entry that leads to the view with an identifier.
    public init(
        _ label: some StringProtocol,
        id: ID,
        in namespace: Namespace.ID? = nil,
        textRange: Range<String.Index>? = nil,
        prepare: @escaping () -> Void = {}
    ) {}

    /// Makes an entry that leads to a view in a namespace.
    public init(
        _ label: some StringProtocol,
        _ id: ID,
        in namespace: Namespace.ID,
        textRange: Range<String.Index>? = nil,
        prepare: @escaping () -> Void = {}
    ) {}

    /// Makes an entry that leads to a range of text.
    public init(
        _ label: Text? = nil,
        textRange: Range<String.Index>,
        prepare: @escaping () -> Void = {}
    ) where ID == Never {}

    /// Nothing.
    public var body: some View { EmptyView() }
}
