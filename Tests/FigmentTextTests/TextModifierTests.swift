import FigmentImaging
import FigmentViews
import Testing

@MainActor struct TextModifierTests {
    let words = Text(verbatim: "Hamburg 111")

    func size(width: CGFloat? = nil, @ViewBuilder _ content: () -> some View) throws -> CGSize {
        try Rendering(width: width, content).size
    }

    func expectAlike(
        _ first: some View,
        _ second: some View,
        _ place: SourceLocation = #_sourceLocation
    ) throws {
        let drawn = try picture { first }
        #expect(try drawn == picture { second }, sourceLocation: place)
        #expect(try drawn != picture { words }, sourceLocation: place)
    }

    @Test func aModifierOfAViewReachesItsTextAndChangesIt() throws {
        let group = VStack { words }
        try expectAlike(group.fontWeight(.black), words.font(.body.weight(.black)))
        try expectAlike(group.fontWidth(.condensed), words.fontWidth(.condensed))
        try expectAlike(group.fontWidth(.expanded), words.font(.body.width(.expanded)))
        try expectAlike(group.fontDesign(.serif), words.fontDesign(.serif))
        try expectAlike(group.fontDesign(.rounded), words.font(.system(.body, design: .rounded)))
        try expectAlike(group.italic(), words.font(.body.italic()))
        try expectAlike(group.monospaced(), words.font(.body.monospaced()))
        try expectAlike(group.monospacedDigit(), words.monospacedDigit())
        try expectAlike(group.textScale(.secondary), words.textScale(.secondary))
        try expectAlike(group.kerning(2), words.tracking(2))
        try expectAlike(group.tracking(2), words.kerning(9).tracking(2))
        try expectAlike(group.baselineOffset(4), words.baselineOffset(4))
        try expectAlike(group.underline(pattern: .dash), words.underline(pattern: .dash))
        try expectAlike(group.strikethrough(color: .red), words.strikethrough(color: .red))
        try expectAlike(group.textCase(.uppercase), Text(verbatim: "HAMBURG 111"))
        try expectAlike(group.environment(\.legibilityWeight, .bold), words.fontWeight(.semibold))
    }

    @Test func aFontsModifiersChangeItsSizeAndItsCapitals() throws {
        try expectAlike(
            words.font(.body.pointSize(30)),
            words.font(.system(size: 15).scaled(by: 2))
        )
        try expectAlike(
            words.font(.body.smallCaps()),
            words.font(.body.lowercaseSmallCaps().uppercaseSmallCaps())
        )
        #expect(Font.body.smallCaps().smallCaps(false) == .body)
        var environment = EnvironmentValues()
        environment.dynamicTypeSize = .xxLarge
        let resolved = Font.headline.resolve(in: environment.fontResolutionContext)
        #expect(resolved.pointSize == 21 && resolved.weight == .semibold)
    }

    /// One line of the body style is 20.29 points, and its pitch is 22.
    @Test func linesHaveTheHeightsThatTheirModifiersGiveThem() throws {
        let two = Text(verbatim: "a\nb")
        #expect(try size { two.font(.body.leading(.loose)) }.height == 44.5)
        #expect(try size { two.lineSpacing(10) }.height == 51)
        #expect(try size { two.lineHeight(.exact(points: 30)) }.height == 60)
        #expect(try size { two.lineLimit(3, reservesSpace: true) }.height == 64.5)
        #expect(try size { two.lineLimit(3...) }.height == 64.5)
        #expect(try size { two.lineLimit(...1) }.height == 20.5)
    }

    @Test func eachTruncationModeKeepsItsOwnEnd() throws {
        func cut(_ mode: Text.TruncationMode) throws -> Bitmap {
            try Rendering(width: 45) {
                Text(verbatim: "00000000xxxxxxxx").lineLimit(1).truncationMode(mode)
            }
            .bitmap()
        }
        #expect(try cut(.tail) != cut(.head) && cut(.middle) != cut(.head))
    }

    @Test func aShrunkenTextIsSpacedAsTheFontOfItsNewSize() throws {
        let long = Text(verbatim: "This is a long text that should scale")
        let small = try size { long.font(.system(size: 9)) }
        let shrunken = try size(width: small.width + 0.4) {
            long.font(.system(size: 30)).lineLimit(1).minimumScaleFactor(0.2)
        }
        #expect(shrunken.height == small.height)
    }

    @Test func tighteningSavesATextThatAlmostFits() throws {
        let width = try size { words }.width - 2
        let rendering = try Rendering(width: width) { words.lineLimit(1).allowsTightening(true) }
        #expect(rendering.views.allSatisfy { !$0.isTruncated })
    }

