/// Elements in sets that can be merged, each known by one of its members.
struct DisjointSets<Element: Hashable> {
    private var parents: [Element: Element] = [:]
    private var sizes: [Element: Int] = [:]

    func representative(of element: Element) -> Element {
        var current = element
        while let parent = parents[current] {
            current = parent
        }
        return current
    }

    /// The smaller set goes under the larger, which keeps the way to a representative short.
    mutating func join(_ elements: [Element]) {
        for (one, other) in zip(elements, elements.dropFirst()) {
            let roots = [one, other].map(representative).sorted { size(of: $0) < size(of: $1) }
            if roots[0] != roots[1] {
                parents[roots[0]] = roots[1]
                sizes[roots[1]] = size(of: roots[0]) + size(of: roots[1])
            }
        }
    }

    private func size(of root: Element) -> Int { sizes[root] ?? 1 }
}
