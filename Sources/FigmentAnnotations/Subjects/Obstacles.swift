import FigmentLayout

/// What lines and labels keep clear of: the sample's letters, and the views that draw something.
struct Obstacles {
    private struct Letter {
        var outline: Path
        /// Takes the outline to the drawing's coordinates.
        var transform: CGAffineTransform
        var box: CGRect
        /// The stretch that the letters which were set with it cover, from left to right.
        var run: ClosedRange<CGFloat> = 0...0

        var baseline: CGFloat { transform.ty }
    }

    /// How far short of a letter a line stops.
    private static let letterClearance: CGFloat = 1.5
    /// A line this near a letter's top or foot only touches it.
    private static let letterOvershoot: CGFloat = 0.75
    /// A shorter piece of line between two letters would read as a hyphen, so it is left out.
    private static let shortestPiece: CGFloat = 5

    private var letters: [Letter] = []
    private let leaves: [CGRect]

    init(_ subjects: Subjects, drawnBy list: DisplayList) {
        let views = subjects.visible.map { subjects.views[$0] }
        leaves = views.filter { $0.role == .leaf && $0.nodeKind != .spacer }.map(\.paintedFrame)

        var transform = CGAffineTransform.identity
        var outerTransforms: [CGAffineTransform] = []
        for command in list.commands {
            switch command {
            case .push(let effect):
                outerTransforms.append(transform)
                if case .transform(let inner) = effect {
                    transform = inner.concatenating(transform)
                }
            case .pop:
                transform = outerTransforms.popLast() ?? .identity
            case .glyphs(let glyphs, _):
                let run = Self.letters(of: glyphs, transform: transform)
                letters += run.filter { subjects.stage.intersects($0.box) }
            default:
                break
            }
        }
    }

    /// The pieces of a line along an axis that pass through no letter.
    func pieces(
        of span: ClosedRange<CGFloat>,
        along axis: Axis,
        at level: CGFloat
    ) -> [ClosedRange<CGFloat>] {
        let crossed = letters.filter { Self.isCrossed($0, along: axis, at: level) }
        let gaps = crossed.map { $0.box.grown(by: Self.letterClearance).span(axis) }
            .filter(span.overlaps)
        guard !gaps.isEmpty else { return [span] }
        return span.subtracting(gaps).filter { $0.length >= Self.shortestPiece }
    }

    /// How many drawn views lie across an area. Those that hold `home`, such as its backgrounds,
    /// are not counted.
    func viewCount(across area: CGRect, from home: CGRect) -> Int {
        leaves.count { leaf in
            leaf.grown(by: -.hair).intersects(area.grown(by: .hair / 2))
                && !leaf.grown(by: .hair).contains(home)
        }
    }

    /// The outlines of the letters that touch any of some areas.
    func outlines(touching areas: [CGRect]) -> Path {
        var outlines = Path()
        for letter in letters where areas.contains(where: letter.box.intersects) {
            outlines.addPath(letter.outline, transform: letter.transform)
        }
        return outlines
    }

    private static func isCrossed(_ letter: Letter, along axis: Axis, at level: CGFloat) -> Bool {
        func isInside(_ span: ClosedRange<CGFloat>, by inset: CGFloat) -> Bool {
            level > span.lowerBound + inset && level < span.upperBound - inset
        }
        let across = letter.box.span(axis.other)
        guard axis == .vertical else {
            let isBaseline = abs(level - letter.baseline) <= letterOvershoot
            return isInside(across, by: letterOvershoot) && !isBaseline
        }
        // A line that passes between two letters would still part a word. One along a word's edge
        // does not.
        return isInside(across, by: -letterOvershoot) && isInside(letter.run, by: letterOvershoot)
    }

    private static func letters(of glyphs: [PlacedGlyph], transform: CGAffineTransform) -> [Letter]
    {
        var letters = glyphs.filter { !$0.glyph.outline.isEmpty }
            .map { placed in
                let toDrawing = CGAffineTransform(scaleX: placed.size, y: placed.size)
                    .concatenating(CGAffineTransform(translation: placed.origin))
                    .concatenating(transform)
                let outline = placed.glyph.outline
                let box = outline.boundingRect.applying(toDrawing)
                return Letter(outline: outline, transform: toDrawing, box: box)
            }
        let run = letters.reduce(CGRect.null) { $0.union($1.box) }.span(.horizontal)
        for index in letters.indices {
            letters[index].run = run
        }
        return letters
    }
}
