@_exported import FigmentLayout
@_exported import Observation

/// A piece of a picture, described by other views.
@MainActor @preconcurrency public protocol View {
    /// The type of the view that describes this one.
    associatedtype Body: View

    /// The view that describes this one.
    @ViewBuilder var body: Body { get }

    /// The statement that made the view. A view that has no room for it takes that of the view
    /// around it.
    nonisolated var _site: _SourceSite { get }

    /// Gives the view its site, if it has room for one and none yet. A setter would cost each of a
    /// user's views a coroutine, which is slow to compile.
    nonisolated mutating func _locate(at site: _SourceSite)

    /// Appends the view's subviews to a list, without building them.
    func _resolve(in context: _BuildContext, into list: inout _SubviewList)

    /// Appends the view's nodes to a list.
    func _build(in context: _BuildContext, into list: inout _NodeList)
}

extension View {
    /// The setter is released API. Since it is no requirement, a user's view pays nothing for it.
    public nonisolated var _site: _SourceSite {
        get { _SourceSite() }
        set { _locate(at: newValue) }
    }

    public nonisolated mutating func _locate(at site: _SourceSite) {}

    public func _resolve(in context: _BuildContext, into list: inout _SubviewList) {
        if list.keepsCustomViewWhole {
            list.append(self, in: context)
        } else {
            context.resolveBody(of: self, into: &list) { $0.body }
        }
    }

    public func _build(in context: _BuildContext, into list: inout _NodeList) {
        context.buildBody(of: self, into: &list) { $0.body }
    }
}

/// A view that has room for the statement that made it. It must store its `_site`, since the setter
/// that `View` supplies would only lead back to `_locate`.
public protocol _Located {
    var _site: _SourceSite { get set }
}

extension View where Self: _Located {
    public nonisolated mutating func _locate(at site: _SourceSite) {
        if !_site.isKnown {
            _site = site
        }
    }
}

/// A view that makes its own nodes, and so has no body.
public protocol _PrimitiveView: View, _Located where Body == Never {}

extension _PrimitiveView {
    /// One that only groups others stores no site.
    public nonisolated var _site: _SourceSite {
        get { _SourceSite() }
        set {}
    }

    /// Never called.
    public var body: Never { preconditionFailure("\(Self.self) has no body") }

    /// A leaf or a container is one subview.
    public func _resolve(in context: _BuildContext, into list: inout _SubviewList) {
        list.append(self, in: context)
    }
}

extension Never: View {
    /// No view.
    public typealias Body = Never
    /// Never called.
    public var body: Never { self }
}
