import FigmentLayout

/// Whose doing a new size is. A record has no source, so this is inferred from what each view was
/// offered.
extension ViewChange {
    /// Whether this modifier's new length is its own doing, and neither its parent's nor its
    /// content's.
    func choseItsLength(
        along axis: Axis,
        around inner: ViewChange,
        holding content: Resizings.Content
    ) -> Bool {
        guard growth(axis) != 0 else { return false }
        guard new.isFrame else { return !hasNewProposal && inner.growth(axis) == 0 }
        if Double.change(from: proposalGrowth(axis), to: growth(axis)) == 0 {
            return false
        }
        guard inner.growth(axis) != 0 else { return true }
        // A frame of a fixed length offers just that to its content.
        guard inner.new[axis].proposal == new[axis].length, !content.isEdited else { return false }
        // A frame with a minimum grows with its content just as a fixed one makes its content grow.
        // So one that fits its content closely is blamed only if it may have stretched that.
        let fitsClosely =
            Double.change(from: inner.old[axis].length, to: old[axis].length) == 0
            || Double.change(from: inner.new[axis].length, to: new[axis].length) == 0
        return !fitsClosely || content.stretchedAxes.contains(axis)
    }

    /// The axes along which this frame has gained or lost room around its content.
    func axesOfSlack(around inner: ViewChange) -> [Axis] {
        guard new.isFrame else { return [] }
        return Axis.allCases.filter { axis in
            growth(axis) != 0 && Double.change(from: inner.growth(axis), to: growth(axis)) != 0
        }
    }

    /// Whether it took just what it was offered, before and after.
    var fillsItsProposal: Bool { Axis.allCases.allSatisfy { fills(along: $0) } }

    fileprivate func fills(along axis: Axis) -> Bool {
        old[axis].proposal == old[axis].length && new[axis].proposal == new[axis].length
    }

    /// Whether the proposal changed, and one of the two proposals is too small for one of the two
    /// lengths.
    fileprivate func isBoundByNewProposal(along axis: Axis) -> Bool {
        guard proposalGrowth(axis) != 0 else { return false }
        guard let before = old[axis].proposal, let after = new[axis].proposal else { return true }
        return max(old[axis].length, new[axis].length) >= min(before, after)
    }
}

extension ItemChange {
    /// Whether this leaf's new size can be put down to a new proposal.
    var followsItsProposal: Bool {
        if (layerWithOffer(along: .horizontal) ?? outside).isBoundByNewProposal(along: .horizontal)
        {
            return true
        }
        // A row offers its own height, which may be this very text's. So a new width is judged by
        // the width alone.
        let hasNewWidth = core.new.isNamedByContent && core.growth(.horizontal) != 0
        let isSqueezed = layerWithOffer(along: .vertical)?.isBoundByNewProposal(along: .vertical)
        return !hasNewWidth && isSqueezed == true
    }

    /// The innermost layer whose proposal says something. A text that is offered exactly its own
    /// length has only been handed back the size that it chose.
    private func layerWithOffer(along axis: Axis) -> ViewChange? {
        core.new.isText ? layers.last { !$0.fills(along: axis) } : core
    }
}
