internal import CPNG
import FigmentDrawing

/// Compares two PNG files as their rows are decoded. Neither picture is ever held whole, which
/// saves most of the time for large ones.
package struct BandedComparison {
    /// Enough rows that inflating seldom pauses, and few enough to stay in the processor's cache.
    private static let bandRows: Int = 16

    private let expected: PNGContainer
    private let actual: PNGContainer
    private let size: PixelDifference.Size

    /// Fails unless the files are whole, still, of one size, and would be shown alike. Any others
    /// are for `PixelComparison`, after a decoder has said what is the matter with them.
    package init?(expected: [UInt8], actual: [UInt8]) {
        guard let expected = try? PNGContainer(expected, path: ""),
            let actual = try? PNGContainer(actual, path: ""),
            expected.size == actual.size, !expected.isAnimated, !actual.isAnimated,
            expected.colorProfile?.name == actual.colorProfile?.name,
            expected.orientation.code == actual.orientation.code
        else { return nil }
        self.expected = expected
        self.actual = actual
        size = PixelDifference.Size(width: expected.size.width, height: expected.size.height)
    }

    /// Counts the pixels that differ. It gives `nil` for a rare kind of file or a damaged one.
    package func difference(within tolerance: Tolerance) -> PixelDifference? {
        expected.withSource { first in
            actual.withSource { second in
                guard let pair = cpng_open_pair(first, second, UInt32(Self.bandRows)) else {
                    return nil
                }
                defer { cpng_close_pair(pair) }
                return difference(reading: pair, within: tolerance)
            }
        }
    }

    private func difference(
        reading pair: OpaquePointer,
        within tolerance: Tolerance
    ) -> PixelDifference? {
        let criterion = ChangeCriterion(tolerance, scale: 1, size: size)
        let reach = PerceptualMeasure.reach
        var before = RowWindow(on: size, rows: Self.bandRows + 2 * reach)
        var after = RowWindow(on: size, rows: Self.bandRows + 2 * reach)
        var changed = ChangedArea()
        var judgedRows = 0
        for firstRow in stride(from: 0, to: size.height, by: Self.bandRows) {
            let band = firstRow..<min(firstRow + Self.bandRows, size.height)
            let firstNeeded = max(0, judgedRows - reach)
            let beforeRoom = before.advance(to: band, keepingFrom: firstNeeded)
            let afterRoom = after.advance(to: band, keepingFrom: firstNeeded)
            guard cpng_read_band(pair, UInt32(band.count), beforeRoom, afterRoom) else {
                return nil
            }
            // The last rows of a band wait for their neighbours in the next.
            let isLast = band.upperBound == size.height
            let ready = judgedRows..<(isLast ? size.height : band.upperBound - reach)
            criterion.forEachChange(from: before.pixels, to: after.pixels, in: ready) {
                changed.add(x: $0, y: $1, isExcused: $2)
            }
            judgedRows = ready.upperBound
        }
        var difference = PixelDifference(size: size)
        difference.differentPixels = changed.count
        difference.allowedPixels = tolerance.allowedPixels(of: size.width * size.height)
        difference.bounds = changed.bounds
        return difference
    }
}

/// Room for a few rows, which moves down a picture.
private struct RowWindow: ~Copyable {
    private let size: PixelDifference.Size
    private let storage: UnsafeMutablePointer<Pixel>
    private var top: Int = 0

    init(on size: PixelDifference.Size, rows: Int) {
        self.size = size
        storage = .allocate(capacity: rows * size.width)
    }

    deinit { storage.deallocate() }

    var pixels: PixelBuffer {
        PixelBuffer(start: storage, width: size.width, height: size.height, top: top)
    }

    /// Drops the rows above `newTop`, and gives the place for the band's pixels.
    mutating func advance(
        to band: Range<Int>,
        keepingFrom newTop: Int
    ) -> UnsafeMutablePointer<Pixel> {
        let keptPixels = (band.lowerBound - newTop) * size.width
        storage.update(from: storage + (newTop - top) * size.width, count: keptPixels)
        top = newTop
        return storage + keptPixels
    }
}
