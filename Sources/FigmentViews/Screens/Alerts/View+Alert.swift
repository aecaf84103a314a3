extension View {
    /// Presents an alert while a flag is set.
    public func alert(
        _ title: Text,
        isPresented: Binding<Bool>,
        @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View {
        let dialog =
            isPresented.wrappedValue
            ? DialogView(.alert, title: title, actions: actions(), message: message()) : nil
        return presenting(dialog, as: .dialog)
    }

    /// The same, with a title that is translated.
    public func alert(
        _ titleKey: LocalizedStringKey,
        isPresented: Binding<Bool>,
        @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View {
        alert(Text(titleKey), isPresented: isPresented, actions: actions, message: message)
    }

    /// The same, with the title as it stands.
    @_disfavoredOverload
    public func alert(
        _ title: some StringProtocol,
        isPresented: Binding<Bool>,
        @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View {
        alert(Text(title), isPresented: isPresented, actions: actions, message: message)
    }

    /// The same, with a localized resource as the title.
    @_disfavoredOverload
    public func alert(
        _ titleResource: LocalizedStringResource,
        isPresented: Binding<Bool>,
        @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View {
        alert(Text(titleResource), isPresented: isPresented, actions: actions, message: message)
    }

    /// Presents an alert about some data, while a flag is set and the data is not `nil`.
    public func alert<T>(
        _ title: Text,
        isPresented: Binding<Bool>,
        presenting data: T?,
        @ViewBuilder actions: (T) -> some View,
        @ViewBuilder message: (T) -> some View
    ) -> some View {
        let shown = isPresented.wrappedValue ? data : nil
        let dialog = shown.map {
            DialogView(.alert, title: title, actions: actions($0), message: message($0))
        }
        return presenting(dialog, as: .dialog)
    }

    /// The same, with no message.
    public func alert<T>(
        _ title: Text,
        isPresented: Binding<Bool>,
        presenting data: T?,
        @ViewBuilder actions: (T) -> some View
    ) -> some View {
        alert(
            title,
            isPresented: isPresented,
            presenting: data,
            actions: actions,
            message: { _ in EmptyView() }
        )
    }

    /// The same, with a title that is translated.
    public func alert<T>(
        _ titleKey: LocalizedStringKey,
        isPresented: Binding<Bool>,
        presenting data: T?,
        @ViewBuilder actions: (T) -> some View,
        @ViewBuilder message: (T) -> some View
    ) -> some View {
        alert(
            Text(titleKey),
            isPresented: isPresented,
            presenting: data,
            actions: actions,
            message: message
        )
    }

    /// The same, with no message.
    public func alert<T>(
        _ titleKey: LocalizedStringKey,
        isPresented: Binding<Bool>,
        presenting data: T?,
        @ViewBuilder actions: (T) -> some View
    ) -> some View {
        alert(
            titleKey,
            isPresented: isPresented,
            presenting: data,
            actions: actions,
            message: { _ in EmptyView() }
        )
    }

    /// The same, with the title as it stands.
    @_disfavoredOverload
    public func alert<T>(
        _ title: some StringProtocol,
        isPresented: Binding<Bool>,
        presenting data: T?,
        @ViewBuilder actions: (T) -> some View,
        @ViewBuilder message: (T) -> some View
    ) -> some View {
        alert(
            Text(title),
            isPresented: isPresented,
            presenting: data,
            actions: actions,
            message: message
        )
    }

    /// The same, with no message.
    @_disfavoredOverload
    public func alert<T>(
        _ title: some StringProtocol,
        isPresented: Binding<Bool>,
        presenting data: T?,
        @ViewBuilder actions: (T) -> some View
    ) -> some View {
        alert(
            title,
            isPresented: isPresented,
            presenting: data,
            actions: actions,
            message: { _ in EmptyView() }
        )
    }

    /// Presents an alert about an error, while a flag is set and there is one.
    public func alert<E: LocalizedError>(
        isPresented: Binding<Bool>,
        error: E?,
        @ViewBuilder actions: (E) -> some View,
        @ViewBuilder message: (E) -> some View
    ) -> some View {
        alert(
            error?.errorDescription ?? "",
            isPresented: isPresented,
            presenting: error,
            actions: actions,
            message: message
        )
    }

    /// The same, with no message.
    public func alert(
        isPresented: Binding<Bool>,
        error: (some LocalizedError)?,
        @ViewBuilder actions: () -> some View
    ) -> some View {
        alert(
            isPresented: isPresented,
            error: error,
            actions: { _ in actions() },
            message: { _ in EmptyView() }
        )
    }
}
