import Figment
import Testing

extension View {
    fileprivate func onDevice(
        _ name: String = "iphone-16",
        palette: RenderOptions.Palette = .ios18,
        bezel: Bool = false
    ) throws -> Rendering {
        let device = try #require(RenderOptions.Device(named: name))
        let options = RenderOptions {
            $0.scale = 1
            $0.device = device
            $0.palette = palette
            $0.bezel = bezel
        }
        return try ImageRenderer(content: self, options: options).render()
    }
}

extension Rendering {
    fileprivate var hasPureRed: Bool { bitmap.pixels.contains(Pixel(red: 255, green: 0, blue: 0)) }

    fileprivate func frame(named name: String) throws -> CGRect {
        try #require(frames.views.first { $0.name == name }).frame
    }
}

/// Each option of a screen is held against arithmetic, or against another way to say the same thing.
@MainActor struct ScreenOptionTests {
    private var content: some View { Color.white.accessibilityIdentifier("content") }
    private let pad = "ipad-pro-11-landscape"

    @Test func aResourceTitlesAnAlertAndADialog() throws {
        let title: LocalizedStringResource = "Tea"
        let shown = Binding.constant(true)
        let alert = try Color.white.alert(title, isPresented: shown) {}.onDevice()
        let dialog = try Color.white
            .confirmationDialog(title, isPresented: shown, titleVisibility: .visible) {}
            .onDevice()
        #expect(alert.frames.views.contains { $0.content == "Tea" })
        #expect(dialog.frames.views.contains { $0.content == "Tea" })
    }

    @Test(arguments: [NavigationBarItem.TitleDisplayMode.inline, .large])
    func aSubtitleIsDrawnInTheBar(mode: NavigationBarItem.TitleDisplayMode) throws {
        let subtitle = Text("█").foregroundStyle(Pure.red)
        let titled = content.navigationTitle("Inbox").navigationBarTitleDisplayMode(mode)
        #expect(try !NavigationStack { titled }.onDevice().hasPureRed)
        #expect(try NavigationStack { titled.navigationSubtitle(subtitle) }.onDevice().hasPureRed)
    }

    @Test func anEditorsBackButtonIsTheSameWhateverCameBefore() throws {
        func pushed(from title: String, role: ToolbarRole) throws -> Bitmap {
            let stack = NavigationStack {
                content.navigationTitle(title)
                    .navigationDestination(isPresented: .constant(true)) {
                        content.toolbarRole(role)
                    }
            }
            return try stack.onDevice().bitmap
        }
        #expect(try pushed(from: "In", role: .editor) == pushed(from: "Out", role: .editor))
        #expect(try pushed(from: "In", role: .automatic) != pushed(from: "Out", role: .automatic))
    }

    @Test func aDrawerKeepsTheSearchFieldAboveTheContentUnderGlass() throws {
        func top(_ placement: SearchFieldPlacement) throws -> CGFloat {
            let searched = content.navigationTitle("Inbox")
                .searchable(text: .constant(""), placement: placement)
            return try NavigationStack { searched }.onDevice(palette: .ios26)
                .frame(named: "content").minY
        }
        #expect(try top(.navigationBarDrawer(displayMode: .always)) >= top(.automatic) + 36)
    }

    @Test func anItemWithoutSharedGlassHasNothingBehindIt() throws {
        func isAllGreen(_ visibility: Visibility) throws -> Bool {
            let screen = Pure.green.ignoresSafeArea()
                .toolbar {
                    ToolbarItem { Pure.green.frame(width: 20, height: 20) }
                        .sharedBackgroundVisibility(visibility)
                }
            let pixels = try NavigationStack { screen }.onDevice(palette: .ios26).bitmap.pixels
            return pixels.allSatisfy { $0 == Pixel(red: 0, green: 255, blue: 0) }
        }
        #expect(try [Visibility.hidden, .automatic].map(isAllGreen) == [true, false])
    }

    @Test func anAccessoryLiesBetweenTheContentAndAGlassTabBar() throws {
        let tabs = TabView { Tab("Home", systemImage: "house") { content } }
            .tabViewBottomAccessory {
                Pure.red.frame(width: 20, height: 20).accessibilityIdentifier("accessory")
            }
        let glass = try tabs.onDevice(palette: .ios26)
        let accessory = try glass.frame(named: "accessory")
        #expect(glass.hasPureRed && abs(accessory.midX - 393 / 2) <= 0.5)
        #expect(try glass.frame(named: "content").maxY <= accessory.minY)
        #expect(try !tabs.onDevice(palette: .ios18).hasPureRed)
    }

