/// The modifier behind `onAppear` and `onDisappear`. It is private in SwiftUI, but libraries use
/// it.
public struct _AppearanceActionModifier: ViewModifier {
    /// What runs once the view has been placed.
    public var appear: (() -> Void)?
    /// What runs if the view leaves.
    public var disappear: (() -> Void)?

    /// Makes the modifier.
    public init(appear: (() -> Void)? = nil, disappear: (() -> Void)? = nil) {
        self.appear = appear
        self.disappear = disappear
    }

    /// The content with both actions.
    public func body(content: Content) -> some View {
        content.onAppear(perform: appear).onDisappear(perform: disappear)
    }
}

extension View {
    /// Runs an action once the view has been placed, before the picture is drawn.
    public func onAppear(perform action: (() -> Void)? = nil) -> some View {
        watching({ _ in true }, action: { _, _ in action?() })
    }

    /// Runs an action if the view leaves while the figure settles.
    public func onDisappear(perform action: (() -> Void)? = nil) -> some View {
        marking { nodes, context in
            guard let action, let last = nodes.last else { return }
            let store = context.pass.store
            let departure = StateStore.Departure(identity: context.identity, action: action)
            last.observers.append { _ in store.departures.append(departure) }
        }
    }

    /// Runs an action when a value differs from the last pass's, or also at first if `initial`.
    public func onChange<Value: Equatable>(
        of value: Value,
        initial: Bool = false,
        _ action: @escaping (_ oldValue: Value, _ newValue: Value) -> Void
    ) -> some View {
        watching({ _ in value }, initial: initial, action: { action($0 ?? $1, $1) })
    }

    /// Runs an action when a value differs from the last pass's, or also at first if `initial`.
    public func onChange(
        of value: some Equatable,
        initial: Bool = false,
        _ action: @escaping () -> Void
    ) -> some View {
        onChange(of: value, initial: initial) { _, _ in action() }
    }

    /// Runs an action when a value differs from the last pass's, in the old spelling.
    @_disfavoredOverload
    public func onChange<Value: Equatable>(
        of value: Value,
        perform action: @escaping (Value) -> Void
    ) -> some View {
        onChange(of: value) { action($1) }
    }

    /// Reads a value off this view's nodes once they are placed, and queues `action` if it is new.
    func watching<Value: Equatable>(
        _ read: @escaping ([Node]) -> Value,
        initial: Bool = true,
        action: @escaping (_ old: Value?, _ new: Value) -> Void
    ) -> some View {
        marking { slice, context in
            let nodes = Array(slice)
            let pass = context.pass
            let identity = context.identity
            guard let last = nodes.last else { return }
            last.observers.append { _ in
                let value = read(nodes)
                let old = pass.store.exchange(value, at: identity)
                let isNew = old.map { $0 != value } ?? initial
                if isNew {
                    pass.actions.append { action(old, value) }
                }
            }
        }
    }
}
