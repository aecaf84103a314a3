internal import CCodecs
internal import CPixels
import FigmentDrawing

extension Bitmap {
    /// Clear pixels, for a decoder to fill.
    init(clear size: RasterSize) {
        let pixels = [Pixel](unsafeUninitializedCapacity: size.area) { buffer, count in
            UnsafeMutableRawBufferPointer(buffer).initializeMemory(as: UInt8.self, repeating: 0)
            count = size.area
        }
        self.init(width: size.width, height: size.height, pixels: pixels)
    }

    /// Pixels that `fill` writes, every one, which saves clearing them. If it fails, so does this.
    init?(size: RasterSize, filledBy fill: (cpixels_image) -> Bool) {
        let pixels = [Pixel](unsafeUninitializedCapacity: size.area) { buffer, count in
            let start = UnsafeMutableRawPointer(buffer.baseAddress)
            let image = cpixels_image(
                pixels: start?.assumingMemoryBound(to: UInt32.self),
                width: size.width,
                height: size.height
            )
            count = fill(image) ? size.area : 0
        }
        guard pixels.count == size.area else { return nil }
        self.init(width: size.width, height: size.height, pixels: pixels)
    }

    var rasterSize: RasterSize { RasterSize(width: width, height: height) }

    /// Lends out the pixels to be changed by a library.
    mutating func withCodecImage<Result>(_ body: (ccodecs_image) -> Result) -> Result {
        withPixelImage {
            body(ccodecs_image(pixels: $0.pixels, width: Int32($0.width), height: Int32($0.height)))
        }
    }

    /// Lends out the pixels to be changed by one of our own loops.
    mutating func withPixelImage<Result>(_ body: (cpixels_image) -> Result) -> Result {
        let size = rasterSize
        return pixels.withUnsafeMutableBytes { bytes in
            let start = bytes.baseAddress?.assumingMemoryBound(to: UInt32.self)
            return body(cpixels_image(pixels: start, width: size.width, height: size.height))
        }
    }

    /// Rewrites pixels that Cairo has painted here in a bitmap's own form.
    mutating func convertFromCairo() {
        var repeatedRows = [Bool](repeating: false, count: height)
        withPixelImage { cpixels_straighten($0, &repeatedRows) }
    }

    /// This bitmap with neither side longer than that of `limit`.
    func shrunk(to limit: RasterSize) throws(Diagnostic) -> Bitmap {
        let size = RasterSize(width: min(width, limit.width), height: min(height, limit.height))
        guard size != rasterSize else { return self }
        let result = Bitmap(size: size) { cpixels_shrink(pixels, width, height, $0) }
        guard let result else { throw .error("cannot shrink the picture: out of memory") }
        return result
    }
}
