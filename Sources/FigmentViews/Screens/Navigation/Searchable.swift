/// Where a search field goes.
public struct SearchFieldPlacement: Sendable {
    /// Whether a field under the title would hide as the content scrolls.
    public enum NavigationBarDrawerDisplayMode: Sendable {
        case automatic, always
    }

    fileprivate var staysUnderTitle: Bool = false

    /// Where the system prefers it.
    public static let automatic: Self = Self()
    /// In the toolbar, which on a phone is where the system prefers it.
    public static let toolbar: Self = Self()
    /// In the sidebar, under its title.
    public static let sidebar: Self = navigationBarDrawer
    /// Under the title.
    public static let navigationBarDrawer: Self = Self(staysUnderTitle: true)

    /// Under the title.
    public static func navigationBarDrawer(displayMode: NavigationBarDrawerDisplayMode) -> Self {
        navigationBarDrawer
    }
}

/// What `searchable` asks of a screen.
struct SearchRequest {
    var text: String
    var prompt: Text?
    var staysUnderTitle: Bool
}

/// The inside of a search field at rest.
struct SearchField: View {
    let request: SearchRequest

    @Environment(\.look) private var look: Look

    var body: some View {
        // Recorded without glass: the magnifier starts 8 in, and the prompt 30.
        HStack(spacing: look.hasGlassBars ? 8 : 4) {
            Image(systemName: "magnifyingglass")
                .foregroundStyle(look.hasGlassBars ? Color.primary : .secondary)
                .frame(width: 20)
            if request.text.isEmpty {
                (request.prompt ?? SystemWord.search.text).foregroundStyle(Color.secondary)
                Spacer(minLength: 0)
            } else {
                Text(verbatim: request.text)
                Spacer(minLength: 0)
                Image(systemName: "xmark.circle.fill").foregroundStyle(Color.secondary)
            }
        }
        .padding(.horizontal, look.hasGlassBars ? 12 : 6)
        .recordedAsControl("SearchField", value: request.text)
    }
}

private enum SearchAroundStackKey: EnvironmentKey {
    static var defaultValue: SearchRequest? { nil }
}

extension EnvironmentValues {
    /// The request of a `searchable` that was applied to a stack, and not inside it.
    var searchAroundStack: SearchRequest? {
        get { self[SearchAroundStackKey.self] }
        set { self[SearchAroundStackKey.self] = newValue }
    }

    /// Always false: the field is drawn at rest.
    public var isSearching: Bool { false }
    /// An action that does nothing.
    public var dismissSearch: DismissAction { DismissAction() }
}

extension View {
    /// Gives the screen a search field. It is drawn at rest, and a note says so if it is presented.
    public func searchable(
        text: Binding<String>,
        isPresented: Binding<Bool> = .constant(false),
        placement: SearchFieldPlacement = .automatic,
        prompt: Text? = nil
    ) -> some View {
        let request = SearchRequest(
            text: text.wrappedValue,
            prompt: prompt,
            staysUnderTitle: placement.staysUnderTitle
        )
        return preferring(\ScreenConfiguration.search, request)
            .adjusting { context in
                if context.environment.listTopEdge == nil {
                    context.environment.searchAroundStack = request
                }
            }
            .noting("Figment draws a search field at rest", if: isPresented.wrappedValue)
    }

    /// Gives the screen a search field with a prompt.
    public func searchable(
        text: Binding<String>,
        isPresented: Binding<Bool> = .constant(false),
        placement: SearchFieldPlacement = .automatic,
        prompt: LocalizedStringKey
    ) -> some View {
        searchable(text: text, isPresented: isPresented, placement: placement, prompt: Text(prompt))
    }

    /// Gives the screen a search field with a prompt, as it stands.
    @_disfavoredOverload
    public func searchable(
        text: Binding<String>,
        isPresented: Binding<Bool> = .constant(false),
        placement: SearchFieldPlacement = .automatic,
        prompt: some StringProtocol
    ) -> some View {
        searchable(text: text, isPresented: isPresented, placement: placement, prompt: Text(prompt))
    }

    /// Gives the screen a search field. Suggestions show only during a search.
    public func searchable(
        text: Binding<String>,
        placement: SearchFieldPlacement = .automatic,
        prompt: Text? = nil,
        @ViewBuilder suggestions: () -> some View
    ) -> some View {
        searchable(text: text, placement: placement, prompt: prompt)
    }

    /// Gives the screen a search field with a prompt. Suggestions show only during a search.
    public func searchable(
        text: Binding<String>,
        placement: SearchFieldPlacement = .automatic,
        prompt: LocalizedStringKey,
        @ViewBuilder suggestions: () -> some View
    ) -> some View {
        searchable(text: text, placement: placement, prompt: prompt)
    }
}
