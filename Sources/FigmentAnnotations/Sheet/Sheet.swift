import FigmentLayout

/// The annotations of one figure as they are gathered: bands at the back, then lines, then labels.
struct Sheet {
    /// How a line is drawn.
    struct Line {
        var color: RGBA
        var width: CGFloat
        var dash: [CGFloat] = []
        /// The opacity of the paper-coloured edge that keeps it visible on any sample.
        var casing: Double = 0

        /// A guide, or a measure to one.
        static func guide(_ color: RGBA, width: CGFloat = 1) -> Line {
            Line(color: color, width: width, casing: 0.7)
        }

        /// A thin line from a label to what it names.
        static func leader(_ color: RGBA, isDashed: Bool = false) -> Line {
            Line(color: color, width: 0.5, dash: isDashed ? [2, 1.5] : [], casing: 0.5)
        }
    }

    /// The width of the paper-coloured ring around a dot.
    private static let dotCasing: CGFloat = 0.75
    /// No line reaches further than this from its path, casing included.
    private static let lineReach: CGFloat = 2

    /// Holds the picture and the frames that are shown.
    let stage: CGRect
    let scale: CGFloat
    let theme: Theme
    let typesetter: any Typesetter
    let obstacles: Obstacles

    /// Holds everything that has been drawn.
    private(set) var extent: CGRect = .null
    var callouts: [Callout] = []
    /// The labels that were left out because there were too many.
    var omittedLabels: Int = 0

    private var labelFrames: [CGRect] = []
    /// The area that each straight piece of line, and each dot, may paint.
    private var lineAreas: [CGRect] = []
    private var bands: [DrawCommand] = []
    private var casings: [DrawCommand] = []
    private var lines: [DrawCommand] = []
    private var labels: DisplayList = DisplayList()

    init(
        stage: CGRect,
        scale: CGFloat,
        theme: Theme,
        typesetter: any Typesetter,
        obstacles: Obstacles
    ) {
        self.stage = stage
        self.scale = scale
        self.theme = theme
        self.typesetter = typesetter
        self.obstacles = obstacles
    }

    /// Lines and their casings are cut away under the letters that they touch, and so seem to pass
    /// behind them.
    var commands: [DrawCommand] {
        var uncovered = obstacles.outlines(touching: lineAreas)
        guard !uncovered.isEmpty else { return bands + casings + lines + labels.commands }
        uncovered.addRect(extent.grown(by: Self.lineReach))
        let behindLetters: DrawCommand = .push(.clip(uncovered, FillStyle(eoFill: true)))
        return bands + [behindLetters] + casings + lines + [.pop] + labels.commands
    }

    /// The least distance between labels, with a pixel to spare for snapping.
    var clearance: CGFloat { 1.5 + 1 / scale }

    mutating func addBand(_ rect: CGRect, transform: CGAffineTransform, color: RGBA) {
        guard let corners = corners(of: rect, transform: transform) else { return }
        var path = Path()
        path.addLines(corners.map(snapped))
        bands.append(.fill(path, .color(color), FillStyle()))
        extent = extent.union(path.boundingRect)
    }

    /// Draws a line that, if it is horizontal or vertical, stops short of the sample's letters.
    mutating func addLine(from start: CGPoint, to end: CGPoint, _ line: Line) {
        guard let axis = Axis.allCases.first(where: { start[$0.other] == end[$0.other] }) else {
            return addPolyline([start, end], line)
        }
        let level = start[axis.other]
        let span = ClosedRange(between: start[axis], and: end[axis])
        for piece in obstacles.pieces(of: span, along: axis, at: level) {
            addPolyline(piece.ends.map { CGPoint(axis, $0, across: level) }, line)
        }
    }

