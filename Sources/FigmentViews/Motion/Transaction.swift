/// The circumstances of a change.
public struct Transaction: Sendable {
    /// The animation that would be used.
    public var animation: Animation?
    /// Whether animations would be turned off.
    public var disablesAnimations: Bool = false
    /// Whether it is one of a stream of changes, as from a slider.
    public var isContinuous: Bool = false
    /// Whether a gesture's velocity would carry into the animation.
    public var tracksVelocity: Bool = false

    /// Makes a transaction.
    public init(animation: Animation? = nil) { self.animation = animation }
}

/// Makes a change, at once.
public func withAnimation<Result>(
    _ animation: Animation? = .default,
    _ body: () throws -> Result
) rethrows -> Result {
    try body()
}

/// Makes a change, at once.
public func withTransaction<Result>(
    _ transaction: Transaction,
    _ body: () throws -> Result
) rethrows -> Result {
    try body()
}

/// Makes a change, at once.
public func withTransaction<Result, Value>(
    _ keyPath: WritableKeyPath<Transaction, Value>,
    _ value: Value,
    _ body: () throws -> Result
) rethrows -> Result {
    try body()
}

/// When an animation counts as over.
public struct AnimationCompletionCriteria: Hashable, Sendable {
    /// One of SwiftUI's criteria.
    public static let logicallyComplete: Self = Self(), removed: Self = Self()
}

/// Makes a change, at once. The completion never runs: it belongs to a later frame, and often
/// starts the next animation.
public func withAnimation<Result>(
    _ animation: Animation? = .default,
    completionCriteria: AnimationCompletionCriteria = .logicallyComplete,
    _ body: () throws -> Result,
    completion: @escaping () -> Void
) rethrows -> Result {
    try body()
}

extension View {
    /// Applies the modifiers of `body`, with no animation.
    public func transaction(
        _ transform: @escaping (inout Transaction) -> Void,
        @ViewBuilder body: (PlaceholderContentView<Self>) -> some View
    ) -> some View {
        body(PlaceholderContentView(self))
    }

    /// Does nothing.
    public func transaction(_ transform: @escaping (inout Transaction) -> Void) -> some View {
        self
    }
    /// Does nothing.
    public func transaction(
        value: some Equatable,
        _ transform: @escaping (inout Transaction) -> Void
    ) -> some View {
        self
    }
}
