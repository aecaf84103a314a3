import Figment
import Testing

/// Each modifier is held against arithmetic, or against another way to say the same thing.
@MainActor struct ModifierEffectTests {
    private let red = Pixel(red: 255, green: 0, blue: 0)
    private let pureRed = Color(red: 1, green: 0, blue: 0)

    private func render(_ view: some View, onPhone: Bool = false) throws -> Rendering {
        let options = RenderOptions {
            $0.scale = 1
            $0.size = ProposedViewSize(width: 200, height: nil)
            if onPhone {
                $0.device = .iPhone16
            }
        }
        return try ImageRenderer(content: view, options: options).render()
    }

    private func screen(@ViewBuilder _ content: () -> some View) throws -> Bitmap {
        try render(NavigationStack { content() }, onPhone: true).bitmap
    }

    private func sheet(@ViewBuilder _ content: @escaping () -> some View) throws -> Bitmap {
        try screen { Color.white.sheet(isPresented: .constant(true), content: content) }
    }

    private func frame(named name: String, in view: some View) throws -> CGRect {
        try #require(try render(view).frames.views.first { $0.name == name }).frame
    }

    private func box(_ name: String, width: CGFloat = 10) -> some View {
        pureRed.frame(width: width, height: 10).accessibilityIdentifier(name)
    }

    private func firstPaintedColumn(inBottomHalfOf bitmap: Bitmap) -> Int? {
        let rows = bitmap.height / 2 + 2..<bitmap.height
        return (0..<bitmap.width).first { x in rows.contains { bitmap[x, $0].alpha > 0 } }
    }

    // MARK: Text and labels

