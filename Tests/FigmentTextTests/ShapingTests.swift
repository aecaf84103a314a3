import FigmentDrawing
import FigmentText
import TestSupport
import Testing

struct ShapingTests {
    let dejaVu = "/usr/share/fonts/truetype/dejavu/"

    /// Widths that iamcgn/swiftui-web recorded on iOS 26 at 2x. None of these strings was used to
    /// fit the tracking.
    @Test func widthsAreCloseToThoseOfIOS() {
        let recorded: [(size: CGFloat, weight: Int, widths: [String: CGFloat])] = [
            (15, 400, ["Star": 28.5, "This cannot be undone.": 161.5]),
            (16, 500, ["Account": 62, "Banana": 55.5, "Count": 45, "Enabled": 60, "Max": 31.5]),
            (
                17, 400,
                [
                    "Vegetables": 85, "Duplicate": 72, "Delete…": 62.5,
                    "Some content under the title.": 221.5,
                ]
            ),
            (
                17, 600,
                [
                    "Bluetooth": 77.5, "Disabled": 69.5, "OK": 24.5, "Row 3": 49, "Wi-Fi": 42.5,
                    "40": 22,
                ]
            ),
            (17, 700, ["Item options": 102]), (20, 300, ["The quick brown fox": 174]),
            (24, 400, ["The quick brown fox": 207]), (26, 400, ["Star": 45.5]),
        ]
        let errors =
            recorded.flatMap { size, weight, widths in
                widths.map {
                    abs(
                        shape($0, FontSpec(size: size, weight: weight)).measure(in: box()).size
                            .width
                            / $1 - 1
                    )
                }
            }
            .sorted()
        #expect(errors[errors.count / 2] < 0.012)
        #expect(errors[errors.count - 1] < 0.035)
    }

    /// The widths of the ink in the snapshots of pixelrevision/SwiftUIML, on iOS 18 at 3x.
    @Test(arguments: [("Large Title", 34.0, 400, 446.0), ("Custom 28pt Black", 28, 900, 804)])
    func largeAndHeavyTextIsAsWideAsOnIOS(string: String, size: Double, weight: Int, pixels: Double)
    {
        let ink = glyphs(string, FontSpec(size: size, weight: weight))
            .map { placed in
                let transform = CGAffineTransform(translationX: placed.origin.x, y: 0)
                    .scaledBy(x: placed.size, y: placed.size)
                return placed.glyph.outline.boundingRect.applying(transform)
            }
            .reduce(CGRect.null) { $0.union($1) }
        #expect(abs(ink.width * 3 / pixels - 1) < 0.01)
    }

    @Test func theOtherDesignsHaveTheirRecordedWidths() {
        // The rounded design is fitted to Inter 4.0. Inter 4.1 sets this string a point wider.
        let typesetter = FigureTypesetter()
        _ = FontChoiceTests().faces("a", by: typesetter)
        let hasInter41 = typesetter.fontNames == ["Inter-Regular 4.001"]
        for (family, recorded) in [
            (FontSpec.Family.monospaced, 235.0), (.serif, 185.5), (.rounded, 175),
        ] {
            let size = shape("The quick brown fox", FontSpec(family, size: 20)).measure(in: box())
                .size
            let allowance: CGFloat = family == .rounded && hasInter41 ? 2 : 1
            #expect(abs(size.width - recorded) <= allowance)
        }
    }

    @Test func tabularDigitsAreAllOneWidth() {
        var font = FontSpec(size: 17)
        #expect(shape("111", font).measure(in: box()) != shape("808", font).measure(in: box()))
        font.features = [.tabularDigits]
        #expect(shape("111", font).measure(in: box()) == shape("808", font).measure(in: box()))
    }

    @Test func hebrewRunsFromRightToLeftAndItsNumbersFromLeftToRight() {
        #expect(lines("ab אבג 12 דה cd", in: box()) == ["abהד12גבאcd"])
        #expect(lines("אב ab גד", in: box()) == ["דגabבא"])
    }

    @Test func hebrewWrapsAndIsCutInTheOrderOfReading() {
        #expect(lines("אבג דהו", in: box(width: width("אבג") + 4)) == ["גבא", "והד"])
        #expect(lines("אב\nגד", in: box(lines: 1)) == ["…בא"])
    }

