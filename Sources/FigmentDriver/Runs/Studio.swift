import FigmentSupport

/// The compiler and the workers of one run, which turn its figures into results.
final class Studio {
    private let plan: Plan
    private let request: Request
    private let observer: any RunObserver
    private let compiler: Compiler
    private let pool: WorkerPool
    /// By the figures' indices in the plan.
    private let compiled: [Int: CompiledFigure]
    private var stores: PictureStores

    /// Compiles the figures. The workers start first, so that they are ready when that is done.
    init(
        for entries: [Roster.Entry],
        of plan: Plan,
        request: Request,
        observer: any RunObserver
    ) throws(Diagnostic) {
        self.plan = plan
        self.request = request
        self.observer = observer
        compiler = try Compiler(cache: request.cache)
        stores = try PictureStores(request)
        let hasProviders = entries.contains(where: \.figure.isProvider)
        pool = try WorkerPool(
            size: hasProviders ? request.jobs : min(request.jobs, entries.count),
            timeout: request.timeout,
            echo: observer.echo
        )
        compiled = compiler.compile(
            plan.figures,
            wanted: Set(entries.map(\.planIndex)),
            threads: request.jobs,
            observer: observer
        )
    }

    /// What the compiler has to say of code that belongs to no one figure.
    var remarks: [Diagnostic] { compiler.remarks }

    /// Whether the figure has been through the compiler.
    func has(_ entry: Roster.Entry) -> Bool { compiled[entry.planIndex] != nil }

    /// Trims the cache, and gives the number of times that the compiler ran.
    func finish() -> Int {
        compiler.finish()
        return compiler.runCount
    }

    /// The display name of each view of these providers, by their indices in the plan. One whose
    /// code fails is left out.
    func listViews(of providers: [Roster.Entry]) throws(Diagnostic) -> [Int: [String?]] {
        let work = assignments(for: providers, from: compiled).filter(\.isCompiled)
        let jobs = work.map { assignment in
            var job = assignment.job
            job.task = .listViews
            return job
        }
        var names: [Int: [String?]] = [:]
        try pool.run(jobs) { index, reply in
            if !reply.diagnostics.hasError {
                names[work[index].entry.planIndex] = reply.displayNames
            }
        }
        return names
    }

    /// Draws the figures that are not in `memory`, and hands every result to `finish` in order.
    ///
    /// - Returns: What the next run may remember, if this one had a memory.
    func draw(
        _ entries: [Roster.Entry],
        selection: Selection,
        memory: Run.Memory?,
        finish: @escaping (FigureResult) -> Void
    ) throws(Diagnostic) -> Run.Memory? {
        let work = assignments(for: entries, from: compiled, selection: selection)
        let keys = memory == nil ? [] : work.map { Digest(Wire.fields(of: $0.job)) }
        var nextMemory: Run.Memory = [:]
        var queue = OrderedDelivery<FigureResult> { slot, result in
            if memory != nil, result.diagnostics.isEmpty {
                nextMemory[keys[slot]] = result
            }
            finish(result)
        }
        observer.begin("Drawing", steps: work.count)
        var undrawn: [Int] = []
        for slot in DrawingOrder.indices(of: work) {
            if let remembered = memory?[keys[slot]] {
                observer.advance()
                queue.add(remembered.unchanged, at: slot)
            } else {
                undrawn.append(slot)
            }
        }
        var failures: [Int: FigureResult] = [:]
        try run(undrawn.map { work[$0] }) { index, result in
            let slot = undrawn[index]
            observer.advance()
            if result.isFailed, work[slot].hasLinuxBranch {
                failures[slot] = result
            } else {
                queue.add(result, at: slot)
            }
        }
        for (slot, result) in try redrawForLinux(failures, of: work, selection: selection) {
            queue.add(result, at: slot)
        }
        return memory == nil ? nil : nextMemory
    }

    /// Code that was written for the first release may work only on its branch for Linux. A figure
    /// that fails there too keeps its first failure.
    private func redrawForLinux(
        _ failures: [Int: FigureResult],
        of work: [Assignment],
        selection: Selection
    ) throws(Diagnostic) -> [Int: FigureResult] {
        guard !failures.isEmpty else { return [:] }
        let forLinux = compiler.compile(
            plan.figures,
            wanted: Set(failures.keys.map { work[$0].entry.planIndex }),
            platform: .linux,
            threads: request.jobs,
            observer: observer
        )
        let slots = failures.keys.sorted().filter { forLinux[work[$0].entry.planIndex] != nil }
        let retries = assignments(
            for: slots.map { work[$0].entry },
            from: forLinux,
            selection: selection
        )
        var results = failures
        try run(retries) { index, result in
            if !result.isFailed {
                results[slots[index]] = result
            }
        }
        return results
    }

    /// Delivers each assignment's index and result once, in no fixed order.
    private func run(_ work: [Assignment], deliver: (Int, FigureResult) -> Void) throws(Diagnostic)
    {
        for index in work.indices where !work[index].isCompiled {
            deliver(index, work[index].result(Reply()))
        }
        let runnable = work.indices.filter { work[$0].isCompiled }
        try pool.run(runnable.map { work[$0].job }) { number, reply in
            let index = runnable[number]
            deliver(index, work[index].result(reply))
        }
    }

    private func assignments(
        for entries: [Roster.Entry],
        from compiled: [Int: CompiledFigure],
        selection: Selection? = nil
    ) -> [Assignment] {
        entries.compactMap { entry in
            guard let code = compiled[entry.planIndex] else { return nil }
            var store = stores.store(for: entry.figure)
            if store.file == nil {
                store.selection = selection?.picturePatterns(for: entry.figure)
            }
            return Assignment(entry, code, store: store, request: request)
        }
    }
}

/// Passes values on in the order of their slots, in whatever order they come.
private struct OrderedDelivery<Value> {
    private let deliver: (Int, Value) -> Void
    private var waiting: [Int: Value] = [:]
    private var nextSlot: Int = 0

    init(deliver: @escaping (_ slot: Int, Value) -> Void) { self.deliver = deliver }

    mutating func add(_ value: Value, at slot: Int) {
        waiting[slot] = value
        while let next = waiting.removeValue(forKey: nextSlot) {
            deliver(nextSlot, next)
            nextSlot += 1
        }
    }
}
