import FigmentLocalization
import FigmentViews
import Testing

/// What app code carries beside its layout.
@MainActor struct PastedCodeTests {
    @Test func modifiersOfInteractionLeaveThePictureAlone() throws {
        let press = LongPressGesture().sequenced(before: DragGesture())
            .onEnded {
                if case .second(true, let drag?) = $0 {
                    Issue.record("a drag of \(drag.translation) was reported")
                }
            }
        let pinch = MagnifyGesture().simultaneously(with: RotateGesture())
            .map {
                $0.first?.magnification
            }
        let laid = try layOut {
            Box("a", 3, 4)
                .gesture(press, including: .subviews).simultaneousGesture(pinch)
                .onKeyPress(.space) { .handled }
                .keyboardShortcut("s", modifiers: [.command, .shift])
                .sensoryFeedback(.impact(weight: .heavy), trigger: 0)
                .listRowBackground(Color.blue).presentationDetents([.medium, .height(9)])
                .scrollPosition(id: .constant(Int?.none))
                .alert(isPresented: .constant(false)) {
                    Alert(title: Text("No"), dismissButton: .cancel())
                }
                .confirmationDialog("No", isPresented: .constant(false), titleVisibility: .visible)
            { Box() }
                .onReceive(NotificationCenter.default.publisher(for: Notification.Name("a"))) {
                    Issue.record("\($0.name)")
                }
        }
        #expect(
            laid.rects.map(\.rect) == [CGRect(x: 0, y: 0, width: 3, height: 4)]
                && laid.warnings.isEmpty
        )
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

    @Test(arguments: [0, 0.1, 0.4, 0.7, 0.95] as [CGFloat]) func aColourGivesItsHueBack(
        hue: CGFloat
    ) {
        var (found, saturation, brightness): (CGFloat, CGFloat, CGFloat) = (-1, -1, -1)
        UIColor(hue: hue, saturation: 0.5, brightness: 0.8, alpha: 1)
            .getHue(&found, saturation: &saturation, brightness: &brightness, alpha: nil)
        #expect(isNear([found, saturation, brightness], [hue, 0.5, 0.8]))
    }

    @Test func aResolvedColourGoesToAndFromLinearLight() {
        let color = Color.Resolved(colorSpace: .sRGBLinear, red: 0.25, green: 0, blue: 1)
        #expect(
            isNear([CGFloat(color.red), CGFloat(color.linearRed)], [0.5371, 0.25], within: 1e-4)
        )
    }

    @Test func aStyleModifierAloneAppliesToTheForegroundStyle() throws {
        let laid = try layOut { Color.clear.background(.opacity(0.5)).foregroundStyle(.white) }
        #expect(laid.rects.first?.color == .white.opacity(0.5))
    }

    @Test func aLocalizedStringIsItsKeyWithNumbersFormatted() {
        // Outside a view the locale is that of the last figure, which another test drew.
        Translator.current = Translator()
        #expect(String(localized: "**\(1234)** of \("them")") == "**1,234** of them")
        #expect(String(localized: LocalizedStringResource("key", defaultValue: "Words")) == "Words")
    }
}
