import FigmentViews
import Testing

/// A named colour of a fixed size. A side left out is flexible.
private struct Box: View {
    let name: String
    let width: CGFloat?
    let height: CGFloat?

    init(_ name: String = "", _ width: CGFloat? = nil, _ height: CGFloat? = nil) {
        self.name = name
        self.width = width
        self.height = height
    }

    var body: some View {
        Color.red.frame(width: width, height: height).accessibilityIdentifier(name)
    }
}

extension Rendering {
    /// The frame of a named view, as x, y, width and height.
    fileprivate subscript(name: String) -> [CGFloat] {
        guard let frame = views.first(where: { $0.name == name })?.frame else { return [] }
        return [frame.minX, frame.minY, frame.width, frame.height]
    }

    fileprivate func lefts(_ names: String...) -> [CGFloat?] { names.map { self[$0].first } }
}

/// A view that must not be shown.
private struct Unseen: View {
    var body: some View {
        Issue.record("the body of a view that does not show was run")
        return Box("unseen")
    }
}

/// Lays a view out on an iPhone 16, whose safe area runs from 59 to 818 of 852 points.
@MainActor private func onPhone(
    _ name: String = "iphone-16",
    look: Look = .ios18,
    @ViewBuilder _ content: () -> some View
) throws -> Rendering {
    try Rendering { content().onScreen(of: Device(name: name)).environment(\.look, look) }
}

@MainActor struct NavigationTests {
    @Test func aLargeTitleTakesFortyFourAndFiftyTwoPoints() throws {
        let laid = try onPhone("iphone-14") {
            NavigationStack { Box("a").navigationTitle("Title") }
        }
        #expect(laid["a"] == [0, 143, 390, 667], "47 + 44 + 52 above, and 34 below")
    }

    @Test func aHiddenBarAndABarWithNothingInItTakeNoRoom() throws {
        let hidden = try onPhone {
            NavigationStack { Box("a").navigationTitle("Title").toolbar(.hidden) }
        }
        #expect(hidden["a"] == [0, 59, 393, 759])
        #expect(try onPhone { NavigationStack { Box("a") } }["a"] == [0, 59, 393, 759])
    }

    @Test func itemsLieAtTheMarginsAndSwapRightToLeft() throws {
        let screen = NavigationStack {
            Box()
                .toolbar {
                    ToolbarItem(placement: .topBarLeading) { Box("first", 20, 20) }
                    ToolbarItemGroup {
                        Box("second", 30, 20)
                        Box("third", 10, 20)
                    }
                    ToolbarItem(placement: .principal) { Box("title", 50, 20) }
                    ToolbarItem(placement: .keyboard) { Box("keyboard", 5, 5) }
                }
        }
        let laid = try onPhone("iphone-14") { screen }
        #expect(laid.lefts("first", "title", "second", "third") == [16, 170, 310, 364])
        #expect(laid["first"] == [16, 59, 20, 20])
        #expect(laid["keyboard"].isEmpty)
        let mirrored = try onPhone("iphone-14") {
            screen.environment(\.layoutDirection, .rightToLeft)
        }
        #expect(mirrored.lefts("first", "third") == [354, 16])
    }

    @Test func aPathShowsItsLastScreenAndALinkShowsNone() throws {
        let laid = try onPhone {
            NavigationStack(path: .constant([1, 2])) {
                NavigationLink {
                    Unseen()
                } label: {
                    Box("link")
                }
                .navigationDestination(for: Int.self) { Box("screen \($0)") }
            }
        }
        #expect(laid.views.compactMap(\.name) == ["screen 2"])
        #expect(laid.views.contains { $0.kind == "BackButton" })
    }

    @Test func aValueWithNoDestinationIsWarnedOf() throws {
        let laid = try onPhone { NavigationStack(path: .constant(["a"])) { Box() } }
        #expect(
            laid.warnings.map(\.message)
                .contains("no navigationDestination takes the String in the path")
        )
    }

    @Test func anActiveLinkInAListPushesItsScreen() throws {
        let laid = try onPhone {
            NavigationView {
                List {
                    NavigationLink(destination: Box("pushed"), isActive: .constant(true)) {
                        Box("row", 5, 5)
                    }
                }
            }
        }
        #expect(laid.views.compactMap(\.name) == ["pushed"])
        #expect(laid.warnings.isEmpty)
    }

    @Test func aScreenThatAlwaysPushesAnotherIsRefused() {
        struct Endless: View {
            var body: some View {
                Box().navigationDestination(isPresented: .constant(true)) { Endless() }
            }
        }
        let error = #expect(throws: Diagnostic.self) {
            try Rendering { NavigationStack { Endless() } }
        }
        #expect(error?.message.contains("limit of 100 screens") == true)
    }

    @Test func aSplitViewIsAStackOnAPhoneAndColumnsOnAPad() throws {
        func split(selected: Int?) -> some View {
            NavigationSplitView {
                List(selection: .constant(selected)) { Box("row", 5, 5).tag(1) }
            } detail: {
                Box("detail")
            }
        }
        #expect(try onPhone { split(selected: nil) }["detail"].isEmpty)
        #expect(try onPhone { split(selected: 1) }["row"].isEmpty)
        let pad = try onPhone("ipad-pro-11-landscape") { split(selected: 1) }
        let detail = try #require(pad.views.first { $0.name == "detail" }).frame
        #expect(detail.minX == 320 && detail.width == 890)
    }
}

