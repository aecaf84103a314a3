import FigmentDrawing

/// Björn Ottosson's perceptual colour space, for mixing.
///
/// Its last step is linear and so makes no difference to a mix. Colours are taken only as far as the step before it:
/// the cube roots of the three cone responses.
enum Oklab {
    typealias Coordinates = (Double, Double, Double)

    static func coordinates(of color: RGBA) -> Coordinates {
        let (r, g, b) = (linear(color.red), linear(color.green), linear(color.blue))
        return (
            cbrt(0.412_221_470_8 * r + 0.536_332_536_3 * g + 0.051_445_992_9 * b),
            cbrt(0.211_903_498_2 * r + 0.680_699_545_1 * g + 0.107_396_956_6 * b),
            cbrt(0.088_302_461_9 * r + 0.281_718_837_6 * g + 0.629_978_700_5 * b)
        )
    }

    static func color(at roots: Coordinates, alpha: Double) -> RGBA {
        let (l, m, s) = (roots.0 * roots.0 * roots.0, roots.1 * roots.1 * roots.1, roots.2 * roots.2 * roots.2)
        return RGBA(
            red: encoded(4.076_741_662_1 * l - 3.307_711_591_3 * m + 0.230_969_929_2 * s),
            green: encoded(-1.268_438_004_6 * l + 2.609_757_401_1 * m - 0.341_319_396_5 * s),
            blue: encoded(-0.004_196_086_3 * l - 0.703_418_614_7 * m + 1.707_614_701_0 * s), alpha: alpha)
    }

    private static func linear(_ value: Double) -> Double {
        value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4)
    }

    private static func encoded(_ value: Double) -> Double {
        value <= 0.003_130_8 ? max(0, value * 12.92) : min(1, 1.055 * pow(value, 1 / 2.4) - 0.055)
    }
}
