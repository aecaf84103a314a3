extension View {
    /// Gives the screen a search field with tokens.
    public func searchable<Tokens: RandomAccessCollection>(
        text: Binding<String>,
        tokens: Binding<Tokens>,
        suggestedTokens: Binding<Tokens>? = nil,
        isPresented: Binding<Bool> = .constant(false),
        placement: SearchFieldPlacement = .automatic,
        prompt: Text? = nil,
        @ViewBuilder token: @escaping (Tokens.Element) -> some View
    ) -> some View {
        searchable(text: text, isPresented: isPresented, placement: placement, prompt: prompt)
            .notingUndrawn(tokens)
    }

    /// Gives the screen a search field with tokens and a prompt.
    public func searchable<Tokens: RandomAccessCollection>(
        text: Binding<String>,
        tokens: Binding<Tokens>,
        suggestedTokens: Binding<Tokens>? = nil,
        isPresented: Binding<Bool> = .constant(false),
        placement: SearchFieldPlacement = .automatic,
        prompt: LocalizedStringKey,
        @ViewBuilder token: @escaping (Tokens.Element) -> some View
    ) -> some View {
        searchable(text: text, isPresented: isPresented, placement: placement, prompt: Text(prompt))
            .notingUndrawn(tokens)
    }

    /// Gives the screen a search field with tokens and a prompt, as it stands.
    @_disfavoredOverload
    public func searchable<Tokens: RandomAccessCollection>(
        text: Binding<String>,
        tokens: Binding<Tokens>,
        suggestedTokens: Binding<Tokens>? = nil,
        isPresented: Binding<Bool> = .constant(false),
        placement: SearchFieldPlacement = .automatic,
        prompt: some StringProtocol,
        @ViewBuilder token: @escaping (Tokens.Element) -> some View
    ) -> some View {
        searchable(text: text, isPresented: isPresented, placement: placement, prompt: Text(prompt))
            .notingUndrawn(tokens)
    }

    /// Gives the screen a search field with editable tokens.
    public func searchable<Tokens: RandomAccessCollection>(
        text: Binding<String>,
        editableTokens: Binding<Tokens>,
        isPresented: Binding<Bool> = .constant(false),
        placement: SearchFieldPlacement = .automatic,
        prompt: Text? = nil,
        @ViewBuilder token: @escaping (Binding<Tokens.Element>) -> some View
    ) -> some View {
        searchable(text: text, isPresented: isPresented, placement: placement, prompt: prompt)
            .notingUndrawn(editableTokens)
    }

    /// Gives the screen a search field with editable tokens and a prompt.
    public func searchable<Tokens: RandomAccessCollection>(
        text: Binding<String>,
        editableTokens: Binding<Tokens>,
        isPresented: Binding<Bool> = .constant(false),
        placement: SearchFieldPlacement = .automatic,
        prompt: LocalizedStringKey,
        @ViewBuilder token: @escaping (Binding<Tokens.Element>) -> some View
    ) -> some View {
        searchable(text: text, isPresented: isPresented, placement: placement, prompt: Text(prompt))
            .notingUndrawn(editableTokens)
    }

    /// Gives the screen a search field with editable tokens and a prompt, as it stands.
    @_disfavoredOverload
    public func searchable<Tokens: RandomAccessCollection>(
        text: Binding<String>,
        editableTokens: Binding<Tokens>,
        isPresented: Binding<Bool> = .constant(false),
        placement: SearchFieldPlacement = .automatic,
        prompt: some StringProtocol,
        @ViewBuilder token: @escaping (Binding<Tokens.Element>) -> some View
    ) -> some View {
        searchable(text: text, isPresented: isPresented, placement: placement, prompt: Text(prompt))
            .notingUndrawn(editableTokens)
    }

    private func notingUndrawn(_ tokens: Binding<some Collection>) -> some View {
        noting("Figment does not draw a search field's tokens", if: !tokens.wrappedValue.isEmpty)
    }
}
