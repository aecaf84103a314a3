/// When the scopes of a search appear.
public enum SearchScopeActivation: Sendable {
    case automatic, onTextEntry, onSearchPresentation
}

/// Whether a search hides the rest of the bar.
public enum SearchPresentationToolbarBehavior: Sendable {
    case automatic, avoidHidingContent
}

/// Whether a search field at rest shrinks to a button.
public enum SearchToolbarBehavior: Sendable {
    case automatic, minimize
}

/// How dictation starts in a search field.
public enum TextInputDictationBehavior: Sendable {
    case automatic
}

/// Where the suggestions of a search appear.
public enum SearchSuggestionsPlacement: Sendable {
    case automatic, menu, content

    /// Some of those places.
    public struct Set: OptionSet, Sendable {
        public let rawValue: Int

        public init(rawValue: Int) { self.rawValue = rawValue }

        /// In a menu under the field.
        public static let menu: Self = Self(rawValue: 1 << 0)
        /// In the place of the content.
        public static let content: Self = Self(rawValue: 1 << 1)
    }
}

extension View {
    /// Does nothing: suggestions show only during a search.
    public func searchSuggestions(@ViewBuilder _ suggestions: () -> some View) -> some View { self }

    /// Does nothing: suggestions show only during a search.
    public func searchCompletion(_ completion: String) -> some View { self }

    /// Does nothing: scopes show only during a search.
    public func searchScopes(
        _ scope: Binding<some Hashable>,
        @ViewBuilder scopes: () -> some View
    ) -> some View { self }

    /// Does nothing: the field is drawn at rest.
    public func searchFocused(_ binding: Binding<Bool>) -> some View { self }

    /// Does nothing: the field is drawn at rest.
    public func searchFocused<Value: Hashable>(
        _ binding: Binding<Value>,
        equals value: Value
    ) -> some View { self }

    /// Does nothing: the field is drawn at rest.
    public func searchSelection(_ selection: Binding<TextSelection?>) -> some View { self }

    /// Does nothing: the field is drawn at rest.
    public func searchDictationBehavior(
        _ dictationBehavior: TextInputDictationBehavior
    ) -> some View { self }

    /// Does nothing: the field is drawn at rest.
    public func searchPresentationToolbarBehavior(
        _ behavior: SearchPresentationToolbarBehavior
    ) -> some View { self }

    /// Does nothing: scopes show only during a search.
    public func searchScopes(
        _ scope: Binding<some Hashable>,
        activation: SearchScopeActivation,
        @ViewBuilder _ scopes: () -> some View
    ) -> some View { self }

    /// Does nothing: suggestions show only during a search.
    public func searchSuggestions(
        _ visibility: Visibility,
        for placements: SearchSuggestionsPlacement.Set
    ) -> some View { self }

    /// Does nothing: suggestions show only during a search.
    @_disfavoredOverload
    public func searchCompletion(_ token: some Identifiable) -> some View { self }

    /// The field keeps its width, and under glass bars a note says so if it is to shrink.
    public func searchToolbarBehavior(_ behavior: SearchToolbarBehavior) -> some View {
        noting("Figment draws a search field at its full width") {
            $0.look.hasGlassBars && behavior == .minimize
        }
    }
}
