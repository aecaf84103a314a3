import FigmentDrawing

/// What a pen covers, as shapes that all wind one way. It stands in for Cairo's stroker where that would overflow.
struct StrokeOutline {
    private let pen: Pen
    /// To be filled by the non-zero rule.
    private(set) var path: Path = Path()

    init(of line: CenterLine, pen: Pen) {
        self.pen = pen
        for (run, isRing) in line.runs(for: pen) {
            var first: CGPoint?
            var last: CGPoint?
            for (start, end) in zip(run.points, run.points.dropFirst()) where start != end {
                let length = start.span(to: end)
                let direction = CGPoint(x: (end.x - start.x) / length, y: (end.y - start.y) / length)
                addBand(from: start, to: end, direction: direction)
                if let last { addJoin(at: start, from: last, to: direction) }
                (first, last) = (first ?? direction, direction)
            }
            if isRing, let first, let last {
                addJoin(at: run.points[0], from: last, to: first)
            } else {
                addCap(at: run.points[0], direction: first ?? run.direction, sign: -1)
                addCap(at: run.points[run.points.count - 1], direction: last ?? run.direction, sign: 1)
            }
        }
    }

    /// The point so many half-widths along and across a direction.
    private func point(_ origin: CGPoint, _ direction: CGPoint, along: Double = 0, across: Double = 0) -> CGPoint {
        CGPoint(
            x: origin.x + (direction.x * along - direction.y * across) * pen.width / 2,
            y: origin.y + (direction.y * along + direction.x * across) * pen.width / 2)
    }

    private mutating func addPolygon(_ corners: [CGPoint]) {
        path.elements += [.move(to: corners[0])] + corners.dropFirst().map { .line(to: $0) } + [.closeSubpath]
    }

    private mutating func addBand(from start: CGPoint, to end: CGPoint, direction: CGPoint) {
        addPolygon([
            point(start, direction, across: -1), point(end, direction, across: -1),
            point(end, direction, across: 1), point(start, direction, across: 1),
        ])
    }

    private mutating func addCap(at end: CGPoint, direction: CGPoint, sign: Double) {
        let tip = point(end, direction, along: sign)
        switch pen.cap {
        case .butt: break
        case .round: addDisc(at: end)
        case .square: addBand(from: sign > 0 ? end : tip, to: sign > 0 ? tip : end, direction: direction)
        }
    }

    private mutating func addJoin(at corner: CGPoint, from before: CGPoint, to after: CGPoint) {
        let cosine: Double = before.x * after.x + before.y * after.y
        let sine: Double = before.x * after.y - before.y * after.x
        // The steps of a curve turn so little that every kind of join looks alike.
        if pen.join == .round, cosine < 0.99 { return addDisc(at: corner) }
        let outside = sine > 0 ? -1.0 : 1.0
        var corners = [corner, point(corner, before, across: outside), point(corner, after, across: outside)]
        if pen.join == .miter, pen.miterLimit * pen.miterLimit * (1 + cosine) >= 2 {
            corners.insert(point(corner, before, along: abs(sine) / (1 + cosine), across: outside), at: 2)
        }
        addPolygon(sine > 0 ? corners : corners.reversed())
    }

    private mutating func addDisc(at center: CGPoint) {
        let handle = 0.552_284_7
        var direction = CGPoint(x: 1, y: 0)
        path.elements.append(.move(to: point(center, direction, along: 1)))
        for _ in 0..<4 {
            path.elements.append(
                .curve(
                    to: point(center, direction, across: 1),
                    control1: point(center, direction, along: 1, across: handle),
                    control2: point(center, direction, along: handle, across: 1)))
            direction = CGPoint(x: -direction.y, y: direction.x)
        }
        path.elements.append(.closeSubpath)
    }
}
