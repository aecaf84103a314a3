import CSandbox
import Figment

extension PictureScheduler {
    /// Has dispatch queues, sleeps and views come to the shared scheduler from now on.
    static func install() {
        let entryPoints = FigmentScheduler(
            submit: { queue, delay, test, work in
                PictureScheduler.shared.submit(
                    to: Lane(queue),
                    after: delay,
                    when: condition(test),
                    work
                )
            },
            wait: { seconds, test in
                PictureScheduler.shared.wait(seconds: seconds, until: condition(test))
            },
            waitForTurn: { queue in
                PictureScheduler.shared.waitForTurn(in: Lane(queue))
            },
            hasBackgroundWork: { PictureScheduler.shared.hasBackgroundWork }
        )
        figment_set_scheduler(entryPoints)
        DeferredWork.scheduler = ViewScheduler(hasExecutors: Executors.install())
    }
}

private func condition(_ test: FigmentTest?) -> (() -> Bool)? {
    guard let test else { return nil }
    return { test() != 0 }
}

extension Lane {
    fileprivate init(_ queue: FigmentQueue) {
        if queue.isMain {
            self = .main
        } else {
            self = queue.serial.map(Lane.serial) ?? .concurrent
        }
    }
}

/// The scheduler as views see it.
private struct ViewScheduler: WorkScheduler {
    /// Whether Swift's tasks come to the scheduler, and not only dispatch's blocks.
    let hasExecutors: Bool

    private var scheduler: PictureScheduler { .shared }

    func start(
        priority: TaskPriority,
        _ action: @escaping @Sendable () async -> Void
    ) -> Task<Void, Never>? {
        guard scheduler.runsTasks, canRunTasks() else { return nil }
        return Task(priority: priority) { await action() }
    }

    func complete(_ action: @escaping @MainActor () async -> Void) {
        guard canRunTasks() else { return }
        var isDone = false
        Task {
            await action()
            isDone = true
        }
        _ = scheduler.run(until: { isDone }, deadline: nil, includingMain: true)
    }

    func runUntilIdle() -> Bool { scheduler.runUntilIdle() }

    func waitForever(note: Diagnostic) { scheduler.waitForever(note: note) }

    private func canRunTasks() -> Bool {
        if !hasExecutors {
            scheduler.notes.append(.note("Figment cannot run tasks with this version of Swift"))
        }
        return hasExecutors
    }
}
