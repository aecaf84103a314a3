import FigmentLayout

/// A record's views as their author thinks of them: each one together with its modifiers.
struct ViewOutline {
    struct Item {
        /// The indices in the record of its modifiers from the outside in, and last of the view
        /// itself.
        var layers: [Int] = []
        var parent: Int?
        /// The views that it arranges, and those in its overlays, backgrounds and masks.
        var children: [Int] = []
        /// The modifier that holds it, if it is an overlay, a background or a mask.
        var holder: String?
        /// The name of its outermost custom type, or else SwiftUI's name for it.
        var label: String = ""
        var id: String?
        var name: String?
        /// A hash of all that is in it, but for geometry.
        var structure: Int = 0
        /// A hash of its structure and of every size in it.
        var structureAndSizes: Int = 0
        /// A hash of its structure, sizes and styles.
        var appearance: Int = 0
    }

    let views: [RecordedView]
    /// The whole picture, in the coordinates of the frames.
    private let canvas: CGRect
    /// Each item after its parent.
    private(set) var items: [Item] = []
    private(set) var roots: [Int] = []

    init(_ record: Record) {
        views = record.views
        canvas = record.canvas ?? views.first?.frame ?? .zero
        // For each view, the item that it is a layer of.
        var owners: [Int] = []
        for (index, view) in views.enumerated() {
            let modifier = view.parent.flatMap { views[$0].isModifier ? views[$0] : nil }
            let outer = view.parent.map { owners[$0] }
            // A modifier's first child is the view that it modifies, and comes straight after it.
            if modifier != nil, view.parent == index - 1, let outer {
                owners.append(outer)
            } else {
                owners.append(addItem(in: outer, heldBy: modifier?.kind))
            }
            items[owners[index]].layers.append(index)
        }
        for index in items.indices.reversed() {
            summarize(index)
        }
    }

    subscript(item: Int) -> Item { items[item] }

    /// The item as its parent sees it, modifiers and all.
    func outside(of item: Int) -> RecordedView { views[items[item].layers[0]] }

    /// The view inside the item's modifiers.
    func core(of item: Int) -> RecordedView {
        views[items[item].layers[items[item].layers.count - 1]]
    }

    /// The children that the item lays out, which its overlays, backgrounds and masks are not.
    func arrangedChildren(of item: Int) -> [Int] {
        items[item].children.filter { items[$0].holder == nil }
    }

    /// The item that lays this one out. An overlay, a background or a mask has none, since its size
    /// is no part of another's.
    func container(of item: Int) -> Int? {
        items[item].holder == nil ? items[item].parent : nil
    }

    /// Where the item is in the picture.
    func region(of item: Int) -> PictureRegion? {
        PictureRegion(outside(of: item).frame, in: canvas)
    }

    private mutating func addItem(in parent: Int?, heldBy holder: String?) -> Int {
        let index = items.count
        items.append(Item(parent: parent, holder: holder))
        if let parent {
            items[parent].children.append(index)
        } else {
            roots.append(index)
        }
        return index
    }

    private mutating func summarize(_ index: Int) {
        var item = items[index]
        var structure = Hasher()
        var sizes = Hasher()
        var styles = Hasher()
        var typeName: String?
        for layer in item.layers {
            let view = views[layer]
            typeName = typeName ?? view.typeNames.first
            item.id = item.id ?? view.id
            item.name = item.name ?? view.name
            structure.combine(view.kind)
            structure.combine(view.content)
            sizes.combine(view.horizontal.length)
            sizes.combine(view.vertical.length)
            styles.combine(view.styles.map(\.value))
        }
        item.label = typeName ?? core(of: index).kind
        structure.combine([item.label, item.id, item.name, item.holder])
        for child in item.children {
            structure.combine(items[child].structure)
            sizes.combine(items[child].structureAndSizes)
            styles.combine(items[child].appearance)
        }
        item.structure = structure.finalize()
        sizes.combine(item.structure)
        item.structureAndSizes = sizes.finalize()
        styles.combine(item.structureAndSizes)
        item.appearance = styles.finalize()
        items[index] = item
    }
}