    @Test func arabicLettersJoinEvenAcrossRuns() {
        // Unicode has a code point for each joined form: here the initial, medial and final beh.
        #expect(
            glyphs("ببب").map(\.glyph.outline)
                == glyphs("\u{FE91}\u{FE92}\u{FE90}").map(\.glyph.outline)
        )
        #expect(glyphs("لا").count == 1)
        let runs = Array(repeating: TextRun("ب", font: FontSpec(size: 17)), count: 3)
        let apart = FigureTypesetter().shape(runs, isRightToLeft: false)
            .fragments(in: box(), at: .zero)
        #expect(apart.map(\.run) == [2, 1, 0])
        #expect(apart.flatMap(\.glyphs).map(\.glyph.outline) == glyphs("ببب").map(\.glyph.outline))
    }

    @Test func combiningMarksTakeNoWidthAndStayWithTheirLetter() {
        #expect(width("q\u{301}") == width("q"))
        #expect(glyphs("q\u{301}").count == 2)
        #expect(width("ש\u{5B8}") == width("ש"))
        #expect(shape("q\u{301}x\u{323}").measure(in: box(width: 0)).lineCount == 2)
    }

    @Test func anEmojiSequenceIsOneColourPicture() {
        for emoji in ["👩‍👩‍👧", "🇫🇷", "👍🏽", "❤️", "1️⃣"] {
            let fragments = shape(emoji).fragments(in: box(), at: .zero)
            #expect(fragments.flatMap(\.pictures).count == 1)
            #expect(fragments.flatMap(\.glyphs).isEmpty)
        }
    }

    @Test func aCharacterThatNoFontHasIsABoxAndEveryFigureIsWarned() {
        for _ in 1...2 {
            let typesetter = FigureTypesetter()
            let text = typesetter.shape("\u{17000}", font: FontSpec(size: 20))
            #expect(text.measure(in: box()).size == CGSize(width: 20, height: 24))
            #expect(text.fragments(in: box(), at: .zero).flatMap(\.glyphs).count == 1)
            #expect(
                typesetter.warnings.map(\.message) == ["no font has U+17000, so boxes stand in"]
            )
        }
    }

    @Test func anUnknownFontIsNamedAndTheSystemFontStandsIn() {
        let typesetter = FigureTypesetter()
        let text = typesetter.shape("Hello", font: FontSpec(.named("Charis SLI"), size: 17))
        #expect(text.measure(in: box()) == shape("Hello").measure(in: box()))
        #expect(typesetter.warnings.map(\.hint) == ["did you mean \"Charis SIL\"?"])
    }

    @Test func aFontInTheUsersFolderIsFoundAsSoonAsItIsThere() throws {
        let scratch = try Scratch(["broken.ttf": "not a font"])
        let font = FontSpec(.named("DejaVuSerif-Bold"), size: 100)
        let before = FigureTypesetter(fontFolders: [scratch.root])
        _ = before.shape("a", font: font)
        #expect(before.warnings.map(\.position?.path) == [scratch.path("broken.ttf"), nil])

        try FileManager.default.copyItem(
            atPath: dejaVu + "DejaVuSerif-Bold.ttf",
            toPath: scratch.path("serif.ttf")
        )
        let after = FigureTypesetter(fontFolders: [scratch.root])
        // The font's own ascent is 1923/2048.
        #expect(after.shape("a", font: font).measure(in: box()).firstBaseline == 94)
        #expect(after.fontNames == ["DejaVuSerif-Bold 2.37"])
        #expect(after.pathsRead.contains(scratch.path("serif.ttf")))
    }

    @Test func aMissingDebianPackageIsNamed() throws {
        let scratch = try Scratch()
        let typesetter = FigureTypesetter(engine: TextEngine(share: scratch.root))
        #expect(
            typesetter.shape("a b", font: FontSpec(size: 17)).measure(in: box()).size.height == 20.5
        )
        _ = typesetter.symbol(
            SymbolRequest("heart", font: FontSpec(size: 17), grid: PixelGrid(scale: 2))
        )
        let hints = typesetter.warnings.compactMap(\.hint).joined()
        #expect(hints.contains("fonts-inter") && hints.contains("bootstrap-icons"))
    }

    @Test func aStringIsShapedOnceAndTheCacheIsBounded() {
        let engine = TextEngine()
        for _ in 1...3 {
            _ = FigureTypesetter(engine: engine).shape("Hello", font: FontSpec(size: 17))
        }
        #expect(engine.counts.shaped == 1)
        var cache = BoundedCache<Int, Int>(budget: 10)
        for key in 0..<1000 {
            cache.insert(key, for: key)
            #expect(cache.value(for: 0) == 0)
        }
        #expect(cache.count <= 10)
    }

    @Test(arguments: [CGFloat.nan, .infinity, -3, 1e300])
    func anImpossibleFontSizeIsAWarning(size: CGFloat) {
        let typesetter = FigureTypesetter()
        #expect(
            typesetter.shape("a", font: FontSpec(size: size)).measure(in: box()).size.height == 20.5
        )
        #expect(typesetter.warnings.count == 1)
    }

    @Test func oddScalarsAndOddBoxesGiveFiniteSizes() {
        var random = SeededGenerator(seed: 9)
        let scalars = Array(
            "a ب\0\t\r\n\u{301}\u{200D}\u{202E}\u{2067}\u{FE0F}\u{AD}\u{FFFC}\u{10FFFF}👩中("
                .unicodeScalars
        )
        for _ in 0..<200 {
            var string = ""
            for _ in 0..<Int.random(in: 0...12, using: &random) {
                string.unicodeScalars.append(scalars.randomElement(using: &random)!)
            }
            let sides: [CGFloat?] = [nil, 0, -1, 15, .nan, .infinity]
            var room = box(
                width: sides.randomElement(using: &random)!,
                height: sides.randomElement(using: &random)!
            )
            room.truncation = [.head, .middle, .tail].randomElement(using: &random)!
            let size = shape(string).measure(in: room).size
            #expect(size.width.isFinite && size.height.isFinite && size.height > 0)
            #expect(
                shape(string).fragments(in: room, at: .zero).allSatisfy { $0.origin.x.isFinite }
            )
        }
    }

    @Test func aVeryLongParagraphBreaksAsAShortOneDoes() {
        let measure = shape(String(repeating: "word ", count: 6000))
            .measure(in: box(width: width("word word word ")))
        #expect(measure.lineCount == 2000)
    }
}
