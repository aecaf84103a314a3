import FigmentSource
import FigmentSupport
import TestSupport
import Testing

struct LinkingTests {
    let block = "```swift\nColor.red\n```"
    let picture = """
        <picture>
          <source media="(prefers-color-scheme: dark)" srcset="My%20Figures/X-1~dark@2x.png">
          <img src="My%20Figures/X-1@2x.png" width="300" alt="X 1">
        </picture>
        """

    func link(_ bytes: [UInt8], inCatalog: Bool) throws -> [UInt8] {
        let read = MarkdownPage(try SourceText(bytes: bytes, path: "X.md"))
        let pictures = read.figures.map { figure in
            let files = [("", false, 1.0), ("@2x", false, 2), ("~dark@2x", true, 2)]
                .map {
                    FigurePictures.File(
                        path: "My Figures/\(figure.name)\($0).png",
                        isDark: $1,
                        scale: $2
                    )
                }
            return (figure.name, FigurePictures(name: figure.name, files: files, width: 300))
        }
        let files: [String: LinkedFile] = [
            "old/X-1.png": .recorded(figure: "X-1"), "shots/X-1.png": .foreign,
            "My Figures/was-here@2x.png": .leftOver, "My Figures/art@2x.png": .foreign,
            "My Figures/live@2x.png": .recorded(figure: "live"),
        ]
        let byName = Dictionary(uniqueKeysWithValues: pictures)
        return read.linked(byName, inCatalog: inCatalog) { files[$0] ?? .missing }.bytes
    }

    func link(_ text: String, inCatalog: Bool = false) throws -> String {
        String(decoding: try link(Array(text.utf8), inCatalog: inCatalog), as: UTF8.self)
    }

    @Test func aFigureGetsAMarkerAndAPicture() throws {
        #expect(try link("A\n\(block)\nB") == "A\n<!-- figure: X-1 -->\n\(block)\n\(picture)\n\nB")
    }

    @Test func aCatalogGetsDocCsFormInsideListsAndQuotes() throws {
        let before = "> 1. ```swift\n>    Color.red\n>    ```\n> 2. B\n"
        let after =
            "> 1. <!-- figure: X-1 -->\n>    ```swift\n>    Color.red\n>    ```\n>    ![X 1](X-1)\n> 2. B\n"
        #expect(try link(before, inCatalog: true) == after)
    }

    private func linkedPage(showing name: String, as words: String) -> String {
        let link = #"<picture><img src="My%20Figures/\#(name)@2x.png" alt="\#(words)"></picture>"#
        return "<!-- figure: X-1 -->\n\(block)\n\(link)\n"
    }

