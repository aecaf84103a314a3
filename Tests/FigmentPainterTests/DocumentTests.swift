import FigmentDrawing
import FigmentPainter
import Foundation
import TestSupport
import Testing

struct DocumentTests {
    private let square = DrawCommand.fillRect(rect(10, 10, 10, 10), red)

    private func svg(_ commands: [DrawCommand]) throws -> String {
        String(decoding: try Painter().svg(drawing(commands, scale: 2)).bytes, as: UTF8.self)
    }

    private func pdf(_ commands: [DrawCommand]) throws -> String {
        String(decoding: try Painter().pdf(drawing(commands, scale: 2)).bytes, as: UTF8.self)
    }

    /// What Poppler says of the PDF. Cairo 1.18 compresses the part of the file that holds this.
    private func pdfInfo(_ commands: [DrawCommand]) throws -> String {
        let scratch = try Scratch(["info.txt": ""])
        try scratch.write(Painter().pdf(drawing(commands, scale: 2)).bytes, to: "page.pdf")
        let pdfinfo = Process()
        pdfinfo.executableURL = URL(filePath: "/usr/bin/pdfinfo")
        pdfinfo.arguments = [scratch.path("page.pdf")]
        pdfinfo.standardOutput = FileHandle(forWritingAtPath: scratch.path("info.txt"))
        try pdfinfo.run()
        pdfinfo.waitUntilExit()
        try #require(pdfinfo.terminationStatus == 0)
        return try scratch.text("info.txt")
    }

    @Test func aPageIsMeasuredInPointsAtAnyScale() throws {
        #expect(try svg([square]).contains(#"width="40px" height="40px""#))
        #expect(try pdfInfo([square]).contains(" 40 x 40 pts"))
    }

    @Test func aPDFHasNoDate() throws { #expect(try !pdfInfo([square]).contains("Date")) }

    @Test func theBytesDoNotDependOnWhatWasDrawnBefore() throws {
        let image = DrawCommand.image(checkerboard, in: rect(0, 0, 9, 9), .smooth)
        let picture = drawing(
            with(.group(opacity: 0.5, blendMode: .normal), square, image)
                + with(.mask, image, .beginMask, image)
                + with(.blur(radius: 2, opaque: false), square)
        )
        let painter = Painter()
        let svg = try painter.svg(picture).bytes
        let pdf = try painter.pdf(picture).bytes
        _ = try painter.paint(picture)
        #expect(try painter.svg(picture).bytes == svg && Painter().svg(picture).bytes == svg)
        #expect(try painter.pdf(picture).bytes == pdf && Painter().pdf(picture).bytes == pdf)
    }

    @Test func whatHasAVectorFormStaysVector() throws {
        let shaded = gradient([red, .clear], .linear(start: .zero, end: CGPoint(x: 40, y: 0)))
        let text = DrawCommand.glyphs(
            [PlacedGlyph(squareGlyph, at: CGPoint(x: 2, y: 9), size: 4)],
            .color(blue)
        )
        let commands =
            with(.group(opacity: 0.5, blendMode: .normal), shaded, text)
            + with(.mask, square, .beginMask, shaded)
        #expect(try !svg(commands).contains("<image") && !pdf(commands).contains("/Subtype /Image"))
    }

    @Test func anOpacityIsAppliedOutsideTheScale() throws {
        let lines = try svg(with(.group(opacity: 0.5, blendMode: .normal), square))
            .split(separator: "\n")
        let masked = lines.filter { $0.contains(" mask=") }
        #expect(masked.count == 1 && masked.allSatisfy { $0.hasPrefix("<g mask=") })
    }

    @Test func aFileThatIsDrawnManyTimesAndAtManySizesIsEmbeddedOnce() throws {
        let places = [2, 3, 4]
            .map { side -> DrawCommand in
                let pixels = Array(
                    repeating: Pixel(red: 9, green: 99, blue: 199),
                    count: side * side
                )
                let image = RasterImage(
                    width: side,
                    height: side,
                    pixels: pixels,
                    original: "photo"
                )
                return .image(image, in: rect(CGFloat(side) * 8, 0, 8, 8), .smooth)
            }
        let commands = places + with(.group(opacity: 0.5, blendMode: .normal), places[0])
        #expect(try svg(commands).components(separatedBy: "<image").count == 2)
        #expect(try pdf(commands).components(separatedBy: "/Subtype /Image").count == 2)
    }

    @Test func aShadowIsPixelsBehindAVectorShape() throws {
        let document = try svg(
            with(.shadow(.black, radius: 2, offset: .zero, inner: false), square)
        )
        // Cairo 1.16 writes a colour as a style, and 1.18 as an attribute.
        let redFills = ["fill:rgb(100%,0%,0%)", #"fill="rgb(100%, 0%, 0%)""#]
        #expect(document.contains("<image") && redFills.contains { document.contains($0) })
    }

    @Test func aBlendThatSVGLacksBecomesAPatchNoLargerThanItself() throws {
        let commands =
            [.fillRect(rect(0, 0, 40, 40), blue)]
            + with(.group(opacity: 1, blendMode: .multiply), square)
        let images = try svg(commands).split(separator: "\n").filter { $0.hasPrefix("<image ") }
        #expect(images.count == 1 && images[0].contains(#" width="20" height="20" "#))
        #expect(try pdf(commands).contains("/BM /Multiply"))
    }
}
