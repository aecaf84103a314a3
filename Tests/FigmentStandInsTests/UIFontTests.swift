import Figment
import FigmentStandIns
import FigmentText
import Testing

@MainActor struct UIFontTests {
    func render(_ content: () -> some View) throws -> Rendering {
        let renderer = ImageRenderer(content: content())
        renderer.scale = 2
        return try renderer.render()
    }

    func picture(_ content: () -> some View) throws -> Bitmap { try render(content).bitmap }

    /// Runs code as if a figure at the Dynamic Type size were being drawn.
    func inFigure<Result>(
        at size: DynamicTypeSize = .large,
        _ body: () throws -> Result
    ) rethrows -> Result {
        let before = FigureFonts.current
        FigureFonts.current = FigureFonts(typesetter: FigureTypesetter(), typeSize: size)
        defer { FigureFonts.current = before }
        return try body()
    }

    @Test func aFontIsFoundByNameOrIsNil() {
        inFigure {
            #expect(UIFont(name: "No Such Font", size: 10) == nil)
            #expect(UIFont(name: "HelveticaNeue-Bold", size: 10)?.familyName == "HelveticaNeue")
            // The font's own ascent is 1901/2048.
            #expect(UIFont(name: "DejaVu Sans", size: 2048)?.ascender == 1901)
        }
    }

    @Test func aFontDrawsAsItsTwinInSwiftUI() throws {
        let rounded = try #require(
            UIFont.systemFont(ofSize: 30, weight: .heavy).fontDescriptor.withDesign(.rounded)
        )
        let font = Font(UIFont(descriptor: rounded, size: 0) as CTFont)
        #expect(
            try picture { Text("Hg").font(font) }
                == picture { Text("Hg").font(.system(size: 30, weight: .heavy, design: .rounded)) }
        )
    }

    @Test func eachMakerOfASystemFontHasATwin() throws {
        let plain = UIFont.systemFont(ofSize: 30)
        let italic = try #require(plain.fontDescriptor.withSymbolicTraits(.traitItalic))
        let twins: KeyValuePairs<UIFont, Font> = [
            .boldSystemFont(ofSize: 30): .system(size: 30, weight: .semibold),
            .italicSystemFont(ofSize: 30): .system(size: 30).italic(),
            UIFont(descriptor: italic, size: 0): .system(size: 30).italic(),
            .monospacedSystemFont(ofSize: 30, weight: .bold):
                .system(size: 30, weight: .bold, design: .monospaced),
            .monospacedDigitSystemFont(ofSize: 30, weight: .regular):
                .system(size: 30).monospacedDigit(),
            plain.withSize(12): .system(size: 12),
        ]
        for (font, twin) in twins {
            let text = Text("Hg 11")
            #expect(try picture { text.font(Font(font)) } == picture { text.font(twin) })
        }
    }

    @Test func stylesAndMetricsFollowTheFiguresDynamicTypeSize() throws {
        try inFigure(at: .accessibility5) {
            let body = UIFont.preferredFont(forTextStyle: .body)
            #expect(body.pointSize == 53 && abs(body.lineHeight + body.leading - 62) < 1e-9)
            #expect(UIFontMetrics.default.scaledValue(for: 22) == 62)
            #expect(
                UIFontMetrics.default.scaledFont(for: .systemFont(ofSize: 22), maximumPointSize: 40)
                    .pointSize == 40
            )
            let rendering = try render { Text("a").font(Font(body)) }
            #expect(rendering.size.height == 63.5)
        }
    }

    @Test func aStringMeasuresAsItsTextDoes() throws {
        let attributes: [NSAttributedString.Key: Any] = [
            .font: UIFont.systemFont(ofSize: 20), .kern: 1,
        ]
        let text = Text("Hello world").font(.system(size: 20)).kerning(1)
        let measured = inFigure { "Hello world".size(withAttributes: attributes) }
        #expect(try PixelGrid(scale: 2).up(measured.width) == render { text }.size.width)
        let wrapped = inFigure {
            "Hello world"
                .boundingRect(
                    with: CGSize(width: 70, height: 0),
                    options: .usesLineFragmentOrigin,
                    attributes: attributes,
                    context: nil
                )
        }
        #expect(abs(wrapped.height - 2 * measured.height) < 0.01)
    }

    @Test func uiKitsAttributesBecomeSwiftUIs() throws {
        let string = NSMutableAttributedString(string: "ab")
        let attributes: [NSAttributedString.Key: Any] = [
            .foregroundColor: UIColor(Color.red), .underlineStyle: NSUnderlineStyle.single.rawValue,
        ]
        string.addAttributes(attributes, range: NSRange(location: 1, length: 1))
        let twin = Text("a") + Text("b").foregroundStyle(.red).underline()
        #expect(try picture { Text(AttributedString(string)) } == picture { twin })
    }
}
