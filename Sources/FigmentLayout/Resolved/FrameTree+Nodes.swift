extension FrameTree {
    /// A node that is still to be read, with what its parent knows of it.
    private struct Visit {
        var node: Node
        var parent: Int?
        /// The guides by which the parent aligned it.
        var guides: [GuideKey] = []
        /// The parent's reasons for its size and place.
        var rules: [String] = []
    }

    /// Reads the frames off a placed tree, with source positions and rules if `explains`.
    package init(root: Node, explains: Bool) {
        var views: [ResolvedView] = []
        var pending = [Visit(node: root)]
        while let visit = pending.popLast() {
            let node = visit.node
            guard let placement = node.placement else { continue }
            var view = ResolvedView(node, placement: placement, parent: visit.parent)
            view.guides = visit.guides.compactMap { $0.isPrivate ? nil : node.resolvedGuide($0) }
            if explains {
                let outer = visit.parent.map { views[$0].frame } ?? placement.frame
                let guideRules = view.guides.map { $0.rule(for: placement.frame, in: outer) }
                view.position = node.site.position
                view.rules = visit.rules + guideRules
            }
            // A control is one view, whatever it is made of.
            if view.role != .leaf {
                Self.addVisits(inside: node, at: views.count, explains: explains, to: &pending)
            }
            views.append(view)
        }
        self.init(views: views)
    }

    /// Adds the children last to first, so that the first is read next.
    private static func addVisits(
        inside node: Node,
        at index: Int,
        explains: Bool,
        to pending: inout [Visit]
    ) {
        let rules = explains ? node.explainChildren() : []
        for place in node.children.indices.reversed() {
            let child = node.children[place]
            var visit = Visit(node: child, parent: index, guides: node.alignment(of: child))
            if place < rules.count {
                visit.rules = rules[place]
            }
            pending.append(visit)
        }
    }
}

extension ResolvedView {
    fileprivate init(_ node: Node, placement: Placement, parent: Int?) {
        self.init(kind: node.kind.name, role: node.role, frame: placement.frame, parent: parent)
        typeNames = node.names.types.reversed()
        id = node.names.id
        name = node.names.accessibilityIdentifier
        isAnnotationRoot = node.names.isAnnotationRoot
        proposal = placement.proposal
        transform = placement.surroundings.transform
        site = node.site
        node.describe(&self)
        marks = node.marks
        if role != .modifier, let control = node as? ModifierNode {
            marks += control.marksOfParts(besides: role == .leaf ? [] : node.children)
        }
    }
}

extension ModifierNode {
    /// The marks of the nodes that a control is made of. The `shown` ones have entries of their
    /// own.
    fileprivate func marksOfParts(besides shown: [Node]) -> [PaintMark] {
        var visited = Set(shown.map(ObjectIdentifier.init))
        var pending = [content]
        var marks: [PaintMark] = []
        while let part = pending.popLast() {
            guard visited.insert(ObjectIdentifier(part)).inserted else { continue }
            marks += part.marks
            pending += part.children.reversed()
            if let inner = part as? ModifierNode {
                pending.append(inner.content)
            }
        }
        return marks
    }
}

extension Node {
    fileprivate func resolvedGuide(_ key: GuideKey) -> ResolvedGuide {
        let dimensions = placedDimensions
        let value = dimensions[key]
        let fromStart = isMirrored && key.axis == .horizontal ? frame.size.width - value : value
        return ResolvedGuide(
            name: key.name,
            axis: key.axis,
            value: value,
            line: frame.origin[key.axis] + fromStart,
            isOverridden: overriddenGuides.contains(key.bit) && dimensions[explicit: key] != nil
        )
    }
}

extension ResolvedGuide {
    /// A distance that would be written as 0.
    private static let negligible: CGFloat = 0.005

    /// Such as `center guide at 12, so 4 below the top`.
    fileprivate func rule(for frame: CGRect, in parent: CGRect) -> String {
        let distance = frame.origin[axis] - parent.origin[axis]
        let verb = isOverridden ? "set to" : "at"
        let edge = axis == .vertical ? "top" : "left edge"
        return "\(name) guide \(verb) \(value.brief), so \(place(at: distance)) the \(edge)"
    }

    private func place(at distance: CGFloat) -> String {
        if abs(distance) < Self.negligible {
            return "at"
        }
        let after = axis == .vertical ? "below" : "right of"
        let before = axis == .vertical ? "above" : "left of"
        return "\(abs(distance).brief) \(distance > 0 ? after : before)"
    }
}
