import Foundation
import TestSupport
import Testing

struct MarkdownTests {
    /// A reference page: a signature, a private guide, an extension, two views, and a view that
    /// reuses them.
    let reference = """
        ```
        protocol AlignmentID
        ```

        ```
        private enum Waist: AlignmentID {
            static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height / 4 }
        }
        ```

        ```
        extension VerticalAlignment { static let waist = VerticalAlignment(Waist.self) }
        ```

        ```
        struct Fence: View {
            var body: some View { HStack(alignment: .waist, spacing: 2) { Post(height: 20); Post(height: 40) } }
        }

        struct Post: View {
            var height: CGFloat = 8
            var body: some View { Color.brown.frame(width: 4, height: height) }
        }
        ```

        ```
        struct Raised: View {
            var body: some View {
                HStack(alignment: .waist, spacing: 2) { Post(height: 20).alignmentGuide(.waist) { $0.height }; Post(height: 40) }
            }
        }
        ```
        """

    @Test func anUnmarkedPageIsDrawnLinkedAndNotCompiledAgainWhenProseMoves() async throws {
        let scratch = try Scratch(["Guide.md": reference])
        let first = try await scratch.figment("render", "Guide.md", "--scale", "1", "--link")
        #expect(first.status == 0, "\(first.errors)")
        #expect(scratch.list("Figures") == ["Guide-1.png", "Guide-2.png"])
        // The second figure's short post hangs wholly above the guide, and 30 points of the tall
        // one are below it.
        #expect(
            try [scratch.size("Figures/Guide-1.png"), scratch.size("Figures/Guide-2.png")] == [
                [10, 40], [10, 50],
            ]
        )
        #expect(
            try scratch.text("Guide.md")
                .contains(#"<img src="Figures/Guide-2.png" width="10" alt="Guide 2">"#)
        )

        try scratch.write("# Guides\n\nNew prose.\n\n" + scratch.text("Guide.md"), to: "Guide.md")
        let second = try await scratch.figment("render", "Guide.md", "--scale", "1", "--json")
        #expect(second.json["compilerRuns"] as? Int == 0)
        #expect(second.errors == "")
    }

    @Test func afterARenameTheOldLinkIsReplaced() async throws {
        let page = "<!-- figure: before size=8x8 -->\n```swift\nCircle()\n```\n"
        let scratch = try Scratch(["A.md": page, "B.docc/B.md": page])
        try await scratch.figment("render", "A.md", "B.docc", "--link")
        for path in ["A.md", "B.docc/B.md"] {
            let renamed = try scratch.text(path).replacing("figure: before", with: "figure: after")
            try scratch.write(renamed, to: path)
        }
        try await scratch.figment("render", "A.md", "B.docc", "--link")
        #expect(try scratch.text("A.md").contains("after@2x.png"))
        #expect(try scratch.text("B.docc/B.md").contains("![after](after)"))
        #expect(try !(scratch.text("A.md") + scratch.text("B.docc/B.md")).contains("before"))
    }

    @Test func everyFormOfBlockIsDrawnAndABrokenOneCostsOnlyItself() async throws {
        let page = """
            <!-- figure-setup
            extension EnvironmentValues { @Entry var side: CGFloat = 3 }
            -->
            <!-- figure: body -->
            ```swift
            @Environment(\\.side) private var side
            var body: some View { Color.red.frame(width: side, height: side) }
            ```
            <!-- figure: statements -->
            ```swift
            var sides = [1.0]
            sides.append(4)
            Color.red.frame(width: sides[1], height: sides[0])
            ```
            <!-- figure: preview -->
            ```swift
            #Preview(traits: .fixedLayout(width: 5, height: 9)) {
                @Previewable @State var height = 2.0
                Color.red.frame(height: height)
            }
            ```
            <!-- figure: root view="Bar(width: 6).environment(\\.side, 7)" -->
            ```swift
            struct Bar: View {
                @Environment(\\.side) private var side
                let width: CGFloat
                var body: some View { Color.red.frame(width: width, height: side) }
            }
            ```
            > <!-- figure: broken -->
            > ```swift
            > struct Broken: View { var body: some View { missing } }
            > ```
            """
        let scratch = try Scratch(["Forms.md": page])
        let ran = try await scratch.figment("render", "Forms.md", "--scale", "1")
        #expect(ran.status == 2)
        #expect(
            ran.errors.contains("Forms.md:32:47: error: cannot find 'missing' in scope"),
            "\(ran.errors)"
        )
        #expect(
            ran.errors.contains("Forms.md:4:1: warning: the page never shows the figure 'body'")
        )
        let sizes = try ["body", "statements", "preview", "root"]
            .map {
                try scratch.size("Figures/\($0).png")
            }
        #expect(sizes == [[3, 3], [4, 1], [5, 2], [6, 7]])
    }

    @Test func doccFindsACatalogsLightAndDarkPictures() async throws {
        let article = """
            # Guide

            Two bars.

            @Metadata {
              @TechnologyRoot
            }

            ## Overview

            <!-- figure: bars size=30x scale=1,2 appearance=light,dark -->
            ```swift
            HStack { Color.blue; Color.orange }.frame(height: 6)
            ```
            """
        let scratch = try Scratch(["Book.docc/Guide.md": article])
        let rendered = try await scratch.figment("render", "Book.docc", "--link")
        #expect(rendered.status == 0 && rendered.errors.isEmpty, "\(rendered.errors)")
        let built = try await scratch.shell(
            """
            PATH=$(dirname "$(readlink -f "$(command -v swift)")"):$PATH
            docc convert Book.docc --output-path Site --no-transform-for-static-hosting --warnings-as-errors
            """
        )
        #expect(
            built.status == 0 && !(built.errors + built.output).contains("warning"),
            "\(built.errors)"
        )

        struct Article: Decodable {
            struct Variant: Decodable { let traits: [String] }
            struct Reference: Decodable { let variants: [Variant]? }
            let references: [String: Reference]
        }
        let page = try JSONDecoder()
            .decode(Article.self, from: Data(scratch.bytes("Site/data/documentation/guide.json")))
        let variants = page.references["bars"]?.variants?.map { $0.traits.joined(separator: " ") }
        #expect(variants?.sorted() == ["1x dark", "1x light", "2x dark", "2x light"])
    }
}
