/// SwiftUI's `ImageRenderer`, for a figure's own code. The command leads that name here, since a
/// program that also imports `Figment` must find only one type by it.
///
/// Its pictures are kept as drawings, so they stay sharp where iOS would show their pixels.
@MainActor @preconcurrency public final class _ImageRenderer<Content: View> {
    /// The view.
    public var content: Content
    /// The size that the view is offered, by default none.
    public var proposedSize: ProposedViewSize = .unspecified
    /// Pixels to the point, by default 1.
    public var scale: CGFloat = 1
    /// Whether the picture starts black, and not clear.
    public var isOpaque: Bool = false

    /// Makes a renderer.
    public init(content: Content) {
        self.content = content
    }

    /// The picture, or `nil` if it has no area or cannot be drawn.
    public var uiImage: UIImage? {
        cgImage.map { UIImage(cgImage: $0, scale: scale) }
    }

    /// The picture as pixels, or `nil` if it has no area or cannot be drawn.
    public var cgImage: CGImage? {
        guard scale > 0, scale.isFinite else { return nil }
        do {
            let view = try RenderedView(
                content,
                proposal: proposedSize,
                scale: scale,
                isOpaque: isOpaque
            )
            for warning in view.warnings {
                StandIns.note(warning)
            }
            let sides = [view.size.width, view.size.height]
            return sides.allSatisfy { $0 > 0 && $0.isFinite } ? CGImage(view, scale: scale) : nil
        } catch {
            StandIns.note(
                .warning("an ImageRenderer gave no picture: \(error.message)", at: error.position)
            )
            return nil
        }
    }
}
