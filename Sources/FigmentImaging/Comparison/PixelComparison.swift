import FigmentDrawing

/// Two pictures, laid corner on corner at the top left, and the tolerance to compare them with.
package struct PixelComparison {
    let expected: Bitmap
    let actual: Bitmap
    let size: PixelDifference.Size
    let criterion: ChangeCriterion

    /// `scale` is the number of pixels to a unit of the tolerance's regions.
    package init(expected: Bitmap, actual: Bitmap, tolerance: Tolerance = .exact, scale: Double = 1)
    {
        self.expected = expected
        self.actual = actual
        size = PixelDifference(expected: expected, actual: actual).size
        criterion = ChangeCriterion(tolerance, scale: scale, size: size)
    }

    /// Counts the pixels that differ.
    package func difference() -> PixelDifference {
        var changed = ChangedArea()
        forEachChange { changed.add(x: $0, y: $1, isExcused: $2) }
        let shared = sharedSize.width * sharedSize.height
        let inOneOnly = expected.pixels.count + actual.pixels.count - 2 * shared
        var difference = PixelDifference(expected: expected, actual: actual)
        difference.differentPixels = changed.count + inOneOnly
        difference.allowedPixels = criterion.tolerance.allowedPixels(of: expected.pixels.count)
        difference.bounds = changed.bounds
        return difference
    }

    /// The size of the part that both pictures have.
    var sharedSize: PixelDifference.Size {
        PixelDifference.Size(
            width: min(expected.width, actual.width),
            height: min(expected.height, actual.height)
        )
    }

    /// Visits each change in the part that both pictures have.
    func forEachChange(_ body: ChangeCriterion.Visitor) {
        PixelBuffer.borrow(expected, actual) { expected, actual in
            criterion.forEachChange(from: expected, to: actual, in: 0..<sharedSize.height, body)
        }
    }
}