    @Test func aBackgroundIsDrawnBehindThePageDots() throws {
        func hasDarkening(_ mode: PageIndexViewStyle.BackgroundDisplayMode) throws -> Bool {
            let pages = TabView { ForEach(0..<2) { _ in Pure.red } }
                .tabViewStyle(.page)
                .indexViewStyle(.page(backgroundDisplayMode: mode))
            // The dots are white, so only their background can take any red away.
            return try pages.onDevice().bitmap.pixels.contains { $0.green == 0 && $0.red < 230 }
        }
        #expect(try [.never, .always].map(hasDarkening) == [false, true])
    }

    @Test func aColumnHasTheWidthThatItAsksFor() throws {
        let split = NavigationSplitView(columnVisibility: .constant(.all)) {
            content.navigationSplitViewColumnWidth(222)
        } detail: {
            Pure.red
        }
        #expect(try split.onDevice(pad).frame(named: "content").width == 222)
    }

    @Test func aNavigationViewInStackStyleHasOneColumnOnAnIPad() throws {
        let columns = NavigationView {
            content
            Pure.red
        }
        #expect(try columns.onDevice(pad).hasPureRed)
        #expect(
            try columns.navigationViewStyle(.stack).onDevice(pad).bitmap
                == NavigationStack { content }.onDevice(pad).bitmap
        )
    }

    @Test func eachOverlayOfABezelIsHiddenInItsOwnHalf() throws {
        let whole = try content.onDevice(bezel: true).bitmap
        func changedHalves(_ view: some View) throws -> Set<Int> {
            let pixels = try view.onDevice(bezel: true).bitmap.pixels
            let pairs = zip(pixels, whole.pixels).enumerated()
            return Set(pairs.filter { $1.0 != $1.1 }.map { 2 * $0.offset / pixels.count })
        }
        #expect(try changedHalves(content.statusBarHidden()) == [0])
        #expect(try changedHalves(content.statusBar(hidden: true)) == [0])
        #expect(try changedHalves(content.statusBar(hidden: false)) == [])
        #expect(try changedHalves(content.persistentSystemOverlays(.hidden)) == [1])
    }

    @Test func aProminentBadgeIsOnRed() throws {
        func hasRed(_ prominence: BadgeProminence) throws -> Bool {
            let list = List { Text("Inbox").badge(3).badgeProminence(prominence) }
            return try list.onDevice().bitmap.pixels.contains { $0.red > 240 && $0.green < 80 }
        }
        #expect(try [.standard, .increased].map(hasRed) == [false, true])
    }

    // MARK: What is not drawn

    private func messages(of view: some View) throws -> [String] {
        try NavigationStack { view }.onDevice(pad, palette: .ios26).warnings.map(\.message)
    }

    @Test func whatWouldShowOnIOSAndIsLeftOutIsNamed() throws {
        let namespace = Namespace().wrappedValue
        let cases: KeyValuePairs<String, any View> = [
            "foreground style": content.toolbarForegroundStyle(.red, for: .navigationBar),
            "title's menu": content.toolbarTitleMenu { Text("a") },
            "index": content.sectionIndexLabel("A"),
            "side by side": content.navigationSplitViewStyle(.prominentDetail),
            "full width": content.searchToolbarBehavior(.minimize),
            "softly": content.scrollEdgeEffectStyle(.hard, for: .top),
            "mirror": content.backgroundExtensionEffect(),
            "direction": content.writingDirection(strategy: .contentBased),
            "drawn apart": content.glassEffectUnion(id: 1, namespace: namespace),
        ]
        #expect(try messages(of: content) == [])
        for (words, view) in cases {
            #expect(try messages(of: AnyView(view)).count { $0.contains(words) } == 1, "\(words)")
        }
    }

    @Test func aViewThatWouldFollowAnothersGeometryIsAnError() throws {
        let namespace = Namespace().wrappedValue
        #expect(try messages(of: content.matchedGeometryEffect(id: 1, in: namespace)) == [])
        let error = #expect(throws: Diagnostic.self) {
            try messages(of: content.matchedGeometryEffect(id: 1, in: namespace, isSource: false))
        }
        #expect(error?.message.contains("isSource: false") == true)
    }
}
