import FigmentDrawing

/// What a comparison of two pictures found.
package struct PixelDifference: Equatable, Sendable, Codable {
    package struct Size: Equatable, Sendable, Codable, CustomStringConvertible {
        package var width: Int
        package var height: Int

        package var description: String { "\(width)x\(height)" }
    }

    package var expectedSize: Size
    package var actualSize: Size
    /// The pixels that count as different. One that only one of the pictures has always does.
    package var differentPixels: Int = 0
    /// How many the tolerance lets pass.
    package var allowedPixels: Int = 0
    /// The smallest box around the different pixels that both pictures have.
    package var bounds: PixelRegion?

    /// The size that holds both pictures, laid corner on corner at the top left.
    package var size: Size {
        Size(
            width: max(expectedSize.width, actualSize.width),
            height: max(expectedSize.height, actualSize.height)
        )
    }

    package var passes: Bool { expectedSize == actualSize && differentPixels <= allowedPixels }

    /// No pixel of difference, so far, between two pictures of one size.
    init(size: Size) {
        expectedSize = size
        actualSize = size
    }

    /// No pixel of difference, so far, between two pictures.
    package init(expected: Bitmap, actual: Bitmap) {
        expectedSize = Size(width: expected.width, height: expected.height)
        actualSize = Size(width: actual.width, height: actual.height)
    }
}

/// A box of whole pixels.
package struct PixelRegion: Equatable, Sendable, Codable {
    package var x: Int
    package var y: Int
    package var width: Int
    package var height: Int
}

extension PixelRegion {
    /// Every pixel of a picture of this size that the rectangle touches, or `nil` if there is none.
    init?(covering rect: CGRect, scale: Double, in size: PixelDifference.Size) {
        func span(_ start: CGFloat, _ end: CGFloat, limit: Int) -> Range<Int>? {
            let low = Double(start) * scale + 1e-6
            let high = Double(end) * scale - 1e-6
            guard low < high, low < Double(limit), high > 0 else { return nil }
            return Int(max(low, 0))..<Int(min(high, Double(limit)).rounded(.up))
        }
        guard let columns = span(rect.minX, rect.maxX, limit: size.width),
            let rows = span(rect.minY, rect.maxY, limit: size.height)
        else { return nil }
        self.init(
            x: columns.lowerBound,
            y: rows.lowerBound,
            width: columns.count,
            height: rows.count
        )
    }

    func contains(x column: Int, y row: Int) -> Bool {
        column >= x && column < x + width && row >= y && row < y + height
    }
}
