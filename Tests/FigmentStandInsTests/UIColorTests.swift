import Figment
import FigmentStandIns
import Testing

extension ColorResource {
    fileprivate static let brown = ColorResource(name: "brown", bundle: .main)
}

@MainActor struct UIColorTests {
    private func pixel(of color: UIColor, in appearance: ColorScheme = .light) throws -> Pixel {
        let view = Color(color).frame(width: 1, height: 1).environment(\.colorScheme, appearance)
        return try ImageRenderer(content: view).render().bitmap[0, 0]
    }

    @Test func aNewAlphaReplacesTheOld() throws {
        let faint = UIColor(red: 1, green: 0, blue: 0, alpha: 0.2)
        #expect(try pixel(of: faint.withAlphaComponent(0.8)).alpha == 204)
    }

    @Test func aResolvedColorKeepsItsAppearance() throws {
        let dynamic = UIColor { $0.userInterfaceStyle == .dark ? .white : .black }
        let light = dynamic.resolvedColor(with: UITraitCollection(userInterfaceStyle: .light))
        #expect(try pixel(of: dynamic, in: .dark).red == 255)
        #expect(try pixel(of: light, in: .dark).red == 0)
    }

    @Test func anAssetsNameComesBeforeUIKitsAndUIKitsBeforeCoreGraphics() {
        #expect(Color(.brown) == Color(ColorResource.brown))
        #expect(Color(.brown) != Color(UIColor.brown))
        let red = UIColor(red: 1, green: 0, blue: 0, alpha: 1)
        #expect(Color(.init(red: 1, green: 0, blue: 0, alpha: 1)) == Color(red))
        #expect(Color(red.cgColor) == Color(cgColor: red.cgColor))
    }

    @Test func theComponentsAreReadBack() {
        var red: CGFloat = 0
        var blue: CGFloat = 0
        var alpha: CGFloat = 0
        UIColor(red: 0.25, green: 0, blue: 1, alpha: 0.5)
            .getRed(&red, green: nil, blue: &blue, alpha: &alpha)
        #expect([red, blue, alpha] == [0.25, 1, 0.5])

        var white: CGFloat = 0
        UIColor(white: 0.75, alpha: 1).getWhite(&white, alpha: nil)
        #expect(abs(white - 0.75) < 1e-6)
    }
}
