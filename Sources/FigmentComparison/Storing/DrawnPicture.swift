import FigmentImaging
import FigmentLayout

/// A picture that has just been drawn, with all that its record tells.
package struct DrawnPicture: Sendable {
    package enum Content: Sendable {
        /// Pixels, which are stored as PNG and compared as pixels.
        case bitmap(Bitmap)
        /// A finished file. An animated PNG is compared by its frames, and any other byte for byte.
        case document([UInt8])
    }

    package var content: Content
    package var figure: String
    package var frames: FrameTree
    /// The fonts and sets of icons that drew it, each with its version.
    package var fonts: [String] = []
    /// The digest of each asset file that was read, by its path.
    package var assets: [String: String] = [:]
    /// The version of Cairo that painted it.
    package var cairo: String?
    /// The instant at which the clock stood, if the figure read it and no setting fixed it.
    package var instant: Date?
    /// The whole picture, margins included, in the coordinates of the frames.
    package var canvas: CGRect?
    /// How hard to try for a small file, if it is a still PNG.
    package var effort: PNG.Effort = .quick

    package init(_ content: Content, figure: String, frames: FrameTree) {
        self.content = content
        self.figure = figure
        self.frames = frames
    }
}

extension DrawnPicture.Content {
    var digest: String {
        switch self {
        case .bitmap(let bitmap): PictureDigest.of(bitmap)
        case .document(let bytes): PictureDigest.of(bytes)
        }
    }

    /// The bytes of its file.
    package func encoded(effort: PNG.Effort = .quick) throws(Diagnostic) -> [UInt8] {
        switch self {
        case .bitmap(let bitmap): try PNG.encode(bitmap, effort: effort)
        case .document(let bytes): bytes
        }
    }

    /// The bytes to write, or `nil` if the file that shows this picture already can stay. It stays
    /// unless the smallest file is asked for and can be had.
    func encoded(effort: PNG.Effort, toBeat current: [UInt8]?) throws(Diagnostic) -> [UInt8]? {
        guard let current else { return try encoded(effort: effort) }
        guard effort == .smallest else { return nil }
        let smallest = try encoded(effort: effort)
        return smallest.count < current.count ? smallest : nil
    }

    /// Whether a file shows just this, however it is compressed.
    func isShown(by file: [UInt8]) -> Bool {
        switch self {
        case .document(let bytes):
            return bytes == file
        case .bitmap(let bitmap):
            let size = try? PNG.size(of: file, path: "")
            guard size?.width == bitmap.width, size?.height == bitmap.height else { return false }
            guard let decoded = try? PNG.decode(file, path: "") else { return false }
            return !decoded.isAnimated && decoded.bitmap.hasSamePixels(as: bitmap)
        }
    }
}
