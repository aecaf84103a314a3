import FigmentDrawing

/// A bitmap's pixels, borrowed. Reading them through a pointer is quick in debug builds too, where snapshots run.
struct PixelGrid {
    let start: UnsafePointer<Pixel>
    let width: Int
    let height: Int

    /// Lends out the pixels of two bitmaps. If either has none, `body` is not called.
    static func borrow(_ first: Bitmap, _ second: Bitmap, _ body: (PixelGrid, PixelGrid) -> Void) {
        first.pixels.withUnsafeBufferPointer { one in
            second.pixels.withUnsafeBufferPointer { other in
                guard !one.isEmpty, !other.isEmpty, let one = one.baseAddress, let other = other.baseAddress else {
                    return
                }
                body(
                    PixelGrid(start: one, width: first.width, height: first.height),
                    PixelGrid(start: other, width: second.width, height: second.height))
            }
        }
    }

    /// Calls `body` with each place that both grids have and where their pixels differ, until it returns `false`.
    func forEachMismatch(with other: PixelGrid, _ body: (_ x: Int, _ y: Int) -> Bool) {
        let (columns, stretch, stride) = (min(width, other.width), 32, MemoryLayout<Pixel>.stride)
        for y in 0..<min(height, other.height) {
            let (mine, theirs) = (start + y * width, other.start + y * other.width)
            if memcmp(mine, theirs, columns * stride) == 0 { continue }
            var x = 0
            while x < columns {
                let end = min(x + stretch, columns)
                if memcmp(mine + x, theirs + x, (end - x) * stride) == 0 { x = end }
                while x < end {
                    if !mine[x].isSame(as: theirs[x]), !body(x, y) { return }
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
        PixelGrid.borrow(self, other) { mine, theirs in
            mine.forEachMismatch(with: theirs) { _, _ in
                isSame = false
                return false
            }
        }
        return isSame
    }
}
