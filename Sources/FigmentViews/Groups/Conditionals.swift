/// The view of one of two branches.
public struct _ConditionalContent<TrueContent, FalseContent> {
    enum Branch {
        case first(TrueContent)
        case second(FalseContent)
    }

    let branch: Branch
}

extension _ConditionalContent: View, _Located, _PrimitiveView
where TrueContent: View, FalseContent: View {
    /// A branch has no body.
    public typealias Body = Never

    public func _resolve(in context: _BuildContext, into list: inout _SubviewList) {
        switch branch {
        case .first(let view): context.sibling(0).resolve(view, into: &list)
        case .second(let view): context.sibling(1).resolve(view, into: &list)
        }
    }

    public func _build(in context: _BuildContext, into list: inout _NodeList) {
        list.isDynamic = true
        switch branch {
        case .first(let view): context.sibling(0).build(view, into: &list)
        case .second(let view): context.sibling(1).build(view, into: &list)
        }
    }
}

extension Optional: View, _Located, _PrimitiveView where Wrapped: View {
    /// An optional has no body.
    public typealias Body = Never

    public func _resolve(in context: _BuildContext, into list: inout _SubviewList) {
        if let self {
            context.resolve(self, into: &list)
        }
    }

    public func _build(in context: _BuildContext, into list: inout _NodeList) {
        list.isDynamic = true
        if let self {
            context.build(self, into: &list)
        }
    }
}

/// Any view under one type.
public struct AnyView {
    private let view: any View
    public var _site: _SourceSite = _SourceSite()

    /// Wraps a view.
    public init(_ view: some View) { self.view = view }

    /// Wraps a view.
    public init(erasing view: some View) { self.init(view) }
}

extension AnyView: _PrimitiveView {
    public func _resolve(in context: _BuildContext, into list: inout _SubviewList) {
        context.resolve(view, into: &list)
    }

    public func _build(in context: _BuildContext, into list: inout _NodeList) {
        list.isDynamic = true
        context.build(view, into: &list)
    }
}
