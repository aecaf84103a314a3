import Figment
import Testing

/// What glass, a button's border and a text editor put behind their content.
@MainActor struct SurfaceTests {
    private var pane: some View { Color.clear.frame(width: 60, height: 40) }

    @Test(arguments: [(Glass.regular.tint(Pure.red), true), (.identity, false)])
    func glassFillsItsShapeAndTakesNoRoom(glass: Glass, isDrawn: Bool) throws {
        let view = pane.glassEffect(glass, in: .rect)
        #expect(try ImageRenderer(content: view).render().size == CGSize(width: 60, height: 40))
        // The pane starts at (20, 30), and its rim is a point wide.
        let corner = try view.painted()[23, 33]
        #expect((corner.red > 230 && corner.green < 30) == isDrawn)
    }

    @Test func glassIsACapsuleUnlessItIsGivenAShape() throws {
        #expect(try pane.glassEffect().painted() == pane.glassEffect(in: .capsule).painted())
        #expect(try pane.glassEffect().painted() != pane.glassEffect(in: .rect).painted())
    }

    @Test func aGlassButtonIsAsLargeAsABorderedOneAndHasItsGlass() throws {
        let button = Button(action: {}, label: { pane })
        let onGlass = button.buttonStyle(.glass(.regular.tint(Pure.red)))
        let bordered = try ImageRenderer(content: button.buttonStyle(.bordered)).render()
        #expect(try ImageRenderer(content: onGlass).render().size == bordered.size)
        let middle = try onGlass.painted()[50, 50]
        #expect(middle.red > 230 && middle.green < 30)
    }

    @Test func aButtonWithCornersOfNoRadiusFillsItsFrame() throws {
        let button = Button(action: {}, label: { pane })
            .buttonStyle(.borderedProminent)
            .tint(Pure.red)
        func corner(radius: CGFloat) throws -> UInt32 {
            let shaped = button.buttonBorderShape(.roundedRectangle(radius: radius))
            return try ImageRenderer(content: shaped).render().bitmap.hex(0, 0)
        }
        #expect(try [0, 10].map(corner) == [0xFF00_00FF, 0])
    }

    @Test func aPlainTextEditorShowsWhatIsBehindIt() throws {
        let editor = TextEditor(text: .constant("")).background(Pure.red)
        #expect(try editor.painted().hex(50, 50) == 0xFFFF_FFFF)
        #expect(try editor.textEditorStyle(.plain).painted().hex(50, 50) == 0xFF00_00FF)
    }
}
