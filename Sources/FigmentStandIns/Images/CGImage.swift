/// A picture as pixels. It can be measured and shown, but its pixels cannot be read or drawn on.
public final class CGImage: Hashable, Sendable {
    fileprivate enum Content: Hashable {
        case picture(ImageSource)
        case view(RenderedView)
    }

    fileprivate let content: Content
    /// The size of the content, and its pixels to the point.
    fileprivate let metrics: ImageMetrics

    init(_ source: ImageSource, metrics: ImageMetrics) {
        content = .picture(source)
        self.metrics = metrics
    }

    init(_ view: RenderedView, scale: CGFloat) {
        content = .view(view)
        metrics = ImageMetrics(size: view.size, scale: scale)
    }

    /// Its width in pixels.
    public var width: Int { Int(exactly: size(at: 1).width.rounded()) ?? .max }
    /// Its height in pixels.
    public var height: Int { Int(exactly: size(at: 1).height.rounded()) ?? .max }

    /// Its size in points, with so many pixels to the point.
    func size(at scale: CGFloat) -> CGSize {
        let factor = magnification(at: scale)
        return CGSize(width: metrics.size.width * factor, height: metrics.size.height * factor)
    }

    /// How much larger than its content it is shown. A scale that makes no sense counts as 1.
    fileprivate func magnification(at scale: CGFloat) -> CGFloat {
        metrics.scale / (scale > 0 && scale.isFinite ? scale : 1)
    }

    public static func == (lhs: CGImage, rhs: CGImage) -> Bool {
        lhs.content == rhs.content && lhs.metrics == rhs.metrics
    }

    public func hash(into hasher: inout Hasher) { hasher.combine(content) }
}

extension Image {
    /// Which way up some pixels are. Only upright pictures can be given.
    public enum Orientation: Sendable {
        case up
    }

    /// Shows some pixels, so many to the point.
    public init(decorative cgImage: CGImage, scale: CGFloat, orientation: Orientation = .up) {
        let magnification = cgImage.magnification(at: scale)
        switch cgImage.content {
        case .picture(let source): self.init(source: source, magnification: magnification)
        case .view(let view): self = view.image(magnifiedBy: magnification)
        }
    }

    /// Shows some pixels, so many to the point. The label is for accessibility, and is not drawn.
    public init(_ cgImage: CGImage, scale: CGFloat, orientation: Orientation = .up, label: Text) {
        self.init(decorative: cgImage, scale: scale)
    }
}
