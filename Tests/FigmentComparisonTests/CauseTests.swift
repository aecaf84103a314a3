import Figment
import TestSupport
import Testing

@testable import FigmentComparison

/// All that can be edited in a `Card`.
private struct Design: Equatable {
    var fill = Color(red: 1, green: 0, blue: 0)
    var corners: CGFloat = 8
    var border: CGFloat = 1
    var font = Font.headline
    var ink = Color.black
    var title = "Title"
    var symbol = "star"
    var opacity = 0.9
    var shadow: CGFloat = 2
    var padding: CGFloat = 8
    var spacing: CGFloat = 4
    var dot: CGFloat = 10
}

private let firstLine = #line + 3
private struct Card: View {
    var design = Design()
    var body: some View {
        HStack(spacing: design.spacing) {
            Image(systemName: design.symbol).opacity(design.opacity)
            Text(design.title).font(design.font).foregroundStyle(design.ink)
            Circle().shadow(radius: design.shadow).frame(width: design.dot, height: 10)
        }
        .padding(design.padding)
        .background(RoundedRectangle(cornerRadius: design.corners).fill(design.fill))
        .overlay(Rectangle().stroke(.black, lineWidth: design.border))
    }
}

/// An edit, the sentence that tells it, and the line of `Card`'s body that it is on.
private struct Edit: Sendable {
    let apply: @Sendable (inout Design) -> Void
    let sentence: String
    let line: Int

    init(line: Int, _ sentence: String, _ apply: @escaping @Sendable (inout Design) -> Void) {
        self.apply = apply
        self.sentence = sentence
        self.line = firstLine + line
    }

