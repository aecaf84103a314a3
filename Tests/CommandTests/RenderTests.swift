import FigmentDrawing
import Foundation
import TestSupport
import Testing

/// A manifest of named expressions, each on a line of its own from line 2.
func manifest(_ figures: KeyValuePairs<String, String>, top: String = "") -> String {
    let entries = figures.map {
        "{\"name\": \($0.debugDescription), \"view\": \($1.debugDescription)},"
    }
    return
        "{\"output\": \"out\", \"defaults\": {\"size\": \"10x10\", \"scale\": 1}, \(top) \"figures\": [\n"
        + entries.joined(separator: "\n") + "\n]}"
}

struct RenderTests {
    @Test func theFixturesComeOutAsTheirReferencesAndThenNeedNoCompiler() async throws {
        let scratch = try Scratch()
        let first = try await scratch.figment(
            "render",
            repository + "/Fixtures/figures.json",
            "-o",
            "out"
        )
        #expect(
            first.output.hasSuffix("2 figures: 12 written, 0 unchanged, 0 failed\n")
                && first.errors == ""
        )
        for name in scratch.list("out") {
            let reference = try Data(
                contentsOf: URL(fileURLWithPath: repository + "/Fixtures/Reference/" + name)
            )
            try scratch.write(Array(reference), to: "reference.png")
            #expect(try scratch.bitmap("out/" + name) == scratch.bitmap("reference.png"))
        }
        #expect(
            try scratch.size("out/stripes-aligned@2x.png")
                + scratch.size("out/stripes-shifted@2x.png") == [
                    600, 240, 600, 280,
                ]
        )
        // The first column starts 20 points down, and its stripes are 58/3 points with a point
        // between.
        let picture = try scratch.bitmap("out/stripes-aligned@2x.png")
        #expect(
            (0..<240).filter { picture[0, $0].alpha > 0 } == Array(40..<79) + Array(81..<119)
                + Array(121..<160)
        )

        let second = try await scratch.figment(
            "render",
            repository + "/Fixtures/figures.json",
            "-o",
            "out",
            "--json"
        )
        #expect(second.json["compilerRuns"] as? Int == 0 && second.json["unchanged"] as? Int == 12)
    }

    @Test func previewsAreNamedAndSizedByTheirTitlesAndTraits() async throws {
        let scratch = try Scratch([
            "A.swift": """
            private struct Dot: View { var body: some View { Circle() } }
            #Preview { Dot() }
            #Preview("Two  dots!", traits: .fixedLayout(width: 30, height: 20)) { Color.red }
            #Preview(traits: .sizeThatFitsLayout) {
                @Previewable @State var width = 7.0
                Color(#colorLiteral(red: 1, green: 0, blue: 0, alpha: 1)).frame(width: width)
            }
            struct Old: PreviewProvider {
                static var previews: some View { Dot().previewLayout(.fixed(width: 4, height: 4)).preferredColorScheme(.dark) }
            }
            """
        ])
        #expect(try await scratch.figment("render", "A.swift").errors == "")
        let sizes = try Dictionary(
            uniqueKeysWithValues: scratch.list("Figures")
                .map {
                    ($0, try scratch.size("Figures/" + $0))
                }
        )
        #expect(
            sizes == [
                "A@2x.png": [786, 786], "A-Two-dots-@2x.png": [60, 40], "A-2@2x.png": [14, 1518],
                "A-Old~dark@2x.png": [8, 8],
            ]
        )

        try await scratch.figment(
            "render",
            "A.swift",
            "--only",
            "A-Old",
            "--size",
            "9x9",
            "--appearance",
            "light",
            "-o",
            "one.png"
        )
        #expect(try scratch.size("one.png") == [18, 18])
        #expect(
            try await scratch.figment("render", "A.swift", "-o", "one.png").errors
                .contains("there are 4 pictures")
        )
    }

    @Test func settingsShapeThePicture() async throws {
        let scratch = try Scratch(["A.swift": "", "Help.swift": "let tint = Color.blue"])
        let ran = try await scratch.figment(
            "render",
            "A.swift",
            "--source",
            "Help.swift",
            "--view",
            "tint.padding(.leading, 2)",
            "--size=4x2",
            "--scale",
            "1",
            "--margin",
            "1",
            "--background",
            "#102030",
            "--palette",
            "ios26",
            "--direction",
            "rtl",
            "-o",
            "a.png"
        )
        let picture = try scratch.bitmap("a.png")
        #expect(ran.status == 0 && picture.width == 6 && picture.height == 4)
        #expect((0..<6).map { picture[$0, 1].green } == [0x20, 0x88, 0x88, 0x20, 0x20, 0x20])
    }

    @Test func aFolderIsOneModuleAndSeparateFilesAreNot() async throws {
        let view = "struct ContentView: View { var body: some View { Color.red } }"
        let scratch = try Scratch([
            "A.swift": view, "B.swift": view, "app/View.swift": view,
            "app/sub/Shown.swift": "#Preview { ContentView() }",
            "app/Package.swift": "broken (", "app/.build/C.swift": "broken (",
        ])
        #expect(
            try await scratch.figment("render", "A.swift", "B.swift", "app", "--size", "2x2").errors
                == ""
        )
        #expect(
            scratch.list("Figures") + scratch.list("app/sub/Figures") == [
                "A-ContentView@2x.png", "B-ContentView@2x.png", "Shown@2x.png",
            ]
        )
    }

    @Test func aFileWithTheSamePixelsIsNotRewritten() async throws {
        let scratch = try Scratch(["m.json": manifest(["a": "Color.red"])])
        try await scratch.figment("render", "m.json")
        let before = try await scratch.shell("stat -c %i out/a.png out/.figment/*").output
        try await scratch.figment("render", "m.json")
        #expect(try await scratch.shell("stat -c %i out/a.png out/.figment/*").output == before)
    }

    @Test func twoFiguresWithOneNameShowBothPlaces() async throws {
        let scratch = try Scratch([
            "m.json": manifest(["a": "Color.red", "b": "Color.red", "a": "Color.red"])
        ])
        let ran = try await scratch.figment("render", "m.json")
        #expect(
            ran.status == 2 && ran.errors.contains("m.json:2:") && ran.errors.contains("m.json:4:")
        )
        #expect(scratch.list("out") == ["b.png"])
    }

    @Test func aWarningPointsAtItsLineAndStrictMakesItAnError() async throws {
        let scratch = try Scratch([
            "A.swift": "#Preview {\n    Color.red\n    Color.red.frame(height: -1)\n}"
        ])
        let strict = try await scratch.figment("render", "A.swift", "--strict")
        #expect(strict.status == 2 && scratch.list("Figures").isEmpty)
        let ran = try await scratch.figment("render", "A.swift")
        #expect(
            ran.status == 0 && ran.errors.hasPrefix("A.swift:3:")
                && ran.errors.contains("warning: the frame's height is negative")
        )
    }

    @Test func parametersShareOneCompilationAndTheirFaultsAreNamed() async throws {
        let scratch = try Scratch([
            "Bar.swift": """
            // \(UUID())
            struct Tint: Decodable { var white: Double }
            struct Bar: View {
                @Parameter("height") var height = 5.0
                @Parameter("tint") var tint: Tint?
                var body: some View { Color(white: tint?.white ?? 0).frame(width: 1, height: height) }
            }
            """,
            "m.json": """
            {"sources": "Bar.swift", "output": "out", "defaults": {"scale": 1}, "figures": [
            {"name": "plain", "view": "Bar()"},
            {"name": "tall", "view": "Bar()", "parameters": {"height": 9, "tint": {"white": 1}}},
            {"name": "typo", "view": "Bar()", "parameters": {"heigth": 9}},
            {"name": "wrong", "view": "Bar()", "parameters": {"height": "9"}}]}
            """,
        ])
        let ran = try await scratch.figment("render", "m.json", "--json")
        #expect(ran.json["compilerRuns"] as? Int == 1 && ran.status == 2)
        #expect(try scratch.size("out/plain.png") + scratch.size("out/tall.png") == [1, 5, 1, 9])
        #expect(try scratch.bitmap("out/tall.png")[0, 0].red == 255)
        #expect(ran.errors.contains("m.json:4:1: warning: no view reads the parameter \"heigth\""))
        #expect(
            ran.errors.contains("the parameter \"height\" has the wrong type")
                && !scratch.has("out/wrong.png")
        )
    }

    @Test func shardsRunByGNUParallelCoverTheBatchAndMergeIntoOneReport() async throws {
        let entries = (0..<12)
            .map {
                "{\"name\": \"f\($0)\", \"view\": \"Color.red\", \"size\": \"\($0 + 1)x1\"}"
            }
        let scratch = try Scratch([
            "m.json": "{\"output\": \"out\", \"figures\": [\(entries.joined(separator: ","))]}"
        ])
        try await scratch.shell(
            "parallel --will-cite '$FIGMENT render m.json --prune --shard {}/3' ::: 1 2 3"
        )
        #expect(scratch.list("out").count == 12)
        try FileManager.default.removeItem(atPath: scratch.path("out/f3@2x.png"))
        let checks = try await scratch.shell(
            "parallel --will-cite '$FIGMENT check m.json --shard {}/3 --report r{}' ::: 1 2 3"
        )
        #expect(checks.status == 1, "GNU parallel counts the jobs that failed")
        let merged = try await scratch.figment("merge", "r1", "r2", "r3", "--report", "all")
        #expect(
            merged.status == 1 && merged.output.contains("11 passed")
                && scratch.has("all/index.html")
        )
    }

    @Test func inspectNamesLinesAndRules() async throws {
        let scratch = try Scratch([
            "A.swift":
                "#Preview {\n    HStack {\n        Color.red\n        Color.blue.frame(width: 20)\n    }\n}"
        ])
        let text = try await scratch.figment("inspect", "A.swift", "--size", "108x10").output
        #expect(text.contains("A.swift:4") && text.contains("least flexible of 2, offered 50"))
        #expect(
            try await (scratch.figment("inspect", "A.swift", "--json").json["figures"] as? [Any])?
                .count == 1
        )
    }

    @Test func theFileSavedLastIsDrawnFirstAndReportedInItsPlace() async throws {
        let scratch = try Scratch()
        for (name, age) in ["A": 30.0, "B": 10, "C": 20] {
            let path = "App/\(name).swift"
            try scratch.write(
                "import SwiftUI\n#Preview { let _ = print(\"drawing \(name)\"); Color.red }",
                to: path
            )
            try FileManager.default.setAttributes(
                [.modificationDate: Date(timeIntervalSinceNow: -age)],
                ofItemAtPath: scratch.path(path)
            )
        }
        let ran = try await scratch.figment("render", "App", "--size", "2x2", "--jobs", "1")
        #expect(ran.errors.matches(of: /drawing (.)/).map(\.1) == ["B", "A", "C"])
        #expect(ran.output.matches(of: /Figures.(.)@/).map(\.1) == ["A", "B", "C"])
    }

    @Test func watchRedrawsWhatAnEditAffectsAndSurvivesAnError() async throws {
        let scratch = try Scratch([
            "m.json": manifest([
                "a": "Color.red", "b": "{ print(\"drawing b\"); return Color.blue }()",
            ])
        ])
        func save(_ text: String) throws {
            try scratch.write(text, to: "draft")
            #expect(rename(scratch.path("draft"), scratch.path("m.json")) == 0)
        }
        let watcher = try scratch.start("render", "m.json", "--watch")
        defer { kill(watcher.process.processIdentifier, SIGKILL) }
        func rounds(_ count: Int) async throws -> Bool {
            try await eventually {
                watcher.errors.components(separatedBy: "Watching").count > count
            }
        }
        try #require(await rounds(1))
        let original = try scratch.text("m.json")
        try save(original.replacingOccurrences(of: "\"a\",", with: "\"a\", \"size\": \"3x3\","))
        try #require(await rounds(2))
        #expect(
            try scratch.size("out/a.png") == [3, 3]
                && watcher.errors.components(separatedBy: "drawing b").count == 2
        )
        try save("{")
        try #require(await rounds(3))
        try save(original)
        #expect(try await eventually { try scratch.size("out/a.png") == [10, 10] })
        watcher.process.interrupt()
        #expect(await watcher.finish().status == 0)
    }

    @Test func watchSeesAnOldFileThatIsRestoredDuringARun() async throws {
        // The figure itself does the restoring, which is then surely in the midst of the run.
        let restoring = "{ rename(\"backup.json\", \"m.json\"); return Color.red }()"
        let scratch = try Scratch([
            "m.json": manifest(["a": restoring]), "backup.json": manifest(["b": "Color.blue"]),
        ])
        utimes(scratch.path("backup.json"), [timeval(), timeval()])
        let watcher = try scratch.start("render", "m.json", "--watch")
        defer { kill(watcher.process.processIdentifier, SIGKILL) }
        #expect(try await eventually { scratch.has("out/b.png") })
    }
}

