import Foundation
import TestSupport
import Testing

/// A red square whose side, in points, tells which code drew it.
private func square(_ side: String) -> String {
    "Color.red.frame(width: CGFloat(\(side)), height: 1)"
}

extension Ran {
    /// Whether a line of its errors starts with a place and has some words in it.
    func said(_ words: String, at place: String) -> Bool {
        errors.split(separator: "\n").contains { $0.hasPrefix(place) && $0.contains(words) }
    }
}

struct CodeThatCannotCompileTests {
    static let app: [String: String] = [
        "Launch.swift": """
        import Speech
        @main class Launch: UIResponder, UIApplicationDelegate, SFSpeechRecognizerDelegate {
            var recognizer: SFSpeechRecognizer?
            @objc func changed() { _ = #selector(changed) }
            override func viewDidLoad() { super.viewDidLoad() }
        }
        #Preview { \(square("1")) }
        """,
        "Route.swift": """
        import MapKit
        struct Route: View {
            var showsMap = false
            @State private var camera: MapCamera?
            var body: some View {
                VStack(spacing: 0) {
                    \(square("2"))
                    if showsMap { Map { Marker("a") }.mapStyle(.hybrid).frame(width: 30, height: 9) }
                }
                .onTapGesture { [1].forEach { MKMapItem.open($0) } }
            }
        }
        #Preview("closed") { Route() }
        #Preview("open") { Route(showsMap: true) }
        """,
        "Web.swift": """
        import WebKit
        struct Web: UIViewRepresentable {
            func makeUIView(context: Context) -> WKWebView { WKWebView() }
            func updateUIView(_ view: WKWebView, context: Context) { view.reload() }
        }
        #Preview { Web().frame(width: 40, height: 8) }
        """,
        "Model.swift": """
        import Kingfisher
        final class Model: ObservableObject {
            @Published var width = 3
            init(isLive: Bool) {
                guard isLive else { return }
                ImageCache.default.clearMemoryCache()
            }
        }
        #Preview("idle") { \(square("Model(isLive: false).width")) }
        #Preview("live") { \(square("Model(isLive: true).width")) }
        """,
        "Typo.swift": """
        func width() -> Int { 4 }
        func broken() -> Int { widht() }
        #Preview("sound") { \(square("width()")) }
        #Preview("broken") { \(square("broken()")) }
        """,
    ]

    @Test func itCostsOnlyTheFiguresThatRunIt() async throws {
        let scratch = try Scratch(Self.app)
        let ran = try await scratch.figment("render", ".", "--scale", "1")
        let widths = try scratch.list("Figures")
            .map { "\($0) \(try scratch.size("Figures/" + $0)[0])" }
        #expect(
            widths == [
                "Launch.png 1", "Model-idle.png 3", "Route-closed.png 2", "Typo-sound.png 4",
            ]
        )
        #expect(ran.status == 2)
        #expect(ran.said("error: Figment does not support Map ", at: "Route.swift:8:"))
        #expect(ran.said("error: Figment does not support UIViewRepresentable", at: "Web.swift:2:"))
        #expect(ran.said("needs the module Kingfisher", at: "Model.swift:6:"))
        #expect(ran.said("error: cannot find 'widht'", at: "Typo.swift:2:24"))
        #expect(ran.said("warning: cannot find 'widht'", at: "Typo.swift:2:24"))
        #expect((ran.output + ran.errors).contains("1 needs Map, at Route.swift:8"))

