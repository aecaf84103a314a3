/// Items for a screen's bars.
@MainActor @preconcurrency public protocol ToolbarContent {
    /// The type of the content that describes this.
    associatedtype Body: ToolbarContent

    /// The content that describes this.
    @ToolbarContentBuilder var body: Body { get }

    /// The items as views, each with its placement as a trait.
    var _items: AnyView { get }
}

/// Toolbar content that a person could rearrange. It is drawn as it is written.
public typealias CustomizableToolbarContent = ToolbarContent

extension ToolbarContent {
    public var _items: AnyView {
        AnyView(OwnedBody(of: self) { $0.body._items })
    }

    /// Says whether the items share the bar's glass.
    public func sharedBackgroundVisibility(_ visibility: Visibility) -> _ToolbarItems {
        _ToolbarItems(_items.trait(HidesGlassKey.self, visibility == .hidden))
    }

    /// Does nothing: a screen is drawn once it has arrived.
    @_disfavoredOverload
    public func matchedTransitionSource(
        id: some Hashable,
        in namespace: Namespace.ID
    ) -> some ToolbarContent { self }
}

/// What every kind of toolbar content comes down to.
public struct _ToolbarItems: ToolbarContent {
    public let _items: AnyView

    init(_ items: some View) {
        _items = AnyView(items)
    }

    public var body: _ToolbarItems { self }
}

/// Joins the statements of a toolbar.
@MainActor @resultBuilder public struct ToolbarContentBuilder {
    /// Content side by side.
    public static func buildBlock(_ parts: any ToolbarContent...) -> _ToolbarItems {
        let views = parts.map { $0._items }
        return _ToolbarItems(ForEach(views.indices, id: \.self) { views[$0] })
    }

    /// Content under an `if`.
    public static func buildOptional(_ content: _ToolbarItems?) -> _ToolbarItems {
        _ToolbarItems(content?._items)
    }

    /// The first branch of an `if` or a `switch`.
    public static func buildEither(first: _ToolbarItems) -> _ToolbarItems {
        _ToolbarItems(first._items.id(true))
    }

    /// The second branch.
    public static func buildEither(second: _ToolbarItems) -> _ToolbarItems {
        _ToolbarItems(second._items.id(false))
    }

    /// Content under `if #available`.
    public static func buildLimitedAvailability(_ content: _ToolbarItems) -> _ToolbarItems {
        content
    }
}

// swift-format-ignore: AmbiguousTrailingClosureOverload
extension View {
    /// Adds items to the screen's bars.
    public func toolbar(@ToolbarContentBuilder content: () -> some ToolbarContent) -> some View {
        addingToolbar(content()._items)
    }

    /// Adds items that a person could rearrange.
    public func toolbar(
        id: String,
        @ToolbarContentBuilder content: () -> some ToolbarContent
    ) -> some View {
        addingToolbar(content()._items)
    }

    /// Adds each view to the trailing end of the navigation bar.
    @_disfavoredOverload
    public func toolbar(@ViewBuilder content: () -> some View) -> some View {
        addingToolbar(content())
    }

    /// Adds a view to the navigation bar, in the old spelling.
    public func navigationBarItems(leading: some View) -> some View {
        addingToolbar(ToolbarItem(placement: .topBarLeading) { leading }._items)
    }

    /// Adds a view to the navigation bar, in the old spelling.
    public func navigationBarItems(trailing: some View) -> some View {
        addingToolbar(trailing)
    }

    /// Adds views to both ends of the navigation bar, in the old spelling.
    public func navigationBarItems(leading: some View, trailing: some View) -> some View {
        navigationBarItems(leading: leading).navigationBarItems(trailing: trailing)
    }

    private func addingToolbar(_ items: some View) -> some View {
        handingUp { context in
            let toolbar = DetachedView(items.barItemStyle(), in: context.environment)
            return Preference<ScreenConfiguration> { $0.toolbars.append(toolbar) }
        }
    }
}