struct UsageTests {
    @Test(arguments: [
        (["rendr"], "did you mean \"render\"?"),
        (["render", "--scael", "2"], "did you mean \"--scale\"?"),
        (["render"], "no input"), (["render", "gone.swift"], "no such file"),
        (["render", "a.txt"], "an input must be"),
        (["render", "empty.swift"], "no figure was found"),
        (["render", "empty.swift", "--jobs", "0"], "--jobs"),
    ])
    func aMistakeIsExplained(arguments: [String], message: String) async throws {
        let ran = try await Scratch(["a.txt": "", "empty.swift": ""])
            .run(products + "/figment", arguments)
        #expect(ran.status == 2 && ran.errors.contains(message) && ran.output == "")
    }

    @Test func colourAndProgressAppearOnlyOnATerminal() async throws {
        let scratch = try Scratch(["m.json": manifest(["a": "Color.red.frame(width: .nan)"])])
        let onTerminal = "TERM=xterm script --quiet --command '$FIGMENT render m.json' /dev/null"
        let shown = try await scratch.shell(onTerminal, environment: ["NO_COLOR": ""]).output
        #expect(shown.contains("Drawing ░") && shown.contains("\u{1B}[1;35mwarning:"))
        #expect(
            try await !scratch.shell(onTerminal, environment: ["NO_COLOR": "1"]).output
                .contains("\u{1B}[1;")
        )
        #expect(try await !scratch.figment("render", "m.json").errors.contains("\u{1B}"))
    }

    @Test func initWritesAProjectThatRendersAndOverwritesNothing() async throws {
        let scratch = try Scratch()
        try await scratch.figment("init")
        #expect(try await scratch.figment("render", "figures.json", "--strict").status == 0)
        try scratch.write("mine", to: "figures.json")
        try await scratch.figment("init", "--github-actions")
        #expect(
            try scratch.text("figures.json") == "mine"
                && scratch.has(".github/workflows/figment.yml")
        )
    }

    @Test func bashCompletesCommandsAndOptions() async throws {
        let script = """
            eval "$($FIGMENT completions bash)"
            COMP_WORDS=(figment re) COMP_CWORD=1; _figment; echo "${COMPREPLY[@]}"
            COMP_WORDS=(figment check --ju) COMP_CWORD=2; _figment; echo "${COMPREPLY[@]}"
            """
        #expect(try await Scratch().shell(script).output == "render\n--junit\n")
    }
}
