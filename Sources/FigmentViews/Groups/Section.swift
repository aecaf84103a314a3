/// Views with a header and a footer. Lists, lazy containers and `Group(sections:)` tell the three
/// apart. In any other container they stand one after another.
public struct Section<Parent, Content, Footer> {
    private let header: Parent
    private let content: Content
    private let footer: Footer
    /// Whether it is expanded, if it can collapse.
    private var isExpanded: Bool?
}

/// Whether a header's section is expanded, if it can collapse.
enum SectionExpansion: LayoutValueKey {
    static let defaultValue: Bool? = nil
}

extension Section where Parent: View, Content: View, Footer: View {
    /// Makes a section with a header and a footer.
    public init(
        @ViewBuilder content: () -> Content,
        @ViewBuilder header: () -> Parent,
        @ViewBuilder footer: () -> Footer
    ) {
        self.init(header: header(), content: content(), footer: footer())
    }

    /// Makes a section with a header.
    public init(@ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent)
    where Footer == EmptyView {
        self.init(header: header(), content: content(), footer: EmptyView())
    }

    /// Makes a section with a footer.
    public init(@ViewBuilder content: () -> Content, @ViewBuilder footer: () -> Footer)
    where Parent == EmptyView {
        self.init(header: EmptyView(), content: content(), footer: footer())
    }

    /// Makes a section with neither.
    public init(@ViewBuilder content: () -> Content)
    where Parent == EmptyView, Footer == EmptyView {
        self.init(header: EmptyView(), content: content(), footer: EmptyView())
    }

    /// Makes a section whose content shows only while it is expanded.
    public init<Rows: View>(
        isExpanded: Binding<Bool>,
        @ViewBuilder content: () -> Rows,
        @ViewBuilder header: () -> Parent
    )
    where Content == Rows?, Footer == EmptyView {
        self.init(
            header: header(),
            content: isExpanded.wrappedValue ? content() : nil,
            footer: EmptyView(),
            isExpanded: isExpanded.wrappedValue
        )
    }

    /// Makes a section with a footer, in the old spelling.
    public init(footer: Footer, @ViewBuilder content: () -> Content) where Parent == EmptyView {
        self.init(header: EmptyView(), content: content(), footer: footer)
    }

    /// Makes a section with a header and a footer, in the old spelling.
    public init(header: Parent, footer: Footer = EmptyView(), @ViewBuilder content: () -> Content) {
        self.init(header: header, content: content(), footer: footer)
    }
}

extension Section where Parent == Text, Footer == EmptyView {
    /// Makes a section with a title, whose content shows only while it is expanded.
    public init<Rows: View>(
        _ titleKey: LocalizedStringKey,
        isExpanded: Binding<Bool>,
        @ViewBuilder content: () -> Rows
    ) where Content == Rows? {
        self.init(isExpanded: isExpanded, content: content, header: { Text(titleKey) })
    }

    /// Makes a section with a stored string as its title, whose content shows only while it is
    /// expanded.
    @_disfavoredOverload
    public init<Rows: View>(
        _ title: some StringProtocol,
        isExpanded: Binding<Bool>,
        @ViewBuilder content: () -> Rows
    ) where Content == Rows? {
        self.init(isExpanded: isExpanded, content: content, header: { Text(title) })
    }
}

extension Section: View, _Located, _PrimitiveView where Parent: View, Content: View, Footer: View {
    /// A list has no body.
    public typealias Body = Never

    public func _resolve(in context: _BuildContext, into list: inout _SubviewList) {
        let section = SectionMembership(section: context.identity, traits: list.currentTraits)
        let header = header.trait(SectionExpansion.self, isExpanded)
        list.within(section.as(.header)) { context.sibling(0).resolve(header, into: &$0) }
        list.within(section) { context.sibling(1).resolve(content, into: &$0) }
        list.within(section.as(.footer)) { context.sibling(2).resolve(footer, into: &$0) }
    }

    public func _build(in context: _BuildContext, into list: inout _NodeList) {
        list.isDynamic = true
        context.sibling(0).build(header, into: &list)
        context.sibling(1).build(content, into: &list)
        context.sibling(2).build(footer, into: &list)
    }
}
