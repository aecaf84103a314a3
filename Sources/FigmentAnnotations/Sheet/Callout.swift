import FigmentLayout

/// The way from something on the stage to its label: straight out by one side.
struct Route {
    var anchor: CGPoint
    var side: Side
}

/// A label outside the stage, with a leader to what it names.
struct Callout {
    var label: AnnotationLabel
    var route: Route
    var leader: Sheet.Line
}

extension Sheet {
    /// How far outside all else a leader may bend.
    private static let bendDistance: CGFloat = 3
    /// The least and the most that a leader runs on from there.
    private static let leaderRun: ClosedRange<CGFloat> = 7...40
    /// How far from a label's end a straight leader must meet it.
    private static let labelShoulder: CGFloat = 4

    /// The first of the routes that cross the fewest views, so that a label stays by its own view
    /// when several stand side by side.
    func clearestRoute(_ preferred: Route, or others: [Route]) -> Route {
        func crossings(_ route: Route) -> Int {
            let axis = route.side.axis
            let run = ClosedRange(between: route.anchor[axis], and: route.side.edge(of: stage))
            let level = route.anchor[axis.other]
            // A leader along a neighbour's edge would seem to be about that neighbour too.
            let corridor = CGRect(axis, run, across: (level - 1)...(level + 1))
            return obstacles.viewCount(
                across: corridor,
                from: CGRect(origin: route.anchor, size: .zero)
            )
        }
        return others.reduce(preferred) { best, other in
            crossings(other) < crossings(best) ? other : best
        }
    }

    /// Whether the leader of a callout so far will run through a label there.
    func isOnLeader(_ label: AnnotationLabel, at center: CGPoint) -> Bool {
        let frame = CGRect(center: center, size: label.size)
        return callouts.map(\.route)
            .contains { route in
                let axis = route.side.axis
                let distance =
                    (route.side.edge(of: frame) - route.anchor[axis]) * route.side.outward
                return distance > 0 && frame.span(axis.other).contains(route.anchor[axis.other])
            }
    }

    /// How far a route runs before it leaves the stage.
    func length(of route: Route) -> CGFloat {
        abs(route.side.edge(of: stage) - route.anchor[route.side.axis])
    }

    /// Lines the callouts up along their sides, each as near to its anchor as its neighbours allow.
    mutating func placeCallouts() {
        // The columns come first, so that the rows can keep clear of any that runs past a corner.
        for side in Side.all {
            placeCallouts(on: side)
        }
    }

    private mutating func placeCallouts(on side: Side) {
        let outward = side.axis
        let along = outward.other
        let row = callouts.filter { $0.route.side == side }
            .sorted { $0.route.anchor[along] < $1.route.anchor[along] }
        let wanted = row.map {
            Spreading.Item(
                center: $0.route.anchor[along],
                length: $0.label.size[along] + clearance + 1
            )
        }
        let centers = Spreading.centers(of: wanted)

        // The farther a label has been pushed aside, the longer the leaders run, to keep their
        // slope.
        let detour = zip(wanted, centers).map { abs($0.center - $1) }.max() ?? 0
        let run = min(Self.leaderRun.lowerBound + detour / 3, Self.leaderRun.upperBound)
        let bend = side.edge(of: extent.union(stage)) + side.outward * Self.bendDistance
        let end = bend + side.outward * run

        for (callout, center) in zip(row, centers) {
            let anchor = callout.route.anchor
            let level = anchor[along]
            let meetsLabel =
                abs(level - center) < callout.label.size[along] / 2 - Self.labelShoulder
            let corner = CGPoint(outward, meetsLabel ? end : bend, across: level)
            addLine(from: anchor, to: corner, callout.leader)
            if !meetsLabel {
                addLine(from: corner, to: CGPoint(outward, end, across: center), callout.leader)
            }
            let labelDistance = end + side.outward * callout.label.size[outward] / 2
            add(callout.label, at: CGPoint(outward, labelDistance, across: center))
        }
    }
}