        let again = try await scratch.figment("render", ".", "--scale", "1", "--json")
        #expect(again.json["compilerRuns"] as? Int == 0)
    }

    @Test func aRepresentableIsNamedThroughAProtocolOfTheApps() async throws {
        let scratch = try Scratch([
            "Wrapping.swift": "import SwiftUI\nprotocol Wrapping: UIViewRepresentable {}",
            "Smoke.swift": "import SwiftUI\nstruct Smoke: Wrapping {}\n#Preview { Smoke() }",
        ])
        let ran = try await scratch.figment("render", ".")
        let cause = "error: Figment does not support UIViewRepresentable"
        #expect(ran.said(cause, at: "Wrapping.swift:2:"), "\(ran.errors)")
    }

    @Test func aProtocolMayInheritFromAQualifiedName() async throws {
        let source = """
            import SwiftUI
            typealias AnyScreen = SwiftUI.View
            protocol Screen: AnyScreen {}
            protocol Row: Equatable, SwiftUI.View {}
            struct Home: Screen, Row { var body: some View { \(square("7")) } }
            #Preview { Home() }
            """
        let scratch = try Scratch(["A.swift": source])
        let ran = try await scratch.figment("render", "A.swift", "--scale", "1", "--strict")
        #expect(ran.status == 0, "\(ran.errors)")
        #expect(try scratch.size("Figures/A.png") == [7, 1])
    }

    @Test func placeholdersStandForWhatIsLackingButNotForAMistake() async throws {
        let scratch = try Scratch(Self.app)
        let ran = try await scratch.figment("render", ".", "--scale", "1", "--placeholders")
        #expect(try scratch.size("Figures/Route-open.png") == [30, 10])
        #expect(try scratch.size("Figures/Web.png") == [40, 8])
        #expect(try scratch.size("Figures/Model-live.png") == [3, 1])
        #expect(ran.said("Map, so a placeholder is drawn", at: "Route.swift:8:"))
        #expect(ran.said("so the code is skipped", at: "Model.swift:6:"))
        #expect(!scratch.has("Figures/Typo-broken.png"))
    }

    @Test func aFileNamedAloneFailsOnAMistakeButNotOnALack() async throws {
        let scratch = try Scratch(Self.app)
        let ran = try await scratch.figment("render", "Typo.swift", "Launch.swift", "--strict")
        #expect(ran.said("error: cannot find 'widht'", at: "Typo.swift:2:24"))
        #expect(scratch.list("Figures") == ["Launch@2x.png"])
    }

    @Test func aChangeOfMeaningWarnsTheFiguresThatCanMeetIt() async throws {
        let scratch = try Scratch([
            "A.swift": """
            import Charts
            struct Size: Plottable { var width = 5 }
            #Preview { \(square("Size().width")) }
            """,
            "B.swift": "#Preview { \(square("6")) }",
        ])
        let ran = try await scratch.figment("render", ".", "--strict")
        #expect(ran.said("'Size' is compiled without inheriting 'Plottable'", at: "A.swift:2:"))
        #expect(scratch.has("Figures/B@2x.png"))
        let other = try await scratch.figment("render", ".", "--strict", "--only", "B")
        #expect(other.status == 0)
    }

    @Test func aFigureThatFailsOnTheIOSBranchIsDrawnFromTheOther() async throws {
        let scratch = try Scratch([
            "A.swift": """
            #if os(iOS)
            func sound() -> Int { 7 }
            func lacking() -> Int { UIWidthMeter.width }
            #else
            func sound() -> Int { 8 }
            func lacking() -> Int { 9 }
            #endif
            #Preview("sound") { \(square("sound()")) }
            #Preview("lacking") { \(square("lacking()")) }
            """
        ])
        let ran = try await scratch.figment("render", "A.swift", "--scale", "1")
        #expect(try scratch.size("Figures/A-sound.png") == [7, 1])
        #expect(try scratch.size("Figures/A-lacking.png") == [9, 1])
        #expect(ran.status == 0 && ran.said("'os(iOS)' is false here", at: "A.swift:1:5"))
    }

    @Test func anErrorThatOnlyFollowsFromALackNamesTheLack() async throws {
        let scratch = try Scratch([
            "Pose.swift": """
            import GameKit
            struct Pose { init(turn: GKQuaternion) {} }
            func width() -> Int { _ = Pose(turn: .init(angle: 1)); return 1 }
            #Preview { \(square("width()")) }
            """,
            "Scores.swift": """
            struct Scores: View { var body: some View { Color.red } }
            #Preview { Scores().gameCenterBadge() }
            """,
        ])
        let ran = try await scratch.figment("render", ".")
        #expect(ran.said("error: Figment does not support GKQuaternion", at: "Pose.swift:"))
        #expect(ran.said("error: Figment does not support gameCenterBadge", at: "Scores.swift:2:"))
        #expect(!ran.errors.contains("warning"), "\(ran.errors)")
    }

    @Test func aTypeDeclaredTwiceIsNamedAtItsLine() async throws {
        let steps = "struct Steps { static let width = 3 }"
        let scratch = try Scratch([
            "A/Steps.swift": steps, "B/Steps.swift": steps,
            "Main.swift": "#Preview { \(square("Steps.width")) }",
        ])
        let ran = try await scratch.figment("render", ".")
        #expect(ran.said("invalid redeclaration of 'Steps'", at: "A/Steps.swift:1:8"))
        #expect(try scratch.size("Figures/Main@2x.png") == [6, 2])
    }

    @Test func theMissingModifierOfAnExpressionThatRunsOutOfTimeIsFound() async throws {
        let scratch = try Scratch([
            "A.swift": """
            struct Pile: View {
                let sizes = [1.0, 2.0], step: CGFloat = 0.1, pull = CGSize.zero
                var body: some View {
                    ForEach(Array(sizes.enumerated()), id: \\.offset) { place, size in
                        let isLast = place == sizes.count - 1
                        Color.red
                            .scaleEffect(1.0 - CGFloat(place) * step)
                            .offset(y: CGFloat(place) * step)
                            .offset(x: isLast ? pull.width : 0, y: isLast ? pull.height : 0)
                            .tumbled(.degrees(size), axis: (x: 1, y: 0, z: 0), depth: 0.5)
                            .zIndex(Double(place))
                    }
                }
            }
            #Preview { Pile() }
            """
        ])
        let ran = try await scratch.figment("render", "A.swift")
        #expect(ran.said("has no member 'tumbled'", at: "A.swift:10:"))
    }
}
