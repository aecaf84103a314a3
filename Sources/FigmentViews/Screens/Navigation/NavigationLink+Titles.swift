extension NavigationLink where Label == Text {
    /// Makes a titled link to a view.
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder destination: () -> Destination) {
        self.init(destination: destination, label: { Text(titleKey) })
    }

    /// The same, with the title as it stands.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder destination: () -> Destination) {
        self.init(destination: destination, label: { Text(title) })
    }

    /// The same, with a localized resource as the title.
    @_disfavoredOverload
    public init(
        _ titleResource: LocalizedStringResource,
        @ViewBuilder destination: () -> Destination
    ) {
        self.init(destination: destination, label: { Text(titleResource) })
    }

    /// Makes a titled link to a view, in the old spelling.
    public init(_ titleKey: LocalizedStringKey, destination: Destination) {
        self.init(destination: { destination }, label: { Text(titleKey) })
    }

    /// The same, with the title as it stands.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, destination: Destination) {
        self.init(destination: { destination }, label: { Text(title) })
    }

    /// Makes a titled link to a view that a flag pushes.
    public init(
        _ titleKey: LocalizedStringKey,
        isActive: Binding<Bool>,
        @ViewBuilder destination: () -> Destination
    ) {
        self.init(isActive: isActive, destination: destination, label: { Text(titleKey) })
    }

    /// The same, with the title as it stands.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol,
        isActive: Binding<Bool>,
        @ViewBuilder destination: () -> Destination
    ) {
        self.init(isActive: isActive, destination: destination, label: { Text(title) })
    }

    /// Makes a titled link to a view that a flag pushes.
    public init(_ titleKey: LocalizedStringKey, destination: Destination, isActive: Binding<Bool>) {
        self.init(destination: destination, isActive: isActive, label: { Text(titleKey) })
    }

    /// The same, with the title as it stands.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, destination: Destination, isActive: Binding<Bool>) {
        self.init(destination: destination, isActive: isActive, label: { Text(title) })
    }

    /// Makes a titled link to a view that a selection pushes.
    public init<V: Hashable>(
        _ titleKey: LocalizedStringKey,
        destination: Destination,
        tag: V,
        selection: Binding<V?>
    ) {
        self.init(
            destination: destination,
            tag: tag,
            selection: selection,
            label: { Text(titleKey) }
        )
    }

    /// The same, with the title as it stands.
    @_disfavoredOverload
    public init<V: Hashable>(
        _ title: some StringProtocol,
        destination: Destination,
        tag: V,
        selection: Binding<V?>
    ) {
        self.init(destination: destination, tag: tag, selection: selection, label: { Text(title) })
    }

    /// Makes a titled link to the screen for a value.
    public init<P: Hashable>(_ titleKey: LocalizedStringKey, value: P?) where Destination == Never {
        self.init(value: value, label: { Text(titleKey) })
    }

    /// The same, with the title as it stands.
    @_disfavoredOverload
    public init<P: Hashable>(_ title: some StringProtocol, value: P?) where Destination == Never {
        self.init(value: value, label: { Text(title) })
    }

    /// The same, with a localized resource as the title.
    @_disfavoredOverload
    public init<P: Hashable>(_ titleResource: LocalizedStringResource, value: P?)
    where Destination == Never {
        self.init(value: value, label: { Text(titleResource) })
    }
}
