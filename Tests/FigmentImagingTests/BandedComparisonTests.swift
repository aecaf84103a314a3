import FigmentDrawing
import FigmentImaging
import TestSupport
import Testing

struct BandedComparisonTests {
    private static let tolerances = [
        Tolerance.exact, Tolerance(threshold: 0.02), Tolerance(threshold: 0.1),
        Tolerance(maxPixels: .percent(1), ignoring: [CGRect(x: 3, y: 10, width: 90, height: 9)]),
    ]

    /// Rows under any of the five filters, mostly of zeros, so that there are flat areas and slopes.
    private func file(using random: inout SeededGenerator) -> PNGFile {
        var file = PNGFile()
        file.width = Int.random(in: 1...300, using: &random)
        file.height = Int.random(in: 1...50, using: &random)
        file.colorType = Bool.random(using: &random) ? 2 : 6
        file.bytesPerImageChunk = 500
        let rowBytes = file.width * (file.colorType == 2 ? 3 : 4)
        file.rows = []
        for _ in 0..<file.height {
            file.rows.append(UInt8.random(in: 0...4, using: &random))
            file.rows += (0..<rowBytes).map { _ in random.next() % 200 == 0 ? 90 : 0 }
        }
        return file
    }

    private func difference(
        _ expected: [UInt8],
        _ actual: [UInt8],
        within tolerance: Tolerance = .exact
    ) -> PixelDifference? {
        BandedComparison(expected: expected, actual: actual)?.difference(within: tolerance)
    }

    @Test(arguments: 0..<40) func bandsCountWhatWholePicturesDo(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let before = file(using: &random)
        var after = before
        for _ in 0..<6 {
            let index = after.rows.indices.randomElement(using: &random)!
            let isFilter = index.isMultiple(of: after.rows.count / after.height)
            after.rows[index] = UInt8.random(in: isFilter ? 0...4 : 0...255, using: &random)
        }
        let expected = try PNG.decode(before.bytes, path: "", usesFastPath: false).bitmap
        let actual = try PNG.decode(after.bytes, path: "", usesFastPath: false).bitmap
        for tolerance in Self.tolerances {
            let whole = PixelComparison(expected: expected, actual: actual, tolerance: tolerance)
            #expect(difference(before.bytes, after.bytes, within: tolerance) == whole.difference())
            // Figment's own encoder chooses other filters, and perhaps a palette.
            let recoded = try PNG.encode(actual)
            #expect(difference(before.bytes, recoded, within: tolerance) == whole.difference())
        }
    }

    @Test func whatIsAmissIsLeftToTheDecoder() {
        let good = PNGFile()
        #expect(difference(good.bytes, good.bytes)?.passes == true)
        let others = [
            PNGFile(rows: [0, 10, 20]), PNGFile(rows: [0, 10, 20, 30, 40]),
            PNGFile(rows: [5, 10, 20, 30]), PNGFile(colorType: 0, rows: [0, 10]),
            PNGFile(height: 2, rows: good.rows + good.rows),
            PNGFile(chunks: [("gAMA", PNGFile.word(100_000))]),
        ]
        for other in others {
            #expect(difference(good.bytes, other.bytes) == nil)
        }
    }

    @Test func aWrongChecksumOfTheRowsIsNoticed() {
        let good = PNGFile()
        var stream = PNGFile.deflated(good.rows)
        stream[stream.count - 1] ^= 1
        let signatureAndHeader = Array(good.bytes.prefix(33))
        let damaged = signatureAndHeader + PNGFile.chunk("IDAT", stream) + PNGFile.chunk("IEND", [])
        #expect(difference(good.bytes, damaged) == nil)
    }
}
