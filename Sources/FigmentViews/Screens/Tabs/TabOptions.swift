/// How a person has rearranged the tabs. Nobody has, so it is always empty.
public struct TabViewCustomization: Codable, Equatable, Sendable {
    /// Makes an empty one.
    public init() {}
}

/// How far a person may rearrange a tab.
public enum TabCustomizationBehavior: Sendable {
    case automatic, reorderable, disabled
}

/// Where an iPad's tabs are.
public enum AdaptableTabBarPlacement: Sendable {
    case automatic, tabBar, sidebar
}

/// What starts a search in a tab view.
public enum TabSearchActivation: Sendable {
    case automatic, searchTabSelection
}

extension View {
    /// Does nothing: tabs are drawn in the order in which they are written.
    public func tabViewCustomization(_ customization: Binding<TabViewCustomization>?) -> some View {
        self
    }

    /// Does nothing: the field is drawn at rest.
    public func tabViewSearchActivation(_ activation: TabSearchActivation) -> some View { self }

    /// Does nothing: the sidebar is closed.
    public func tabViewSidebarHeader(@ViewBuilder content: () -> some View) -> some View { self }

    /// Does nothing: the sidebar is closed.
    public func tabViewSidebarFooter(@ViewBuilder content: () -> some View) -> some View { self }

    /// Does nothing: the sidebar is closed.
    public func tabViewSidebarBottomBar(@ViewBuilder content: () -> some View) -> some View { self }

    /// Tabs are always in a bar, and on an iPad a note says so if they are to be in a sidebar.
    public func defaultAdaptableTabBarPlacement(
        _ defaultPlacement: AdaptableTabBarPlacement = .automatic
    ) -> some View {
        noting("Figment draws tabs in a bar, not in a sidebar") {
            $0.isOnPad && defaultPlacement == .sidebar
        }
    }
}

extension Tab {
    /// Does nothing: tabs are drawn in the order in which they are written.
    public func customizationBehavior(
        _ behavior: TabCustomizationBehavior,
        for placements: AdaptableTabBarPlacement...
    ) -> Self { self }
}
