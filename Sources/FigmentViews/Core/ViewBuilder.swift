/// Makes one view out of a closure's statements.
@resultBuilder public struct ViewBuilder {
    /// The view itself, which from here on knows the line that it was written on.
    public static func buildExpression<Content: View>(
        _ content: Content,
        file: StaticString = #filePath,
        line: Int = #line,
        column: Int = #column
    ) -> Content {
        var located = content
        located._locate(at: _SourceSite(file: file, line: line, column: column))
        return located
    }

    /// No statement gives no view.
    public static func buildBlock() -> EmptyView { EmptyView() }

    /// One statement gives its view.
    public static func buildBlock<Content: View>(_ content: Content) -> Content { content }

    /// Several statements give a list of their views.
    @_disfavoredOverload
    public static func buildBlock<each Content: View>(
        _ content: repeat each Content
    ) -> TupleView<(repeat each Content)> {
        TupleView((repeat each content))
    }

    /// An `if` with no `else`.
    public static func buildIf<Content: View>(_ content: Content?) -> Content? { content }

    /// The first branch of an `if` or a `switch`.
    public static func buildEither<First: View, Second: View>(
        first: First
    ) -> _ConditionalContent<First, Second> {
        _ConditionalContent(branch: .first(first))
    }

    /// The second branch of an `if` or a `switch`.
    public static func buildEither<First: View, Second: View>(
        second: Second
    ) -> _ConditionalContent<First, Second> {
        _ConditionalContent(branch: .second(second))
    }

    /// The branch of an `if #available`.
    public static func buildLimitedAvailability(_ content: some View) -> AnyView {
        AnyView(content)
    }
}
