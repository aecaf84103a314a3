/// A change that can be made to any view.
@MainActor @preconcurrency public protocol ViewModifier {
    /// The type of the changed view.
    associatedtype Body: View
    /// Stands for the view that is being changed.
    typealias Content = _ViewModifier_Content<Self>

    /// The changed view.
    @ViewBuilder func body(content: Content) -> Body
}

/// Stands for a modified view in its modifier's body.
public typealias _ViewModifier_Content<Modifier> = PlaceholderContentView<Modifier>

/// A view with a modifier, or two modifiers in a row.
public struct ModifiedContent<Content, Modifier>: _Located {
    /// What is modified.
    public var content: Content
    /// The modifier.
    public var modifier: Modifier
    public var _site: _SourceSite = _SourceSite()

    /// Pairs content with a modifier.
    public init(content: Content, modifier: Modifier) {
        self.content = content
        self.modifier = modifier
    }
}

extension ModifiedContent: View where Content: View, Modifier: ViewModifier {
    /// The modifier's body around the content.
    public var body: some View {
        OwnedBody(of: modifier) { $0.body(content: PlaceholderContentView(content)) }
    }

    public func _resolve(in context: _BuildContext, into list: inout _SubviewList) {
        context.resolve(body, into: &list)
    }

    public func _build(in context: _BuildContext, into list: inout _NodeList) {
        context.build(body, into: &list)
    }
}

/// A modifier that changes nothing.
public struct EmptyModifier: ViewModifier {
    /// The only value.
    public static let identity: EmptyModifier = EmptyModifier()

    /// Makes the modifier.
    public init() {}

    /// The content as it is.
    public func body(content: Content) -> some View { content }
}

private struct ChainedModifier<First: ViewModifier, Second: ViewModifier>: ViewModifier {
    let first: First
    let second: Second

    func body(content: Content) -> some View { content.modifier(first).modifier(second) }
}

/// A modifier that chooses another by the environment.
@MainActor @preconcurrency
public protocol EnvironmentalModifier: ViewModifier {
    /// The type of the modifier that it chooses.
    associatedtype ResolvedModifier: ViewModifier

    /// The modifier for an environment.
    func resolve(in environment: EnvironmentValues) -> ResolvedModifier
}

extension EnvironmentalModifier {
    /// The content under the chosen modifier.
    public func body(content: Content) -> some View {
        EnvironmentallyModified(content: content, modifier: self)
    }
}

private struct EnvironmentallyModified<Content: View, Modifier: EnvironmentalModifier>: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let content: Content
    let modifier: Modifier

    var body: some View { content.modifier(modifier.resolve(in: environment)) }
}

extension ViewModifier {
    /// This modifier, and then another.
    public func concat(_ modifier: some ViewModifier) -> some ViewModifier {
        ChainedModifier(first: self, second: modifier)
    }
}

extension View {
    /// Applies a modifier.
    public func modifier<Modifier>(_ modifier: Modifier) -> ModifiedContent<Self, Modifier> {
        ModifiedContent(content: self, modifier: modifier)
    }
}