    @Test func aShortLineMovesByHalfAndByAllOfItsSlack() throws {
        let text = Text("HHHHHHHHHH\nH")
        let slack = try render(text).size.width - render(Text("H")).size.width
        let starts = try [TextAlignment.leading, .center, .trailing]
            .map { try render(text.multilineTextAlignment($0)).bitmap }
            .map { CGFloat(try #require(firstPaintedColumn(inBottomHalfOf: $0))) }
        #expect(abs(starts[1] - starts[0] - slack / 2) <= 1)
        #expect(abs(starts[2] - starts[0] - slack) <= 1)
    }

    @Test func aLabelsTitleFollowsTheReservedWidthAndTheSpacing() throws {
        let label = Label(title: { box("title") }, icon: { box("icon") })
            .labelReservedIconWidth(30)
            .labelIconToTitleSpacing(7)
        #expect(try frame(named: "icon", in: label).minX == 10)
        #expect(try frame(named: "title", in: label).minX == 37)
    }

    @Test func hiddenLabelsAreHiddenInEitherSpelling() throws {
        let toggle = Toggle("Sound", isOn: .constant(true))
        let hidden = try render(toggle.labelsVisibility(.hidden))
        #expect(try hidden.bitmap == render(toggle.labelsHidden()).bitmap)
        #expect(hidden.size.width == 49)
    }

    @Test func aFlexibleButtonFillsTheWidth() throws {
        let button = Button("Go") {}.buttonStyle(.bordered)
        #expect(try render(button.buttonSizing(.flexible)).size.width == 200)
    }

    // MARK: Styles

    private struct BareGroupBox: GroupBoxStyle {
        func makeBody(configuration: Configuration) -> some View { configuration.content }
    }

    private struct BareLabeledContent: LabeledContentStyle {
        func makeBody(configuration: Configuration) -> some View { configuration.content }
    }

    private struct BareDisclosureGroup: DisclosureGroupStyle {
        func makeBody(configuration: Configuration) -> some View { configuration.content }
    }

    private struct BareControlGroup: ControlGroupStyle {
        func makeBody(configuration: Configuration) -> some View { configuration.content }
    }

    private struct BareForm: FormStyle {
        func makeBody(configuration: Configuration) -> some View { configuration.content }
    }

    @Test func aCustomStyleReplacesAllOfAContainersOwnLook() throws {
        let content = box("content")
        let styled: [AnyView] = [
            AnyView(GroupBox("Title") { content }.groupBoxStyle(BareGroupBox())),
            AnyView(LabeledContent("Title") { content }.labeledContentStyle(BareLabeledContent())),
            AnyView(
                DisclosureGroup("Title") { content }.disclosureGroupStyle(BareDisclosureGroup())
            ),
            AnyView(ControlGroup { content }.controlGroupStyle(BareControlGroup())),
            AnyView(Form { content }.formStyle(BareForm())),
        ]
        for view in styled {
            #expect(try render(view).bitmap == render(content).bitmap)
        }
    }

    @Test func aMenuInButtonStyleLooksLikeAButton() throws {
        let menu = Menu("Sort") { Text("By name") }.menuStyle(.button).buttonStyle(.bordered)
        #expect(try render(menu).bitmap == render(Button("Sort") {}.buttonStyle(.bordered)).bitmap)
    }

    // MARK: Lists

    @Test func anItemTintColorsTheIcon() throws {
        let label = Label(title: { Text("a") }, icon: { Rectangle().frame(width: 10, height: 10) })
        #expect(try screen { List { label.listItemTint(pureRed) } }.pixels.contains(red))
        #expect(try !screen { List { label } }.pixels.contains(red))
    }

    @Test func aRowThatCannotBeDeletedHasNoRedButton() throws {
        func hasRed(isDisabled: Bool) throws -> Bool {
            let rows = ForEach(0..<1) { _ in Text("a").deleteDisabled(isDisabled) }
                .onDelete { _ in }
            let list = try screen { List { rows }.environment(\.editMode, .constant(.active)) }
            return list.pixels.contains { $0.red > 240 && $0.green < 80 }
        }
        #expect(try [false, true].map(hasRed) == [true, false])
    }

    @Test func aProminentHeaderIsBlack() throws {
        func hasBlack(_ prominence: Prominence) throws -> Bool {
            let list = try screen {
                List { Section("HILL") { box("row") }.headerProminence(prominence) }
            }
            return list.pixels.contains(Pixel(red: 0, green: 0, blue: 0))
        }
        #expect(try [Prominence.standard, .increased].map(hasBlack) == [false, true])
    }

    // MARK: Bars

    @Test func theOldSpellingsOfTitlesAndItemsDrawAsTheNew() throws {
        let old = try screen {
            Color.white.navigationBarTitle(Text("Inbox"), displayMode: .inline)
                .navigationBarItems(trailing: box("item"))
        }
        let new = try screen {
            Color.white.navigationTitle("Inbox").toolbarTitleDisplayMode(.inline)
                .toolbar { box("item") }
        }
        #expect(old == new && new.pixels.contains(red))
    }

    @Test func aHiddenBarLeavesItsRoomToTheContent() throws {
        let titled = pureRed.navigationTitle("Inbox")
        let bare = try screen { pureRed }
        #expect(try screen { titled } != bare)
        #expect(try screen { titled.navigationBarHidden(true) } == bare)
        #expect(try screen { titled.toolbarVisibility(.hidden, for: .navigationBar) } == bare)
    }

    @Test func aBarsBackgroundShowsOnlyWhenItIsVisible() throws {
        let content = Color.white.navigationTitle("Inbox")
            .toolbarBackground(pureRed, for: .navigationBar)
        let shown = content.toolbarBackgroundVisibility(.visible, for: .navigationBar)
        #expect(try screen { content }[5, 70] != red)
        #expect(try screen { shown }[5, 70] == red)
    }

    @Test func aDarkBarHasAWhiteTitle() throws {
        let content = pureRed.ignoresSafeArea().navigationTitle("Inbox")
            .toolbarBackground(pureRed, for: .navigationBar)
            .toolbarBackgroundVisibility(.visible, for: .navigationBar)
        let white = Pixel(red: 255, green: 255, blue: 255)
        #expect(try !screen { content }.pixels.contains(white))
        #expect(
            try screen { content.toolbarColorScheme(.dark, for: .navigationBar) }.pixels
                .contains(white)
        )
    }

    @Test func aHiddenBackButtonLeavesTheBarOfARootScreen() throws {
        func pushed(hidesBack: Bool) throws -> Bitmap {
            try screen {
                Color.white.navigationDestination(isPresented: .constant(true)) {
                    Color.white.navigationTitle("Next").navigationBarBackButtonHidden(hidesBack)
                }
            }
        }
        let root = try screen { Color.white.navigationTitle("Next") }
        #expect(try pushed(hidesBack: true) == root)
        #expect(try pushed(hidesBack: false) != root)
    }

    @Test func aContainerBackgroundFillsTheScreen() throws {
        let picture = try screen { Text("a").containerBackground(pureRed, for: .navigation) }
        #expect([picture[5, 5], picture[5, 845]] == [red, red])
    }

    // MARK: Presentations

    @Test func aSheetTakesItsBackgroundCornersAndGrabber() throws {
        func half(radius: CGFloat, grabber: Visibility = .hidden) throws -> Bitmap {
            try sheet {
                Text("a").presentationDetents([.medium]).presentationBackground(pureRed)
                    .presentationCornerRadius(radius).presentationDragIndicator(grabber)
            }
        }
        let square = try half(radius: 0)
        let top = try #require((0..<square.height).first { square[196, $0] == red })
        #expect(square[2, top + 2] == red)
        #expect(try half(radius: 40)[2, top + 2] != red)
        #expect(square[196, top + 7] == red)
        #expect(try half(radius: 0, grabber: .visible)[196, top + 7] != red)
    }

    @Test func anInspectorOnAPhoneIsASheet() throws {
        let inspected = try screen {
            Color.white.inspector(isPresented: .constant(true)) { box("a") }
        }
        #expect(try inspected == sheet { box("a") })
    }

    @Test func anActionSheetIsAConfirmationDialog() throws {
        let old = try screen {
            Color.white.actionSheet(isPresented: .constant(true)) {
                ActionSheet(title: Text("Sure?"), buttons: [.default(Text("Yes")), .cancel()])
            }
        }
        let new = try screen {
            Color.white.confirmationDialog(
                "Sure?",
                isPresented: .constant(true),
                titleVisibility: .visible
            ) {
                Button("Yes") {}
            }
        }
        #expect(try old == new && old != screen { Color.white })
    }
}
