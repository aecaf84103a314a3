import FigmentLayout
import TestSupport
import Testing

@testable import FigmentComparison

/// Two edits: a colour that changed three pictures, in other words in the dark, and a font that
/// changed two. One picture has both, and another is no longer made.
func designSystemReport(in scratch: Scratch) throws -> Report {
    func cause(_ text: String, at path: String, _ line: Int) -> ChangeCause {
        let whole = CGRect(x: 0, y: 0, width: 1, height: 1)
        let regions = [PictureRegion(whole, in: whole)!]
        return ChangeCause(
            text: text,
            source: SourcePosition(path: path, line: line),
            expected: regions,
            actual: regions
        )
    }
    let fill = cause("the fill of Chip went from #ff0000 to #990000", at: "Chip.swift", 7)
    let darkFill = cause("the fill of Chip went from #ff8080 to #cc4040", at: "Chip.swift", 7)
    let font = cause("the font of Title went from headline to title3", at: "Title.swift", 3)
    let causes: KeyValuePairs = [
        "chip.png": [fill], "chip~dark.png": [darkFill], "screen.png": [fill, font],
        "title.png": [font],
    ]
    let changed = try causes.map { name, findings in
        try scratch.write(picture(), to: name)
        var outcome = scratch.judge(blotted, as: name)
        outcome.summary = "it differs"
        outcome.explanation?.findings = findings
        outcome.explanation?.note = nil
        return outcome
    }
    let orphan = Reference(picture: "old.png", in: scratch.root).orphaned()
    var report = Report(
        title: "figment check",
        outcomes: changed + [orphan],
        acceptCommand: "figment render ."
    )
    report.narrowableCommand = report.acceptCommand
    return report
}

struct ReviewTests {
    let scratch: Scratch
    var report: Report

    init() throws {
        scratch = try Scratch()
        report = try designSystemReport(in: scratch)
    }

    @Test func theTextOpensWithEachCauseOnce() {
        let expected = """
            [1] Chip.swift:7: cause: the fill of Chip went from #ff0000 to #990000 (3 pictures)
            [2] Title.swift:3: cause: the font of Title went from headline to title3 (2 pictures)
            [3] no longer made (1 picture)

            changed chip.png: it differs [1]
            changed chip~dark.png: it differs [1]
            changed screen.png: it differs [1, 2]
            changed title.png: it differs [2]
            orphaned old.png: no figure makes this picture any more [3]
            """
        #expect(report.text(colored: false).hasPrefix(expected))
    }

    @Test mutating func onAScreenThePicturesGiveWayToTheCauses() {
        report.outcomes += Array(repeating: report.outcomes[0], count: 500)
        let lines = report.text(colored: false, rows: 24).components(separatedBy: "\n")
        #expect(lines.count < 24)
        #expect(lines.contains("orphaned old.png: no figure makes this picture any more [3]"))
    }

    @Test mutating func oneChangeOfASharedValueIsOneCause() {
        for index in [0, 3] {
            report.outcomes[index].explanation?.findings[0].signature = "colour went from a to b"
        }
        let group = Review(report.problems).groups[0]
        #expect(group.pictures.count == 4 && group.place == "Chip.swift:7 and 1 more place")
    }

    @Test mutating func twoPropertiesOfOneStatementAreTwoCauses() {
        report.outcomes[1].explanation?.findings[0].topic = "translation"
        #expect(Review(report.problems).groups.map(\.pictures) == [[0, 2], [1], [2, 3], [4]])
    }

    /// Has the set `Brand` change in the pictures at some indices, and makes every cause a colour's.
    private mutating func editColorSet(in pictures: [Int]) {
        for index in 0..<4 {
            var causes = report.outcomes[index].explanation?.findings ?? []
            for place in causes.indices {
                causes[place].signature = "colour " + causes[place].text
            }
            if pictures.contains(index) {
                causes.insert(
                    ChangeCause(text: "Brand changed", signature: "colorset Brand"),
                    at: 0
                )
            }
            report.outcomes[index].explanation?.findings = causes
        }
    }

    @Test mutating func aColourSetIsOneCauseWithTheColourThatChangesOnlyWhereItDoes() {
        editColorSet(in: [0, 1, 2])
        let groups = Review(report.problems).groups
        #expect(groups.map(\.pictures) == [[0, 1, 2], [2, 3], [4]])
        #expect(groups[0].summary == "Brand changed; the fill of Chip went from #ff0000 to #990000")
        #expect(groups[0].place == "Chip.swift:7")
    }

    @Test mutating func aColourSetDoesNotSwallowAnEditThatMayBeAnother() {
        editColorSet(in: [0, 1, 2, 3])
        #expect(
            Review(report.problems).groups.map(\.pictures) == [
                [0, 1, 2, 3], [0, 1, 2], [2, 3], [4],
            ]
        )
    }

    @Test mutating func otherToolsAreToldOnceAndFirstWithWhatToDo() {
        for index in 0..<4 {
            report.outcomes[index].explanation?.tools = ToolChange(
                recorded: ["Cairo 1.16.0"],
                current: ["Cairo 1.18.0"]
            )
        }
        let text = report.text(colored: false)
        #expect(
            text.hasPrefix("For 4 pictures Cairo differs: only the references have Cairo 1.16.0")
        )
        #expect(text.ranges(of: "1.18.0").count == 1 && text.contains(ToolChange.advice))
    }

    @Test func everyFormHasTheCausesLine() throws {
        let annotations = report.annotations.split(separator: "\n")
        #expect(
            annotations.count == 3 && annotations[0].hasPrefix("::error file=Chip.swift,line=7,")
        )
        #expect(report.junit.contains(#"name="title.png" file="Title.swift" line="3""#))
        #expect(report.page.contains("<code>Title.swift:3</code>"))
        let json = try JSONSerialization.jsonObject(with: Data(report.json.utf8)) as? [String: Any]
        let causes = try #require(json?["causes"] as? [[String: Any]])
        #expect(causes[1]["pictures"] as? [String] == ["screen.png", "title.png"])
        #expect((causes[1]["sources"] as? [[String: Any]])?.first?["line"] as? Int == 3)
    }

    @Test func junitCasesOfDifferentFoldersHaveDifferentNames() {
        let outcomes = ["one", "two"].map { Reference(picture: "a.png", in: $0).orphaned() }
        let junit = Report(title: "t", outcomes: outcomes).junit
        #expect(junit.contains(#"name="one/a.png""#) && junit.contains(#"name="two/a.png""#))
    }

    @Test mutating func aLargeReportKeepsItsPicturesBesideItAndTidiesOnlyItsOwn() throws {
        let small = report
        let folder = try ReportFolder(claiming: scratch.path("r"))
        report.outcomes[0].pictures?.actual = Data(repeating: 7, count: 9 << 20)
        try folder.write(report)
        #expect(
            try scratch.bytes("r/index.html").count + scratch.bytes("r/results.json").count
                < 100_000
        )
        #expect(try Report.merging(folders: [scratch.path("r")]).outcomes[0] == report.outcomes[0])

        try scratch.write("mine", to: "r/figment-pictures/0123456789abcdef.png")
        try ReportFolder(claiming: scratch.path("r")).write(small)
        #expect(scratch.list("r/figment-pictures") == ["0123456789abcdef.png"])
    }
}
