internal import CCairo
internal import CPixels
import FigmentDrawing
import FigmentImaging

/// Turns drawings into pixels or documents. It keeps bounded caches between them, so use one for
/// each thread.
package final class Painter {
    /// What painting has cost so far.
    package struct Work {
        /// The shapes, texts and images that were in view.
        package var marks: Int = 0
        /// The pixels of all offscreen layers.
        package var layerPixels: Int = 0
    }

    package internal(set) var work: Work = Work()
    let glyphs: GlyphMasks = GlyphMasks()
    let images: ImageSurfaces = ImageSurfaces()

    /// The version of Cairo in use, on which the pixels of curved edges depend.
    package static let cairoVersion: String = String(cString: cairo_version_string())

    package init() {}

    /// How many glyphs have been filled into masks.
    package var glyphFillCount: Int { glyphs.fillCount }

    /// The drawing's pixels, and a warning for each kind of thing that had to be left out.
    package func paint(
        _ drawing: Drawing
    ) throws(Diagnostic) -> (bitmap: Bitmap, warnings: [Diagnostic]) {
        let (width, height) = try drawing.pixelSize()
        let plan = PaintPlan(drawing)
        // Cairo paints straight into the bitmap's memory, which saves a copy of the picture.
        var pixels = [Pixel](unsafeUninitializedCapacity: width * height) { buffer, count in
            count = width * height
            if let start = buffer.baseAddress {
                memset(start, 0, count * 4)
            }
        }
        var repeatedRows = [Bool](repeating: false, count: height)
        let warnings = try pixels.withUnsafeMutableBufferPointer { buffer throws(Diagnostic) in
            let bytes = UnsafeMutableRawPointer(buffer.baseAddress)?
                .assumingMemoryBound(to: UInt8.self)
            let handle = cairo_image_surface_create_for_data(
                bytes,
                CAIRO_FORMAT_ARGB32,
                Int32(width),
                Int32(height),
                Int32(width * 4)
            )
            let surface = try Surface(owning: handle, width: width, height: height)
            var compositor = Compositor(plan, on: CairoCanvas(surface), painter: self)
            try compositor.run(until: plan.steps.count)
            surface.withPixels { cpixels_straighten($0, &repeatedRows) }
            return compositor.warnings.all
        }
        let bitmap = Bitmap(
            width: width,
            height: height,
            pixels: pixels,
            repeatedRows: repeatedRows
        )
        return (bitmap, warnings)
    }
}
