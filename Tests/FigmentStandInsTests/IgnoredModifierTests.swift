import Figment
import FigmentStandIns
import Testing

private struct Word: Identifiable {
    let id: String
}

private struct Sound: AXChartDescriptorRepresentable {
    func makeChartDescriptor() -> AXChartDescriptor {
        let axis = AXCategoricalDataAxisDescriptor(title: "Day", categoryOrder: ["Monday"])
        return AXChartDescriptor(title: "Rain", xAxis: axis, series: [])
    }
}

/// Each test writes its modifiers as an app would, so it also shows that no call is ambiguous.
@MainActor struct IgnoredModifierTests {
    private var square: some View { Color.red.frame(width: 4, height: 4) }
    private let words = [Word(id: "one")]
    private let off = Binding.constant(false)

    private func expectUnchanged(_ view: some View) throws {
        let rendering = try ImageRenderer(content: view).render()
        #expect(try rendering.bitmap == ImageRenderer(content: square).render().bitmap)
        #expect(rendering.warnings == [])
    }

    @Test func whatIsSpokenIsNotDrawn() throws {
        try expectUnchanged(
            square.accessibilityChartDescriptor(Sound())
                .accessibilityZoomAction { action in print(action.direction == .zoomIn) }
                .accessibilityDragPoint(.center, description: "Move")
                .accessibilityDropPoint(.top, description: words[0].id)
                .accessibilityDirectTouch(options: .silentOnTouch)
                .accessibilityActions(category: .edit) { Button("Undo") {} }
                .accessibilityRotor("Words") {
                    ForEach(words) { AccessibilityRotorEntry($0.id, id: $0.id) }
                }
                .accessibilityRotor("Words", entries: words, entryLabel: \.id)
                .accessibilityRotor(.headings(level: .h1), textRanges: [])
        )
    }

    @Test func whatAnswersAHandIsNotDrawn() throws {
        try expectUnchanged(
            square.onPencilDoubleTap { print($0.hoverPose?.location ?? .zero) }
                .onPencilSqueeze { print($0 == .failed) }
                .copyable(["text"])
                .cuttable(for: String.self) { ["text"] }
                .pasteDestination(for: String.self) { print($0) }
                .dropDestination(for: String.self) { _, _ in true }
                .dropDestination(for: String.self) { _, session in print(session.itemsCount) }
                .onModifierKeysChanged(mask: .option) { old, new in print(old, new) }
                .keyboardShortcut("[", modifiers: .command, localization: .custom)
                .gesture(TapGesture(), name: "tap")
                .contextMenu(forSelectionType: String.self) { _ in Button("Open") {} }
        )
    }

    @Test func whatIsClosedIsNotDrawn() throws {
        try expectUnchanged(
            square.dialogIcon(Image(systemName: "star"))
                .dialogSuppressionToggle("Never again", isSuppressed: off)
                .searchPresentationToolbarBehavior(.avoidHidingContent)
                .searchSuggestions(.hidden, for: .content)
                .tabViewCustomization(.constant(TabViewCustomization()))
                .presentationSizing(.form.fitted(horizontal: false, vertical: true))
                .findNavigator(isPresented: off)
                .fileDialogMessage("Choose one")
                .fileExporter(isPresented: off, item: "text") { _ in }
                .fileMover(isPresented: off, files: [URL]()) { _ in }
                .manageSubscriptionsSheet(isPresented: off)
                .quickLookPreview(.constant(nil))
        )
    }

    @Test func aScreenThatOnlyTheSystemDrawsIsAnErrorWhilePresented() {
        let error = #expect(throws: Diagnostic.self) {
            try ImageRenderer(content: square.offerCodeRedemption(isPresented: .constant(true)))
                .render()
        }
        #expect(error?.message == "Figment does not support a presented sheet for offer codes")
    }

    @Test func theDeviceHasNoHaptics() {
        #expect(!CHHapticEngine.capabilitiesForHardware().supportsHaptics)
    }
}
