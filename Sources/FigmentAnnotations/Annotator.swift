import FigmentLayout

/// Draws a figure's layout over it, in a picture that grows to hold the labels.
package struct Annotator {
    /// A drawing with annotations.
    package struct Result {
        package let drawing: Drawing
        /// How far the sample has moved to make room for them.
        package let shift: CGPoint
        package var warnings: [Diagnostic] = []
    }

    /// The room between the outermost annotation and the picture's edge.
    private static let border: CGFloat = 6
    /// The room beside a sample that holds nearly any labels, on both sides together.
    private static let usualLabelRoom: CGFloat = 180

    /// The names of the only guides to draw, or `nil` for all that explain something.
    package var guideNames: [String]?
    /// Whether the picture is wider than its sample by a fixed amount, if its labels allow.
    /// Pictures of equally wide samples then keep one scale when a page fits them into columns.
    package var reservesLabelRoom: Bool = false

    private let kinds: AnnotationKinds
    private let background: RGBA
    private let theme: Theme
    private let typesetter: any Typesetter

    /// The colours follow `background` where that hides the page, and `isDark` where it does not.
    package init(kinds: AnnotationKinds, isDark: Bool, background: RGBA, typesetter: any Typesetter)
    {
        self.kinds = kinds
        self.background = background
        self.typesetter = typesetter
        theme = Theme(on: background, isDark: isDark)
    }

    /// The drawing with its annotations. `origin` is where the root view's top left corner lies in
    /// the drawing.
    package func annotate(_ drawing: Drawing, frames: FrameTree, origin: CGPoint) -> Result {
        // A drawing that cannot be painted is left for the painter to refuse, in terms of its own
        // size.
        guard !kinds.isEmpty, let pixels = try? drawing.pixelSize() else {
            return Result(drawing: drawing, shift: .zero)
        }
        let picture = CGRect(
            x: 0,
            y: 0,
            width: CGFloat(pixels.width) / drawing.scale,
            height: CGFloat(pixels.height) / drawing.scale
        )
        let subjects = Subjects(frames, origin: origin, picture: picture)
        var result = compose(drawing, picture: picture, sheet: sheet(for: subjects, over: drawing))
        if kinds.contains(.guides), let guideNames {
            result.warnings = GuideLine.warnings(aboutUnknown: guideNames, in: subjects)
        }
        return result
    }

    private func sheet(for subjects: Subjects, over drawing: Drawing) -> Sheet {
        var sheet = Sheet(
            stage: subjects.stage,
            scale: drawing.scale,
            theme: theme,
            typesetter: typesetter,
            obstacles: Obstacles(subjects, drawnBy: drawing.list)
        )
        if kinds.contains(.frames) {
            sheet.addOutlines(of: subjects)
        }
        // The guides come before the marks whose labels can keep clear of their leaders.
        if kinds.contains(.guides) {
            sheet.addGuides(GuideLine.all(in: subjects, named: guideNames))
        }
        if kinds.contains(.spacing) {
            sheet.addGaps(of: subjects)
        }
        if kinds.contains(.sizes) {
            sheet.addDimensions(of: subjects)
        }
        sheet.placeCallouts()
        sheet.addOmissionNote()
        return sheet
    }

    /// The sample moves by whole pixels and keeps its own edges, so that none of its pixels
    /// changes.
    private func compose(_ drawing: Drawing, picture: CGRect, sheet: Sheet) -> Result {
        let canvas = canvas(around: picture, holding: sheet.extent, scale: drawing.scale)
        let shift = CGPoint(x: -canvas.minX, y: -canvas.minY)
        var surround = Path(canvas)
        surround.addRect(picture)

        var commands: [DrawCommand] = [
            .push(.transform(CGAffineTransform(translation: shift))),
            .fill(surround, .color(background), FillStyle(eoFill: true)),
            .push(.clip(Path(picture), FillStyle())),
        ]
        commands += drawing.list.commands
        commands += [.pop] + sheet.commands + [.pop]
        let annotated = Drawing(
            size: canvas.size,
            scale: drawing.scale,
            list: DisplayList(commands)
        )
        return Result(drawing: annotated, shift: shift)
    }

    /// The whole pixels that the sample and its annotations take, in the sample's coordinates.
    private func canvas(around picture: CGRect, holding extent: CGRect, scale: CGFloat) -> CGRect {
        let needed = picture.union(extent).insetBy(dx: -Self.border, dy: -Self.border)
        func wholePixels(_ length: CGFloat) -> CGFloat { (length * scale).rounded(.up) / scale }
        var left = wholePixels(-needed.minX)
        let top = wholePixels(-needed.minY)
        var width = left + wholePixels(needed.maxX)
        let usualWidth = picture.width + wholePixels(Self.usualLabelRoom)
        if reservesLabelRoom, width < usualWidth {
            // The sample is centred, as far as its labels allow.
            let centered = wholePixels(Self.usualLabelRoom / 2)
            left = min(max(left, centered), left + usualWidth - width)
            width = usualWidth
        }
        return CGRect(x: -left, y: -top, width: width, height: top + wholePixels(needed.maxY))
    }
}
