extension View {
    /// This view, with a note that iOS would draw it in some other way.
    package func noting(_ message: String, if differs: Bool = true) -> some View {
        noting(message) { _ in differs }
    }

    /// This view, with a note in those environments where iOS would draw it in some other way.
    package func noting(
        _ message: String,
        where differs: @escaping @MainActor (EnvironmentValues) -> Bool
    ) -> some View {
        adjusting { context in
            guard differs(context.environment) else { return }
            context.pass.layout.warn(.note(message, at: context.environment.site.position))
        }
    }

    /// This view, or an error while it presents something that only the system can draw.
    package func presentingSystemScreen(_ name: String, isPresented: Bool) -> some View {
        adjusting { context in
            if isPresented {
                context.fail("Figment does not support a presented \(name)")
            }
        }
    }
}
