import FigmentDrawing

/// A text broken into the lines that its box lets it show.
struct TextBlock {
    /// A line, and where it stands.
    struct Row {
        var line: Line
        var baseline: CGFloat
        /// Where it ends, before rounding.
        var bottom: CGFloat
        var height: CGFloat
        /// The space between it and the next line.
        var gap: CGFloat
    }

    /// A text that is offered its own size must answer the same again, whatever floating point did
    /// to that size.
    private static let slack: CGFloat = 1e-6

    let text: SetText
    let box: TextBox
    /// The share of its font size that the text keeps.
    let scale: CGFloat
    /// The share of each advance that is left after shrinking and tightening.
    let advanceScale: CGFloat
    private(set) var rows: [Row] = []
    private var isTruncated: Bool = false

    /// Sets the text as large and as loose as shows all of it, within what the box allows.
    static func fitting(_ text: SetText, in box: TextBox) -> TextBlock {
        let plain = TextBlock(text, in: box, squeeze: Squeeze())
        let steps = Squeeze.Steps(allowedBy: box)
        guard steps.count > 0, !plain.fits else { return plain }

        var best = TextBlock(text, in: box, squeeze: steps[steps.count])
        if !best.fits {
            return steps.shrinks ? best : plain
        }
        // Bisect between a step that is too loose and one that is tight enough.
        var tooLoose = 0
        var enough = steps.count
        while enough - tooLoose > 1 {
            let step = (tooLoose + enough) / 2
            let attempt = TextBlock(text, in: box, squeeze: steps[step])
            if attempt.fits {
                enough = step
                best = attempt
            } else {
                tooLoose = step
            }
        }
        return best
    }

    private init(_ fullSize: SetText, in box: TextBox, squeeze: Squeeze) {
        text = fullSize.tracked(forScale: squeeze.scale)
        self.box = box
        scale = squeeze.scale
        advanceScale = squeeze.scale * (1 - squeeze.tightening)
        let width = (offeredWidth + Self.slack) / advanceScale
        for index in text.paragraphs.indices {
            for line in LineBreaker(paragraph: index, of: text, width: width) {
                let row = row(for: line)
                guard hasRoom(for: row) else {
                    rows[rows.count - 1].line.truncate(box.truncation, to: width, in: text)
                    isTruncated = true
                    return
                }
                rows.append(row)
            }
        }
    }

    var measure: TextMeasure {
        if text.isEmpty, box.reservedLines < 1 {
            return .ofEmptyString
        }
        let last = rows[rows.count - 1]
        let blankLines = max(box.reservedLines, rows.count) - rows.count
        let height = last.bottom + CGFloat(blankLines) * (last.gap + last.height)
        var measure = TextMeasure(
            size: CGSize(
                width: min(box.grid.up(exactWidth), offeredWidth),
                height: box.grid.up(height)
            ),
            firstBaseline: rows[0].baseline,
            lastBaseline: last.baseline,
            lineCount: rows.count,
            isTruncated: isTruncated
        )
        measure.missingDictionary = rows.lazy.compactMap(\.line.missingDictionary).first
        return measure
    }

    /// The width before it is rounded up to a pixel.
    var exactWidth: CGFloat {
        let widest = rows.reduce(0) { max($0, $1.line.width + $1.line.hangingWidth) }
        return min(widest * advanceScale, offeredWidth)
    }

    /// Whether all of the text shows inside the box. The first line is kept however little height
    /// there is, and a character however little width, so either may stick out.
    private var fits: Bool {
        guard !isTruncated else { return false }
        // Tightening alone cannot make a line any lower.
        let canShrink = box.minimumScale < 1
        let offeredHeight = canShrink ? box.height ?? .infinity : .infinity
        return !rows.contains { row in
            let isTooLow = box.grid.up(row.bottom) > offeredHeight + Self.slack
            let isTooWide = row.line.width * advanceScale > offeredWidth + Self.slack
            return isTooLow || isTooWide
        }
    }

    private var offeredWidth: CGFloat {
        guard let width = box.width, !width.isNaN else { return .infinity }
        return max(0, width)
    }

    /// The line as it would stand below the others.
    private func row(for line: Line) -> Row {
        let metrics = line.metrics(in: text)
        let top = rows.last.map { $0.bottom + $0.gap } ?? 0
        let naturalHeight = metrics.lineHeight * scale
        let height = box.lineHeight.map { $0 * scale } ?? naturalHeight
        // An estimate: a line that is given a height grows or shrinks alike above and below.
        let ascent = metrics.ascent * scale + (height - naturalHeight) / 2
        let leading = box.lineHeight == nil ? metrics.leading * scale : 0
        return Row(
            line: line,
            baseline: box.grid.nearest(ascent) + box.grid.up(top),
            bottom: top + height,
            height: height,
            // Recorded: line spacing replaces a smaller leading, but its absence does not replace a
            // negative one.
            gap: box.lineSpacing > 0 ? max(leading, box.lineSpacing) : leading
        )
    }

    /// There is always room for the first line.
    private func hasRoom(for row: Row) -> Bool {
        if rows.isEmpty {
            return true
        }
        let isPastLimit = box.lineLimit.map { rows.count >= $0 } ?? false
        let isTooLow = box.height.map { box.grid.up(row.bottom) > $0 + Self.slack } ?? false
        return !isPastLimit && !isTooLow
    }
}

/// How much a text gives up so as not to be truncated.
private struct Squeeze {
    /// The squeezes that a box allows, from none at step 0 to the tightest at `count`.
    ///
    /// An estimate: letters first move closer by up to 5%, and only then does the font shrink.
    struct Steps {
        private let tighteningCount: Int
        private let shrinkingCount: Int
        private let minimumScale: CGFloat

        init(allowedBy box: TextBox) {
            tighteningCount = box.allowsTightening ? 5 : 0
            shrinkingCount = box.minimumScale < 1 ? 128 : 0
            minimumScale = max(box.minimumScale, 0.01)
        }

        var count: Int { tighteningCount + shrinkingCount }
        var shrinks: Bool { shrinkingCount > 0 }

        subscript(step: Int) -> Squeeze {
            var squeeze = Squeeze(tightening: CGFloat(min(step, tighteningCount)) / 100)
            if step > tighteningCount {
                let progress = CGFloat(step - tighteningCount) / CGFloat(shrinkingCount)
                squeeze.scale = 1 - progress * (1 - minimumScale)
            }
            return squeeze
        }
    }

    /// The share of its font size that is left.
    var scale: CGFloat = 1
    /// The share of each advance that is taken away.
    var tightening: CGFloat = 0
}

extension TextMeasure {
    /// Recorded on macOS: an empty string is 14 points tall, whatever its font.
    fileprivate static let ofEmptyString: TextMeasure = TextMeasure(
        size: CGSize(width: 0, height: 14),
        firstBaseline: 11,
        lastBaseline: 11,
        lineCount: 1,
        isTruncated: false
    )
}
