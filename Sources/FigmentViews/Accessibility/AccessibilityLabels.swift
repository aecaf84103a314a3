/// Whether extra content is read out unasked.
public enum AXCustomContentImportance: Sendable {
    case `default`, high
}

// A picture is not spoken, so all of these leave the view as it is.

extension View {
    /// Names the view.
    public func accessibilityLabel(_ text: some StringProtocol, isEnabled: Bool = true) -> some View
    { self }

    /// Names the view.
    public func accessibilityLabel(_ text: some View, isEnabled: Bool = true) -> some View { self }

    /// States the view's value.
    public func accessibilityValue(_ text: some StringProtocol, isEnabled: Bool = true) -> some View
    { self }

    /// States the view's value.
    public func accessibilityValue(_ text: some View, isEnabled: Bool = true) -> some View { self }

    /// Says what the view does.
    public func accessibilityHint(_ text: some StringProtocol, isEnabled: Bool = true) -> some View
    { self }

    /// Says what the view does.
    public func accessibilityHint(_ text: some View, isEnabled: Bool = true) -> some View { self }

    /// Gives the view a tooltip.
    public func help(_ text: some StringProtocol) -> some View { self }

    /// Gives the view a tooltip.
    public func help(_ text: some View) -> some View { self }

    /// Gives the view a tooltip.
    @_disfavoredOverload
    public func help(_ textKey: LocalizedStringKey) -> some View { self }

    /// Names the view, by adding to the name that it has.
    public func accessibilityLabel(
        @ViewBuilder content: (_ label: PlaceholderContentView<Self>) -> some View
    ) -> some View { self }

    /// The old spelling of `accessibilityLabel`.
    public func accessibility(label: some View) -> some View { self }

    /// The old spelling of `accessibilityValue`.
    public func accessibility(value: some View) -> some View { self }

    /// The old spelling of `accessibilityHint`.
    public func accessibility(hint: some View) -> some View { self }

    /// Gives the names that Voice Control listens for.
    public func accessibilityInputLabels(
        _ inputLabels: [String],
        isEnabled: Bool = true
    ) -> some View { self }

    /// Gives the names that Voice Control listens for.
    @_disfavoredOverload
    public func accessibilityInputLabels(_ inputLabels: [Text], isEnabled: Bool = true) -> some View
    { self }

    /// Gives the names that Voice Control listens for.
    @_disfavoredOverload
    public func accessibilityInputLabels(
        _ inputLabelKeys: [LocalizedStringKey],
        isEnabled: Bool = true
    ) -> some View { self }

    /// Adds a detail that is read on request.
    @_disfavoredOverload
    public func accessibilityCustomContent(
        _ labelKey: LocalizedStringKey,
        _ valueKey: LocalizedStringKey,
        importance: AXCustomContentImportance = .default
    ) -> some View { self }

    /// Adds a detail that is read on request.
    public func accessibilityCustomContent(
        _ label: some StringProtocol,
        _ value: some StringProtocol,
        importance: AXCustomContentImportance = .default
    ) -> some View { self }

    /// Adds a detail that is read on request.
    public func accessibilityCustomContent(
        _ label: Text,
        _ value: Text,
        importance: AXCustomContentImportance = .default
    ) -> some View { self }

    /// Has text spelt out.
    public func speechSpellsOutCharacters(_ value: Bool = true) -> some View { self }

    /// Has punctuation spoken.
    public func speechAlwaysIncludesPunctuation(_ value: Bool = true) -> some View { self }

    /// Raises or lowers the voice.
    public func speechAdjustedPitch(_ value: Double) -> some View { self }

    /// Has announcements wait for speech to end.
    public func speechAnnouncementsQueued(_ value: Bool = true) -> some View { self }

    /// The old spelling of `accessibilityInputLabels`.
    public func accessibility(inputLabels: [Text]) -> some View { self }

    /// Names the view within a picker, in a spelling that SwiftUI has given up.
    public func accessibility(selectionIdentifier: AnyHashable) -> some View { self }

    /// Gives a screen's icon under Assistive Access.
    public func assistiveAccessNavigationIcon(_ icon: Image) -> some View { self }

    /// Gives a screen's symbol under Assistive Access.
    public func assistiveAccessNavigationIcon(systemImage: String) -> some View { self }
}
