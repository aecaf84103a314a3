import FigmentDrawing

/// A picture in memory: 8-bit sRGB with straight alpha.
public struct Bitmap: Equatable, Sendable {
    /// The number of columns.
    public let width: Int
    /// The number of rows.
    public let height: Int
    /// The pixels, row by row from the top.
    public package(set) var pixels: [Pixel] {
        didSet { knownRepeatedRows = nil }
    }
    private var knownRepeatedRows: [Bool]?

    /// Whoever has found the `repeatedRows` already saves each later step a pass over the pixels.
    package init(width: Int, height: Int, pixels: [Pixel], repeatedRows: [Bool]? = nil) {
        precondition(pixels.count == width * height, "a bitmap has a pixel for each place")
        self.width = width
        self.height = height
        self.pixels = pixels
        knownRepeatedRows = repeatedRows
    }

    /// The pixel in column `x` of row `y`.
    public subscript(x: Int, y: Int) -> Pixel { pixels[y * width + x] }

    /// Whether two bitmaps have the same size and the same pixels.
    public static func == (lhs: Bitmap, rhs: Bitmap) -> Bool {
        lhs.width == rhs.width && lhs.height == rhs.height && lhs.pixels == rhs.pixels
    }

    /// For each row, whether it is just like the one above. In a flat figure most are.
    package var repeatedRows: [Bool] {
        if let knownRepeatedRows {
            return knownRepeatedRows
        }
        let rowBytes = width * MemoryLayout<Pixel>.stride
        return pixels.withUnsafeBytes { bytes in
            (0..<height)
                .map { y in
                    guard y > 0, let start = bytes.baseAddress else { return false }
                    return memcmp(start + y * rowBytes, start + (y - 1) * rowBytes, rowBytes) == 0
                }
        }
    }
}
