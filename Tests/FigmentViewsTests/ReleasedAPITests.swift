import FigmentViews
import Testing

/// A publisher as the first release let a program declare one.
private struct Silence: Publisher {
    typealias Output = Int
}

private struct Grow: AnimatableModifier {
    func body(content: Content) -> some View { content.padding(1) }
}

private struct PublishedCount {
    @Published var count = 0
}

/// Uses, in their released spelling, the public names whose declarations have changed since.
@MainActor struct ReleasedAPITests {
    private func listening(to publisher: some Publisher<Int>) -> some View {
        Box("a", 3, 4).onReceive(publisher) { _ in Issue.record("nothing is sent") }
    }

    @Test func releasedSpellingsStillCompileAndLeaveThePictureAlone() throws {
        let behavior: ScrollTargetBehavior = .viewAligned(limitBehavior: .always)
        let timer: Timer.TimerPublisher = Timer.publish(every: 1, on: .main, in: .common)
            .autoconnect()
        let traits: AccessibilityTraits = [.isButton, .isHeader]
        let badge: String? = nil
        let laid = try layOut {
            let spoken = listening(to: Silence())
                .accessibilityAddTraits(traits)
                .accessibilityLabel(Text("a"))
                .accessibilityHint(Text("b"))
                .accessibilityValue(Text("c"))
                .accessibilityCustomContent("d", "e")
                .accessibilityInputLabels(["f"])
            spoken.focusable(true)
                .onKeyPress { _ in .handled }
                .onSubmit {}
                .badge(badge)
                .scrollTargetBehavior(behavior)
                .onReceive(timer) { _ in }
                .modifier(Grow())
        }
        #expect(laid["a"] == [1, 1, 3, 4])
    }

    @Test func releasedValuesKeepTheirMeaning() throws {
        var first = PublishedCount()
        let second = first
        first.count = 1
        #expect(second.count == 0)
        #expect(String(try AttributedString(markdown: "*a*").characters) == "a")
        #expect(LocalizedStringResource("a", table: nil, comment: "").key == "a")
        #expect(LocalizedStringResource("a", defaultValue: "b", table: nil, comment: "").key == "a")
    }

    @Test func theSiteOfAnyViewCanBeAssigned() {
        func located(_ view: some View) -> some View {
            var view = view
            view._site = _SourceSite(file: "A.swift", line: 7, column: 1)
            return view
        }
        #expect(located(Text("a"))._site.position?.line == 7)
    }

    @Test func aCanvasTakesItsReleasedFilters() throws {
        let laid = try layOut(10, 10) {
            Canvas { context, size in
                context.addFilter(
                    .shadow(color: .black, radius: 1, x: 0, y: 0, options: .shadowOnly)
                )
                context.fill(Path(CGRect(origin: .zero, size: size)), with: .color(.red))
            }
        }
        #expect(!laid.commands.isEmpty)
    }
}
