import Figment
import FigmentStandIns
import Testing

@MainActor struct RenderedImageTests {
    private var flag: some View {
        HStack(spacing: 0) {
            Color(red: 1, green: 0, blue: 0).frame(width: 10, height: 6)
            Color(red: 0, green: 0, blue: 1).frame(width: 10, height: 6)
        }
    }

    @Test func aRenderedViewIsShownAsTheViewItself() throws {
        let renderer = _ImageRenderer(content: flag)
        renderer.scale = 3
        let image = try #require(renderer.uiImage)
        #expect(image.size == CGSize(width: 20, height: 6))
        let shown = try ImageRenderer(content: Image(uiImage: image)).render().bitmap
        #expect(try shown == ImageRenderer(content: flag).render().bitmap)
    }

    @Test func itsPixelsCanBeShownAtAnotherScale() throws {
        let renderer = _ImageRenderer(content: flag)
        renderer.scale = 3
        let pixels = try #require(renderer.cgImage)
        #expect(pixels.width == 60 && pixels.height == 18)
        let shown = try ImageRenderer(content: Image(decorative: pixels, scale: 1.5)).render()
        #expect(shown.size == CGSize(width: 40, height: 12))
        #expect(shown.bitmap[19, 11].red == 255 && shown.bitmap[20, 11].blue == 255)
    }

    @Test func aTemplateTakesTheForegroundStyle() throws {
        let image = try #require(_ImageRenderer(content: flag).uiImage)
        let template = Image(uiImage: image.withRenderingMode(.alwaysTemplate))
            .foregroundStyle(Color(red: 0, green: 1, blue: 0))
        let pixels = try ImageRenderer(content: template).render().bitmap.pixels
        #expect(pixels.allSatisfy { $0 == Pixel(red: 0, green: 255, blue: 0) })
    }

    @Test func aViewWithNoAreaGivesNoPicture() {
        #expect(_ImageRenderer(content: EmptyView()).uiImage == nil)
        #expect(UIImage().cgImage == nil)
    }
}