    /// Draws through the points, with horizontal and vertical parts on whole pixels.
    mutating func addPolyline(_ points: [CGPoint], _ line: Line, isClosed: Bool = false) {
        let width = max(1, (line.width * scale).rounded(.toNearestOrEven)) / scale
        var path = Path()
        path.addLines(points.map { snapped($0, forLineWidth: width) })
        if isClosed {
            path.closeSubpath()
        }
        let style = StrokeStyle(lineWidth: width, dash: line.dash)
        lines.append(.stroke(path, .color(line.color), style, antialiased: true))
        if line.casing > 0 {
            let edge = max(1, (scale / 2).rounded(.down)) / scale
            let casingStyle = StrokeStyle(lineWidth: width + 2 * edge)
            let color = theme.paper.opacity(line.casing)
            casings.append(.stroke(path, .color(color), casingStyle, antialiased: true))
        }
        let corners = points + (isClosed ? points.prefix(1) : [])
        for (start, end) in zip(corners, corners.dropFirst()) {
            let piece = CGRect(origin: start, size: .zero).union(CGRect(origin: end, size: .zero))
            lineAreas.append(piece.grown(by: Self.lineReach))
        }
        extent = extent.union(path.boundingRect)
    }

    mutating func addDot(at point: CGPoint, radius: CGFloat = 1.25, color: RGBA) {
        let center = snapped(point, forLineWidth: 1 / scale)
        let rect = CGRect(center: center, size: CGSize(width: 2 * radius, height: 2 * radius))
        let ring = Path(ellipseIn: rect.grown(by: Self.dotCasing))
        casings.append(.fill(ring, .color(theme.paper), FillStyle()))
        lines.append(.fill(Path(ellipseIn: rect), .color(color), FillStyle()))
        lineAreas.append(ring.boundingRect)
        extent = extent.union(rect)
    }

    mutating func add(_ label: AnnotationLabel, at center: CGPoint) {
        var frame = CGRect(center: center, size: label.size)
        frame.origin = snapped(frame.origin)
        label.draw(in: frame, scale: scale, into: &labels)
        labelFrames.append(frame)
        extent = extent.union(frame)
    }

    /// Whether a label there would keep clear of all the others.
    func hasRoom(for label: AnnotationLabel, at center: CGPoint) -> Bool {
        let frame = CGRect(center: center, size: label.size).grown(by: clearance)
        return !labelFrames.contains(where: frame.intersects)
    }

    /// The corners of a frame where it is painted, cut to the stage unless it is turned or scaled.
    func corners(of frame: CGRect, transform: CGAffineTransform) -> [CGPoint]? {
        let rect = transform.isIdentity ? frame.intersection(stage) : frame
        guard !rect.isNull, stage.grown(by: 1).contains(rect.applying(transform)) else {
            return nil
        }
        let corners = [
            CGPoint(x: rect.minX, y: rect.minY),
            CGPoint(x: rect.maxX, y: rect.minY),
            CGPoint(x: rect.maxX, y: rect.maxY),
            CGPoint(x: rect.minX, y: rect.maxY),
        ]
        return corners.map { $0.applying(transform) }
    }

    /// The nearest point of the stage, or of a margin around it.
    func onStage(_ point: CGPoint, margin: CGFloat = 0) -> CGPoint {
        let area = stage.grown(by: margin)
        return CGPoint(
            x: min(max(area.minX, point.x), area.maxX),
            y: min(max(area.minY, point.y), area.maxY)
        )
    }

    /// The nearest corner of a pixel.
    private func snapped(_ point: CGPoint) -> CGPoint {
        CGPoint(x: (point.x * scale).rounded() / scale, y: (point.y * scale).rounded() / scale)
    }

    /// The nearest point on which a line of this width covers whole pixels.
    private func snapped(_ point: CGPoint, forLineWidth width: CGFloat) -> CGPoint {
        // Just under a half, so that a tie always goes the same way in spite of rounding errors.
        let nearlyHalf: CGFloat = 0.499_999
        func snap(_ value: CGFloat) -> CGFloat {
            let edge = (value - width / 2) * scale
            return (edge + nearlyHalf).rounded(.down) / scale + width / 2
        }
        return CGPoint(x: snap(point.x), y: snap(point.y))
    }
}
