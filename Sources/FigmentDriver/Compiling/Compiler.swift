import FigmentSource
import FigmentSupport
import Synchronization

/// Makes the libraries that workers load, and says of each figure where its view is or why it has
/// none.
final class Compiler: Sendable {
    private let frontend: Frontend
    private let collected: Mutex<Remarks> = Mutex(Remarks())

    /// A fault in shared code names this many of the figures that it costs.
    private static let figuresNamed: Int = 5

    init(cache: String?) throws(Diagnostic) { frontend = try Frontend(cache: cache) }

    /// How many times the compiler has run.
    var runCount: Int { frontend.runs.load(ordering: .relaxed) }

    /// What the run should say once, about code that belongs to no one figure.
    var remarks: [Diagnostic] { collected.withLock { $0.diagnostics } }

    /// Compiles the figures at `wanted`. The others shape the batches all the same, so that
    /// `--only` and `--shard` find in the cache what a whole run left there. A `platform` overrules
    /// that of every module.
    func compile(
        _ figures: [Figure],
        wanted: Set<Int>,
        platform: BuildConditions.Platform? = nil,
        threads: Int,
        observer: any RunObserver
    ) -> [Int: CompiledFigure] {
        frontend.allow(processes: threads)
        var compiled = [Int: CompiledFigure](minimumCapacity: wanted.count)
        var codes = Dictionary(uniqueKeysWithValues: zip(figures.indices, figures.map(\.code)))
        // A figure whose module fails may have other code to try.
        while !codes.isEmpty {
            let batches = Batch.batches(of: codes)
            let built = build(batches, wanted: wanted, platform: platform, observer: observer)
            codes = [:]
            for (batch, products) in built {
                var shareable: [ObjectIdentifier: CompiledFigure] = [:]
                let members = batch.members.enumerated()
                for (rank, member) in members where wanted.contains(member.figure) {
                    if let known = shareable[ObjectIdentifier(member.code)] {
                        compiled[member.figure] = known
                        continue
                    }
                    guard let product = products[member.entry.id] else { continue }
                    if product.shared.hasError, let other = member.code.fallback(product.shared) {
                        codes[member.figure] = other
                        continue
                    }
                    let name = figures[member.figure].name
                    let isEarly = rank < Self.figuresNamed
                    let figure = CompiledFigure(member, of: product, named: name, isEarly: isEarly)
                    compiled[member.figure] = figure
                    // A figure's own diagnostics bear its name.
                    if !isEarly, figure.diagnostics.isEmpty {
                        shareable[ObjectIdentifier(member.code)] = figure
                    }
                }
            }
        }
        return compiled
    }

    /// Keeps the cache within its bounds, if anything was added to it.
    func finish() {
        if runCount > 0 {
            frontend.cache.trimIfDue(keeping: frontend.cache.moduleCache(for: frontend.toolchain))
        }
    }

    /// Builds the batches that have a wanted figure.
    private func build(
        _ batches: [Batch],
        wanted: Set<Int>,
        platform: BuildConditions.Platform?,
        observer: any RunObserver
    ) -> [(batch: Batch, products: BatchBuild.Products)] {
        let chosen = batches.indices.filter { index in
            batches[index].members.contains { wanted.contains($0.figure) }
        }
        observer.begin("Compiling", steps: chosen.count)

        // Whatever keeps files from being compiled together is met again, and reported, when each
        // is compiled alone.
        let sharing = platform == nil ? chosen : []
        let shared = (try? SharedBuild(frontend: frontend).build(batches, wanted: sharing)) ?? [:]

        let plan = BuildPlan(batches, wanted: chosen, platform: platform, frontend: frontend)
        return chosen.parallelMap(threads: frontend.width) { [self] index in
            defer { observer.advance() }
            let batch = batches[index]
            if let member = shared[index] {
                return (batch, Product(member, of: batch.module).given(to: batch.entries))
            }
            let build = BatchBuild(batch, wanted: wanted, plan: plan, frontend: frontend)
            let products = build.run { built in
                // A second reading of the same code would only repeat the first.
                if platform == nil {
                    collected.withLock { $0.add(built) }
                }
            }
            return (batch, products)
        }
    }
}
