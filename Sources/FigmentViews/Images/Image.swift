/// A picture from the assets, or a symbol.
public struct Image: Equatable, Sendable {
    /// Whether an image keeps its own colours.
    public enum TemplateRenderingMode: Hashable, Sendable {
        /// Its shape is drawn in the foreground style.
        case template
        /// It keeps its colours.
        case original
    }

    /// How a resizable image fills its frame.
    public enum ResizingMode: Hashable, Sendable {
        case tile, stretch
    }

    /// How carefully an image is scaled. All but `none`, which keeps pixels square, are drawn
    /// alike.
    public enum Interpolation: Hashable, Sendable {
        case none, low, medium, high
    }

    /// A symbol's size, relative to its font.
    public enum Scale: Hashable, CaseIterable, Sendable {
        case small, medium, large
    }

    /// How bright an image may be. Figment's pictures all have the standard range.
    public enum DynamicRange: Hashable, Sendable {
        case standard, constrainedHigh, high
    }

    enum Content: Equatable {
        case picture(ImageSource)
        case symbol(String)
        case drawn(ImageDrawing)
    }

    let content: Content
    /// How much of a variable symbol is lit, from 0 to 1.
    var variableValue: Double?
    /// A factor on the size of a picture, whose file does not know its scale.
    var magnification: CGFloat = 1
    private(set) var resizing: ImageContent.Resizing?
    private(set) var templateMode: TemplateRenderingMode?
    private(set) var symbolMode: SymbolRenderingMode?
    private(set) var sampling: RasterImage.Sampling = .smooth
    public var _site: _SourceSite = _SourceSite()

    init(content: Content) { self.content = content }

    package init(source: ImageSource, magnification: CGFloat = 1) {
        content = .picture(source)
        self.magnification = magnification
    }

    /// Shows a picture or a custom symbol from a bundle, or else from the `assets` folders.
    public init(_ name: String, bundle: Bundle? = nil) {
        self.init(source: .named(name, in: bundle))
    }

    /// Shows a named picture. The label is for accessibility, and is not drawn.
    public init(_ name: String, bundle: Bundle? = nil, label: Text) {
        self.init(name, bundle: bundle)
    }

    /// Shows a named picture that accessibility passes over.
    public init(decorative name: String, bundle: Bundle? = nil) { self.init(name, bundle: bundle) }

    /// Shows a named picture. A custom symbol is drawn whole, whatever the variable value.
    public init(_ name: String, variableValue: Double?, bundle: Bundle? = nil) {
        self.init(name, bundle: bundle)
        self.variableValue = variableValue
    }

    /// Shows a named picture, with a variable value and a label for accessibility.
    public init(_ name: String, variableValue: Double?, bundle: Bundle? = nil, label: Text) {
        self.init(name, variableValue: variableValue, bundle: bundle)
    }

    /// Shows a named picture with a variable value, which accessibility passes over.
    public init(decorative name: String, variableValue: Double?, bundle: Bundle? = nil) {
        self.init(name, variableValue: variableValue, bundle: bundle)
    }

    /// Shows a picture by the name that was generated for it, as in `Image(.logo)`.
    public init(_ resource: ImageResource) { self.init(source: resource.source) }

    /// What records and messages call the image.
    var name: String {
        switch content {
        case .picture(let source): source.name
        case .symbol(let name): name
        case .drawn: "drawing"
        }
    }

    /// This image, taking whatever size it is offered. The cap insets are borders that keep their
    /// size.
    public func resizable(
        capInsets: EdgeInsets = EdgeInsets(),
        resizingMode: ResizingMode = .stretch
    ) -> Image {
        changing {
            $0.resizing = ImageContent.Resizing(caps: capInsets, tiles: resizingMode == .tile)
        }
    }

    /// This image in its own colours or as a template, or with `nil` as its catalog says.
    public func renderingMode(_ renderingMode: TemplateRenderingMode?) -> Image {
        changing { $0.templateMode = renderingMode }
    }

    /// This symbol with its layers coloured in a certain way.
    public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> Image {
        changing { $0.symbolMode = mode }
    }

    /// This image, scaled smoothly or not.
    public func interpolation(_ interpolation: Interpolation) -> Image {
        changing { $0.sampling = interpolation == .none ? .nearest : .smooth }
    }

    /// Has no effect: the edges of a turned image are always smooth.
    public func antialiased(_ isAntialiased: Bool) -> Image { self }

    /// Has no effect: Figment's pictures all have the standard range.
    public func allowedDynamicRange(_ range: DynamicRange?) -> Image { self }

    private func changing(_ change: (inout Image) -> Void) -> Image {
        var image = self
        change(&image)
        return image
    }
}

extension Image: _PrimitiveView {
    public func _build(in context: _BuildContext, into list: inout _NodeList) {
        list.append(ImageNode(picture(in: context.environment), named: name, in: context.node))
    }
}

extension View {
    /// Has no effect: Figment's pictures all have the standard range.
    public func allowedDynamicRange(_ range: Image.DynamicRange?) -> some View { self }
}
