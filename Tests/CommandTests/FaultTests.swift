import FigmentDrawing
import Foundation
import TestSupport
import Testing

/// A view expression that runs some statements first.
private func after(_ code: String) -> String { "{ () -> Color in \(code); return .red }()" }

struct FigureFaultTests {
    @Test func eachBadFigureIsNamedWithItsLineAndTheOthersAreDrawn() async throws {
        let scratch = try Scratch([
            "S.swift":
                "func boom() {\n    fatalError(\"no colour\")\n}\nfunc deep(_ n: Int) -> Int { n < 0 ? 0 : deep(n + 1) + 1 }",
            "m.json": manifest(
                [
                    "typo": "Colr.red", "brace": "HStack {", "list": "Map { }",
                    "late": after("let x: Int; print(x)"),
                    "trap": after("boom()"), "index": after("_ = [Int]()[Int.random(in: 1...2)]"),
                    "exit": after("exit(0)"),
                    "stack": after("_ = deep(0)"), "reader": after("_ = readLine()"),
                    "talker": after(
                        "for _ in 0..<20000 { print(String(repeating: \"x\", count: 999)) }"
                    ),
                    "good": "Color.red",
                ],
                top: "\"sources\": [\"S.swift\"],"
            ),
        ])
        let ran = try await scratch.figment("render", "m.json", "--timeout", "120")
        let expected = [
            ("m.json:2:", "cannot find 'Colr'"), ("m.json:3:", "brace"),
            ("m.json:4:", "Figment does not support Map"),
            ("m.json:5:", "before being initialized"), ("S.swift:2:", "no colour"),
            ("m.json:7:", "Index out of range"),
            ("m.json:8:", "exit(0)"), ("m.json:9:", "out of stack"),
        ]
        let lines = ran.errors.split(separator: "\n")
        for (place, message) in expected {
            #expect(lines.contains { $0.hasPrefix(place) && $0.contains(message) }, "\(message)")
        }
        #expect(
            !ran.errors.contains("libswiftCore"),
            "the runtime's backtrace is of no use to the figure's author"
        )
        #expect(ran.status == 2 && scratch.list("out") == ["good.png", "reader.png", "talker.png"])
        #expect(
            ran.output.hasSuffix("3 written, 0 unchanged, 8 failed\n")
                && ran.errors.utf8.count < 300_000
        )
    }

    @Test func anErrorThatHasScrolledAwayIsRecalledAtTheEnd() async throws {
        let good = (0..<21).map { #"{"name": "f\#($0)", "view": "Color.red", "size": "1x1"}"# }
            .joined(separator: ",")
        let scratch = try Scratch([
            "m.json": #"{"figures": [{"name": "bad", "view": "Color.red", "scale": 0}, \#(good)]}"#
        ])
        let last =
            try await scratch.figment("render", "m.json").errors.split(separator: "\n").last ?? ""
        #expect(
            last.hasPrefix("m.json:1:") && last.contains("note: the first error above")
                && last.contains("\"bad\"")
        )
    }

    @Test func aFigureThatHangsIsTimedOutAndKeepsItsOldPicture() async throws {
        let scratch = try Scratch([
            "m.json": manifest(["hang": after("sleep(999)"), "good": "Color.red"]),
            "out/hang.png": "old",
        ])
        let ran = try await scratch.figment("render", "m.json", "--timeout", "5", "--jobs", "1")
        #expect(
            ran.errors.contains("m.json:2:1: error: drawing timed out")
                && scratch.has("out/good.png")
        )
        #expect(try scratch.text("out/hang.png") == "old")
    }

    @Test func everyLimitHoldsUnderACapOnMemoryAndTime() async throws {
        let padded = { (depth: Int) in
            "(0..<\(depth)).reduce(AnyView(Color.red)) { v, _ in AnyView(v.padding(0)) }"
        }
        let scratch = try Scratch([
            "m.json": manifest([
                "side": "Color.red.frame(width: 32001)",
                "area": "Color.red.frame(width: 10001, height: 10000)",
                "views": "ForEach(0..<1_000_001) { _ in Color.red }", "nesting": padded(2001),
                "memory": after(
                    "_ = UnsafeMutableRawPointer.allocate(byteCount: 5 << 30, alignment: 8)"
                ),
                "deep": padded(1990),
            ])
        ])
        let ran = try await scratch.shell(
            "ulimit -d 6000000 -t 120; truncate -s 65M big.swift; $FIGMENT render m.json big.swift"
        )
        for limit in [
            "32001 x 10 pixels", "100 million", "1,000,000 views", "2,000 levels", "4 GiB",
            "64 MiB",
        ] {
            #expect(ran.errors.contains(limit), "\(limit)")
        }
        #expect(ran.status == 2 && scratch.list("out") == ["deep.png"])
    }

    @Test func anErrorInSharedCodeIsReportedOnce() async throws {
        let scratch = try Scratch([
            "A.swift": "let x: Int = \"\"\n#Preview { Color.red }\n#Preview { Color.blue }",
            "B.swift": "#Preview { Color.red }",
        ])
        let ran = try await scratch.figment("render", "A.swift", "B.swift")
        #expect(
            ran.errors.components(separatedBy: "error:").count == 2
                && ran.errors.hasPrefix("A.swift:1:14:")
        )
        #expect(scratch.list("Figures") == ["B@2x.png"])
    }
}