    /// Recorded by pixelrevision/SwiftUIML on iOS 18: bars of 757, 213 and 281 pixels at 3x.
    @Test func aRedactedTextHasCharactersOfOneWidth() throws {
        let samples: [(String, Font, CGFloat)] = [
            ("Loading Content...", .title, 757), ("User Name", .headline, 213),
            ("user@example.com", .caption, 281),
        ]
        for (string, font, pixels) in samples {
            let bar = try size { Text(string).font(font).redacted(reason: .placeholder) }
            #expect(abs(bar.width - pixels / 3) < 1, "\(string)")
        }
        try expectAlike(
            words.privacySensitive().redacted(reason: .privacy),
            words.redacted(reason: .placeholder)
        )
        #expect(
            try picture { words.unredacted().redacted(reason: .placeholder) } == picture { words }
        )
    }

    @Test func oneCharacterShrinksToItsFrame() throws {
        func shrunk(width: CGFloat, height: CGFloat) throws -> CGSize {
            let letter = Text("W").font(.system(size: 200)).minimumScaleFactor(0.01)
            return try Rendering { letter.frame(width: width, height: height) }.leaves[0].size
        }
        // A step of shrinking is 1.5 points of font size, and a line is 1.19 times that size.
        #expect(try (58...60).contains(shrunk(width: 500, height: 60).height))
        // A W is about as wide as its font is large, so 50 points leave a line of about 60.
        #expect(try (55...70).contains(shrunk(width: 50, height: 500).height))
    }

    @Test func anEmptyTextAsksForNoGaps() throws {
        let square = Color.red.frame(width: 20, height: 20)
        let stack = VStack {
            square
            Text("")
            square
        }
        #expect(try size { stack }.height == 54)
    }

    @Test func theLanguageOfALocaleOrAModifierChoosesTheForms() throws {
        let bone = Text(verbatim: "骨")
        let japanese = try picture { bone.typesettingLanguage(Locale.Language(identifier: "ja")) }
        #expect(try japanese == picture { bone.environment(\.locale, Locale(identifier: "ja_JP")) })
        #expect(try japanese != picture { bone })
    }

    @Test func aRecordNamesTheFontsAndHashesWhatItsExcerptOmits() throws {
        let views = try Rendering {
            Text("a").font(.headline).italic() + Text("b").font(.system(size: 9, weight: .light))
            Text(String(repeating: "a", count: 50))
            Text(String(repeating: "a", count: 51))
        }
        .views.filter { $0.kind == "Text" }
        #expect(views[0].font == "headline italic, system 9 light")
        #expect(
            views[1].content == views[2].content && views[1].contentDigest != views[2].contentDigest
        )
    }

    @Test func formatsOfTimeAndAttributedFormatsAreWritten() throws {
        let start = Date(timeIntervalSince1970: 0)
        let later = start + 3725.5
        let strings = try Rendering {
            Text(1234.5, format: .number.attributed)
            Text(later, format: .dateTime.year().attributedStyle)
            Text(later, format: .offset(to: start))
            Text(start, format: .reference(to: later))
            Text(start + 5, format: .timer(countingDownIn: start..<start + 65))
            Text(start + 65.25, format: .stopwatch(startingAt: start))
            Text(timerInterval: start...start + 90, pauseTime: start + 15)
        }
        .strings
        #expect(
            strings == [
                "1,234.5", "1970", "1 hour, 2 minutes", "in 1 hour", "1:00", "01:05.25", "1:15",
            ]
        )
    }

    @Test func aRendererDrawsWhatItChoosesWhereItBelongs() throws {
        struct Secret: TextAttribute {}
        struct Censor: TextRenderer {
            func draw(layout: Text.Layout, in context: inout GraphicsContext) {
                for run in layout.joined() where run[Secret.self] == nil {
                    for slice in run {
                        context.draw(slice)
                    }
                }
            }
        }
        let censored = Text("I \(Text("H").customAttribute(Secret()))\nL").textRenderer(Censor())
        let blank = Text("I \(Text("H").foregroundStyle(.clear))\nL")
        #expect(try picture { censored } == picture { blank })
    }

    @Test func symbolsFollowTheirModifiers() throws {
        let heart = Image(systemName: "heart")
        try expectAlike(heart.symbolVariant(.circle.fill), Image(systemName: "heart.circle.fill"))
        try expectAlike(heart.symbolRenderingMode(.multicolor), heart.foregroundStyle(.red))
        try expectAlike(heart.symbolEffect(.disappear), heart.hidden())
        try expectAlike(heart.symbolEffectsRemoved().symbolEffect(.scale.up), heart)
        try expectAlike(Image(systemName: "wifi", variableValue: 0.7), Image(systemName: "wifi"))
        #expect(
            try size { Image(systemName: "star").imageScale(.large) }
                == CGSize(width: 28, height: 27)
        )
    }
}
