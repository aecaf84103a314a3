import FigmentDrawing

/// A picture in memory: 8-bit sRGB with straight alpha.
public struct Bitmap: Equatable, Sendable {
    /// The number of columns.
    public let width: Int
    /// The number of rows.
    public let height: Int
    /// The pixels, row by row from the top.
    public package(set) var pixels: [Pixel]

    package init(width: Int, height: Int, pixels: [Pixel]) {
        precondition(pixels.count == width * height, "a bitmap has a pixel for each place")
        self.width = width
        self.height = height
        self.pixels = pixels
    }

    /// The pixel in column `x` of row `y`.
    public subscript(x: Int, y: Int) -> Pixel { pixels[y * width + x] }
}
