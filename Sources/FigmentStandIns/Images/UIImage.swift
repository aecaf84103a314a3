/// A picture or a symbol, to be shown with `Image(uiImage:)`. Its pixels cannot be read or drawn
/// on.
public final class UIImage: Hashable, Sendable {
    /// Whether it is drawn in its own colours.
    public enum RenderingMode: Sendable {
        case automatic, alwaysOriginal, alwaysTemplate
    }

    /// Which way up its pixels are. Only upright pictures can be given.
    public typealias Orientation = Image.Orientation

    /// The settings that choose among an asset's variants. Only `nil` can be given.
    public enum Configuration {}

    fileprivate enum Content: Hashable {
        case empty
        case picture(CGImage, scale: CGFloat)
        case symbol(String)
    }

    /// Whether it is drawn in its own colours.
    public let renderingMode: RenderingMode
    fileprivate let content: Content

    private init(_ content: Content, renderingMode: RenderingMode = .automatic) {
        self.content = content
        self.renderingMode = renderingMode
    }

    private convenience init?(source: ImageSource) {
        guard let metrics = source.metrics else { return nil }
        self.init(cgImage: CGImage(source, metrics: metrics), scale: metrics.scale)
    }

    /// An image with no size, which draws nothing.
    public convenience init() {
        self.init(.empty)
    }

    /// The asset of a name, or `nil` if there is none.
    public convenience init?(named name: String) {
        self.init(source: .named(name, in: nil))
    }

    /// The asset of a name in a bundle, or `nil` if there is none.
    public convenience init?(
        named name: String,
        in bundle: Bundle?,
        with configuration: Configuration?
    ) {
        self.init(source: .named(name, in: bundle))
    }

    /// The asset of a name in a bundle, or `nil` if there is none. The figure's traits are used.
    public convenience init?(
        named name: String,
        in bundle: Bundle?,
        compatibleWith traitCollection: UITraitCollection?
    ) {
        self.init(source: .named(name, in: bundle))
    }

    /// The asset of a generated name. One that cannot be read is reported where it is drawn.
    public convenience init(resource: ImageResource) {
        let metrics = resource.source.metrics ?? ImageMetrics(size: .zero, scale: 1)
        self.init(cgImage: CGImage(resource.source, metrics: metrics), scale: metrics.scale)
    }

    /// Some pixels, so many to the point.
    public convenience init(cgImage: CGImage, scale: CGFloat = 1, orientation: Orientation = .up) {
        self.init(.picture(cgImage, scale: scale))
    }

    /// The picture in a file, or `nil` if it cannot be read.
    public convenience init?(contentsOfFile path: String) {
        self.init(source: .file(path))
    }

    /// The picture in some bytes, or `nil` if they hold none.
    public convenience init?(data: Data, scale: CGFloat = 1) {
        self.init(source: .bytes(Array(data), scale: scale))
    }

    /// A symbol. It is never `nil`: one that Figment does not know is reported where it is drawn.
    public convenience init?(systemName name: String) {
        self.init(.symbol(name))
    }

    /// Its size in points.
    public var size: CGSize {
        switch content {
        case .empty: return .zero
        case .picture(let pixels, let scale): return pixels.size(at: scale)
        case .symbol(let name):
            StandIns.note(
                .note("the size of the symbol \(name.debugDescription) as a UIImage is an estimate")
            )
            return Self.typicalSymbolSize
        }
    }

    /// Its pixels to the point.
    public var scale: CGFloat {
        guard case .picture(_, let scale) = content else { return 1 }
        return scale
    }

    /// Upright, since a photograph is turned as it is read.
    public var imageOrientation: Orientation { .up }

    /// Its pixels, or `nil` if it is empty. A symbol has none here, and a note says so.
    public var cgImage: CGImage? {
        switch content {
        case .empty: return nil
        case .picture(let pixels, _): return pixels
        case .symbol(let name):
            StandIns.note(.note("the symbol \(name.debugDescription) has no cgImage in Figment"))
            return nil
        }
    }

    /// The same image, drawn in its own colours or as a template.
    public func withRenderingMode(_ renderingMode: RenderingMode) -> UIImage {
        UIImage(content, renderingMode: renderingMode)
    }

    public static func == (lhs: UIImage, rhs: UIImage) -> Bool {
        lhs.content == rhs.content && lhs.renderingMode == rhs.renderingMode
    }

    public func hash(into hasher: inout Hasher) { hasher.combine(content) }

    /// About the frame of a round symbol beside body text.
    private static let typicalSymbolSize: CGSize = CGSize(width: 20, height: 20)
}

extension Image {
    /// Shows a `UIImage`.
    public init(uiImage: UIImage) {
        switch uiImage.content {
        case .empty: self.init(size: .zero) { _ in }
        case .picture(let pixels, let scale): self.init(decorative: pixels, scale: scale)
        case .symbol(let name): self.init(systemName: name)
        }
        switch uiImage.renderingMode {
        case .automatic: break
        case .alwaysOriginal: self = renderingMode(.original)
        case .alwaysTemplate: self = renderingMode(.template)
        }
    }
}
