import FigmentLayout

/// What each item did to its own size: the changes that neither a new proposal from outside nor
/// the item's content accounts for. A record holds no source, so this is inference.
///
/// Items are judged from the inside out, since an edit to one accounts for the new size of the
/// frames around it.
struct Resizings {
    struct Verdict {
        var findings: [Finding] = []
        /// Whether they tell the item's own new size.
        var tellsSize: Bool = false
    }

    /// What is known of all that lies inside a layer.
    struct Content {
        var isEdited: Bool = false
        /// The axes along which some of it changed its length, and may only have taken what it
        /// was offered.
        var stretchedAxes: Set<Axis> = []

        mutating func formUnion(_ other: Content) {
            isEdited = isEdited || other.isEdited
            stretchedAxes.formUnion(other.stretchedAxes)
        }
    }

    /// By the items of the new outline.
    private(set) var verdicts: [Int: Verdict] = [:]
    private var contents: [Int: Content] = [:]
    private let matching: Matching

    /// `reshaped` are the items whose known edits account for any new size of theirs.
    init(_ matching: Matching, reshaped: Set<Int>) {
        self.matching = matching
        for container in containersOfOtherViews {
            contents[container] = Content(isEdited: true)
        }
        for pair in matching.pairs.reversed() {
            var content = contents[pair.new] ?? Content()
            if reshaped.contains(pair.new) {
                content.isEdited = true
            } else {
                verdicts[pair.new] = judge(pair, content: &content)
            }
            if let container = matching.new.container(of: pair.new) {
                contents[container, default: Content()].formUnion(content)
            }
        }
    }

    /// The innermost view that changed its size, for when nothing else explains a new layout.
    /// Layout offers a view its own size when it places it, which can make a cause look like an
    /// effect.
    var lastSuspect: Finding? {
        let resized = matching.pairs.map { (item: $0.new, change: ItemChange($0, in: matching)) }
            .filter { $0.change.layers.contains(where: \.isResized) }
        let containers = Set(resized.compactMap { matching.new.container(of: $0.item) })
        let innermost = resized.filter { !containers.contains($0.item) }
        for (item, change) in innermost where change.core.isResized && change.core.new.isRigid {
            return Finding(.new(item), change.core.resizing()).inferred
        }
        for (item, change) in innermost {
            if let frame = change.layers.last(where: { $0.new.isFrame && $0.isResized }) {
                return Self.resizing(of: frame, along: Axis.allCases, on: item)
            }
        }
        return nil
    }

    /// The items in which a view came or went.
    private var containersOfOtherViews: [Int] {
        let arrivals = matching.new.items.indices.filter { matching.origins[$0] == nil }
        let departures = matching.old.items.indices.filter { matching.successors[$0] == nil }
        let emptied = departures.compactMap(matching.old.container)
        return arrivals.compactMap(matching.new.container)
            + emptied.compactMap { matching.successors[$0] }
    }

    /// Takes what is known of the item's children, and leaves what is known of the whole item.
    private func judge(_ pair: Matching.Pair, content: inout Content) -> Verdict {
        let change = ItemChange(pair, in: matching)
        var verdict = judgeCore(of: pair.new, change)
        let isRearranged = !GeometryChange(pair, change, in: matching).placement.isEmpty
        content.isEdited = content.isEdited || isRearranged || !verdict.findings.isEmpty
        if !change.core.new.isRigid {
            content.stretchedAxes.formUnion(Axis.allCases.filter { change.core.growth($0) != 0 })
        }

        for (layer, inner) in Array(zip(change.layers, change.layers.dropFirst())).reversed() {
            var found: [Finding] = []
            let axes = Axis.allCases.filter { axis in
                layer.choseItsLength(along: axis, around: inner, holding: content)
            }
            if layer.new.isPadding {
                found = layer.paddingFindings(around: inner, on: .new(pair.new))
            } else if !axes.isEmpty {
                found = [Self.resizing(of: layer, along: axes, on: pair.new)]
                let untold = Axis.allCases.filter { !axes.contains($0) }
                let tellsAll = untold.allSatisfy { change.outside.growth($0) == 0 }
                verdict.tellsSize = verdict.tellsSize || tellsAll
            }
            verdict.findings = found + verdict.findings
            content.isEdited = content.isEdited || !found.isEmpty
            content.stretchedAxes.formUnion(layer.axesOfSlack(around: inner))
        }

        if matching.new[pair.new].parent == nil, change.outside.hasNewProposal {
            verdict.findings.insert(Self.newProposal(to: pair.new, change.outside), at: 0)
        }
        return verdict
    }

    /// A view that arranges others has their size, so only a leaf can be at fault.
    private func judgeCore(of item: Int, _ change: ItemChange) -> Verdict {
        let isLeaf = matching.new.arrangedChildren(of: item).isEmpty
        guard isLeaf, change.core.isResized, !change.followsItsProposal else { return Verdict() }
        let finding = Finding(.new(item), change.core.resizing()).inferred
        return Verdict(findings: [finding], tellsSize: true)
    }

    private static func resizing(of layer: ViewChange, along axes: [Axis], on item: Int) -> Finding
    {
        let finding = Finding(
            the: ".\(layer.new.kind)",
            of: .new(item),
            layer.resizing(along: axes)
        )
        return finding.at(layer.new.position).inferred
    }

    private static func newProposal(to item: Int, _ change: ViewChange) -> Finding {
        let step = "went from \(change.old.proposalText) to \(change.new.proposalText)"
        var finding = Finding(.new(item), step)
        finding.wording.before = "the size offered to"
        finding.signature = "size \(step)"
        return finding
    }
}

extension RecordedView {
    /// Whether it never stretches by itself: its size is that of its words or of its children.
    fileprivate var isRigid: Bool {
        isText || stackAxis != nil || ["ZStack", "Grid"].contains(kind)
    }

    /// As the `size` setting is written.
    fileprivate var proposalText: String {
        (horizontal.proposal?.brief ?? "") + "x" + (vertical.proposal?.brief ?? "")
    }
}
