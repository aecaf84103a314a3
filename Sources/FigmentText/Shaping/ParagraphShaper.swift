import FigmentDrawing

/// Turns the scalars of one paragraph into clusters of glyphs, in points.
struct ParagraphShaper {
    /// Documented: by default a paragraph has a tab stop every 28 points.
    private static let tabInterval: CGFloat = 28

    private let analysis: TextAnalysis
    private var paragraph: Paragraph
    private var usage: Usage = Usage()
    /// Where the marks of the cluster being made start.
    private var firstMark: Int = 0

    static func shape(
        _ source: ParagraphSource,
        isRightToLeft: Bool,
        itemizer: inout Itemizer
    ) -> Paragraph {
        let analysis = TextAnalysis(source.scalars, isRightToLeft: isRightToLeft)
        let itemized = itemizer.itemize(source, analysis)
        let buffer = GlyphBuffer(scalars: source.scalars, characterStarts: itemized.characterStarts)
        let empty = Paragraph(
            run: source.firstRun,
            level: analysis.paragraphLevel,
            scalars: source.scalars
        )
        var shaper = ParagraphShaper(analysis: analysis, paragraph: empty)
        for item in itemized.items {
            let run = itemizer.runs[item.run]
            if let choice = item.choice {
                shaper.add(item, setBy: GlyphSetter(item, of: run, in: choice), buffer: buffer)
            } else {
                shaper.addUnshaped(item, of: run)
            }
        }
        itemizer.usage.merge(shaper.usage)
        return shaper.paragraph
    }

    private mutating func add(_ item: ShapingItem, setBy setter: GlyphSetter, buffer: GlyphBuffer) {
        let face = setter.choice.face
        let run = setter.run
        usage.use(face)
        let glyphs = buffer.shape(
            item,
            in: face,
            language: run.language,
            ligatures: setter.usesLigatures
        )
        let tracking = setter.choice.calibration.tracking(for: run.font)
        var pen: CGFloat = 0
        for (index, glyph) in glyphs.enumerated() {
            let scalar = paragraph.scalars[glyph.scalar]
            if glyph.index == 0 {
                let character = paragraph.scalars[glyph.scalar..<item.scalars.upperBound]
                let missing = character.first {
                    !face.has($0) && !$0.properties.isDefaultIgnorableCodePoint
                }
                pen += addPlaceholder(for: missing ?? scalar, size: run.font.size, at: pen)
            } else {
                pen += add(setter.set(glyph, at: pen))
            }
            let endsCluster = index + 1 == glyphs.count || glyphs[index + 1].scalar != glyph.scalar
            guard endsCluster else { continue }

            var cluster = cluster(at: glyph.scalar, of: item)
            // A character of no width, such as a joiner, earns no spacing either.
            if pen != 0 {
                pen += tracking.after(scalar) + run.letterSpacing
                cluster.isTrackedBySize = setter.choice.calibration.isTrackedBySize
            }
            finish(cluster, advance: scalar == "\t" ? distanceToTabStop : pen)
            pen = 0
        }
    }

    /// Adds an attachment, a redacted character, or a character for which there is no face.
    private mutating func addUnshaped(_ item: ShapingItem, of run: TextRun) {
        let scalar = paragraph.scalars[item.scalars.lowerBound]
        let width: CGFloat
        if let attachment = run.attachment {
            width = attachment.width
        } else if run.isRedacted {
            let isLast = item.scalars.upperBound == paragraph.scalars.count
            width = SystemTracking.redactedAdvance(atSize: run.font.size, isLast: isLast)
        } else if scalar.properties.isWhitespace {
            width = run.font.size / 4
        } else {
            width = addPlaceholder(for: scalar, size: run.font.size, at: 0)
        }
        var cluster = cluster(at: item.scalars.lowerBound, of: item)
        cluster.isAttachment = run.attachment != nil
        // Recorded: a bar has no gaps, since the spaces are replaced as the letters are.
        if run.isRedacted {
            cluster.isSpace = false
            cluster.allowsBreakBefore = true
        }
        finish(cluster, advance: width + run.letterSpacing)
    }

    /// A cluster of the marks that have been added since the last one.
    private func cluster(at start: Int, of item: ShapingItem) -> Paragraph.Cluster {
        let scalar = paragraph.scalars[start]
        let ideographicSpace: Unicode.Scalar = "\u{3000}"
        return Paragraph.Cluster(
            run: item.run,
            scalar: start,
            marks: firstMark..<paragraph.marks.count,
            level: item.level,
            isSpace: scalar == " " || scalar == "\t" || scalar == ideographicSpace,
            allowsBreakBefore: analysis.boundaries[start].allowsBreak
        )
    }

    private mutating func finish(_ cluster: Paragraph.Cluster, advance: CGFloat) {
        paragraph.append(cluster, advance: advance)
        firstMark = paragraph.marks.count
    }

    private var distanceToTabStop: CGFloat {
        // A tab that starts on a stop, but for floating-point error, goes on to the next.
        let slack: CGFloat = 1e-6
        let pastStop = (paragraph.width + slack).truncatingRemainder(dividingBy: Self.tabInterval)
        return Self.tabInterval - pastStop + slack
    }

    /// Adds a glyph's mark, and returns its advance.
    private mutating func add(_ glyph: SetGlyph) -> CGFloat {
        if let mark = glyph.mark {
            paragraph.marks.append(mark)
        }
        return glyph.advance
    }

    private mutating func addPlaceholder(
        for scalar: Unicode.Scalar,
        size: CGFloat,
        at pen: CGFloat
    ) -> CGFloat {
        usage.missingCharacters.insert(scalar)
        return add(SetGlyph(placeholderFor: scalar, size: size, at: pen))
    }
}
