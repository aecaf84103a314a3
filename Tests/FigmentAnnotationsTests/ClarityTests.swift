import FigmentAnnotations
import FigmentDrawing
import FigmentLayout
import FigmentViews
import Testing

/// What keeps an annotated figure fit to print.
@MainActor struct ClarityTests {
    var framedLetters: some View {
        HStack(alignment: .top) {
            Text("A").frame(width: 40, height: 40).background(.teal)
            Text("B").frame(width: 40, height: 90).background(.orange)
        }
    }

    func panel(_ alignment: VerticalAlignment) -> some View {
        HStack(alignment: alignment, spacing: 0) {
            box(20, 20)
            box(20, 60)
        }
    }

    @Test func aFramesOwnCenteringIsNotDrawn() throws {
        #expect(try Figure(framedLetters).annotated(.guides).words == ["top"])
    }

    @Test func guidesAreChosenByName() throws {
        let centers = try Figure(framedLetters).annotated(.guides) { $0.guideNames = ["center"] }
        #expect(centers.words == ["center"])
        let third = try Figure(
            VStack {
                Stripes()
                box(9, 9)
            }
        )
        .annotated(.guides) { $0.guideNames = [".third"] }
        #expect(third.words == ["Third"])
    }

    @Test func aLineStopsShortOfLettersButABaselineRunsUnderThem() throws {
        func pieces(_ alignment: VerticalAlignment) throws -> [CGRect] {
            let row = HStack(alignment: alignment, spacing: 0) {
                box(30, 60)
                Text("Heap").frame(width: 100)
                box(30, 40)
            }
            return try Figure(row).annotated(.guides).lines(ofWidth: 1)
        }
        let centered = try pieces(.center)
        #expect(centered.count == 2 && centered[0].maxX < 65 && centered[1].minX > 95)
        #expect(try pieces(.firstTextBaseline).map(\.width) == [160])
    }

    @Test func noLabelIsRepeated() throws {
        let column = VStack(spacing: 7) {
            panel(.center)
            panel(.center)
        }
        let words = try Figure(column).annotated([.guides, .sizes]).words
        #expect(words.count { $0 == "center" } == 1 && words.count { $0 == "60" } == 1)
    }

    @Test func aMiddlePanelsLabelStaysByItsPanel() throws {
        let row = HStack(spacing: 20) {
            box(60, 60)
            panel(.center)
            box(60, 60)
        }
        let label = try #require(Figure(row).annotated(.guides).labels.first)
        #expect((70...130).contains(label.midX) && label.maxY < 0)
    }

    @Test func picturesOfOnePageHaveOneWidth() throws {
        let widths = try [Stripes(), Stripes(isShifted: true)].enumerated()
            .map { index, stripes in
                let kinds: AnnotationKinds = index == 0 ? .guides : [.guides, .sizes]
                return try Figure(stripes).annotated(kinds) { $0.reservesLabelRoom = true }.drawing
                    .size.width
            }
        #expect(widths == [480, 480])
    }

    @Test func aLineAlongTheEdgeOfWordsIsWhole() throws {
        let column = VStack(alignment: .leading) {
            Text("Anna")
            Text("Twenty-two")
        }
        let figure = try Figure(column)
        let heights = figure.annotated(.guides).lines(ofWidth: 1).map(\.height)
        #expect(heights == [figure.drawing.size.height])
    }

    @Test func aLinePassesBehindTheLettersThatItTouches() throws {
        let row = HStack(alignment: .firstTextBaseline, spacing: 0) {
            Text("I").font(.system(size: 100))
            box(60, 10)
        }
        let figure = try Figure(row)
        let annotated = figure.annotated(.guides)
        let baseline = try #require(annotated.lines(ofWidth: 1).first).midY
        let clips = annotated.drawing.list.commands.compactMap { command -> Path? in
            guard case .push(.clip(let path, let style)) = command, style.isEOFilled else {
                return nil
            }
            return path
        }
        let middleOfStem = (figure.drawing.size.width - 60) / 2
        let isPainted = [middleOfStem, figure.drawing.size.width - 30]
            .map { clips.first?.contains(CGPoint(x: $0, y: baseline - 1), eoFill: true) }
        #expect(isPainted == [false, true])
    }

    @Test func theMeasuresOfRowsLieUnderTheirOwnWords() throws {
        let form = VStack(alignment: .trailing, spacing: 8) {
            ForEach(["Name", "Occupation", "Age"], id: \.self) { words in
                Text(words).frame(height: 20).alignmentGuide(.trailing) { $0.width + 5 }
            }
        }
        let measures = try Figure(form).annotated(.guides).lines(ofWidth: 1)
            .filter { $0.width > 20 }
        #expect(measures.map { $0.midY.rounded() } == [20, 48, 76])
    }

    @Test func aGapsLabelKeepsOffAGuidesLeader() throws {
        let column = VStack(alignment: .leading) {
            box(40, 10)
            box(100, 10)
        }
        let padded = column.padding(EdgeInsets(top: 20, leading: 50, bottom: 60, trailing: 50))
        let annotated = try Figure(padded).annotated([.guides, .spacing])
        let inPadding = try #require(annotated.labels.first { (0...20).contains($0.midY) })
        #expect(inPadding.minX > 50)
    }
}