    @Test(arguments: ["was-here", "pruned"]) func aRenamedFiguresLinkIsReplaced(name: String) throws
    {
        let linked = "<!-- figure: X-1 -->\n\(block)\n\(picture)\n"
        #expect(try link(linkedPage(showing: name, as: name.replacing("-", with: " "))) == linked)
        #expect(
            try link(linkedPage(showing: name, as: "Red")) == linked.replacing("X 1", with: "Red")
        )
    }

    @Test(arguments: ["art", "live"]) func aLinkToAnotherPictureIsNoRename(name: String) throws {
        let linked = try link(linkedPage(showing: name, as: name))
        #expect(linked.contains(picture) && linked.contains("\(name)@2x.png"))
    }

    @Test func aRenamedFiguresLinkIsReplacedInACatalog() throws {
        let marked = "<!-- figure: X-1 -->\n\(block)\n"
        #expect(
            try link(marked + "![was here](was-here)\n", inCatalog: true) == marked
                + "![X 1](X-1)\n"
        )
        #expect(
            try link(marked + "![Red](was-here)\n", inCatalog: true) == marked + "![Red](X-1)\n"
        )
        #expect(try link(marked + "![Art](art)\n", inCatalog: true).contains("![Art](art)"))
    }

    @Test func theAuthorsWordsSurviveARefresh() throws {
        let start = "<!-- figure: X-1 -->\n\(block)\n\n"
        let described = picture.replacing("X 1", with: "A &quot;red&quot; [box]")
        #expect(try link(start + "![A \"red\"\n[box]](old/X-1.png)\n") == start + described + "\n")
        #expect(try link(start + described.replacing("300", with: "20")) == start + described)
        #expect(
            try link(start + described, inCatalog: true) == start + "![A \"red\" \\[box\\]](X-1)"
        )
        #expect(
            try link(start + "![*A*](X-1@2x.png \"T\") B", inCatalog: true) == start
                + "![*A*](X-1 \"T\") B"
        )
    }

    @Test func anotherPictureBelowTheBlockIsLeftAlone() throws {
        #expect(
            try link("\(block)\n![A](photo.png)", inCatalog: true)
                .hasSuffix("```\n![X 1](X-1)\n\n![A](photo.png)")
        )
    }

    @Test(arguments: [
        "![A](shots/X-1.png)", "![A](lost/X-1@2x.png)", "![A](https://example.com/X-1.png)",
        "<picture><img src=\"shots/X-1.png\"></picture>",
    ])
    func aLinkToAnotherPictureOfTheSameNameStays(other: String) throws {
        #expect(try link("\(block)\n\(other)").hasSuffix("```\n\(picture)\n\n\(other)"))
    }

    @Test func itsOwnLinkFollowsAMovedOutputFolder() throws {
        let start = "<!-- figure: X-1 -->\n\(block)\n"
        #expect(
            try link(start + picture.replacing("My%20Figures", with: "gone")) == start + picture
        )
    }

    @Test func figuresOfOneBaseNameEachGetALink() throws {
        let before = "<!-- figure: before/card -->\n\(block)\n![B](My%20Figures/before/card.png)"
        let linked = try link("\(before)\n\n<!-- figure: after/card -->\n\(block)")
        #expect(linked.contains("before/card@2x.png") && linked.contains("after/card@2x.png"))
    }

    @Test func aCatalogLeavesALinkAmongTheAuthorsHTMLAlone() throws {
        let text = "<!-- figure: a -->\n\(block)\n<p align=center>\n<img src=\"a.png\">\n</p>"
        #expect(try link(text, inCatalog: true) == text)
    }

    @Test func aFigureThatFailedStillGetsItsMarker() {
        #expect(
            page(block).linked([:], inCatalog: false).bytes
                == Array("<!-- figure: X-1 -->\n\(block)".utf8)
        )
    }

    @Test(arguments: [
        "![](a)", "![][r]\n\n[r]: My%20Figures/sub/a~dark@2x.png",
        "B <img src='./My Figures/sub/a.svg'>", "![](https://example.com/My%20Figures/sub/a.png)",
        "@Image(source: \"a\", alt: \"\")",
    ])
    func aFigureShownAnywhereNeedsNoLink(shown: String) throws {
        let figure = "<!-- figure: sub/a -->\n\(block)"
        #expect(
            page(figure).unshownFigures.map(\.brief) == [
                "1:1: the page never shows the figure 'sub/a'"
            ]
        )
        #expect(page("\(shown)\n\n\(figure)").unshownFigures == [])
        #expect(try link("\(shown)\n\n\(figure)") == "\(shown)\n\n\(figure)")
    }

    @Test func linkingOnlyAddsKeepsTheFiguresAndIsDoneInOnePass() throws {
        var random = SeededGenerator(seed: 4)
        let places = [
            ("", ""), ("> ", "> "), ("- ", "  "), ("1.  ", "    "), ("> - ", ">   "), ("  ", "  "),
            ("-\t", "\t"),
        ]
        for _ in 0..<60 {
            var lines: [String] = []
            for _ in 0..<3 {
                let (first, later) = places.randomElement(using: &random)!
                lines += [first + "~~~swift", later + "Text(\"é\")", later + "~~~"]
                lines += [[], [""], ["Prose"], [later + "Prose"], ["---"], ["# Title"]]
                    .randomElement(using: &random)!
            }
            let text = lines.joined(separator: ["\n", "\r\n"].randomElement(using: &random)!)
            let utf16: [UInt8] =
                [0xFF, 0xFE] + text.utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] }
            let before = [Array(text.utf8), [0xEF, 0xBB, 0xBF] + text.utf8, utf16]
                .randomElement(using: &random)!
            let inCatalog = Bool.random(using: &random)
            let after = try link(before, inCatalog: inCatalog)

            var unmatched = before[...]
            for byte in after where byte == unmatched.first {
                unmatched.removeFirst()
            }
            #expect(unmatched.isEmpty)
            #expect(
                before.contains(13)
                    ? after.count { $0 == 13 } == after.count { $0 == 10 } : !after.contains(13)
            )
            let linked = MarkdownPage(try SourceText(bytes: after, path: "Renamed.md"))
            #expect(linked.figures.map(\.name) == ["X-1", "X-2", "X-3"], "\(text)")
            #expect(linked.diagnostics + linked.unshownFigures == [])
            #expect(try link(after, inCatalog: inCatalog) == after)
        }
    }
}