@MainActor struct TabAndPresentationTests {
    private enum Destination { case home, settings }

    @Test func onlyTheSelectedTabRunsItsBody() throws {
        let laid = try onPhone {
            TabView(selection: .constant(Destination.settings)) {
                Tab("Home", systemImage: "house", value: .home) { Unseen() }
                Tab("Settings", systemImage: "gear", value: .settings) { Box("a") }.badge(2)
            }
        }
        #expect(laid["a"] == [0, 59, 393, 710])
        let tagged = try onPhone {
            TabView(selection: .constant(1)) {
                Unseen().tabItem { Text("One") }.tag(0)
                Box("a").tabItem { Text("Two") }.tag(1).toolbar(.hidden, for: .tabBar)
            }
        }
        #expect(tagged["a"] == [0, 59, 393, 759])
    }

    @Test func tabsInALoopKeepTheirLabels() throws {
        let laid = try onPhone {
            TabView(selection: .constant("Two")) {
                ForEach(["One", "Two"], id: \.self) { title in
                    Tab(title, systemImage: "star", value: title) { Box(title) }
                }
            }
        }
        #expect(laid.views.compactMap(\.name) == ["Two"])
        #expect(laid.strings == ["One", "Two"])
    }

    @Test func aSelectionWithNoTagShowsTheFirstTabAndWarns() throws {
        let laid = try onPhone { TabView(selection: .constant("x")) { Box("a").tag(0) } }
        #expect(!laid["a"].isEmpty)
        #expect(laid.warnings.count == 1)
    }

    @Test func aSheetRestsAtItsSmallestDetent() throws {
        let laid = try onPhone {
            Box()
                .sheet(isPresented: .constant(false)) { Unseen() }
                .sheet(isPresented: .constant(true)) {
                    Box("a").presentationDetents([.large, .height(200)])
                }
        }
        #expect(laid["a"] == [0, 618, 393, 200])
    }

    @Test func aCoverFillsTheSafeAreaAndKeepsItsPresentersEnvironment() throws {
        struct Reader: View {
            @Environment(\.isPresented) var isPresented
            @Environment(\.colorScheme) var scheme
            var body: some View { Box("\(isPresented) \(scheme)") }
        }
        let laid = try onPhone {
            Box().fullScreenCover(isPresented: .constant(true)) { Reader() }.colorScheme(.dark)
        }
        #expect(laid["true dark"] == [0, 59, 393, 759])
    }

    @Test func aPopoverThatStaysOneLiesUnderItsAnchor() throws {
        let laid = try onPhone {
            Box("anchor", 20, 20)
                .popover(isPresented: .constant(true)) {
                    Box("a", 100, 60).presentationCompactAdaptation(.popover)
                }
        }
        #expect(laid["anchor"] == [186.5, 428.5, 20, 20])
        #expect(laid["a"] == [146.5, 460.5, 100, 60])
    }

    @Test func anAlertPutsItsCancelButtonFirstOfTwo() throws {
        let laid = try onPhone {
            Box()
                .alert("Title", isPresented: .constant(true)) {
                    Button(role: .destructive, action: {}, label: { Box("delete", 10, 10) })
                    Button(role: .cancel, action: {}, label: { Box("cancel", 10, 10) })
                }
        }
        #expect(laid["cancel"][0] < laid["delete"][0])
        #expect(laid["cancel"][1] == laid["delete"][1])
    }

    @Test func withNoDeviceAPresentationGetsAScreenOfItsOwn() throws {
        let presenter = Box("a", 10, 10).sheet(isPresented: .constant(true)) { Box() }
        let window = presenter.onScreen(of: nil)
        #expect(try Rendering(width: 300) { window }.size == CGSize(width: 300, height: 759))
        #expect(try Rendering { window }.size == CGSize(width: 393, height: 759))
    }
}

@MainActor struct NestedScreenTests {
    @Test func aRelativeFrameMeasuresByTheRoomBetweenTheBars() throws {
        let laid = try onPhone("iphone-14") {
            NavigationStack {
                Box("a").containerRelativeFrame(.vertical) { length, _ in length - 67 }
                    .navigationTitle("Title")
            }
        }
        #expect(laid["a"].last == 600, "844 less 143 above, 34 below and 67")
    }

    @Test func aStackInAColumnOnAPhoneHasOneBarWithABackButton() throws {
        let laid = try onPhone("iphone-14") {
            NavigationSplitView(preferredCompactColumn: .constant(.detail)) {
                Box().navigationTitle("Sidebar")
            } detail: {
                NavigationStack { Box("a").navigationTitle("Detail") }
            }
        }
        #expect(laid["a"] == [0, 143, 390, 667])
        #expect(laid.views.count { $0.kind == "BackButton" } == 1)
    }

