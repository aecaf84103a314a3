import Figment
import FigmentSandbox

/// Draws figures in worker processes, so that a trap or a hang costs one figure. It must stay on
/// one thread, whose end would end the workers.
final class WorkerPool {
    /// The most jobs that a worker is sent ahead, so that it never waits for the driver.
    private static let deepestQueue: Int = 96
    /// A worker is sent at most one part in so many of its share of the waiting jobs.
    private static let sharesPerWorker: Int = 8
    /// No figure is drawn in less time than this.
    private static let quickestJobSeconds: TimeInterval = 0.0002
    /// How often the time limit is checked while nothing happens.
    private static let pollMilliseconds: Int32 = 50

    private let size: Int
    private let timeout: Double
    private var output: FigureOutput
    private var workers: [WorkerProcess] = []

    /// Starts the workers at once, so that they are ready when the compiler is done.
    init(size: Int, timeout: Double, echo: @escaping (String) -> Void) throws(Diagnostic) {
        self.size = size
        self.timeout = timeout
        output = FigureOutput(echo: echo)
        try startWorkers(upTo: size, with: ProcessConventions(RenderOptions()))
    }

    /// Runs the jobs, and delivers each one's index and reply once, in no fixed order.
    func run(_ jobs: [Job], deliver: (Int, Reply) -> Void) throws(Diagnostic) {
        var queue = JobQueue(jobs)
        let conventions = jobs.map { ProcessConventions($0.setup.settings.resolved.drawing) }
        let groups = Dictionary(grouping: jobs.indices) { conventions[$0] }
        for current in conventions.uniqued() {
            workers.removeAll { $0.conventions != current }
            queue.enqueue(groups[current, default: []])
            while queue.waitingCount > 0 || busyCount > 0 {
                try startWorkers(upTo: min(size, busyCount + queue.waitingCount), with: current)
                assignJobs(from: &queue)
                waitForWorkers()
                workers.removeAll { !attend(to: $0, queue: &queue, deliver: deliver) }
            }
        }
    }

    private var busyCount: Int { workers.count { !$0.assigned.isEmpty } }

    private func startWorkers(
        upTo count: Int,
        with conventions: ProcessConventions
    ) throws(Diagnostic) {
        while workers.count < count {
            workers.append(try WorkerProcess(conventions: conventions))
        }
    }

    private func assignJobs(from queue: inout JobQueue) {
        // Queues shrink toward the end, so that the workers finish together.
        let depth = min(Self.deepestQueue, 1 + queue.waitingCount / (Self.sharesPerWorker * size))
        for worker in workers {
            let isRunningLow = worker.assigned.count <= depth / 2
            while isRunningLow, worker.assigned.count < depth, let index = queue.takeNext() {
                worker.assign(queue.jobs[index], number: index)
            }
            worker.flush()
        }
    }

    private func waitForWorkers() {
        // Until the shortest queue could be running out, letting replies gather costs the workers
        // nothing and saves the driver most of its wakings.
        let spareJobs = (workers.map(\.assigned.count).min() ?? 0) - 2
        if spareJobs > 0, !workers.contains(where: \.isTalkative) {
            Thread.sleep(forTimeInterval: Double(spareJobs) * Self.quickestJobSeconds)
        }
        var descriptors = workers.flatMap(\.descriptors)
        poll(&descriptors, nfds_t(descriptors.count), Self.pollMilliseconds)
    }

    /// Takes in what a worker has to say, and says whether it is still of use.
    private func attend(
        to worker: WorkerProcess,
        queue: inout JobQueue,
        deliver: (Int, Reply) -> Void
    ) -> Bool {
        let isAlive = worker.receive { index, reply in
            deliver(index, queue.annotated(reply, to: index))
        }
        output.pass(worker.takeOutput())
        if worker.health == .retired {
            queue.enqueue(worker.assigned)
            return false
        }
        guard let failure = isAlive ? timeoutFailure(of: worker) : worker.crashDiagnostic() else {
            return true
        }
        queue.enqueue(worker.assigned.dropFirst())
        guard let index = worker.assigned.first else { return false }
        if worker.health == .hasStrayThreads {
            // An earlier figure's thread may be to blame, so this one gets another worker.
            queue.enqueue([index])
        } else if worker.isRunningTasks {
            queue.retryWithoutTasks(index, after: failure)
        } else {
            deliver(index, Reply(diagnostics: [failure]))
        }
        return false
    }

    private func timeoutFailure(of worker: WorkerProcess) -> Diagnostic? {
        let isLate = ContinuousClock.now - worker.started > .seconds(timeout)
        guard isLate, !worker.assigned.isEmpty else { return nil }
        return .error(
            "drawing timed out at the limit of \(timeout.brief) s",
            hint: "if it is only slow, raise --timeout"
        )
    }
}
