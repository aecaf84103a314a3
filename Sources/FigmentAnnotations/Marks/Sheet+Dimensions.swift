import FigmentLayout

/// A view's width or height.
private struct ViewDimension {
    /// What dimensions that would bear the same label have in common.
    struct Likeness: Hashable {
        var axis: Axis
        var hundredths: CGFloat
    }

    var frame: CGRect
    var axis: Axis

    var span: ClosedRange<CGFloat> { frame.span(axis) }
    var likeness: Likeness { Likeness(axis: axis, hundredths: span.length.hundredths) }
}

/// The stretches that dimension lines take up in the lanes on each side, innermost lane first.
private typealias Lanes = [Side: [[ClosedRange<CGFloat>]]]

extension Sheet {
    /// How far the first lane lies from what it measures.
    private static let laneDistance: CGFloat = 12
    /// The room between a view and its extension lines, and around a label on its line.
    private static let dimensionGap: CGFloat = 2

    /// Sets dimension lines in lanes around the stage, the shortest innermost, as on a technical
    /// drawing. Each width and each height is shown once.
    mutating func addDimensions(of subjects: Subjects) {
        let views = subjects.distinct.map { subjects.views[$0] }
        var seen: Set<ViewDimension.Likeness> = []
        let dimensions = views.filter(\.transform.isIdentity)
            .flatMap { view in Axis.allCases.map { ViewDimension(frame: view.frame, axis: $0) } }
            .filter { seen.insert($0.likeness).inserted }
        var lanes = Lanes()
        for dimension in limited(dimensions).sorted(by: { $0.span.length < $1.span.length }) {
            add(dimension, lanes: &lanes)
        }

        var captions: Set<String> = []
        let turned = views.filter {
            !$0.transform.isIdentity && captions.insert($0.sizeCaption).inserted
        }
        for view in limited(turned) {
            addSizeCallout(for: view)
        }
    }

    private mutating func add(_ dimension: ViewDimension, lanes: inout Lanes) {
        let axis = dimension.axis
        let span = dimension.span.clamped(to: stage.span(axis))
        var label = plainLabel(dimension.span.length.brief, in: theme.size)
        label.isTurned = axis == .vertical
        let nearest = Side.nearest(
            to: dimension.frame,
            in: stage,
            along: axis.other,
            tie: axis == .horizontal
        )
        let isBlocked = { [self] (side: Side) in self.isBlocked(dimension, toward: side) }
        let side = isBlocked(nearest) && !isBlocked(nearest.opposite) ? nearest.opposite : nearest

        let length = label.size[axis]
        let center = place(forLength: length, in: span, on: side)
        let taken =
            min(span.lowerBound, center - length / 2)...max(span.upperBound, center + length / 2)

        let besideView = [side, side.opposite]
            .first { side in
                fitsBeside(dimension, on: side, taking: taken, label: label, center: center)
            }
        if isBlocked(side), let besideView {
            let level =
                besideView.edge(of: dimension.frame) + besideView.outward * Self.laneDistance
            draw(dimension, on: besideView, at: level, label: label, center: center)
        } else {
            let level = takeLane(on: side, for: taken, label: label, center: center, lanes: &lanes)
            draw(dimension, on: side, at: level, label: label, center: center)
        }
    }

    /// Whether other views stand between a view and a side of the stage.
    private func isBlocked(_ dimension: ViewDimension, toward side: Side) -> Bool {
        let way = ClosedRange(between: side.edge(of: dimension.frame), and: side.edge(of: stage))
        let area = CGRect(side.axis, way, across: dimension.span)
        return obstacles.viewCount(across: area, from: dimension.frame) > 0
    }

    /// Whether a dimension has room in the gap right beside its view.
    private func fitsBeside(
        _ dimension: ViewDimension,
        on side: Side,
        taking taken: ClosedRange<CGFloat>,
        label: AnnotationLabel,
        center: CGFloat
    ) -> Bool {
        let edge = side.edge(of: dimension.frame)
        let level = edge + side.outward * Self.laneDistance
        let depth = ClosedRange(
            between: edge,
            and: level + side.outward * AnnotationLabel.height / 2
        )
        let area = CGRect(side.axis, depth, across: taken)
        let isEmpty =
            stage.contains(area) && obstacles.viewCount(across: area, from: dimension.frame) == 0
        return isEmpty && hasRoom(for: label, at: CGPoint(dimension.axis, center, across: level))
    }

