/// A view as layout sees it: something that can be measured, placed and emitted.
///
/// A subclass overrides the methods under "For subclasses". All measuring is left to right;
/// `place(_:at:offering:)` is the one place that mirrors.
package class Node {
    /// The names by which people know a node.
    package struct Names {
        /// The custom views whose body it is, innermost first.
        package var types: [String] = []
        package var id: String?
        package var accessibilityIdentifier: String?
        package var isAnnotationRoot: Bool = false
    }

    private struct GuideQuery: Hashable {
        var key: GuideKey
        var proposal: ProposedViewSize
    }

    package final let kind: NodeKind
    package final let role: ResolvedView.Role
    package final let pass: LayoutPass
    package final let site: _SourceSite
    package final let isMirrored: Bool
    package final var children: [Node]
    package final var names: Names = Names()
    package final var priority: Double = 0
    /// What the node tells its container. These pass through every modifier and through no
    /// container.
    package final var values: LayoutValues = LayoutValues()
    /// The guides that it may have a value for. Asking for any other costs nothing.
    package final var guides: GuideSet = []
    /// Those of them that a user's code may have set.
    final var overriddenGuides: GuideSet = []
    /// Whether it is a spacer, perhaps under modifiers.
    final var isSpacer: Bool = false
    /// Where it was placed, if it was.
    package final private(set) var placement: Placement?
    /// Called once it and all inside it have been placed.
    package final var observers: [(Node) -> Void] = []
    /// What it painted itself when it was last drawn, for the figure's record.
    package final private(set) var marks: [PaintMark] = []

    private var sizes: SizeCache = SizeCache()
    private var guideValues: [GuideQuery: CGFloat?] = [:]

    init(_ kind: NodeKind, role: ResolvedView.Role, children: [Node] = [], in context: NodeContext)
    {
        self.kind = kind
        self.role = role
        self.children = children
        pass = context.pass
        site = context.site
        isMirrored = context.isMirrored
        pass.adopt(self)
    }

    // MARK: For subclasses

    /// The size that it chooses when offered `proposal`.
    func measure(_ proposal: ProposedViewSize) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    /// Its explicit value for a guide that is among its `guides`.
    func measureGuide(_ key: GuideKey, for proposal: ProposedViewSize) -> CGFloat? { nil }

    /// The gaps that it wants to its neighbours.
    package var spacing: ViewSpacing { ViewSpacing() }

    /// Calls `place(_:at:offering:)` for each child that shows.
    func placeChildren(_ placement: Placement) {}

    /// Draws it. By default that draws the children, in the order of their `zIndex`.
    func draw(into emitter: inout Emitter) {
        let isReordered = children.contains { $0.values[ZIndex.self] != 0 }
        var backToFront = children
        if isReordered {
            backToFront.sort { $0.values[ZIndex.self] < $1.values[ZIndex.self] }
        }
        for child in backToFront {
            child.emit(into: &emitter)
        }
    }

    /// The guides by which it aligned a child.
    func alignment(of child: Node) -> [GuideKey] { [] }

    /// For each child, why it got its size and place.
    func explainChildren() -> [[String]] { [] }

    /// Adds what only the subclass knows to its entry in the frame tree.
    func describe(_ view: inout ResolvedView) {}

    // MARK: For parents

    package final func size(for proposal: ProposedViewSize) -> CGSize {
        if let known = sizes.size(for: proposal) {
            return known
        }
        guard pass.canDescend(at: site) else { return .zero }
        pass.computations += 1
        let size = measure(proposal)
        sizes.store(size, for: proposal)
        return size
    }

    package final func dimensions(for proposal: ProposedViewSize) -> ViewDimensions {
        ViewDimensions(of: self, offered: proposal)
    }

    final func explicitGuide(_ key: GuideKey, for proposal: ProposedViewSize) -> CGFloat? {
        guard guides.contains(key.bit) else { return nil }
        let query = GuideQuery(key: key, proposal: proposal)
        if let known = guideValues[query] {
            return known
        }
        guard pass.canDescend(at: site) else { return nil }
        pass.computations += 1
        let value = measureGuide(key, for: proposal)
        guideValues[query] = .some(value)
        return value
    }

    /// Places it as the root of a tree.
    package final func placeAsRoot(offering proposal: ProposedViewSize) {
        let frame = CGRect(origin: .zero, size: size(for: proposal))
        accept(Placement(frame: frame, proposal: proposal))
    }

    /// Places a child at a point in this node's own left-to-right coordinates.
    final func place(
        _ child: Node,
        at origin: CGPoint,
        offering proposal: ProposedViewSize,
        in surroundings: Surroundings? = nil
    ) {
        guard let own = placement else {
            preconditionFailure("a parent is placed before its children")
        }
        let size = child.size(for: proposal)
        var corner = origin
        if isMirrored {
            corner.x = own.frame.size.width - origin.x - size.width
        }
        let frame = CGRect(origin: own.frame.origin.moved(by: corner), size: size)
        let surroundings = surroundings ?? own.surroundings
        child.accept(Placement(frame: frame, proposal: proposal, surroundings: surroundings))
    }

    package final func emit(into emitter: inout Emitter) {
        guard placement != nil, pass.canDescend(at: site) else { return }
        let outerMarks = exchange(&emitter.marks, with: [])
        draw(into: &emitter)
        marks = exchange(&emitter.marks, with: outerMarks)
    }

    /// Its frame once it has been placed.
    package final var frame: CGRect { placement?.frame ?? .zero }

    /// Its size and guides as it was placed.
    final var placedDimensions: ViewDimensions {
        dimensions(for: placement?.proposal ?? .unspecified)
    }

    /// Where a rectangle in the coordinates of frames starts, from this node's top leading corner.
    final func localOrigin(of rect: CGRect) -> CGPoint {
        let x = isMirrored ? frame[.trailing] - rect[.trailing] : rect.origin.x - frame.origin.x
        return CGPoint(x: x, y: rect.origin.y - frame.origin.y)
    }

    /// This node or the first inside it that passes a test, in source order.
    package final func firstDescendant(where isWanted: (Node) -> Bool) -> Node? {
        var pending: [Node] = [self]
        while let next = pending.popLast() {
            if isWanted(next) {
                return next
            }
            pending += next.children.reversed()
        }
        return nil
    }

    /// Whether a node is this one, or lies inside it.
    final func contains(_ node: Node) -> Bool {
        firstDescendant { $0 === node } != nil
    }

    /// Empties the caches of this node and of all inside it.
    final func forgetMeasurements() {
        var pending: [Node] = [self]
        while let next = pending.popLast() {
            next.sizes = SizeCache()
            next.guideValues = [:]
            pending += next.children
        }
    }

    /// Makes it known as the body of a custom view, unless that is its kind already.
    package final func addTypeName(_ name: String) {
        if kind.name != name {
            names.types.append(name)
        }
    }

    package final func warn(_ message: String, hint: String? = nil) {
        pass.warn(.warning(message, at: site.position, hint: hint))
    }

    /// Makes a size from a user's code safe to compute with.
    package final func checked(_ size: CGSize, offered proposal: ProposedViewSize) -> CGSize {
        if size.width >= 0, size.height >= 0 {
            return size
        }
        let isProbe = [proposal.width, proposal.height].contains { $0 == 0 || $0 == .infinity }
        if !isProbe {
            warn("\(kind) chose a size of \(size.width.brief) x \(size.height.brief), so 0 is used")
        }
        func mended(_ axis: Axis) -> CGFloat {
            if size[axis] >= 0 {
                return size[axis]
            }
            // Arithmetic on an infinite probe easily gives NaN, where infinity was meant.
            return size[axis].isNaN && proposal[axis] == .infinity ? .infinity : 0
        }
        return CGSize(width: mended(.horizontal), height: mended(.vertical))
    }

    /// Takes its place, places its children, and tells its observers.
    private func accept(_ placement: Placement) {
        guard pass.canDescend(at: site) else { return }
        self.placement = placement
        placeChildren(placement)
        for observer in observers {
            observer(self)
        }
    }
}