struct MachineFaultTests {
    /// A batch whose second figure writes its worker's process number to a file, and then waits
    /// while `hold` exists.
    func heldBatch() throws -> Scratch {
        let wait =
            "try? \"\\(getpid())\".write(toFile: \"pid\", atomically: true, encoding: .utf8); while access(\"hold\", F_OK) == 0 { usleep(9000) }"
        return try Scratch([
            "m.json": manifest(["a": "Color.red", "b": after(wait), "c": "Color.red"]), "hold": "",
        ])
    }

    func worker(in scratch: Scratch) async throws -> pid_t {
        try #require(await eventually { scratch.has("pid") })
        return try #require(pid_t(scratch.text("pid")))
    }

    @Test func aKilledWorkerCostsOneFigure() async throws {
        let scratch = try heldBatch()
        let driver = try scratch.start("render", "m.json", "--jobs", "1", "--timeout", "600")
        kill(try await worker(in: scratch), SIGKILL)
        let ran = await driver.finish()
        #expect(
            ran.status == 2 && ran.errors.contains("killed")
                && scratch.list("out") == ["a.png", "c.png"]
        )
    }

    @Test(arguments: [SIGKILL, SIGINT]) func aStoppedDriverLeavesNoProcessAndTheNextRunSucceeds(
        signal: Int32
    )
        async throws
    {
        let scratch = try heldBatch()
        let driver = try scratch.start("render", "m.json", "--jobs", "1", "--timeout", "600")
        let worker = try await worker(in: scratch)
        kill(driver.process.processIdentifier, signal)
        // A dead process has no command line, whether or not it has been reaped.
        #expect(
            try await eventually {
                FileHandle(forReadingAtPath: "/proc/\(worker)/cmdline")?.availableData.isEmpty
                    ?? true
            }
        )
        try scratch.write("", to: "out/.figment-draft-\(Int32.max)-1")
        #expect(
            try await scratch.shell("rm hold; $FIGMENT render m.json >/dev/null && ls -A out")
                .output
                == ".figment\na.png\nb.png\nc.png\n"
        )
    }

    @Test func aWriteThatFailsMidwayLeavesTheOldPictureWhole() async throws {
        let scratch = try Scratch([
            "m.json": manifest(["a": "AngularGradient(colors: [.red, .blue], center: .center)"])
        ]
        )
        try await scratch.figment("render", "m.json")
        let old = try scratch.bytes("out/a.png")
        // A limit on file size fails a write just as a full disk does, and needs no rights.
        let ran = try await scratch.shell("ulimit -f 1; $FIGMENT render m.json --size 300x300")
        #expect(ran.status == 2 && ran.errors.contains("out/a.png: error: cannot write the file"))
        #expect(try scratch.bytes("out/a.png") == old)
        #expect(try await scratch.shell("ls -A out").output == ".figment\na.png\n")
    }

    @Test func aFolderThatCannotBeWrittenIsNamed() async throws {
        // Not even root can make a file in /proc.
        let ran = try await Scratch(["m.json": manifest(["a": "Color.red"])])
            .figment("render", "m.json", "-o", "/proc/self")
        #expect(
            ran.status == 2 && ran.errors.contains("/proc/self/a.png: error: cannot write the file")
        )
    }

    @Test func aClosedPipeStopsNothing() async throws {
        let scratch = try Scratch(["m.json": manifest(["a": "Color.red", "b": "Color.red"])])
        let ran = try await scratch.shell("set -o pipefail; $FIGMENT render m.json 2>&1 | true")
        #expect(ran.status == 0 && scratch.list("out") == ["a.png", "b.png"])
    }

    @Test func aBrokenPangoIsNamedAndNoTextIsDrawnWithoutIt() async throws {
        let scratch = try Scratch([
            "m.json": manifest(["a": "Text(verbatim: String(1))"]),
            "lib/libpango-1.0.so.0": "damaged",
        ])
        let ran = try await scratch.shell("LD_LIBRARY_PATH=$PWD/lib $FIGMENT render m.json")
        #expect(ran.status == 2 && ran.errors.contains("text needs Pango"), "\(ran.errors)")
        #expect(!scratch.has("out/a.png"))
    }

    @Test func runsMayShareAColdCacheAndAFolderAndADamagedCacheHeals() async throws {
        let scratch = try Scratch(["m.json": manifest(["a": "Color.red", "b": "Color.blue"])])
        let run = "$FIGMENT render m.json --cache cache"
        #expect(
            try await scratch
                .shell("\(run) & first=$!; \(run) && wait $first && stat -c %a cache >&2").errors
                == "700\n"
        )
        let damaged = try await scratch.shell(
            "for f in cache/figures/* cache/modules/*/*/*.pcm; do truncate -s 900 $f; done; \(run) --json"
        )
        #expect(
            damaged.status == 0 && damaged.json["unchanged"] as? Int == 2
                && damaged.json["compilerRuns"] as? Int != 0
        )
    }

    @Test func aMissingOrChangedCompilerIsExplained() async throws {
        let scratch = try Scratch([
            "m.json": manifest(["a": "Color.red"]),
            "bin/swiftc": "#!/bin/sh\necho Swift version 5.9.2\n",
        ])
        try await scratch.figment("render", "m.json")
        let missing = try await scratch.figment(
            "render",
            "m.json",
            environment: ["PATH": scratch.path("nowhere")]
        )
        #expect(missing.status == 2 && missing.errors.contains("swiftc, is not on the PATH"))
        let changed = try await scratch.shell(
            "chmod +x bin/swiftc; PATH=$PWD/bin $FIGMENT render m.json"
        )
        #expect(
            changed.status == 2
                && changed.errors.contains("the swiftc on the PATH is Swift version 5.9.2")
        )
    }

    @Test func pathsAndNamesMayHoldSpacesQuotesAndOtherScripts() async throws {
        let name = "it's \"图\" $(touch x) \\é"
        let scratch = try Scratch([
            "\(name)/\(name).swift":
                "#Preview { Color.red.frame(width: CGFloat(#filePath.count > 9 ? 1 : 2)) }"
        ])
        #expect(try await scratch.figment("render", "\(name)/\(name).swift").errors == "")
        #expect(try scratch.size("\(name)/Figures/\(name)@2x.png")[0] == 2 && !scratch.has("x"))
    }

    @Test func theBytesDependOnNeitherTheLocaleNorTheJobCount() async throws {
        let scratch = try Scratch([
            "m.json": manifest([
                "a": "Text(\"\\(1234.5)\").fixedSize()", "b": "Circle().shadow(radius: 2)",
            ])
        ])
        let ran = try await scratch.shell(
            "$FIGMENT render m.json -j1 -o a && LC_ALL=de_DE.UTF-8 $FIGMENT render m.json -j2 -o b && diff -r a b"
        )
        #expect(ran.status == 0)
    }
}
