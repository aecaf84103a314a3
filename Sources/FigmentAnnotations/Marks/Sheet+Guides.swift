import FigmentLayout

extension Sheet {
    /// How far past its container a guide's line is taken before its leader turns a corner.
    private static let guideOverrun: CGFloat = 3
    /// Half the length of the tick at the end of a measure.
    static let tickReach: CGFloat = 3
    /// How far from its view a measure lies if letters keep it from the middle.
    private static let measureDistance: CGFloat = 6

    /// Draws each guide through its container, and how far along it lies in each view that sets it.
    /// No label is repeated: the first line of a name bears it for all.
    mutating func addGuides(_ allLines: [GuideLine]) {
        let lines = allLines.filter(isOnStage)
        for line in lines {
            let ends = ends(of: line)
            addLine(from: ends[0], to: ends[1], .guide(theme.guide))
        }

        var names: Set<String> = []
        for line in limited(lines.filter { names.insert($0.guide.name).inserted }) {
            addName(of: line)
        }

        var captions: Set<String> = []
        for member in limited(lines.flatMap(\.members).filter(\.guide.isOverridden)) {
            let caption = "\(member.guide.name) = \(member.guide.value.brief)"
            addOverride(of: member, caption: captions.insert(caption).inserted ? caption : nil)
        }
    }

    private func isOnStage(_ line: GuideLine) -> Bool {
        let span = stage.grown(by: .hair).span(line.guide.axis)
        return !line.container.transform.isIdentity || span.contains(line.guide.line)
    }

    /// Where the line meets its container's near edge, and its far edge.
    private func ends(of line: GuideLine) -> [CGPoint] {
        let axis = line.guide.axis
        return line.container.frame.span(axis.other).ends
            .map { end in
                onStage(
                    CGPoint(axis, line.guide.line, across: end).applying(line.container.transform)
                )
            }
    }

    /// The label goes on from one end of the line. Where other views are in the way at both ends,
    /// its leader turns a corner and leaves beside the line's own container.
    private mutating func addName(of line: GuideLine) {
        let axis = line.guide.axis
        let frame = line.container.paintedFrame
        let ends = ends(of: line)
        let onward = Side.nearest(to: frame, in: stage, along: axis.other, tie: axis == .vertical)
        let aside = Side.nearest(to: frame, in: stage, along: axis, tie: false)

        func end(toward side: Side) -> CGPoint { ends[side.isFar ? 1 : 0] }
        var corner = end(toward: onward)
        corner[onward.axis] += onward.outward * Self.guideOverrun
        let route = clearestRoute(
            Route(anchor: end(toward: onward), side: onward),
            or: [
                Route(anchor: end(toward: onward.opposite), side: onward.opposite),
                Route(anchor: corner, side: aside),
                Route(anchor: corner, side: aside.opposite),
            ]
        )
        let leader = Line.leader(theme.guide, isDashed: true)
        if route.side.axis == axis {
            addLine(from: end(toward: onward), to: corner, leader)
        }
        callouts.append(
            Callout(label: label(line.guide.name, on: theme.guide), route: route, leader: leader)
        )
    }

    /// Marks the view's stretch of the line, and measures to it from the edge that the guide's
    /// value counts from.
    private mutating func addOverride(of member: GuideLine.Member, caption: String?) {
        let view = member.view
        let guide = member.guide
        let axis = guide.axis
        let span = view.frame.span(axis.other)
        let isMirrored = abs(view.frame.origin[axis] + guide.value - guide.line) > .hair
        let side = Side(axis: axis, isFar: isMirrored)
        let edge = side.edge(of: view.frame)
        let level = measureLevel(for: member, from: edge)
        func point(_ along: CGFloat, _ across: CGFloat) -> CGPoint {
            let point = CGPoint(axis, along, across: across).applying(view.transform)
            return onStage(point, margin: Self.measureDistance + Self.tickReach)
        }
        // It runs on to a measure that lies beside the view.
        let reach = min(span.lowerBound, level)...max(span.upperBound, level)
        let stretch = reach.ends.map { point(guide.line, $0) }
        let tick = [level - Self.tickReach, level + Self.tickReach].map { point(edge, $0) }
        let onGuide = point(guide.line, level)
        let onEdge = point(edge, level)

        let measure = Line.guide(theme.overridden)
        addLine(from: stretch[0], to: stretch[1], .guide(theme.overridden, width: 2))
        addLine(from: onGuide, to: onEdge, measure)
        addLine(from: tick[0], to: tick[1], measure)
        addDot(at: onGuide, radius: 2.5, color: theme.overridden)

        guard let caption else { return }
        // The leader starts from whichever end of the measure is nearer to its side.
        let outer = guide.value < 0 ? onGuide : onEdge
        let inner = guide.value < 0 ? onEdge : onGuide
        let usual = Route(anchor: outer, side: side)
        let opposite = Route(anchor: inner, side: side.opposite)
        let isMuchShorter = 2 * length(of: opposite) < length(of: usual)
        let route =
            isMuchShorter
            ? clearestRoute(opposite, or: [usual]) : clearestRoute(usual, or: [opposite])
        let leader = Line.leader(theme.overridden, isDashed: true)
        callouts.append(
            Callout(label: label(caption, on: theme.overridden), route: route, leader: leader)
        )
    }

    /// Where across a view its measure is drawn: in the middle, or else where no letter is in the
    /// way.
    private func measureLevel(for member: GuideLine.Member, from edge: CGFloat) -> CGFloat {
        let axis = member.guide.axis
        let span = member.view.frame.span(axis.other)
        let run = ClosedRange(between: edge, and: member.guide.line)
        let outward = Side.nearest(to: member.view.frame, in: stage, along: axis.other, tie: true)
        let beside = [outward, outward.opposite]
            .map { $0.edge(of: member.view.frame) + $0.outward * Self.measureDistance }
        // Under a row of words a measure reads as theirs, where between two rows it could be either's.
        let under = axis == .horizontal ? [span.upperBound] : []
        let levels = [span.middle] + under + beside + span.ends
        // The measure's dot lies on the guide, and must not cover a letter either.
        let reach = (run.lowerBound - Self.tickReach)...(run.upperBound + Self.tickReach)
        let clear = levels.first { level in
            obstacles.pieces(of: reach, along: axis, at: level) == [reach]
        }
        return clear ?? span.middle
    }
}