    static let all = [
        Edit(line: 1, "the fill of Card went from #ff0000 to #990000") {
            $0.fill = Color(red: 0.6, green: 0, blue: 0)
        },
        Edit(line: 1, "the corners of Card went from 8 to 3") { $0.corners = 3 },
        Edit(line: 1, "the stroke of Card went from #000000 1 wide to #000000 2 wide") {
            $0.border = 2
        },
        Edit(line: 1, "the padding of Card went from 8 to 12") { $0.padding = 12 },
        Edit(line: 1, "the spacing of Card went from 4 to 9") { $0.spacing = 9 },
        Edit(line: 2, #"the symbol of Image "star" went from star to heart"#) {
            $0.symbol = "heart"
        },
        Edit(line: 2, #"the opacity of Image "star" went from 0.9 to 0"#) { $0.opacity = 0 },
        Edit(line: 3, #"the font of Text "Title" went from headline to title3"#) {
            $0.font = .title3
        },
        Edit(line: 3, #"the colour of Text "Title" went from #000000 to #ffffff"#) {
            $0.ink = .white
        },
        Edit(line: 3, #"Text "Title" now shows "A longer title""#) { $0.title = "A longer title" },
        Edit(line: 4, "the .frame of Circle grew from 10 to 14 points wide") { $0.dot = 14 },
        Edit(
            line: 4,
            "the shadow of Circle went from #00000054 radius 2 at 0,0 to #00000054 radius 5 at 0,0"
        ) { $0.shadow = 5 },
    ]
}

/// Cards in stacks, frames and paddings that a seed chooses. Each has its number for a name.
private struct Screen: View {
    let designs: [Design]
    let numbers: Range<Int>
    let seed: Int

    var body: some View {
        var random = SeededGenerator(seed: seed)
        guard numbers.count > 1 else {
            let card = Card(design: designs[numbers.lowerBound])
            return AnyView(card.accessibilityIdentifier("card \(numbers.lowerBound)"))
        }
        let middle = Int.random(in: numbers.dropFirst(), using: &random)
        let layouts = [
            AnyLayout(VStackLayout()), AnyLayout(VStackLayout(alignment: .leading)),
            AnyLayout(HStackLayout()),
        ]
        let stack = layouts.randomElement(using: &random)! {
            Screen(designs: designs, numbers: numbers.lowerBound..<middle, seed: 2 * seed)
            Screen(designs: designs, numbers: middle..<numbers.upperBound, seed: 2 * seed + 1)
        }
        return Bool.random(using: &random)
            ? AnyView(stack.padding(3)) : AnyView(stack.frame(minWidth: 200))
    }
}

@MainActor struct CauseTests {
    func record(_ view: some View, assets: [String: String] = [:]) throws -> Record {
        var options = RenderOptions()
        options.size = ProposedViewSize(width: 2000, height: nil)
        let figure = try LaidOutFigure(view, options)
        var picture = DrawnPicture(.document([]), figure: "a", frames: figure.frames)
        picture.fonts = figure.fonts
        picture.assets = assets
        return try Record(of: picture, input: "a")
    }

    @Test(arguments: Edit.all.indices) func anEditIsTheOnlyCauseAndIsToldAtItsLine(
        index: Int
    ) throws {
        let edit = Edit.all[index]
        var design = Design()
        edit.apply(&design)
        let explanation = try Explanation(from: record(Card()), to: record(Card(design: design)))
        #expect(explanation.causes == [edit.sentence] && explanation.note == nil)
        #expect(explanation.findings.first?.source?.line == edit.line)
    }

    @Test func aRandomEditToARandomViewIsNamedFirst() throws {
        for seed in 1...60 {
            var random = SeededGenerator(seed: seed)
            var designs = Array(repeating: Design(), count: Int.random(in: 2...6, using: &random))
            let old = try record(Screen(designs: designs, numbers: designs.indices, seed: seed))
            let number = designs.indices.randomElement(using: &random)!
            let edit = Edit.all.randomElement(using: &random)!
            edit.apply(&designs[number])
            let new = try record(Screen(designs: designs, numbers: designs.indices, seed: seed))
            let first = try #require(Explanation(from: old, to: new).findings.first)
            #expect(
                first.text.contains("\"card \(number)\"") && first.source?.line == edit.line,
                "seed \(seed): \(edit.sentence) in card \(number), but first is \(first.text)"
            )
        }
    }

    @Test func aCauseKnowsWhereItsViewIsInBothPictures() throws {
        func bar(_ width: CGFloat) -> some View {
            Color.red.frame(width: width, height: 10)
                .frame(width: 100, height: 40, alignment: .bottomLeading)
                .overlay(alignment: .topTrailing) { Color.blue.frame(width: width, height: 10) }
        }
        let cause = try Explanation(from: record(bar(20)), to: record(bar(50))).findings.last
        let regions = ((cause?.expected ?? []) + (cause?.actual ?? []))
            .map { [$0.x, $0.y, $0.width, $0.height] }
        #expect(regions == [[0.8, 0, 0.2, 0.25], [0.5, 0, 0.5, 0.25]])
    }

    @Test func anAssetsContentIsNamed() throws {
        let view = Image("hero").frame(width: 10, height: 10)
        let old = try record(
            view,
            assets: ["A/hero.imageset/a.png": "1", "A/Brand.colorset/Contents.json": "1"]
        )
        let new = try record(
            view,
            assets: ["A/hero.imageset/a.png": "2", "A/Brand.colorset/Contents.json": "2"]
        )
        let expected = [
            #"the asset "Brand" has other content"#,
            #"the asset of Image "hero" has other content"#,
        ]
        #expect(Explanation(from: old, to: new).causes == expected)
    }

    @Test func aTranslationIsNamedByItsKey() throws {
        func record(showing words: String) throws -> Record {
            let header = "figment-record 2\ninput a\nfigure a\ndigest 0\n\n"
            return try Record(
                parsing: Array("\(header)-Text 0 0 9 9 shows \(words) translation save\nend".utf8)
            )
        }
        let causes = try Explanation(
            from: record(showing: "Speichern"),
            to: record(showing: "Sichern")
        )
        .causes
        #expect(
            causes == [
                #"the translation of "save" in Text "Speichern" went from "Speichern" to "Sichern""#
            ]
        )
    }

    @Test func anotherWeightIsAnEditAndNotAnotherMachine() throws {
        let explanation = try Explanation(from: record(Text("a")), to: record(Text("a").bold()))
        #expect(explanation.tools == nil && explanation.causes.count == 1)
    }

    @Test func aTextThatGrewByItselfIsNotPutDownToItsFrame() throws {
        func lines(spacing: CGFloat) -> some View {
            Text("One\ntwo").lineSpacing(spacing).frame(minHeight: 10)
        }
        let old = try record(lines(spacing: 4))
        let causes = try Explanation(from: old, to: record(lines(spacing: 14))).causes
        #expect(causes.count == 1 && causes[0].hasPrefix("Text"), "\(causes)")
    }
}
