import FigmentDrawing

/// Decides, by a tolerance, which pixels of two pictures count as changed.
struct ChangeCriterion {
    /// Hears of a change. It is excused if it only looks like antialiasing.
    typealias Visitor = (_ x: Int, _ y: Int, _ isExcused: Bool) -> Void

    let tolerance: Tolerance
    let ignored: [PixelRegion]

    /// `scale` is the number of pixels to a unit of the tolerance's regions, and `size` holds both
    /// pictures.
    init(_ tolerance: Tolerance, scale: Double, size: PixelDifference.Size) {
        self.tolerance = tolerance
        ignored = tolerance.ignoredRegions.compactMap {
            PixelRegion(covering: $0, scale: scale, in: size)
        }
    }

    /// Visits, in reading order, each pixel of these rows that differs by more than the threshold.
    /// The buffers must also hold the rows within `PerceptualMeasure.reach` of them.
    func forEachChange(
        from expected: PixelBuffer,
        to actual: PixelBuffer,
        in rows: Range<Int>,
        _ body: Visitor
    ) {
        let ignoresSome = !ignored.isEmpty
        let excuses = !tolerance.includesAntialiasing
        let measure = tolerance.threshold.map {
            PerceptualMeasure(expected: expected, actual: actual, threshold: $0)
        }
        expected.forEachMismatch(with: actual, in: rows) { x, y in
            if ignoresSome, ignored.contains(where: { $0.contains(x: x, y: y) }) {
                return true
            }
            if let measure {
                if measure.differs(x: x, y: y) {
                    body(x, y, excuses && measure.looksAntialiased(x: x, y: y))
                }
            } else {
                body(x, y, false)
            }
            return true
        }
    }
}
