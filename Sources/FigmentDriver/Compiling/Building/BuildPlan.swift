import FigmentSource
import FigmentSupport
import Synchronization

/// Builds the modules of some batches, each once, and each after those that it imports. Any number
/// of threads may ask for them.
final class BuildPlan: Sendable {
    /// What is wanted of a module.
    struct Goal {
        var entries: [EntryPoint]
        /// The files whose needs must be compiled, or `nil` for all.
        var roots: Set<Int>?
        /// Whether a crash with no place fails the build. Otherwise it costs the file.
        var stopsAtUnplacedCrash: Bool = false
        var isImported: Bool = false
    }

    /// What came of building a module. A failed one may have taken out some entry points first.
    struct Outcome: Sendable {
        var result: Result<BuiltModule, any Error>
        var entryErrors: [String: [CompilerLog.Item]] = [:]
        var dependsOnPlatform: Bool = false
    }

    /// A module that others import. The first thread that needs it builds it, and the rest wait.
    private final class Shared: Sendable {
        let entries: [EntryPoint]
        let outcome: Mutex<Outcome?> = Mutex(nil)

        init(entries: [EntryPoint]) { self.entries = entries }
    }

    private let frontend: Frontend
    private let platform: BuildConditions.Platform?
    private let imported: [ObjectIdentifier: Shared]

    /// `batches` are all those of the run, and `wanted` the indices of those that will be asked
    /// for.
    init(
        _ batches: [Batch],
        wanted: [Int],
        platform: BuildConditions.Platform?,
        frontend: Frontend
    ) {
        self.frontend = frontend
        self.platform = platform
        var imported: [ObjectIdentifier: Shared] = [:]
        for module in wanted.flatMap({ batches[$0].module.allDependencies }) {
            // A module that has figures of its own is compiled with them, so that it is compiled
            // once.
            let own = batches.first { $0.module === module }
            imported[ObjectIdentifier(module)] = Shared(entries: own?.entries ?? [])
        }
        self.imported = imported
    }

    /// Builds the module of a batch, unless it is built anyway for the modules that import it.
    func outcome(of module: ModuleFiles, toward goal: Goal) -> Outcome {
        let planned = imported[ObjectIdentifier(module)]?.entries
        if planned?.map(\.id) == goal.entries.map(\.id) {
            return outcome(ofImported: module)
        }
        return build(module, toward: goal)
    }

    private func outcome(ofImported module: ModuleFiles) -> Outcome {
        guard let shared = imported[ObjectIdentifier(module)] else {
            preconditionFailure("every dependency of a wanted batch is planned")
        }
        let goal = Goal(entries: shared.entries, isImported: true)
        return shared.outcome.withLock { known in
            let outcome = known ?? build(module, toward: goal)
            known = outcome
            return outcome
        }
    }

    private func build(_ module: ModuleFiles, toward goal: Goal) -> Outcome {
        let imports = module.allDependencies
            .parallelMap(threads: frontend.width) { self.outcome(ofImported: $0) }
        var dependencies: [BuiltModule] = []
        for outcome in imports {
            guard case .success(let built) = outcome.result else { return outcome }
            dependencies.append(built)
        }

        let files = module.mendableFiles(
            with: goal.entries,
            platform: platform,
            threads: frontend.width
        )
        var build = ModuleBuild(
            files,
            of: module.description,
            importing: dependencies,
            using: frontend
        )
        build.stopsAtUnplacedCrash = goal.stopsAtUnplacedCrash
        let result = Result {
            let objects = try build.compile(for: goal.roots)
            return BuiltModule(
                module,
                by: build,
                objects: objects,
                dependencies: dependencies,
                importable: goal.isImported ? try build.importable() : nil
            )
        }
        return Outcome(
            result: result,
            entryErrors: build.entryErrors,
            dependsOnPlatform: files.contains(where: \.dependsOnPlatform)
        )
    }
}
