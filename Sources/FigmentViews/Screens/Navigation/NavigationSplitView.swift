/// Two or three columns of navigation. A phone shows them as a stack.
public struct NavigationSplitView<Sidebar: View, Content: View, Detail: View>: View {
    private let columns: [AnyView]
    private let visibility: NavigationSplitViewVisibility
    private let compactColumn: NavigationSplitViewColumn

    /// Makes a view of three columns.
    public init(
        columnVisibility: Binding<NavigationSplitViewVisibility> = .constant(.automatic),
        preferredCompactColumn: Binding<NavigationSplitViewColumn> = .constant(.sidebar),
        @ViewBuilder sidebar: () -> Sidebar,
        @ViewBuilder content: () -> Content,
        @ViewBuilder detail: () -> Detail
    ) {
        columns = [AnyView(sidebar()), AnyView(content()), AnyView(detail())]
        visibility = columnVisibility.wrappedValue
        compactColumn = preferredCompactColumn.wrappedValue
    }

    /// Makes a view of two columns.
    public init(
        columnVisibility: Binding<NavigationSplitViewVisibility> = .constant(.automatic),
        preferredCompactColumn: Binding<NavigationSplitViewColumn> = .constant(.sidebar),
        @ViewBuilder sidebar: () -> Sidebar,
        @ViewBuilder detail: () -> Detail
    ) where Content == EmptyView {
        columns = [AnyView(sidebar()), AnyView(detail())]
        visibility = columnVisibility.wrappedValue
        compactColumn = preferredCompactColumn.wrappedValue
    }

    public var body: some View {
        SplitColumns(columns: columns, visibility: visibility, compactColumn: compactColumn)
    }
}

/// Which columns a split view shows when it has room for several.
public enum NavigationSplitViewVisibility: Codable, Sendable {
    case automatic, all, doubleColumn, detailOnly
}

/// A column of a split view.
public enum NavigationSplitViewColumn: Sendable {
    case sidebar, content, detail
}

/// How a split view shares its width. Figment always sets the columns side by side.
public enum NavigationSplitViewStyle: Sendable {
    case automatic, balanced, prominentDetail
}

/// The width that a column asks for.
struct ColumnConfiguration {
    var width: CGFloat?
}

extension View {
    /// Columns always lie side by side, and on an iPad a note says so if the detail is to be
    /// prominent.
    public func navigationSplitViewStyle(_ style: NavigationSplitViewStyle) -> some View {
        noting("Figment lays a split view's columns side by side") {
            $0.isOnPad && style == .prominentDetail
        }
    }

    /// Sets the width of the column that the view is in.
    public func navigationSplitViewColumnWidth(_ width: CGFloat) -> some View {
        marking { _, context in
            let finite = context.environment.finite(width, "the column's width")
            context.prefer(\ColumnConfiguration.width, max(0, finite))
        }
    }

    /// Sets the width of the column that the view is in, which at rest is the ideal.
    public func navigationSplitViewColumnWidth(
        min: CGFloat? = nil,
        ideal: CGFloat,
        max: CGFloat? = nil
    ) -> some View {
        navigationSplitViewColumnWidth(ideal)
    }
}
