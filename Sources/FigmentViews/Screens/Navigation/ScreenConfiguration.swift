/// All that a screen's content has told the navigation stack around it.
struct ScreenConfiguration {
    var title: AnyView?
    var subtitle: Text?
    var titleMode: NavigationBarTitleDisplayMode?
    var hidesBackButton: Bool?
    var hidesBackTitle: Bool?
    var hidesTitle: Bool?
    var search: SearchRequest?
    var background: AnyView?
    var topBar: BarAppearance = BarAppearance()
    var bottomBar: BarAppearance = BarAppearance()
    var toolbars: [DetachedView] = []
    /// Each gives the screen for a value of the path, if that has its type.
    var destinations: [(any Hashable) -> DetachedView?] = []
    /// The screen that a flag or an item has pushed.
    var pushed: DetachedView?
}

/// What modifiers have asked of one bar.
struct BarAppearance {
    var visibility: Visibility?
    var backgroundVisibility: Visibility?
    var background: AnyShapeStyle?
    var colorScheme: ColorScheme?
    var hidesEdgeEffect: Bool?

    var isHidden: Bool { visibility == .hidden }
}

/// One modifier's change to what a container is configured with.
struct Preference<Configuration> {
    let apply: (inout Configuration) -> Void
}

extension Collected {
    /// A configuration with all the collected preferences applied to it.
    func applied<Configuration>(to initial: Configuration) -> Configuration
    where Value == Preference<Configuration> {
        values.reduce(into: initial) { $1.apply(&$0) }
    }
}

extension _BuildContext {
    /// Sets a field of the nearest container's configuration, unless a view inside has set it.
    func prefer<Configuration, Value>(
        _ field: WritableKeyPath<Configuration, Value?>,
        _ value: Value,
        ordinal: Int = 0
    ) {
        let preference = Preference<Configuration> { configuration in
            configuration[keyPath: field] = configuration[keyPath: field] ?? value
        }
        handUp(preference, ordinal: ordinal)
    }
}

extension View {
    /// Sets a field of the nearest container's configuration, unless a view inside has set it.
    func preferring<Configuration, Value>(
        _ field: WritableKeyPath<Configuration, Value?>,
        _ value: Value
    ) -> some View {
        marking { _, context in context.prefer(field, value) }
    }
}
