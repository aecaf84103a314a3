import FigmentLayout

/// Sorts the differences between two outlines into causes, and effects that layout passed on from
/// them.
struct LayoutChanges {
    private(set) var causes: [Finding] = []
    private(set) var effects: [Finding] = []
    /// Whether any view came, went, moved or changed its size.
    private(set) var hasNewFrames: Bool = false
    private let matching: Matching

    init(_ matching: Matching, edits: ViewEdits) {
        self.matching = matching
        noteArrivals()
        noteDepartures()
        causes += matching.reordered.sorted().map { Finding(.new($0), "changed places") }
        causes += edits.assetFindings
        // Views that were plainly rewritten come before those that are only suspected. Of
        // those, a new gap or alignment is better evidence than a new size, which may be an effect.
        var rearrangements: [Finding] = []
        var suspicions: [Finding] = []
        let resizings = Resizings(matching, reshaped: edits.reshaped)
        for pair in matching.pairs {
            let change = ItemChange(pair, in: matching)
            let geometry = GeometryChange(pair, change, in: matching)
            let resizing = resizings.verdicts[pair.new]
            let edited = edits.findings[pair.new] ?? []
            let found = geometry.guides + edited + (resizing?.findings ?? []) + geometry.placement
            if !found.allSatisfy(\.isInferred) {
                causes += found
            } else if geometry.placement.isEmpty {
                suspicions += found
            } else {
                rearrangements += found
            }
            noteEffects(on: pair.new, change, isSizeTold: resizing?.tellsSize == true)
        }
        causes += rearrangements + suspicions
        if causes.isEmpty, let suspect = resizings.lastSuspect {
            causes = [suspect]
            effects.removeAll { $0.subject == suspect.subject && $0.wording == suspect.wording }
        }
    }

    /// Only the outermost of the views that came together is named.
    private mutating func noteArrivals() {
        let new = matching.new
        for item in new.items.indices where matching.origins[item] == nil {
            let parent = new[item].parent
            if let parent, matching.origins[parent] == nil {
                continue
            }
            let detail = matching.isWrapper(item) ? " around views that were there" : ""
            let finding = Finding(.new(item), "was added" + detail, several: "were added" + detail)
            // A custom view knows only the statements of its own body, and not the one that uses
            // it.
            let outside = new.outside(of: item)
            let user = outside.typeNames.isEmpty ? outside : parent.map(new.core)
            causes.append(finding.at(user?.position))
            hasNewFrames = true
        }
    }

    private mutating func noteDepartures() {
        let old = matching.old
        for item in old.items.indices where matching.successors[item] == nil {
            if let parent = old[item].parent, matching.successors[parent] == nil {
                continue
            }
            let detail = matching.isUnwrapped(item) ? " from around its content" : ""
            causes.append(
                Finding(.old(item), "was removed" + detail, several: "were removed" + detail)
            )
            hasNewFrames = true
        }
    }

    private mutating func noteEffects(on item: Int, _ change: ItemChange, isSizeTold: Bool) {
        if change.layers.contains(where: { $0.isMoved || $0.isResized }) {
            hasNewFrames = true
        }
        // A spacer shows nothing, and a background that fills its view repeats what is said of that
        // view.
        guard !change.core.new.isSpacer else { return }
        let isFilling = matching.new[item].holder != nil && change.outside.fillsItsProposal
        let resized = ([change.outside] + change.layers).first(where: \.isResized)
        if let resized, !isSizeTold, !isFilling {
            effects.append(Finding(.new(item), resized.resizing()))
        }
        if change.outside.isMoved, !isFilling, !isCarried(item, change.outside) {
            let direction = ViewChange.direction(change.outside.shift)
            effects.append(Finding(.new(item), Narrator.moved + direction))
        }
    }

    /// Whether a view only moved along with its parent.
    private func isCarried(_ item: Int, _ change: ViewChange) -> Bool {
        guard let parent = matching.new[item].parent, let origin = matching.origins[parent] else {
            return false
        }
        let carrier = ViewChange(
            old: matching.old.core(of: origin),
            new: matching.new.core(of: parent)
        )
        return Axis.allCases.allSatisfy {
            Double.change(from: carrier.shift($0), to: change.shift($0)) == 0
        }
    }
}
