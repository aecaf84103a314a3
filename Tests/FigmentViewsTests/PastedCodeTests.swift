import FigmentViews
import Testing

/// What app code carries beside its layout.
@MainActor struct PastedCodeTests {
    @Test func modifiersOfInteractionLeaveThePictureAlone() throws {
        let press = LongPressGesture().sequenced(before: DragGesture()).onEnded {
            if case .second(true, let drag?) = $0 { Issue.record("a drag of \(drag.translation) was reported") }
        }
        let pinch = MagnifyGesture().simultaneously(with: RotateGesture()).map { $0.first?.magnification }
        let laid = try layOut {
            Box("a", 3, 4)
                .gesture(press, including: .subviews).simultaneousGesture(pinch)
                .onKeyPress(.space) { .handled }.keyboardShortcut("s", modifiers: [.command, .shift])
                .sensoryFeedback(.impact(weight: .heavy), trigger: 0)
                .listRowBackground(Color.blue).presentationDetents([.medium, .height(9)])
                .scrollPosition(id: .constant(Int?.none))
                .alert(isPresented: .constant(false)) { Alert(title: Text("No"), dismissButton: .cancel()) }
                .confirmationDialog("No", isPresented: .constant(false), titleVisibility: .visible) { Box() }
                .onReceive(NotificationCenter.default.publisher(for: Notification.Name("a"))) {
                    Issue.record("\($0.name)")
                }
        }
        #expect(laid.rects.map(\.rect) == [CGRect(x: 0, y: 0, width: 3, height: 4)] && laid.warnings.isEmpty)
    }

    @Test func whatWouldShowIsAnErrorWhileItWould() {
        #expect(
            failure { Box().scrollPosition(id: .constant(3)) }.hasPrefix("Figment does not support a scrollPosition"))
        let alert = Box().alert("Yes", isPresented: .constant(true), presenting: 1) { _ in Box() }
        #expect(failure { alert } == "Figment does not support a presented alert")
    }

    @Test func aCollapsedSectionShowsOnlyItsHeader() throws {
        let laid = try layOut {
            Section(isExpanded: .constant(false)) {
                Box("row", 5, 5)
            } header: {
                Box("head", 2, 2)
            }
        }
        #expect(laid.sides == [2, 2])
    }

    @Test func elementsMoveAndGoByTheirOffsets() {
        var letters = Array("abcde")
        letters.move(fromOffsets: [0, 4], toOffset: 3)
        #expect(String(letters) == "bcaed")
        letters.remove(atOffsets: [1, 2])
        #expect(String(letters) == "bed")
    }

    @Test func aLocalizedStringIsItsKeyWithNumbersFormatted() {
        #expect(String(localized: "**\(1234)** of \("them")") == "**1,234** of them")
        #expect(String(localized: LocalizedStringResource("key", defaultValue: "Words")) == "Words")
    }
}
