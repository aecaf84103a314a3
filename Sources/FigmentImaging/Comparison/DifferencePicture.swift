import FigmentDrawing

/// The colours of a difference picture. With the greys they are few enough for a palette.
package enum DifferenceColor {
    package static let changed: Pixel = Pixel(red: 255, green: 0, blue: 0)
    package static let antialiased: Pixel = Pixel(red: 255, green: 200, blue: 0)
    package static let onlyInOne: Pixel = Pixel(red: 200, green: 0, blue: 255)
    package static let inNeither: Pixel = Pixel(red: 0, green: 0, blue: 0, alpha: 0)

    /// A pale grey. Any ink darkens it a little, so that white on a clear background still shows.
    static func faded(_ pixel: Pixel) -> Pixel {
        // The weights are those of Rec. 601, in 256ths.
        let luma = (77 * Int(pixel.red) + 150 * Int(pixel.green) + 29 * Int(pixel.blue)) >> 8
        let faintest = 12
        let darkness = faintest + (255 - luma) / 4
        let grey = UInt8(255 - darkness * Int(pixel.alpha) / 255)
        return Pixel(red: grey, green: grey, blue: grey)
    }

    /// The faded pixel, tinted blue.
    static func ignored(_ faded: Pixel) -> Pixel {
        Pixel(red: faded.blue &- 45, green: faded.blue &- 20, blue: faded.blue, alpha: faded.alpha)
    }
}

extension PixelComparison {
    /// The changes in strong colours, over a faded copy of the expected picture.
    package func picture() throws(Diagnostic) -> Bitmap {
        let width = size.width
        let area = size.width * size.height
        guard area <= Limits.pictureArea else {
            throw .error(
                "the difference picture would be \(size), past the limit of \(Limits.pictureArea) pixels"
            )
        }
        var pixels = [Pixel](repeating: DifferenceColor.inNeither, count: area)
        pixels.withUnsafeMutableBufferPointer { buffer in
            guard let canvas = buffer.baseAddress else { return }
            if expected.width != actual.width || expected.height != actual.height {
                markExtents(on: canvas)
            }
            fadeSharedPart(on: canvas)
            tintIgnoredRegions(on: canvas)
            forEachChange { x, y, isExcused in
                canvas[y * width + x] =
                    isExcused ? DifferenceColor.antialiased : DifferenceColor.changed
            }
        }
        return Bitmap(width: width, height: size.height, pixels: pixels)
    }

    private func markExtents(on canvas: UnsafeMutablePointer<Pixel>) {
        for picture in [expected, actual] {
            for y in 0..<picture.height {
                (canvas + y * size.width)
                    .update(repeating: DifferenceColor.onlyInOne, count: picture.width)
            }
        }
    }

    private func fadeSharedPart(on canvas: UnsafeMutablePointer<Pixel>) {
        let columns = sharedSize.width
        let rows = sharedSize.height
        PixelBuffer.borrow(expected, actual) { original, _ in
            for y in 0..<rows {
                let source = original.start + y * original.width
                let row = canvas + y * size.width
                var x = 0
                var faded = DifferenceColor.inNeither
                // A `while` loop is several times quicker than a `for` in a debug build.
                while x < columns {
                    if x == 0 || source[x].bits != source[x - 1].bits {
                        faded = DifferenceColor.faded(source[x])
                    }
                    row[x] = faded
                    x += 1
                }
            }
        }
    }

    private func tintIgnoredRegions(on canvas: UnsafeMutablePointer<Pixel>) {
        let columns = sharedSize.width
        let rows = sharedSize.height
        for region in criterion.ignored where region.x < columns && region.y < rows {
            for y in region.y..<min(region.y + region.height, rows) {
                for x in region.x..<min(region.x + region.width, columns) {
                    canvas[y * size.width + x] = DifferenceColor.ignored(canvas[y * size.width + x])
                }
            }
        }
    }
}
