import FigmentDrawing
import FigmentImaging
import Foundation
import TestSupport
import Testing

struct SweepTests {
    private static let hasPillow = FileManager.default.fileExists(
        atPath: "/usr/lib/python3/dist-packages/PIL"
    )
    private static let manifest = """
        {
          "sources": "Bar.swift", "output": "o", "defaults": {"scale": 1, "size": "x10"},
          "figures": [
            {"name": "strip", "view": "Color.black", "sweep": "width 100, 200"},
            {"name": "loop", "view": "Color.black", "sweep": "width 100...196"},
            {"name": "counted", "view": "Bar()", "sweep": "count 1...4"},
            {"name": "photo", "view": "Circle()", "size": "40x40", "format": ["jpg", "webp"], "quality": 50}
          ]
        }
        """
    private static let bar = """
        struct Bar: View {
            @Parameter("count") var count: Int
            var body: some View { Color.black.frame(width: CGFloat(30 * count)) }
        }
        """

    private static let drawn = Task {
        let scratch = try Scratch(["m.json": manifest, "Bar.swift": bar])
        let ran = try await scratch.figment("render", "m.json")
        #expect(ran.status == 0, "\(ran.errors)")
        return scratch
    }

    /// How many pixels of each frame's top row are painted.
    private func paintedWidths(of name: String) async throws -> [Int] {
        let frames = try await AnimatedPNG.frames(
            in: Self.drawn.value.bytes("o/" + name),
            path: name
        )
        return frames.map { frame in (0..<frame.width).count { frame[$0, 0].alpha > 0 } }
    }

    @Test func aListGivesACaptionedStrip() async throws {
        let strip = try await Self.drawn.value.bitmap("o/strip.png")
        #expect(strip.width == 100 + 24 + 200)
        #expect([99, 100, 123, 124].map { strip[$0, 0].alpha } == [255, 0, 0, 255])
        let captionRows = 16..<strip.height
        #expect(
            [0..<60, 124..<184]
                .allSatisfy { columns in
                    columns.contains { x in captionRows.contains { strip[x, $0].alpha > 0 } }
                }
        )
    }

    @Test func aRangeGivesALoopThatStartsAtItsLargest() async throws {
        let down = Array(stride(from: 196, through: 100, by: -4))
        #expect(try await paintedWidths(of: "loop.png") == down + down.reversed())
    }

    @Test(.enabled(if: hasPillow, "needs Debian's python3-pil"))
    func anotherProgramReadsTheSameLoop() async throws {
        let script = """
            from PIL import Image, ImageSequence
            picture = Image.open("o/loop.png")
            print(picture.info["loop"], round(picture.info["duration"]), end="")
            for frame in ImageSequence.Iterator(picture):
                row = frame.convert("RGBA").crop((0, 0, frame.width, 1))
                print("", row.getbbox()[2], end="")
            """
        let ran = try await Self.drawn.value.shell("/usr/bin/python3 -c '\(script)'")
        let down = Array(stride(from: 196, through: 100, by: -4))
        let endless = 0
        let milliseconds = 80
        let expected = [endless, milliseconds] + down + down.reversed()
        #expect(ran.output.split(separator: " ").map { Int($0) } == expected, "\(ran.errors)")
    }

    @Test func aWholeParameterTakesWholeSteps() async throws {
        #expect(try await Set(paintedWidths(of: "counted.png")) == [30, 60, 90, 120])
    }

    @Test func jpegAndWebPAreWrittenAndEverythingChecks() async throws {
        let scratch = try await Self.drawn.value
        #expect(try scratch.bytes("o/photo.jpg").starts(with: [0xFF, 0xD8]))
        #expect(try scratch.bytes("o/photo.webp").starts(with: "RIFF".utf8))
        #expect(try await scratch.figment("check", "m.json").status == 0)
    }
}
