import FigmentLayout

/// Works out from an item's frames what was done to its guides and its arrangement. A record holds
/// no source, so this is inference.
struct GeometryChange {
    private let pair: Matching.Pair
    private let change: ItemChange
    private let matching: Matching
    private let subject: Finding.Subject

    init(_ pair: Matching.Pair, _ change: ItemChange, in matching: Matching) {
        self.pair = pair
        self.change = change
        self.matching = matching
        subject = .new(pair.new)
    }

    /// A guide that only kept pace with its view's size is no news.
    var guides: [Finding] {
        let outside = change.outside
        return outside.new.guides.filter { !outside.old.guides.contains($0) }
            .compactMap { after in
                let namesake = outside.old.guides.first {
                    $0.name == after.name && $0.axis == after.axis
                }
                guard let before = namesake,
                    Double.change(from: before.value, to: after.value) != 0,
                    outside.growth(after.axis) == 0 || before.isOverridden != after.isOverridden
                else { return nil }
                // It has no topic, so that it is one cause with the modifier that set the guide.
                let step = "went from \(before.value.brief) to \(after.value.brief)"
                return Finding(the: "\(after.name) guide", of: subject, step)
                    .at(outside.new.position).inferred
            }
    }

    /// How it is shifted within its modifiers, how it arranges its children, and how it is aligned
    /// as an overlay or a background.
    var placement: [Finding] {
        var found = change.keptItsModifiers ? shiftsInside : []
        if change.core.old.kind == change.core.new.kind {
            found += arrangement
        }
        if matching.new[pair.new].holder != nil {
            found += alignment(shownBy: change.outside)
        }
        return found
    }

    /// A view that moved within a modifier while both kept their size, as under `offset`.
    private var shiftsInside: [Finding] {
        zip(change.layers, change.layers.dropFirst())
            .compactMap { layer, inner in
                let direction = ViewChange.direction { axis in
                    guard layer.growth(axis) == 0, inner.growth(axis) == 0 else { return 0 }
                    return .change(from: layer.shift(axis), to: inner.shift(axis))
                }
                guard !direction.isEmpty, !layer.new.isPadding else { return nil }
                return Finding(the: ".\(layer.new.kind)", of: subject, "moved it \(direction)")
                    .at(layer.new.position).inferred
            }
    }

    /// A container that aligns or spaces the same children in another way.
    private var arrangement: [Finding] {
        let olds = matching.old.arrangedChildren(of: pair.old)
        let news = matching.new.arrangedChildren(of: pair.new)
        guard let oldFirst = olds.first, let newFirst = news.first else { return [] }
        let first = ViewChange(
            old: matching.old.outside(of: oldFirst),
            new: matching.new.outside(of: newFirst)
        )
        return alignment(shownBy: first) + spacing(from: olds, to: news)
    }

    /// The first gap that changed between two views that were neighbours before too.
    private func spacing(from olds: [Int], to news: [Int]) -> [Finding] {
        guard let axis = change.core.new.stackAxis else { return [] }
        let oldNeighbors = Dictionary(uniqueKeysWithValues: zip(olds, olds.dropFirst()))
        for (left, right) in zip(news, news.dropFirst()) {
            guard let oldLeft = matching.origins[left], let oldRight = matching.origins[right],
                oldNeighbors[oldLeft] == oldRight
            else { continue }
            let before = matching.old.gap(from: oldLeft, to: oldRight, along: axis)
            let after = matching.new.gap(from: left, to: right, along: axis)
            if Double.change(from: before, to: after) != 0 {
                return [
                    Finding(the: "spacing", of: subject, from: before.brief, to: after.brief)
                        .inferred
                ]
            }
        }
        return []
    }

    /// The item's alignment is another, as the guides of a view that it places show.
    private func alignment(shownBy aligned: ViewChange) -> [Finding] {
        let before = aligned.old.guides.map(\.name).joined(separator: " ")
        let after = aligned.new.guides.map(\.name).joined(separator: " ")
        guard before != after, !before.isEmpty, !after.isEmpty else { return [] }
        return [Finding(the: "alignment", of: subject, "went from \(before) to \(after)").inferred]
    }
}

extension ViewOutline {
    /// The room between two neighbours, whichever way the stack runs.
    fileprivate func gap(from first: Int, to second: Int, along axis: Axis) -> Double {
        let one = outside(of: first)[axis]
        let other = outside(of: second)[axis]
        return max(other.start - one.end, one.start - other.end)
    }
}
