// Other frameworks draw these screens, so one that is presented is an error.

extension View {
    /// Offers the App Store's list of subscriptions. It does nothing while it is not presented.
    public func manageSubscriptionsSheet(isPresented: Binding<Bool>) -> some View {
        presentingSystemScreen("sheet of subscriptions", isPresented: isPresented.wrappedValue)
    }

    /// Offers one group of subscriptions. It does nothing while it is not presented.
    public func manageSubscriptionsSheet(
        isPresented: Binding<Bool>,
        subscriptionGroupID: String
    ) -> some View {
        presentingSystemScreen("sheet of subscriptions", isPresented: isPresented.wrappedValue)
    }

    /// Offers to redeem a code. It does nothing while it is not presented.
    public func offerCodeRedemption(
        isPresented: Binding<Bool>,
        onCompletion: @escaping @MainActor (Result<Void, any Error>) -> Void = { _ in }
    ) -> some View {
        presentingSystemScreen("sheet for offer codes", isPresented: isPresented.wrappedValue)
    }

    /// Offers Quick Look's preview of a file. It does nothing while it is not presented.
    public func quickLookPreview(_ item: Binding<URL?>) -> some View {
        presentingSystemScreen("Quick Look preview", isPresented: item.wrappedValue != nil)
    }

    /// Offers Quick Look's preview of some files. It does nothing while it is not presented.
    public func quickLookPreview(
        _ selection: Binding<URL?>,
        in items: some RandomAccessCollection<URL>
    ) -> some View {
        presentingSystemScreen("Quick Look preview", isPresented: selection.wrappedValue != nil)
    }

    /// Offers a translation. It does nothing while it is not presented.
    public func translationPresentation(
        isPresented: Binding<Bool>,
        text: String,
        attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds),
        arrowEdge: Edge = .top,
        replacementAction: ((String) -> Void)? = nil
    ) -> some View { presentingSystemScreen("translation", isPresented: isPresented.wrappedValue) }
}
