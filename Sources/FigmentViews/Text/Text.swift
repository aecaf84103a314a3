/// One or more lines of text.
public struct Text: Equatable, Sendable {
    /// A piece of the text, with the modifiers that have been applied to it.
    struct Segment: Equatable, Sendable {
        var content: Content
        var attributes: TextAttributes = TextAttributes()

        func inheriting(_ outer: TextAttributes) -> Segment {
            Segment(content: content, attributes: attributes.inheriting(outer))
        }
    }

    enum Content: Equatable, Sendable {
        case verbatim(String)
        case phrase(LocalizedPhrase)
        case formatted(FormattedValue)
        case image(Image)
    }

    /// Which part of a line gives way to the ellipsis.
    public enum TruncationMode: Hashable, Sendable {
        case head, tail, middle
    }

    /// A case to which all letters are changed.
    public enum Case: Hashable, Sendable {
        case uppercase, lowercase
    }

    /// A size for text, relative to its font's.
    public enum Scale: Hashable, Sendable {
        case `default`, secondary
    }

    private static let chunkLength: Int = 64

    /// The segments in short lists, so that adding to a long text in a loop does not copy all of
    /// them each time.
    private var chunks: [[Segment]]
    public var _site: _SourceSite = _SourceSite()

    init(segments: [Segment]) { chunks = [segments] }

    init(content: Content) { self.init(segments: [Segment(content: content)]) }

    var segments: [Segment] { chunks.count == 1 ? chunks[0] : chunks.flatMap { $0 } }

    /// Shows a string just as it is.
    public init(verbatim content: String) { self.init(content: .verbatim(content)) }

    /// Shows a stored string just as it is.
    @_disfavoredOverload
    public init(_ content: some StringProtocol) { self.init(verbatim: String(content)) }

    /// Shows the translation of a literal, with its interpolations and its inline Markdown.
    public init(
        _ key: LocalizedStringKey,
        tableName: String? = nil,
        bundle: Bundle? = nil,
        comment: StaticString? = nil
    ) {
        let address = Translator.Address(table: tableName, bundle: bundle)
        self.init(content: .phrase(LocalizedPhrase(literal: key, address: address)))
    }

    /// Shows an image as if it were a character.
    public init(_ image: Image) { self.init(content: .image(image)) }

    /// Joins two texts, each of which keeps its modifiers.
    public static func + (lhs: Text, rhs: Text) -> Text {
        var joined = lhs
        for chunk in rhs.chunks {
            let last = joined.chunks.count - 1
            if joined.chunks[last].count + chunk.count <= chunkLength {
                joined.chunks[last] += chunk
            } else {
                joined.chunks.append(chunk)
            }
        }
        return joined
    }

    /// Whether two texts have the same pieces with the same modifiers.
    public static func == (lhs: Text, rhs: Text) -> Bool { lhs.segments == rhs.segments }
}

extension Text: _PrimitiveView {
    public func _build(in context: _BuildContext, into list: inout _NodeList) {
        let runs = TextRuns(of: self, in: context.environment)
        guard let text = runs.styled() else {
            return context.fail("there are no fonts to set text in")
        }
        let rendered = RenderedText(text, attributes: runs.attributes, in: context.environment)
        list.append(TextNode(text, custom: rendered, in: context.node))
    }
}

/// How the lines of a text line up with each other.
public enum TextAlignment: Hashable, CaseIterable, Sendable {
    case leading, center, trailing
}

extension Section where Parent == Text, Content: View, Footer == EmptyView {
    /// Makes a section with a title.
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
        self.init(content: content, header: { Text(titleKey) })
    }

    /// Makes a section with a stored string as its title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
        self.init(content: content, header: { Text(title) })
    }

    /// Makes a section with a localized resource as its title.
    @_disfavoredOverload
    public init(_ titleResource: LocalizedStringResource, @ViewBuilder content: () -> Content) {
        self.init(content: content, header: { Text(titleResource) })
    }
}
