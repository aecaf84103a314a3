/// A value on its way from a modifier up to a container, such as a title for a navigation bar.
struct HandedUpValue {
    /// Where a value comes from.
    struct Source: Hashable {
        var modifier: Identity
        /// Which of the modifier's values it is.
        var ordinal: Int
    }

    var source: Source
    var value: Any
}

/// The values of one type that the views inside a container hand up while they are built.
///
/// Some views are built only during layout, such as the content of a `GeometryReader` and the rows
/// of a list. Their values come too late for this pass, so they are kept for another.
@MainActor package struct Collected<Value> {
    fileprivate let pass: BuildPass
    fileprivate let identity: Identity

    /// The values in source order, a modifier's after those inside it. Read this once, after the
    /// content has been built.
    package var values: [Value] {
        let early = distinctValues
        let late: [Value] = pass.store.value(at: identity) { [] }
        pass.completions.append { keepValues(after: early.count, usedCount: late.count) }
        return early + late
    }

    /// A modifier on a group is applied to each subview, but its value counts once.
    private var distinctValues: [Value] {
        var sources: Set<HandedUpValue.Source> = []
        return pass.handedUp[identity, default: []]
            .filter { sources.insert($0.source).inserted }
            .compactMap { $0.value as? Value }
    }

    private func keepValues(after earlyCount: Int, usedCount: Int) {
        let late = Array(distinctValues.dropFirst(earlyCount))
        _ = pass.store.exchange(late, at: identity)
        // The values cannot be compared, but they are up to date if the state has not changed.
        let usedStaleValues = usedCount > 0 && !pass.isRepeat
        if late.count != usedCount || usedStaleValues {
            pass.requestRepeat()
        }
    }
}

/// The identity of the nearest container that collects values of a type.
private enum CollectorKey<Value>: EnvironmentKey {
    static var defaultValue: Identity? { nil }
}

extension _BuildContext {
    /// Collects the values of a type from the views that are built in this context from now on.
    package mutating func collect<Value>(_ type: Value.Type) -> Collected<Value> {
        let collector = identity.appending(.storage(for: Collected<Value>.self))
        environment[CollectorKey<Value>.self] = collector
        return Collected(pass: pass, identity: collector)
    }

    /// Hands a value to the nearest container that collects its type, if there is one. A modifier
    /// that hands up several values of one type gives each its own `ordinal`.
    package func handUp<Value>(_ value: @autoclosure () -> Value, ordinal: Int = 0) {
        guard let collector = environment[CollectorKey<Value>.self] else { return }
        let source = HandedUpValue.Source(modifier: identity, ordinal: ordinal)
        let handed = HandedUpValue(source: source, value: value())
        pass.handedUp[collector, default: []].append(handed)
    }
}

extension View {
    /// Hands a value to the nearest container that collects its type. The value may outlive the
    /// pass, so it can hold the context's environment but must not hold the context.
    package func handingUp<Value>(
        _ value: @escaping @MainActor (_BuildContext) -> Value
    ) -> some View {
        marking { _, context in context.handUp(value(context)) }
    }
}
