import FigmentSource
import FigmentSupport

/// What came of compiling some entry points of a module, and what each figure is told of it.
struct Product: Sendable {
    /// What there is in the code that one figure can lead to.
    struct Reach {
        var hasLinuxBranch: Bool
        /// The warnings about that code, at their tagged places.
        var warnings: [Diagnostic] = []
    }

    private(set) var library: String?
    /// The errors or warnings of the code that the entry points share.
    private(set) var shared: [Diagnostic] = []
    private(set) var map: SourceMap
    /// The errors or warnings of each entry point, by its id.
    private(set) var entryItems: [String: [CompilerLog.Item]] = [:]
    private(set) var gaps: [String: Cause] = [:]

    private var dependsOnPlatform: Bool
    /// The files of the module, and then those of the modules that it imports.
    private var files: [MendableFile] = []
    /// It is only worked out where it decides what a figure is told.
    private var graph: DependencyGraph?

    /// The product of a file that was compiled along with others.
    init(_ member: SharedBuild.Member, of module: ModuleFiles) {
        library = member.library
        dependsOnPlatform = member.dependsOnPlatform
        map = SourceMap(module)
        map.insertions = member.insertions
    }

    /// The product of a module that could not be compiled or linked.
    init(
        failing module: ModuleFiles,
        with errors: [CompilerLog.Item],
        after outcome: BuildPlan.Outcome
    ) {
        map = SourceMap(module)
        shared = errors.resolved(by: map)
        entryItems = outcome.entryErrors
        dependsOnPlatform = outcome.dependsOnPlatform
    }

    init(_ built: BuiltModule, library: String) {
        self.library = library
        files = built.allFiles
        dependsOnPlatform = files.contains(where: \.dependsOnPlatform)
        for file in files {
            gaps.merge(file.gaps) { first, _ in first }
        }
        map = SourceMap(built.source)
        map.gaps = gaps.compactMapValues(\.position)
        if dependsOnPlatform || files.contains(where: { !$0.caveats.isEmpty }) {
            graph = DependencyGraph(files.map(FileInterface.init))
        }

        entryItems = built.entryErrors
        var sharedItems: [CompilerLog.Item] = []
        for item in built.warnings + mistakesInEntryPoints(of: built) {
            if let id = item.diagnostic.position.flatMap({ SourceTag.entryID(in: $0.path) }) {
                entryItems[id, default: []].append(item)
            } else {
                sharedItems.append(item)
            }
        }
        shared = sharedItems.resolved(by: map)
    }

    func reach(of member: Batch.Member) -> Reach {
        guard let graph else { return Reach(hasLinuxBranch: dependsOnPlatform) }
        let reachable = graph.names(reachableFrom: member.code.body)
        let reached = graph.files(declaring: reachable).union([member.entry.file])
        let reachedFiles = reached.sorted().map { files[$0] }

        let caveats = files.flatMap(\.caveats).filter { !reachable.isDisjoint(with: $0.subjects) }
        let platformWarnings = reachedFiles.flatMap(\.platformWarnings)
            .filter { !Self.isInOtherEntryPoint($0, than: member.entry) }
        return Reach(
            hasLinuxBranch: reachedFiles.contains(where: \.dependsOnPlatform),
            warnings: caveats.map(\.warning) + platformWarnings
        )
    }

    private static func isInOtherEntryPoint(
        _ diagnostic: Diagnostic,
        than entry: EntryPoint
    ) -> Bool {
        let id = diagnostic.position.flatMap { SourceTag.entryID(in: $0.path) }
        return id != nil && id != entry.id
    }

    /// The run reports the mistakes in shared code. Those in a preview go with its figure.
    private func mistakesInEntryPoints(of built: BuiltModule) -> [CompilerLog.Item] {
        let mistakes = built.mender.files.flatMap(\.causes).filter { $0.kind != .lack }
        return mistakes.filter(\.isInEntryPoint).uniqued()
            .map { CompilerLog.Item(diagnostic: Remarks.warning(for: $0)) }
    }
}

extension Cause {
    var isInEntryPoint: Bool { position.flatMap { SourceTag.entryID(in: $0.path) } != nil }
}
