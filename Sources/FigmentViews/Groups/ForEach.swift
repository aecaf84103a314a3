/// A view for each element of a collection.
public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content> {
    /// The elements.
    public var data: Data
    /// Makes an element's view.
    public var content: (Data.Element) -> Content
    let identify: (Data.Element) -> ID
    /// What its rows offer while their list is being edited.
    var editActions: RowEditActions = []
    /// Whether a row's implicit tag is its element's offset, and not the element's id.
    var tagsByOffset: Bool = false
    public var _site: _SourceSite = _SourceSite()
}

extension ForEach: View, _Located, _PrimitiveView where Content: View {
    /// A list has no body.
    public typealias Body = Never

    /// Makes views for elements that are told apart by a key path.
    public nonisolated init(
        _ data: Data,
        id: KeyPath<Data.Element, ID>,
        @ViewBuilder content: @escaping (Data.Element) -> Content
    ) {
        self.init(data: data, content: content) { $0[keyPath: id] }
    }

    /// Makes views for identifiable elements.
    public nonisolated init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content)
    where Data.Element: Identifiable, ID == Data.Element.ID {
        self.init(data: data, content: content) { $0.id }
    }

    /// Makes a view for each number in a range. As in SwiftUI, a selection counts these views from
    /// 0, wherever the range starts.
    public nonisolated init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content)
    where Data == Range<Int>, ID == Int {
        self.init(data: data, content: content) { $0 }
        tagsByOffset = true
    }

    /// Makes views from bindings to elements that are told apart by a key path.
    @_disfavoredOverload
    public nonisolated init<C: MutableCollection & RandomAccessCollection>(
        _ data: Binding<C>,
        id: KeyPath<C.Element, ID>,
        @ViewBuilder content: @escaping (Binding<C.Element>) -> Content
    ) where Data == [Binding<C.Element>] {
        self.init(data: Array(data), content: content) { $0.wrappedValue[keyPath: id] }
    }

    public func _resolve(in context: _BuildContext, into list: inout _SubviewList) {
        context.pass.layout.expectViews(data.count, at: context.environment.site)
        let emptyList = list.withoutItems
        var firstOffsets: [ID: Int] = [:]

        func element(at offset: Int) -> Data.Element {
            data[data.index(data.startIndex, offsetBy: offset)]
        }

        func resolveElement(at offset: Int) -> [ResolvedItem] {
            guard !context.hasFailed else { return [] }
            let element = element(at: offset)
            let id = identify(element)
            var context = context
            if let first = firstOffsets[id], first != offset {
                context.reportDuplicate(id, severity: .warning)
                context = context.sibling(offset)
            } else {
                firstOffsets[id] = offset
            }
            var list = emptyList
            let tag = tagsByOffset ? AnyHashable(offset) : AnyHashable(id)
            let view = content(element)
                .transformingTraits { [editActions] traits in
                    traits[ImplicitTag.self] = traits[ImplicitTag.self] ?? tag
                    if !editActions.isEmpty {
                        traits[RowTraits.self].editActions.formUnion(editActions)
                    }
                }
            context.resolve(view, identifiedBy: id, into: &list)
            return list.items
        }

        let elements = UnresolvedElements(
            count: data.count,
            membership: list.membership,
            id: { AnyHashable(identify(element(at: $0))) },
            resolve: resolveElement
        )
        list.items.append(.elements(elements))
    }

    public func _build(in context: _BuildContext, into list: inout _NodeList) {
        list.isDynamic = true
        context.pass.layout.expectViews(data.count, at: context.environment.site)
        // The numbers of a range cannot repeat, which spares most loops the set.
        let mayRepeat = Data.self != Range<Int>.self || ID.self != Int.self
        var seen: Set<ID> = []
        for element in data {
            guard !context.hasFailed else { return }
            let id = identify(element)
            if mayRepeat, !seen.insert(id).inserted {
                context.reportDuplicate(id, severity: .note)
            }
            context.build(content(element), identifiedBy: id, into: &list)
        }
    }
}

extension _BuildContext {
    /// SwiftUI leaves the result undefined: it repeats the first element's view, or drops some.
    fileprivate func reportDuplicate(_ id: some Hashable, severity: Diagnostic.Severity) {
        let subject = recordedText(of: id).map { "the id \($0)" } ?? "the same id"
        let diagnostic = Diagnostic(
            severity,
            "several elements have \(subject); each is drawn, but iOS may repeat or drop them",
            at: environment.site.position,
            hint: "give every element an id of its own"
        )
        pass.layout.warn(diagnostic)
    }
}
