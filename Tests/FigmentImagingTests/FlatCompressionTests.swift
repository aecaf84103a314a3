import FigmentDrawing
import FigmentImaging
import TestSupport
import Testing

struct FlatCompressionTests {
    /// Bands of colour, with a few small patterns stamped on them again and again, as letters are.
    private func page(seed: Int) -> Bitmap {
        var random = SeededGenerator(seed: seed)
        let width = Int.random(in: 500...700, using: &random)
        let height = Int.random(in: 140...200, using: &random)
        let colors = (0..<[2, 4, 16, 200, 3000, 3000][seed % 6])
            .map { _ in
                var pixel = unsafeBitCast(UInt32(truncatingIfNeeded: random.next()), to: Pixel.self)
                pixel.alpha = seed % 6 == 5 ? pixel.alpha : 255
                return pixel
            }
        var pixels: [Pixel] = []
        for y in 0..<height {
            pixels += repeatElement(colors[y / 50 % 2], count: width)
        }
        let stamps = (0..<12)
            .map { _ in (0..<36).map { _ in colors.randomElement(using: &random)! } }
        for _ in 0..<[20, 600][seed / 6 % 2] {
            let left = Int.random(in: 0...width - 6, using: &random)
            let top = Int.random(in: 0...height - 6, using: &random)
            for (index, pixel) in stamps.randomElement(using: &random)!.enumerated() {
                pixels[(top + index / 6) * width + left + index % 6] = pixel
            }
        }
        return Bitmap(width: width, height: height, pixels: pixels)
    }

    @Test(arguments: 0..<24) func libpngReadsBackAFlatPicture(seed: Int) throws {
        let bitmap = page(seed: seed)
        let file = try PNG.encode(bitmap)
        #expect(try PNG.decode(file, path: "a.png", usesFastPath: false).bitmap == bitmap)
        #expect(PNG.isOwnEncoding(file))
    }

    /// At one bit a pixel these are 101,000 bytes of rows. A match covers at most 258, and takes two
    /// bits if its distance needs no extra ones.
    @Test func onePlainColorComesNearDeflatesLimit() throws {
        let black = Pixel(red: 0, green: 0, blue: 0)
        let pixels = Array(repeating: black, count: 800 * 1000)
        let file = try PNG.encode(Bitmap(width: 800, height: 1000, pixels: pixels))
        let chunksAndCodes = 110
        #expect(file.count <= 101_000 / 258 / 4 + chunksAndCodes)
    }

    @Test func anotherProgramsEncodingIsNotOurs() {
        #expect(!PNG.isOwnEncoding(PNGFile().bytes))
    }

    @Test func changingPixelsForgetsWhichRowsRepeat() {
        let black = Pixel(red: 0, green: 0, blue: 0)
        var bitmap = Bitmap(
            width: 1,
            height: 2,
            pixels: [black, black],
            repeatedRows: [false, true]
        )
        bitmap.pixels[1].red = 1
        #expect(bitmap.repeatedRows == [false, false])
    }
}
