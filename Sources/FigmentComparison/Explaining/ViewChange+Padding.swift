import FigmentLayout

/// How the room that a `padding` leaves has changed.
extension ViewChange {
    private static let edgeNames: [String] = ["top", "left", "bottom", "right"]

    /// One finding for the edges that changed alike.
    func paddingFindings(around inner: ViewChange, on subject: Finding.Subject) -> [Finding] {
        let before = old.insets(around: inner.old)
        let after = new.insets(around: inner.new)
        let changed = before.indices.filter { Double.change(from: before[$0], to: after[$0]) != 0 }
        let alike = Dictionary(grouping: changed) { [before[$0].brief, after[$0].brief] }
        return alike.values.sorted { $0[0] < $1[0] }
            .map { edges in
                let isAllRound = edges.count == Self.edgeNames.count
                let property =
                    isAllRound ? "padding" : edges.listed { Self.edgeNames[$0] } + " padding"
                let oldInset = before[edges[0]].brief
                let newInset = after[edges[0]].brief
                let finding = Finding(the: property, of: subject, from: oldInset, to: newInset)
                return finding.at(new.position)
            }
    }
}

extension RecordedView {
    /// The room at the top, left, bottom and right of a view inside this one.
    fileprivate func insets(around inner: RecordedView) -> [Double] {
        [
            inner.vertical.start - vertical.start,
            inner.horizontal.start - horizontal.start,
            vertical.end - inner.vertical.end,
            horizontal.end - inner.horizontal.end,
        ]
    }
}
