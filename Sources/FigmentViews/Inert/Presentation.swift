/// The size of a navigation bar's title.
public enum NavigationBarTitleDisplayMode: Sendable {
    case automatic, inline, large
}

extension View {
    /// An error if `isActive`, since leaving the feature out would then change the picture.
    package func unsupported(_ feature: String, if isActive: Bool) -> some View {
        adjusting { if isActive { $0.fail("Figment does not support \(feature)") } }
    }

    /// Does nothing while it is not presented, and is an error while it is.
    public func sheet(
        isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> some View
    ) -> some View { unsupported("a presented sheet", if: isPresented.wrappedValue) }
    /// Does nothing while it is not presented, and is an error while it is.
    public func sheet<Item: Identifiable>(
        item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
    ) -> some View { unsupported("a presented sheet", if: item.wrappedValue != nil) }
    /// Does nothing while it is not presented, and is an error while it is.
    public func fullScreenCover(
        isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> some View
    ) -> some View { unsupported("a presented fullScreenCover", if: isPresented.wrappedValue) }
    /// Does nothing while it is not presented, and is an error while it is.
    public func fullScreenCover<Item: Identifiable>(
        item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
    ) -> some View { unsupported("a presented fullScreenCover", if: item.wrappedValue != nil) }
    /// Does nothing while it is not presented, and is an error while it is.
    public func popover(
        isPresented: Binding<Bool>, arrowEdge: Edge? = nil, @ViewBuilder content: @escaping () -> some View
    ) -> some View { unsupported("a presented popover", if: isPresented.wrappedValue) }
    /// Does nothing while it is not presented, and is an error while it is.
    public func alert(
        _ title: some StringProtocol, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View { unsupported("a presented alert", if: isPresented.wrappedValue) }
    /// Does nothing while it is not presented, and is an error while it is.
    public func confirmationDialog(
        _ title: some StringProtocol, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View { unsupported("a presented confirmationDialog", if: isPresented.wrappedValue) }
    /// Does nothing, as outside a navigation stack.
    public func navigationTitle(_ title: some StringProtocol) -> some View { self }
    /// Does nothing, as outside a navigation stack.
    public func navigationTitle(_ title: some View) -> some View { self }
    /// Does nothing, as outside a navigation stack.
    public func navigationBarTitleDisplayMode(_ displayMode: NavigationBarTitleDisplayMode) -> some View { self }
    /// Does nothing, as outside a navigation stack.
    public func navigationBarHidden(_ hidden: Bool) -> some View { self }
    /// Does nothing, as outside a navigation stack.
    public func navigationBarBackButtonHidden(_ hidesBackButton: Bool = true) -> some View { self }
    /// Does nothing.
    public func contextMenu(@ViewBuilder menuItems: () -> some View) -> some View { self }
    /// Does nothing.
    public func statusBarHidden(_ hidden: Bool = true) -> some View { self }
    /// Does nothing.
    public func interactiveDismissDisabled(_ isDisabled: Bool = true) -> some View { self }
}
