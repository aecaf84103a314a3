/// The part of a view that a popover points at. Figment uses the whole view.
public enum PopoverAttachmentAnchor: Sendable {
    case rect(Anchor<CGRect>.Source)
    case point(UnitPoint)
}

extension View {
    /// Presents a sheet while a flag is set.
    public func sheet(
        isPresented: Binding<Bool>,
        onDismiss: (() -> Void)? = nil,
        @ViewBuilder content: @escaping () -> some View
    ) -> some View {
        presenting(isPresented.wrappedValue ? content() : nil, as: .sheet)
    }

    /// Presents a sheet while there is an item.
    public func sheet<Item: Identifiable>(
        item: Binding<Item?>,
        onDismiss: (() -> Void)? = nil,
        @ViewBuilder content: @escaping (Item) -> some View
    ) -> some View {
        presenting(item.wrappedValue.map(content), as: .sheet)
    }

    /// Covers the screen while a flag is set.
    public func fullScreenCover(
        isPresented: Binding<Bool>,
        onDismiss: (() -> Void)? = nil,
        @ViewBuilder content: @escaping () -> some View
    ) -> some View {
        presenting(isPresented.wrappedValue ? content() : nil, as: .fullScreenCover)
    }

    /// Covers the screen while there is an item.
    public func fullScreenCover<Item: Identifiable>(
        item: Binding<Item?>,
        onDismiss: (() -> Void)? = nil,
        @ViewBuilder content: @escaping (Item) -> some View
    ) -> some View {
        presenting(item.wrappedValue.map(content), as: .fullScreenCover)
    }

    /// Presents a popover while a flag is set. On a phone it is a sheet.
    public func popover(
        isPresented: Binding<Bool>,
        attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds),
        arrowEdge: Edge? = nil,
        @ViewBuilder content: @escaping () -> some View
    ) -> some View {
        presentingPopover(isPresented.wrappedValue ? content() : nil, arrowEdge: arrowEdge)
    }

    /// Presents a popover while there is an item. On a phone it is a sheet.
    public func popover<Item: Identifiable>(
        item: Binding<Item?>,
        attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds),
        arrowEdge: Edge? = nil,
        @ViewBuilder content: @escaping (Item) -> some View
    ) -> some View {
        presentingPopover(item.wrappedValue.map(content), arrowEdge: arrowEdge)
    }

    /// Presents an inspector while a flag is set. It is drawn as a phone shows it, as a sheet, and
    /// on an iPad a note says so.
    public func inspector(
        isPresented: Binding<Bool>,
        @ViewBuilder content: () -> some View
    ) -> some View {
        let isShown = isPresented.wrappedValue
        return presenting(isShown ? content() : nil, as: .sheet)
            .noting("Figment draws an inspector as a sheet, not as a column") {
                $0.isOnPad && isShown
            }
    }

    /// Does nothing: an inspector is drawn as a sheet.
    public func inspectorColumnWidth(_ width: CGFloat) -> some View { self }

    /// Does nothing: an inspector is drawn as a sheet.
    public func inspectorColumnWidth(
        min: CGFloat? = nil,
        ideal: CGFloat,
        max: CGFloat? = nil
    ) -> some View { self }

    private func presentingPopover(_ content: (some View)?, arrowEdge: Edge?) -> some View {
        marking { nodes, context in
            guard let content else { return }
            let style = Presentation.Style.popover(anchor: nodes.last, arrowEdge: arrowEdge)
            context.handUp(
                Presentation(style: style, view: DetachedView(content, in: context.environment))
            )
        }
    }
}
