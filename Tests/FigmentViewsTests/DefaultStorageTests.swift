import FigmentViews
import Testing

@MainActor struct DefaultStorageTests {
    private struct Stored: View {
        @AppStorage("defaultStorageWidth") private var width = 1.0

        var body: some View { Box("a", width, 1) }
    }

    @Test func aPropertyWithNoStoreReadsTheDefaultOne() throws {
        let suite = PictureDefaults.suite(named: "group")
        suite.set(7.0, forKey: "defaultStorageWidth")
        #expect(try layOut { Stored().defaultAppStorage(suite) }.size.width == 7)
        #expect(try layOut { Stored() }.size.width == 1)
    }
}
