/// Where a piece of work runs.
enum Lane: Hashable {
    case main
    /// In the background, whatever else is running or suspended there.
    case concurrent
    /// In the background, after the earlier work of the same queue has ended.
    case serial(UnsafeRawPointer)
}

/// One thing for the scheduler to do.
struct WorkItem {
    enum Action {
        case start(() -> Void)
        /// Lets a suspended thread go on. It is told whether what it waited for has happened.
        case resume(BackgroundThread, isSatisfied: Bool)
    }

    let lane: Lane
    var action: Action
}

/// The work of one picture that has not run yet.
struct Agenda {
    /// Work that waits for a condition, for an uptime, or for whichever of them comes first.
    private struct Waiter {
        var item: WorkItem
        let condition: (() -> Bool)?
        let deadline: Int64?
    }

    private var ready: ArraySlice<WorkItem> = []
    /// Those with a condition are kept apart, since they must be asked again and again.
    private var watchers: [Waiter] = []
    private var sleepers: [Waiter] = []
    /// The serial lanes whose work has started and has not ended.
    var busyLanes: Set<Lane> = []

    /// The earliest uptime at which something would stop waiting.
    var nextDeadline: Int64? { (watchers + sleepers).compactMap(\.deadline).min() }

    /// Whether work outside the main lane could run, now or once time has passed.
    var hasBackgroundWork: Bool {
        let isReady = ready.contains { canRun($0, includingMain: false) }
        let timed = (watchers + sleepers).filter { $0.deadline != nil }
        return isReady || timed.contains { $0.item.lane != .main }
    }

    mutating func add(_ item: WorkItem) { ready.append(item) }

    mutating func add(_ item: WorkItem, when condition: (() -> Bool)?, orAt deadline: Int64?) {
        let waiter = Waiter(item: item, condition: condition, deadline: deadline)
        if condition == nil {
            sleepers.append(waiter)
        } else {
            watchers.append(waiter)
        }
    }

    /// Whether a lane has work that has started, or that could start.
    func hasWork(in lane: Lane) -> Bool {
        busyLanes.contains(lane) || ready.contains { $0.lane == lane }
    }

    /// Removes the first item that can run.
    mutating func takeNext(includingMain: Bool) -> WorkItem? {
        guard let index = ready.firstIndex(where: { canRun($0, includingMain: includingMain) })
        else { return nil }
        return index == ready.startIndex ? ready.removeFirst() : ready.remove(at: index)
    }

    /// The conditions that are being waited for, in order.
    var conditions: [() -> Bool] { watchers.compactMap(\.condition) }

    /// Readies the work whose condition, at an index of `conditions`, has held.
    mutating func satisfy(conditionAt index: Int) {
        var item = watchers.remove(at: index).item
        if case .resume(let thread, _) = item.action {
            item.action = .resume(thread, isSatisfied: true)
        }
        ready.append(item)
    }

    /// Readies the work that waits no longer than until an uptime.
    mutating func release(dueBy uptime: Int64) {
        func isDue(_ waiter: Waiter) -> Bool { waiter.deadline.map { $0 <= uptime } ?? false }
        ready += (watchers + sleepers).filter(isDue).map(\.item)
        watchers.removeAll(where: isDue)
        sleepers.removeAll(where: isDue)
    }

    private func canRun(_ item: WorkItem, includingMain: Bool) -> Bool {
        if case .resume = item.action {
            return true
        }
        return item.lane == .main ? includingMain : !busyLanes.contains(item.lane)
    }
}
