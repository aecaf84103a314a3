import FigmentDrawing

/// A picture's pixels, borrowed: all of them, or a band of its rows. Reading them through a pointer
/// is quick in debug builds too, where snapshots run.
struct PixelBuffer {
    let start: UnsafePointer<Pixel>
    /// The size of the whole picture.
    let width: Int
    let height: Int
    /// The row that lies at `start`.
    var top: Int = 0

    subscript(x: Int, y: Int) -> Pixel { start[(y - top) * width + x] }

    /// Lends out the pixels of two bitmaps. If either has none, `body` is not called.
    static func borrow(
        _ first: Bitmap,
        _ second: Bitmap,
        _ body: (PixelBuffer, PixelBuffer) -> Void
    ) {
        first.pixels.withUnsafeBufferPointer { one in
            second.pixels.withUnsafeBufferPointer { other in
                guard !one.isEmpty, !other.isEmpty, let one = one.baseAddress,
                    let other = other.baseAddress
                else {
                    return
                }
                body(
                    PixelBuffer(start: one, width: first.width, height: first.height),
                    PixelBuffer(start: other, width: second.width, height: second.height)
                )
            }
        }
    }

    /// Calls `body` with each place in these rows that both grids have and where their pixels
    /// differ, until it returns `false`.
    func forEachMismatch(
        with other: PixelBuffer,
        in rows: Range<Int>,
        _ body: (_ x: Int, _ y: Int) -> Bool
    ) {
        let columns = min(width, other.width)
        // Equal rows, and equal stretches within a row, are passed over by `memcmp`.
        let stretch = 32
        let stride = MemoryLayout<Pixel>.stride
        for y in rows {
            let mine = start + (y - top) * width
            let theirs = other.start + (y - other.top) * other.width
            if memcmp(mine, theirs, columns * stride) == 0 {
                continue
            }
            var x = 0
            while x < columns {
                let end = min(x + stretch, columns)
                if memcmp(mine + x, theirs + x, (end - x) * stride) == 0 {
                    x = end
                }
                while x < end {
                    if !mine[x].isSame(as: theirs[x]), !body(x, y) {
                        return
                    }
                    x += 1
                }
            }
        }
    }
}

extension Pixel {
    /// All four samples as one number.
    var bits: UInt32 { unsafeBitCast(self, to: UInt32.self) }

    /// Whether the samples are equal, or neither pixel shows at all.
    func isSame(as other: Pixel) -> Bool { bits == other.bits || alpha | other.alpha == 0 }
}

extension Bitmap {
    /// Whether an exact comparison would pass. It stops at the first difference.
    package func hasSamePixels(as other: Bitmap) -> Bool {
        guard width == other.width, height == other.height else { return false }
        var isSame = true
        PixelBuffer.borrow(self, other) { mine, theirs in
            mine.forEachMismatch(with: theirs, in: 0..<height) { _, _ in
                isSame = false
                return false
            }
        }
        return isSame
    }
}
