// Replacing the executors is experimental in Swift, and its interface changes between releases.
#if compiler(<6.4)
    import Foundation
    @_spi(ExperimentalCustomExecutors) @_spi(ExperimentalScheduling) import _Concurrency

    /// Executors that hand the jobs of Swift's tasks to the scheduler.
    enum Executors: ExecutorFactory {
        static let mainExecutor: any MainExecutor = MainLaneExecutor()
        static let defaultExecutor: any TaskExecutor = ConcurrentLaneExecutor()

        /// Replaces the process's executors, and says whether it could.
        static func install() -> Bool {
            _createExecutors(factory: Self.self)
            return true
        }
    }

    private protocol LaneExecutor: SchedulingExecutor {
        var lane: Lane { get }
        func run(_ job: UnownedJob)
    }

    extension LaneExecutor {
        func submit(_ job: UnownedJob, after seconds: Double = 0) {
            PictureScheduler.shared.submit(to: lane, after: seconds) { self.run(job) }
        }

        func enqueue<C: Clock>(
            _ job: consuming ExecutorJob,
            after delay: C.Duration,
            tolerance: C.Duration?,
            clock: C
        ) {
            // Nothing says how long a delay is on a clock of the figure's own making.
            let seconds = (delay as? Duration).map { $0 / .seconds(1) } ?? .infinity
            submit(UnownedJob(job), after: seconds)
        }
    }

    private final class MainLaneExecutor: MainExecutor, LaneExecutor {
        var lane: Lane { .main }

        func enqueue(_ job: consuming ExecutorJob) { submit(UnownedJob(job)) }

        func run(_ job: UnownedJob) { job.runSynchronously(on: asUnownedSerialExecutor()) }

        func isIsolatingCurrentContext() -> Bool? { Thread.isMainThread }

        func checkIsolated() {
            precondition(Thread.isMainThread, "code for the main actor ran on another thread")
        }

        func run() throws { preconditionFailure("a worker has no asynchronous main function") }

        func stop() {}
    }

    private final class ConcurrentLaneExecutor: TaskExecutor, LaneExecutor {
        var lane: Lane { .concurrent }

        func enqueue(_ job: consuming ExecutorJob) { submit(UnownedJob(job)) }

        func run(_ job: UnownedJob) { job.runSynchronously(on: asUnownedTaskExecutor()) }
    }
#else
    /// Stands for the executors on a toolchain whose own cannot be replaced.
    enum Executors {
        /// Says that the process's executors could not be replaced.
        static func install() -> Bool { false }
    }
#endif
