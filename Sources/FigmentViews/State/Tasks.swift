extension View {
    /// Starts an action when the view appears, and cancels it if the view leaves.
    ///
    /// The `figment` command takes the picture once all that is left of the action is waiting. In
    /// any other program the action never starts.
    public func task(
        name: String? = nil,
        priority: TaskPriority = .userInitiated,
        @_inheritActorContext _ action: @escaping @Sendable () async -> Void
    ) -> some View {
        modifier(TaskModifier(id: true, priority: priority, action: action))
    }

    /// Starts an action when the view appears, and again in place of the old one whenever a value
    /// changes. It runs as far as that of `task(name:priority:_:)` does.
    public func task(
        id value: some Equatable,
        name: String? = nil,
        priority: TaskPriority = .userInitiated,
        @_inheritActorContext _ action: @escaping @Sendable () async -> Void
    ) -> some View {
        modifier(TaskModifier(id: value, priority: priority, action: action))
    }

    /// Does nothing, since nobody pulls a picture down.
    public func refreshable(
        @_inheritActorContext action: @escaping @Sendable () async -> Void
    ) -> some View { self }

    /// Does nothing.
    public static func _printChanges() {}
}

private struct TaskModifier<ID: Equatable>: ViewModifier {
    let id: ID
    let priority: TaskPriority
    let action: @Sendable () async -> Void
    @State var running: Task<Void, Never>?

    func body(content: Content) -> some View {
        content
            .onChange(of: id, initial: true) {
                running?.cancel()
                running = DeferredWork.scheduler?.start(priority: priority, action)
            }
            .onDisappear { running?.cancel() }
    }
}
