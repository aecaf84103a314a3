import FigmentLayout

extension Sheet {
    /// How far inside its gap a leader starts.
    private static let leaderInset: CGFloat = 4
    /// How far a label may stick out of its gap sideways, and keeps in from the gap's ends.
    private static let labelSlack: CGFloat = 2

    /// Tints spacing, spacers and padding. Of gaps that are alike, only the first is labelled.
    mutating func addGaps(of subjects: Subjects) {
        let gaps = subjects.chosen.flatMap { Gap.all(madeBy: $0, in: subjects) }
            .filter { corners(of: $0.rect, transform: $0.transform) != nil }
        for gap in gaps {
            addBand(gap.rect, transform: gap.transform, color: color(of: gap).opacity(gap.tint))
        }
        var captions: Set<String> = []
        for gap in limited(gaps.filter { captions.insert($0.caption).inserted }) {
            addLabel(for: gap)
        }
    }

    private func color(of gap: Gap) -> RGBA { gap.kind == .padding ? theme.padding : theme.spacing }

    /// The label goes in the gap if it fits there, with or without its first word, and otherwise
    /// outside.
    private mutating func addLabel(for gap: Gap) {
        let color = color(of: gap)
        let area = gap.rect.applying(gap.transform).intersection(stage)
        guard !area.isNull else { return }
        let full = label(gap.caption, on: color)
        for label in [full, label(gap.length.brief, on: color)] {
            if let center = place(for: label, in: area, across: gap.axis.other) {
                return add(label, at: center)
            }
        }

        func leaving(by side: Side) -> Route {
            var anchor = area.middle
            let inset = min(Self.leaderInset, area.size[side.axis] / 2)
            anchor[side.axis] = side.edge(of: area) - side.outward * inset
            return Route(anchor: anchor, side: side)
        }
        let side = Side.nearest(
            to: area,
            in: stage,
            along: gap.axis.other,
            tie: gap.axis == .horizontal
        )
        let route = clearestRoute(leaving(by: side), or: Side.all.map(leaving))
        addDot(at: route.anchor, color: color)
        callouts.append(Callout(label: full, route: route, leader: .leader(color)))
    }

    /// Where a label goes inside an area, if it fits.
    private func place(for label: AnnotationLabel, in area: CGRect, across axis: Axis) -> CGPoint? {
        let size = label.size
        guard size.width <= area.width + Self.labelSlack, size.height <= area.height else {
            return nil
        }
        // It is off centre where there is room, since centre guides run through the middle.
        let room = (area.size[axis] - size[axis]) / 2 - Self.labelSlack
        let step = max(0, min(area.size[axis] / 4, room))
        let places = [-step, step, 0].map { area.middle.moved(by: CGPoint(axis, $0, across: 0)) }
            .filter { hasRoom(for: label, at: $0) }
        return places.first { !isOnLeader(label, at: $0) } ?? places.first
    }
}

extension Gap {
    fileprivate var caption: String { "\(kind.rawValue) \(length.brief)" }

    /// The opacity of its band.
    fileprivate var tint: Double {
        if kind == .spacer {
            return 0.12
        }
        // A sliver needs a stronger tint to be seen at all.
        return length <= 2 ? 0.7 : 0.24
    }
}
