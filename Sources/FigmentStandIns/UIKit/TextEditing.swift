// These bear on editing, which nobody does in a picture.

extension View {
    /// Says what renaming does.
    public func renameAction(_ action: @escaping () -> Void) -> some View { self }

    /// Gives the text by which typing selects the view.
    public func typeSelectEquivalent(_ text: Text?) -> some View { self }

    /// Gives the text by which typing selects the view.
    public func typeSelectEquivalent(_ text: LocalizedStringKey) -> some View { self }

    /// Gives the text by which typing selects the view.
    @_disfavoredOverload
    public func typeSelectEquivalent(_ text: some StringProtocol) -> some View { self }

    /// Says that renaming gives a field the focus.
    public func renameAction(_ isFocused: Binding<Bool>) -> some View { self }

    /// Says whether a touch that wakes the window also acts.
    public func allowsWindowActivationEvents(_ value: Bool? = true) -> some View { self }

    /// Marks content that an app's intent would refresh.
    public func invalidatableContent(_ invalidatable: Bool = true) -> some View { self }
}
