import FigmentLayout

/// One thing that changed of its own accord.
package struct ChangeCause: Equatable, Sendable, Codable {
    /// What happened to which view, as a sentence with no full stop.
    package var text: String
    /// The view's statement in today's source.
    package var source: SourcePosition?
    /// Equal for causes in other views that one edit could explain, such as a change of one colour
    /// to one other.
    var signature: String?
    /// The property that changed, which tells two edits of one statement apart.
    var topic: String?
    /// Whether it was worked out from sizes alone, which other fonts would change too.
    var isInferred: Bool = false
    /// Where the views lie in the reference, and in today's picture.
    var expected: [PictureRegion] = []
    var actual: [PictureRegion] = []

    var isOfColorSet: Bool { signature?.hasPrefix(ViewEdits.colorSetSignature) == true }
    var isOfColor: Bool { signature?.hasPrefix(StyleChange.colorSignature) == true }

    /// The sentence, and then the place if that is known.
    var placedText: String { source.map { "\(text) (at \($0.fileAndLine))" } ?? text }
}

/// A part of a picture, in shares of its width and height.
struct PictureRegion: Hashable, Sendable, Codable {
    var x: Double
    var y: Double
    var width: Double
    var height: Double

    /// Fails if the frame or the picture has no finite extent.
    init?(_ frame: CGRect, in canvas: CGRect) {
        func share(_ length: CGFloat, of whole: CGFloat) -> Double {
            (length / whole * 10_000).rounded() / 10_000
        }
        x = share(frame.origin.x - canvas.origin.x, of: canvas.size.width)
        y = share(frame.origin.y - canvas.origin.y, of: canvas.size.height)
        width = share(frame.size.width, of: canvas.size.width)
        height = share(frame.size.height, of: canvas.size.height)
        guard [x, y, width, height].allSatisfy(\.isFinite) else { return nil }
    }
}

extension SourcePosition {
    /// `path:line`, or the path alone.
    var fileAndLine: String { line.map { "\(path):\($0)" } ?? path }
}
