import Figment
import FigmentComparison
import FigmentImaging

/// Paints one of a job's pictures, and hands it to the store to be written or compared.
@MainActor struct PictureDelivery {
    let job: Job
    let options: FigureOptions
    let variant: Variant
    let picture: LaidOutPicture

    private var figure: LaidOutFigure { picture.figure }

    /// `diagnostics` are the figure's so far, and gain those of this picture.
    func deliver(diagnostics: inout [Diagnostic]) -> PictureResult {
        var result = PictureResult(file: job.fileName(of: variant), variant: variant)
        result.width = figure.canvas.width
        result.height = figure.canvas.height
        diagnostics += figure.warnings
        do {
            let content = try paint(diagnostics: &diagnostics)
            let isRefused = job.setup.isStrict && diagnostics.contains { $0.severity == .warning }
            if !isRefused {
                try store(drawnPicture(content), result: &result, diagnostics: &diagnostics)
            }
        } catch {
            diagnostics.append(error)
        }
        return result
    }

    private func paint(diagnostics: inout [Diagnostic]) throws(Diagnostic) -> DrawnPicture.Content {
        func bitmap(of figure: LaidOutFigure) throws(Diagnostic) -> Bitmap {
            let painted = try figure.bitmap()
            diagnostics += painted.warnings
            return painted.bitmap
        }
        switch variant.format {
        case .png:
            guard let flipbook = picture.animation else { return .bitmap(try bitmap(of: figure)) }
            let frames = try flipbook.frames.map(bitmap)
            let shown = flipbook.order.map { frames[$0] }
            return .document(try AnimatedPNG.encode(shown, frameDuration: Flipbook.frameDuration))
        case .jpeg:
            return .document(try JPEG.encode(bitmap(of: figure.opaque), quality: options.quality))
        case .webp:
            return .document(try WebP.encode(bitmap(of: figure), quality: options.quality))
        case .svg, .pdf:
            let painted = try variant.format == .svg ? figure.svg() : figure.pdf()
            diagnostics += painted.warnings
            return .document(painted.bytes)
        }
    }

    private func drawnPicture(_ content: DrawnPicture.Content) -> DrawnPicture {
        var drawn = DrawnPicture(content, figure: job.name, frames: figure.frames)
        drawn.fonts = figure.fonts
        drawn.assets = figure.assetDigests
        drawn.cairo = LaidOutFigure.cairoVersion
        drawn.instant = figure.readInstant
        drawn.canvas = figure.canvas
        drawn.effort = options.compression
        return drawn
    }

    private func store(
        _ drawn: DrawnPicture,
        result: inout PictureResult,
        diagnostics: inout [Diagnostic]
    ) throws(Diagnostic) {
        let store = job.setup.store
        if case .check(let keepsPictures) = job.setup.action {
            result.outcome = store.judge(
                drawn,
                as: result.file,
                tolerance: options.tolerance,
                scale: variant.scale,
                keepsPictures: keepsPictures
            )
            result.status = .compared
        } else {
            let stored = try store.write(drawn, as: result.file)
            diagnostics += stored.notes
            result.status = stored.isWritten ? .written : .unchanged
        }
    }
}
