import FigmentDrawing

/// Tells whether two pixels look different, by their distance in the YIQ colour space. A threshold
/// means what it means in pixelmatch 7.2.0, so that people can bring their numbers along.
struct PerceptualMeasure {
    /// A pixel beside another, and how much brighter it is.
    private struct Neighbor {
        var x: Int
        var y: Int
        var luma: Double = 0
    }

    /// How many rows above and below a pixel are read to judge it: its neighbours, and theirs.
    static let reach: Int = 2

    /// No two colours are further apart than this.
    private static let greatestDistance: Double = 35_215

    private let expected: PixelBuffer
    private let actual: PixelBuffer
    private let limit: Double

    init(expected: PixelBuffer, actual: PixelBuffer, threshold: Double) {
        self.expected = expected
        self.actual = actual
        limit = Self.greatestDistance * threshold * threshold
    }

    func differs(x: Int, y: Int) -> Bool {
        let step = ColorStep(from: expected[x, y], to: actual[x, y], index: y * expected.width + x)
        let luma = step.luma
        let inPhase = step.inPhase
        let quadrature = step.quadrature
        // The weights are those of Kotsarenko and Ramos (2010), which pixelmatch uses.
        let distance =
            0.5053 * luma * luma + 0.299 * inPhase * inPhase + 0.1957 * quadrature * quadrature
        return distance > limit
    }

    /// Whether the pixel lies on a slope between flat areas in either picture (Vyšniauskas, 2009).
    func looksAntialiased(x: Int, y: Int) -> Bool {
        isOnSlope(x: x, y: y, in: expected) || isOnSlope(x: x, y: y, in: actual)
    }

    /// A pixel on a slope has few neighbours as bright as itself, one darker and one brighter, and
    /// one of those two lies in a flat area.
    private func isOnSlope(x: Int, y: Int, in grid: PixelBuffer) -> Bool {
        let index = y * grid.width + x
        var equals = grid.isOnBorder(x: x, y: y) ? 1 : 0
        var darkest = Neighbor(x: x, y: y)
        var brightest = Neighbor(x: x, y: y)
        grid.forEachNeighbor(x: x, y: y) { column, row, neighbor in
            let luma = ColorStep(from: grid[x, y], to: neighbor, index: index).luma
            if luma == 0 {
                equals += 1
            }
            if luma < darkest.luma {
                darkest = Neighbor(x: column, y: row, luma: luma)
            }
            if luma > brightest.luma {
                brightest = Neighbor(x: column, y: row, luma: luma)
            }
            return equals <= 2
        }
        guard equals <= 2, darkest.luma < 0, brightest.luma > 0 else { return false }
        return isFlatInBoth(x: darkest.x, y: darkest.y)
            || isFlatInBoth(x: brightest.x, y: brightest.y)
    }

    private func isFlatInBoth(x: Int, y: Int) -> Bool {
        expected.isFlat(x: x, y: y) && actual.isFlat(x: x, y: y)
    }
}

/// The change in each channel from one pixel to another.
private struct ColorStep {
    private let red: Double
    private let green: Double
    private let blue: Double

    /// Translucent pixels are first laid over a background that varies with `index`, so that no
    /// colour can hide in it.
    init(from old: Pixel, to new: Pixel, index: Int) {
        if old.alpha & new.alpha == 255 {
            red = Double(new.red) - Double(old.red)
            green = Double(new.green) - Double(old.green)
            blue = Double(new.blue) - Double(old.blue)
            return
        }
        let oldAlpha = Double(old.alpha)
        let newAlpha = Double(new.alpha)
        func step(_ old: UInt8, _ new: UInt8, over background: Double) -> Double {
            (Double(new) * newAlpha - Double(old) * oldAlpha - background * (newAlpha - oldAlpha))
                / 255
        }
        // Each channel is dark or light by a period of its own, a power of the golden ratio.
        func background(period: Double) -> Double {
            Int(Double(4 * index) / period) & 1 == 0 ? 48 : 207
        }
        red = step(old.red, new.red, over: 48)
        green = step(old.green, new.green, over: background(period: 1.618033988749895))
        blue = step(old.blue, new.blue, over: background(period: 2.618033988749895))
    }

    var luma: Double { red * 0.29889531 + green * 0.58662247 + blue * 0.11448223 }
    var inPhase: Double { red * 0.59597799 - green * 0.27417610 - blue * 0.32180189 }
    var quadrature: Double { red * 0.21147017 - green * 0.52261711 + blue * 0.31114694 }
}

extension PixelBuffer {
    fileprivate func isOnBorder(x: Int, y: Int) -> Bool {
        x == 0 || y == 0 || x == width - 1 || y == height - 1
    }

    /// Whether at least three neighbours are identical to the pixel, the picture's border counting
    /// as one.
    fileprivate func isFlat(x: Int, y: Int) -> Bool {
        guard x < width, y < height else { return false }
        let bits = self[x, y].bits
        var equals = isOnBorder(x: x, y: y) ? 1 : 0
        forEachNeighbor(x: x, y: y) { _, _, neighbor in
            if neighbor.bits == bits {
                equals += 1
            }
            return equals < 3
        }
        return equals >= 3
    }

    /// Visits the pixels around one, column by column, until `body` returns `false`.
    fileprivate func forEachNeighbor(x: Int, y: Int, _ body: (_ x: Int, _ y: Int, Pixel) -> Bool) {
        for column in max(x - 1, 0)...min(x + 1, width - 1) {
            for row in max(y - 1, 0)...min(y + 1, height - 1) where column != x || row != y {
                if !body(column, row, self[column, row]) {
                    return
                }
            }
        }
    }
}