    @Test func tabsWithNoTagsAreNumberedFromZero() throws {
        let laid = try onPhone {
            TabView(selection: .constant(1)) {
                Unseen()
                Box("b")
            }
            .tabViewStyle(.page)
        }
        #expect(laid["b"] == [0, 59, 393, 759])
        #expect(laid.warnings.isEmpty)
    }

    @Test func aPadHasItsTabsAtTheTop() throws {
        let laid = try onPhone("ipad-mini") { TabView { Box("a").tabItem { Text("One") } } }
        #expect(laid["a"] == [0, 74, 744, 1039], "24 + 50 above, and 20 below")
    }

    @Test func aLinkIsEnabledOnlyInsideAStack() throws {
        struct Probe: View {
            @Environment(\.isEnabled) var isEnabled
            var body: some View { Box(isEnabled ? "enabled" : "disabled", 1, 1) }
        }
        let link = NavigationLink(value: 1) { Probe() }
        #expect(try !onPhone { link }["disabled"].isEmpty)
        #expect(try !onPhone { NavigationStack { link } }["enabled"].isEmpty)
    }
}

@MainActor struct ScreenOptionTests {
    @Test func groupsAndLoopsHoldToolbarItems() throws {
        struct Items: ToolbarContent {
            var body: some ToolbarContent {
                Group {
                    ToolbarItem(placement: .topBarLeading) { Box("first", 20, 20) }
                    ForEach(["second"], id: \.self) { name in
                        ToolbarItem(placement: .topBarTrailing) { Box(name, 30, 20) }
                    }
                }
            }
        }
        let laid = try onPhone { NavigationStack { Box().toolbar { Items() } } }
        #expect(laid.lefts("first", "second") == [16, 347], "393 - 16 - 30")
    }

    @Test func oneModifierHidesSeveralBars() throws {
        let laid = try onPhone {
            NavigationStack {
                Box("a").navigationTitle("Title")
                    .toolbar { ToolbarItem(placement: .bottomBar) { Box("item", 20, 20) } }
                    .toolbar(.hidden, for: .navigationBar, .bottomBar)
            }
        }
        #expect(laid["a"] == [0, 59, 393, 759])
    }

    @Test func aHiddenEdgeEffectLeavesContentUnfaded() throws {
        func underBar(hidden: Bool) throws -> Bool {
            let laid = try onPhone(look: .ios26) {
                NavigationStack {
                    ScrollView { Color.black.frame(height: 2000) }
                        .defaultScrollAnchor(.center)
                        .scrollEdgeEffectHidden(hidden, for: .top)
                        .navigationTitle("Title")
                }
            }
            return try laid.bitmap()[4, 4].red == 0
        }
        #expect(try underBar(hidden: true))
        #expect(try !underBar(hidden: false))
    }

    @Test(arguments: [
        (PresentationBackgroundInteraction.enabled, false), (.enabled(upThrough: .medium), false),
        (.enabled(upThrough: .height(100)), true), (.automatic, true),
    ])
    func aScreenThatTakesTouchesIsNotDimmed(
        interaction: PresentationBackgroundInteraction,
        isDimmed: Bool
    ) throws {
        let laid = try onPhone {
            Color.white.sheet(isPresented: .constant(true)) {
                Box().presentationDetents([.medium]).presentationBackgroundInteraction(interaction)
            }
        }
        #expect(try (laid.bitmap()[400, 300].red < 255) == isDimmed)
    }

    @Test func aLinkCanLoseItsChevron() throws {
        func chevrons(_ visibility: Visibility) throws -> Int {
            let laid = try onPhone {
                List { NavigationLink("Next", value: 1) }
                    .navigationLinkIndicatorVisibility(visibility)
            }
            return laid.views.count { $0.kind == "Chevron" }
        }
        #expect(try chevrons(.automatic) == 1)
        #expect(try chevrons(.hidden) == 0)
    }

    @Test func aSliderCanLoseItsKnob() throws {
        func isPaintedAboveTrack(_ visibility: Visibility) throws -> Bool {
            let slider = Slider(value: .constant(0.5)).sliderThumbVisibility(visibility)
            return try picture { slider.frame(width: 100) }[100, 16].alpha > 0
        }
        #expect(try isPaintedAboveTrack(.automatic))
        #expect(try !isPaintedAboveTrack(.hidden))
    }

    @Test func aModifierThatIsNotObeyedEarnsANoteOnlyWhereItWouldShow() throws {
        let view = Box().presentationSizing(.page)
        #expect(try onPhone { view }.warnings == [])
        #expect(try onPhone("ipad-pro-11") { view }.warnings.map(\.severity) == [.note])
        let searching = Box()
            .searchable(text: .constant(""), isPresented: .constant(true), prompt: "Find")
        #expect(try onPhone { searching }.warnings.map(\.severity) == [.note])
    }
}
