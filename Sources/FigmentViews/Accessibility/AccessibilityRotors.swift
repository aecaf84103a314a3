// Nobody turns a rotor in a picture, so all of these leave the view as it is.

extension View {
    /// Adds a rotor of the entries that a closure lists.
    public func accessibilityRotor(
        _ label: LocalizedStringKey,
        @AccessibilityRotorContentBuilder entries: @escaping () -> some AccessibilityRotorContent
    ) -> some View { self }

    /// Adds a rotor of named entries.
    public func accessibilityRotor<Entry: Identifiable>(
        _ label: LocalizedStringKey,
        entries: [Entry],
        entryLabel: KeyPath<Entry, String>
    ) -> some View { self }

    /// Adds a rotor of named entries that a key path tells apart.
    public func accessibilityRotor<Entry>(
        _ label: LocalizedStringKey,
        entries: [Entry],
        entryID: KeyPath<Entry, some Hashable>,
        entryLabel: KeyPath<Entry, String>
    ) -> some View { self }

    /// Adds a rotor of ranges of the view's text.
    public func accessibilityRotor(
        _ label: LocalizedStringKey,
        textRanges: [Range<String.Index>]
    ) -> some View { self }

    /// Adds a rotor of the entries that a closure lists.
    public func accessibilityRotor(
        _ label: Text,
        @AccessibilityRotorContentBuilder entries: @escaping () -> some AccessibilityRotorContent
    ) -> some View { self }

    /// Adds a rotor of named entries.
    public func accessibilityRotor<Entry: Identifiable>(
        _ label: Text,
        entries: [Entry],
        entryLabel: KeyPath<Entry, String>
    ) -> some View { self }

    /// Adds a rotor of named entries that a key path tells apart.
    public func accessibilityRotor<Entry>(
        _ label: Text,
        entries: [Entry],
        entryID: KeyPath<Entry, some Hashable>,
        entryLabel: KeyPath<Entry, String>
    ) -> some View { self }

    /// Adds a rotor of ranges of the view's text.
    public func accessibilityRotor(_ label: Text, textRanges: [Range<String.Index>]) -> some View {
        self
    }

    /// Adds a rotor of the entries that a closure lists.
    @_disfavoredOverload
    public func accessibilityRotor(
        _ label: some StringProtocol,
        @AccessibilityRotorContentBuilder entries: @escaping () -> some AccessibilityRotorContent
    ) -> some View { self }

    /// Adds a rotor of named entries.
    @_disfavoredOverload
    public func accessibilityRotor<Entry: Identifiable>(
        _ label: some StringProtocol,
        entries: [Entry],
        entryLabel: KeyPath<Entry, String>
    ) -> some View { self }

    /// Adds a rotor of named entries that a key path tells apart.
    @_disfavoredOverload
    public func accessibilityRotor<Entry>(
        _ label: some StringProtocol,
        entries: [Entry],
        entryID: KeyPath<Entry, some Hashable>,
        entryLabel: KeyPath<Entry, String>
    ) -> some View { self }

    /// Adds a rotor of ranges of the view's text.
    @_disfavoredOverload
    public func accessibilityRotor(
        _ label: some StringProtocol,
        textRanges: [Range<String.Index>]
    ) -> some View { self }

    /// Adds a rotor of the entries that a closure lists.
    public func accessibilityRotor(
        _ label: AccessibilitySystemRotor,
        @AccessibilityRotorContentBuilder entries: @escaping () -> some AccessibilityRotorContent
    ) -> some View { self }

    /// Adds a rotor of named entries.
    public func accessibilityRotor<Entry: Identifiable>(
        _ label: AccessibilitySystemRotor,
        entries: [Entry],
        entryLabel: KeyPath<Entry, String>
    ) -> some View { self }

    /// Adds a rotor of named entries that a key path tells apart.
    public func accessibilityRotor<Entry>(
        _ label: AccessibilitySystemRotor,
        entries: [Entry],
        entryID: KeyPath<Entry, some Hashable>,
        entryLabel: KeyPath<Entry, String>
    ) -> some View { self }

    /// Adds a rotor of ranges of the view's text.
    public func accessibilityRotor(
        _ label: AccessibilitySystemRotor,
        textRanges: [Range<String.Index>]
    ) -> some View { self }

    /// Makes the view a rotor's destination.
    public func accessibilityRotorEntry(id: some Hashable, in namespace: Namespace.ID) -> some View
    { self }
}
