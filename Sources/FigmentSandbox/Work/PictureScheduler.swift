import CRepeatable
import CSandbox
import Figment

/// Runs a figure's tasks and queued blocks, one at a time and in the order in which they arose.
///
/// Time stands still, so whatever waits for it waits for good. The one exception is a main thread
/// that is blocked: no picture could come of that, so time then jumps to the next deadline.
///
/// Only the enrolled thread whose turn it is may use it.
final class PictureScheduler: @unchecked Sendable {
    static let shared: PictureScheduler = PictureScheduler()

    /// The most pieces of work that one picture waits for.
    static let stepLimit: Int = 100_000

    /// Called before a picture first runs work that it could have done without.
    var willRunTasks: () -> Void = {}
    private(set) var runsTasks: Bool = false
    /// What the figure should be told.
    var notes: [Diagnostic] = []
    /// Whether work has been left in the middle, so that it holds a stack and perhaps locks.
    var hasUnfinishedWork: Bool { hasAbandonedStack || threadCount > idleThreads.count }
    /// Whether work in the background could run, now or once time has passed.
    var hasBackgroundWork: Bool { agenda.hasBackgroundWork }
    /// How many background threads it has made.
    private(set) var threadCount: Int = 0

    private var agenda: Agenda = Agenda()
    private var steps: Int = 0
    private var idleThreads: [BackgroundThread] = []
    private var running: RunningWork?
    private var hasAbandonedStack: Bool = false

    /// The background work whose turn it is.
    private struct RunningWork {
        let thread: BackgroundThread
        let lane: Lane
        /// Whether it was resumed because what it waited for has happened.
        let isSatisfied: Bool
    }

    /// Forgets the work of the picture before.
    func reset(runsTasks: Bool) {
        // Releasing a block can release objects whose `deinit` submits more work, so the old agenda
        // must be out of the way by then.
        var forgotten = Agenda()
        swap(&agenda, &forgotten)
        forgotten = Agenda()
        swap(&agenda, &forgotten)
        self.runsTasks = runsTasks
        steps = 0
    }

    // MARK: Taking work

    /// Takes work that may start after a delay, or once a condition holds.
    func submit(
        to lane: Lane,
        after seconds: Double = 0,
        when condition: (() -> Bool)? = nil,
        _ work: @escaping () -> Void
    ) {
        // A thread that the figure started by itself takes no turns, so it must not touch anything.
        guard figment_thread_role() != .none else { return }
        let item = WorkItem(lane: lane, action: .start(work))
        if seconds > 0 {
            agenda.add(item, when: nil, orAt: Uptime.deadline(in: seconds))
        } else if let condition {
            agenda.add(item, when: condition, orAt: nil)
        } else {
            agenda.add(item)
        }
    }

    // MARK: Waiting

    /// Blocks the calling thread until a condition holds or the time is up, and says which it was.
    func wait(seconds: Double, until condition: (() -> Bool)?) -> Bool {
        let deadline = Uptime.deadline(in: seconds)
        guard let work = running else {
            return run(until: condition ?? { false }, deadline: deadline, includingMain: false)
        }
        let resumption = WorkItem(lane: work.lane, action: .resume(work.thread, isSatisfied: false))
        agenda.add(resumption, when: condition, orAt: deadline)
        work.thread.suspend()
        return running?.isSatisfied ?? false
    }

    /// Blocks the calling thread until a serial queue has done the work that it was given before.
    func waitForTurn(in lane: Lane) {
        guard case .serial = lane, running?.lane != lane, agenda.hasWork(in: lane) else { return }
        _ = wait(seconds: .infinity) { !self.agenda.hasWork(in: lane) }
    }

    /// Never returns if it is called from a piece of work, and does nothing anywhere else.
    func waitForever(note: Diagnostic) {
        guard figment_thread_role() != .none else { return }
        notes.append(note)
        running?.thread.suspend()
        figment_abandon_work()
        notes.removeLast()
    }

    // MARK: Running work

    /// Runs work until all that is left is waiting, and says whether any ran.
    func runUntilIdle() -> Bool {
        guard runsTasks else { return false }
        var hasRun = false
        while steps < Self.stepLimit, let item = nextItem(includingMain: true) {
            if !hasRun {
                willRunTasks()
                hasRun = true
            }
            perform(item)
            steps += 1
            if steps == Self.stepLimit {
                notes.append(Self.stillBusyNote)
            }
        }
        return hasRun
    }

    /// Runs work until a condition holds, letting time pass when there is nothing to run. It gives
    /// up at the deadline, or when nothing is left that time could bring.
    func run(until condition: () -> Bool, deadline: Int64?, includingMain: Bool) -> Bool {
        while !condition() {
            if let item = nextItem(includingMain: includingMain) {
                perform(item)
                continue
            }
            guard let next = [agenda.nextDeadline, deadline].compactMap(\.self).min() else {
                return false
            }
            Uptime.advance(to: next)
            if next == deadline {
                return false
            }
            agenda.release(dueBy: next)
        }
        return true
    }

    private func nextItem(includingMain: Bool) -> WorkItem? {
        if let item = agenda.takeNext(includingMain: includingMain) {
            return item
        }
        // A condition can take what it waited for, such as a semaphore's signal, so none is asked
        // after the first that holds.
        while let index = agenda.conditions.firstIndex(where: { $0() }) {
            agenda.satisfy(conditionAt: index)
            if let item = agenda.takeNext(includingMain: includingMain) {
                return item
            }
        }
        return nil
    }

    private func perform(_ item: WorkItem) {
        switch item.action {
        case .start(let work) where item.lane == .main:
            if !figment_run_abandonable(work) {
                hasAbandonedStack = true
            }
        case .start(let work):
            let thread = idleThreads.popLast() ?? makeThread()
            giveTurn(to: RunningWork(thread: thread, lane: item.lane, isSatisfied: false)) {
                thread.start(work)
            }
        case .resume(let thread, let isSatisfied):
            giveTurn(to: RunningWork(thread: thread, lane: item.lane, isSatisfied: isSatisfied)) {
                thread.resume()
            }
        }
    }

    private func giveTurn(to work: RunningWork, by handOver: () -> Void) {
        if case .serial = work.lane {
            agenda.busyLanes.insert(work.lane)
        }
        running = work
        handOver()
        running = nil
        if !work.thread.isSuspended {
            agenda.busyLanes.remove(work.lane)
            idleThreads.append(work.thread)
        }
    }

    private func makeThread() -> BackgroundThread {
        threadCount += 1
        return BackgroundThread()
    }

    private static let stillBusyNote: Diagnostic = .note(
        "the figure's tasks were still busy after \(stepLimit.grouped) steps, so it is drawn as it was then",
        hint: "look for a loop that never sleeps, or set tasks=off"
    )
}
