/// One of a screen's bars.
public enum ToolbarPlacement: Sendable {
    case automatic, navigationBar, bottomBar, tabBar
}

/// What a screen's bar is for. Figment draws all of them alike.
public enum ToolbarRole: Sendable {
    case automatic, navigationStack, browser, editor
}

/// An item that the system adds to a toolbar.
public enum ToolbarDefaultItemKind: Sendable {
    case sidebarToggle, title
}

extension View {
    /// Shows or hides some bars.
    public func toolbar(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
        configuring(bars, \.visibility, visibility)
    }

    /// Shows or hides some bars.
    public func toolbarVisibility(
        _ visibility: Visibility,
        for bars: ToolbarPlacement...
    ) -> some View {
        configuring(bars, \.visibility, visibility)
    }

    /// Sets what some bars have behind them, when their background shows.
    public func toolbarBackground(
        _ style: some ShapeStyle,
        for bars: ToolbarPlacement...
    ) -> some View {
        configuring(bars, \.background, AnyShapeStyle(style))
    }

    /// Shows or hides the background of some bars.
    public func toolbarBackground(
        _ visibility: Visibility,
        for bars: ToolbarPlacement...
    ) -> some View {
        configuring(bars, \.backgroundVisibility, visibility)
    }

    /// Shows or hides the background of some bars.
    public func toolbarBackgroundVisibility(
        _ visibility: Visibility,
        for bars: ToolbarPlacement...
    ) -> some View {
        configuring(bars, \.backgroundVisibility, visibility)
    }

    /// Makes some bars light or dark, while their background shows.
    public func toolbarColorScheme(
        _ colorScheme: ColorScheme?,
        for bars: ToolbarPlacement...
    ) -> some View {
        configuring(bars, \.colorScheme, colorScheme)
    }

    /// Says what the toolbar is for. An editor's and a browser's back button has no title.
    public func toolbarRole(_ role: ToolbarRole) -> some View {
        preferring(\ScreenConfiguration.hidesBackTitle, role == .editor || role == .browser)
    }

    /// Takes the title out of the bar. The sidebar's button is never drawn.
    public func toolbar(removing defaultItemKind: ToolbarDefaultItemKind?) -> some View {
        marking { _, context in
            if defaultItemKind == .title {
                context.prefer(\ScreenConfiguration.hidesTitle, true)
            }
        }
    }

    /// The menu is closed. Its indicator is not drawn, and a note says so.
    public func toolbarTitleMenu(@ViewBuilder content: () -> some View) -> some View {
        notingTitleMenu()
    }

    /// The items keep their own style, and a note says so.
    public func toolbarForegroundStyle(
        _ style: some ShapeStyle,
        for bars: ToolbarPlacement...
    ) -> some View {
        noting("Figment does not give a bar's items a foreground style")
    }

    /// This view, with the note that a title's menu earns.
    package func notingTitleMenu() -> some View {
        noting("Figment does not draw the chevron of a title's menu")
    }

    /// Sets a field of the appearance of some bars, or with none named of the navigation bar.
    func configuring<Value>(
        _ bars: [ToolbarPlacement],
        _ field: WritableKeyPath<BarAppearance, Value?>,
        _ value: Value?
    ) -> some View {
        marking { _, context in
            guard let value else { return }
            for (ordinal, bar) in (bars.isEmpty ? [.automatic] : bars).enumerated() {
                @MainActor func prefer<Configuration>(
                    in appearance: WritableKeyPath<Configuration, BarAppearance>
                ) {
                    context.prefer(appearance.appending(path: field), value, ordinal: ordinal)
                }

                switch bar {
                case .automatic, .navigationBar: prefer(in: \ScreenConfiguration.topBar)
                case .bottomBar: prefer(in: \ScreenConfiguration.bottomBar)
                case .tabBar: prefer(in: \TabConfiguration.bar)
                }
            }
        }
    }
}
