// What is spoken changes no picture. These overloads keep a text a `Text`, and take a literal's
// formats.

extension Text {
    /// Has no effect on a picture.
    public func accessibilityLabel(_ labelKey: LocalizedStringKey) -> Text { self }

    /// Has no effect on a picture.
    @_disfavoredOverload
    public func accessibilityLabel(_ label: some StringProtocol) -> Text { self }

    /// Has no effect on a picture.
    public func accessibilityLabel(_ label: Text) -> Text { self }

    /// Has no effect on a picture.
    public func speechSpellsOutCharacters(_ value: Bool = true) -> Text { self }

    /// Has no effect on a picture.
    public func speechAlwaysIncludesPunctuation(_ value: Bool = true) -> Text { self }

    /// Has no effect on a picture.
    public func accessibilityHeading(_ level: AccessibilityHeadingLevel) -> Text { self }
}

extension View {
    /// Has no effect on a picture.
    @_disfavoredOverload
    public func accessibilityLabel(_ labelKey: LocalizedStringKey) -> some View { self }

    /// Has no effect on a picture.
    @_disfavoredOverload
    public func accessibilityValue(_ valueKey: LocalizedStringKey) -> some View { self }

    /// Has no effect on a picture.
    @_disfavoredOverload
    public func accessibilityHint(_ hintKey: LocalizedStringKey) -> some View { self }
}

// These take a protocol where SwiftUI takes the resource itself. Otherwise a literal with a format
// would fit them just as well as those above, and be ambiguous.

extension View {
    /// Has no effect on a picture.
    public func accessibilityLabel(
        _ label: some CustomLocalizedStringResourceConvertible
    ) -> some View { self }

    /// Has no effect on a picture.
    public func accessibilityValue(
        _ value: some CustomLocalizedStringResourceConvertible
    ) -> some View { self }

    /// Has no effect on a picture.
    public func accessibilityHint(
        _ hint: some CustomLocalizedStringResourceConvertible
    ) -> some View { self }

    /// Has no effect on a picture.
    public func help(_ text: some CustomLocalizedStringResourceConvertible) -> some View { self }
}
