internal import CCodecs
import FigmentDrawing

/// Draws an SVG document, or one element of it.
package struct SVGDecoder: PictureDecoder {
    /// The part of the document that is drawn.
    package let bounds: CGRect
    package let isVector: Bool = true
    private let file: EncodedPicture
    private let element: String?

    /// With the `id` of an element, the picture is just large enough for what that element paints.
    package init(_ file: EncodedPicture, id: String? = nil) throws(Diagnostic) {
        let element = id.map { "#" + $0 }
        var found = ccodecs_rect()
        try file.read(as: .svg) { ccodecs_svg_bounds($0, element, &found, &$1) }
        self.file = file
        self.element = element
        bounds = CGRect(x: found.x, y: found.y, width: found.width, height: found.height)
    }

    package var size: CGSize { bounds.size }

    package func decode(near wanted: RasterSize) throws(Diagnostic) -> DecodedPicture {
        let area = ccodecs_rect(
            x: bounds.minX,
            y: bounds.minY,
            width: bounds.width,
            height: bounds.height
        )
        var bitmap = Bitmap(clear: wanted)
        try file.read(as: .svg) { bytes, failure in
            bitmap.withCodecImage { ccodecs_svg_draw(bytes, element, area, $0, &failure) }
        }
        bitmap.convertFromCairo()
        return DecodedPicture(bitmap, warning: element == nil && hasText ? Self.textCaveat : nil)
    }

    private var hasText: Bool {
        let tag = Array("<text".utf8)
        return Data(file.bytes).range(of: Data(tag)) != nil
    }

    private static let textCaveat: Diagnostic = .note(
        "the SVG file holds text, which is drawn in this machine's fonts",
        hint: "convert the text to outlines, so that the picture is the same everywhere"
    )
}

/// Draws the first page of a PDF document.
struct PDFDecoder: PictureDecoder {
    let size: CGSize
    let isVector: Bool = true
    private let file: EncodedPicture

    init(_ file: EncodedPicture) throws(Diagnostic) {
        var page = ccodecs_rect()
        try file.read(as: .pdf) { ccodecs_pdf_bounds($0, &page, &$1) }
        self.file = file
        size = CGSize(width: page.width, height: page.height)
    }

    func decode(near wanted: RasterSize) throws(Diagnostic) -> DecodedPicture {
        var bitmap = Bitmap(clear: wanted)
        try file.read(as: .pdf) { bytes, failure in
            bitmap.withCodecImage { ccodecs_pdf_draw(bytes, $0, &failure) }
        }
        bitmap.convertFromCairo()
        return DecodedPicture(bitmap)
    }
}