    /// Takes a stretch of the innermost lane that has it free, and gives where that lane lies.
    private func takeLane(
        on side: Side,
        for taken: ClosedRange<CGFloat>,
        label: AnnotationLabel,
        center: CGFloat,
        lanes: inout Lanes
    ) -> CGFloat {
        let pitch = AnnotationLabel.height + clearance + 1
        var lane = 0
        while true {
            if lanes[side, default: []].count == lane {
                lanes[side, default: []].append([])
            }
            let level =
                side.edge(of: stage) + side.outward * (Self.laneDistance + CGFloat(lane) * pitch)
            let isFree = lanes[side, default: []][lane]
                .allSatisfy { $0.clamped(to: taken).length <= .hair }
            if isFree, hasRoom(for: label, at: CGPoint(side.axis.other, center, across: level)) {
                lanes[side]?[lane].append(taken)
                return level
            }
            lane += 1
        }
    }

    /// Draws the line with its label, and a tick and an extension line at each end that is on
    /// stage.
    private mutating func draw(
        _ dimension: ViewDimension,
        on side: Side,
        at level: CGFloat,
        label: AnnotationLabel,
        center: CGFloat
    ) {
        let axis = dimension.axis
        let span = dimension.span.clamped(to: stage.span(axis))
        let line = Line(color: theme.size, width: 0.5, casing: 0.6)
        let extensionLine = Line(color: theme.size.opacity(0.35), width: line.width)
        addPolyline(span.ends.map { CGPoint(axis, $0, across: level) }, line)

        let edge = onStage(CGPoint(side.axis, side.edge(of: dimension.frame), across: 0))[side.axis]
        let start = edge + side.outward * Self.dimensionGap
        for (end, inward) in zip(dimension.span.ends, [1.0, -1.0] as [CGFloat]) {
            guard abs(end - min(max(end, span.lowerBound), span.upperBound)) < .hair else {
                continue
            }
            // The marks lie just inside the span, so that those of neighbours stay apart.
            let mark = end + inward * line.width / 2
            addLine(
                from: CGPoint(axis, mark, across: start),
                to: CGPoint(axis, mark, across: level),
                extensionLine
            )
            let tick = [level - Self.tickReach, level + Self.tickReach]
            addPolyline(tick.map { CGPoint(axis, mark, across: $0) }, line)
        }
        add(label, at: CGPoint(axis, center, across: level))
    }

    /// Where along a dimension line its label goes: in the middle, or after the end if it is too
    /// long for the line. It moves aside if a callout's leader will cross there.
    private func place(
        forLength length: CGFloat,
        in span: ClosedRange<CGFloat>,
        on side: Side
    ) -> CGFloat {
        let slack = (span.length - length) / 2 - Self.dimensionGap
        let step = min(slack, length + 2 * Self.dimensionGap)
        let overhang = length / 2 + clearance
        let places =
            slack >= 0
            ? [span.middle, span.middle + step, span.middle - step]
            : [span.upperBound + overhang, span.lowerBound - overhang]
        let leaders = callouts.filter { $0.route.side == side }
            .map { $0.route.anchor[side.axis.other] }
        let clear = places.first { place in
            leaders.allSatisfy { abs($0 - place) > length / 2 - Self.dimensionGap }
        }
        return clear ?? places[0]
    }

    /// A view that is scaled or turned has no edges to measure between, so its size in layout is
    /// named.
    private mutating func addSizeCallout(for view: ResolvedView) {
        let side = Side.nearest(to: view.paintedFrame, in: stage, along: .vertical, tie: false)
        let corners = corners(of: view.frame, transform: view.transform)
        let outermost = corners?.max { $0.y * side.outward < $1.y * side.outward }
        let anchor = outermost ?? onStage(view.paintedFrame.middle)
        addDot(at: anchor, color: theme.size)
        let label = plainLabel(view.sizeCaption, in: theme.size)
        callouts.append(
            Callout(
                label: label,
                route: Route(anchor: anchor, side: side),
                leader: .leader(theme.size)
            )
        )
    }
}

extension ResolvedView {
    fileprivate var sizeCaption: String { "\(frame.width.brief) × \(frame.height.brief)" }
}
