import Figment
import FigmentImaging

/// What a figure's settings come to: which pictures it gets, and how each is drawn and compared.
struct FigureOptions: Equatable, Sendable {
    /// The change that one setting makes.
    typealias Override = @Sendable (inout FigureOptions) -> Void

    /// What all of its pictures have in common.
    var drawing: RenderOptions = RenderOptions()
    var scales: [Double]?
    var appearances: [ColorScheme]?
    var formats: [Format] = [.png]
    /// How much detail a JPEG or WebP file keeps, from 1 to 100.
    var quality: Int = 85
    var compression: PNG.Effort = .quick
    var sweep: Sweep?
    /// It becomes an instant only once the time zone is known, which any source may give.
    var now: WrittenDate?
    var tolerance: Tolerance = .exact

    /// Each picture that the figure gets, unless its traits say otherwise.
    var variants: [Variant] {
        let usual = Framing(drawing)
        let scales = scales ?? [usual.scale]
        var variants: [Variant] = []
        for format in formats {
            // A vector file has no scale, so there is one, laid out at the largest.
            let wanted = format.isRaster ? scales : Array(scales.sorted().suffix(1))
            for appearance in appearances ?? [usual.appearance] {
                variants += wanted.map {
                    Variant(format: format, appearance: appearance, scale: $0)
                }
            }
        }
        return variants
    }

    /// How one of the pictures is drawn.
    func options(for variant: Variant) -> RenderOptions {
        var options = drawing
        options.scale = scales == nil ? nil : CGFloat(variant.scale)
        options.appearance = variant.appearance
        options.now = now?.date(in: drawing.timeZone)
        return options
    }
}
