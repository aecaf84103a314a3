import FigmentFiles
import FigmentSupport

/// One run of `render`, `check` or `inspect`: plan, compile, draw, and tidy up.
package final class Run {
    /// Figures that an earlier run drew, by a hash of all that decided them.
    typealias Memory = [Digest: FigureResult]

    let plan: Plan
    private(set) var memory: Memory?
    private let request: Request
    private let selection: Selection
    private let observer: any RunObserver
    /// Every figure of the inputs, whether or not this run draws it.
    private var roster: Roster
    private var result: RunResult = RunResult()
    private var reported: Set<Diagnostic> = []
    private var repeats: RepeatedDiagnostics = RepeatedDiagnostics()

    /// Does all that the request asks.
    package static func perform(_ request: Request, observer: any RunObserver) -> RunResult {
        Run(request, observer: observer, memory: nil).perform()
    }

    /// With a `memory`, the figures in it are not drawn again, and the others are added to it.
    init(_ request: Request, observer: any RunObserver, memory: Memory?) {
        var request = request
        if let file = request.outputFile, request.settings.formats == nil {
            request.settings.formats = [file.format]
        }
        self.request = request
        self.observer = observer
        self.memory = memory
        selection = Selection(request)
        plan = Planner.plan(request)
        roster = Roster(plan)
    }

    func perform() -> RunResult {
        result.pathsRead = plan.pathsRead
        result.refused = plan.refused.filter(selection.takes(figureNamed:))
        report(plan.diagnostics)
        do throws(Diagnostic) {
            try requireFigures()
            try drawFigures()
            if request.outputFile == nil, !request.action.isInspection {
                try updateLinks()
                try handleOrphans()
            }
            try requireMatches()
        } catch {
            report([error])
        }
        return result
    }

    // MARK: Drawing

    private func drawFigures() throws(Diagnostic) {
        // Which shard has a provider's views is known only once they have names.
        let wanted = roster.entries.filter {
            $0.figure.isProvider
                ? selection.mayMatch(provider: $0.figure) : selection.takes($0.figure)
        }
        guard !wanted.isEmpty else { return }
        if !wanted.contains(where: \.figure.isProvider) {
            try requireOnePicture(of: wanted)
        }
        let studio = try Studio(for: wanted, of: plan, request: request, observer: observer)
        defer { result.compilerRuns = studio.finish() }
        report(studio.remarks)
        roster.expandProviders(by: try studio.listViews(of: wanted.filter(\.figure.isProvider)))
        refuseClashes()

        let chosen = roster.entries.filter { studio.has($0) && selection.takes($0.figure) }
        try requireOnePicture(of: chosen)
        defer { report(repeats.diagnostics) }
        memory = try studio.draw(chosen, selection: selection, memory: memory, finish: finish)
    }

    private func refuseClashes() {
        let clashes = roster.removeClashes()
        report(clashes.diagnostics)
        result.refused += clashes.names.filter(selection.takes(figureNamed:))
    }

    private func finish(_ figure: FigureResult) {
        report(figure.urgentDiagnostics)
        repeats.add(figure)
        result.figures.append(figure)
        result.pathsRead.formUnion(figure.pathsRead)
        observer.finish(figure)
    }

    // MARK: Mistakes in the request

    private func requireFigures() throws(Diagnostic) {
        guard plan.figures.isEmpty, !plan.diagnostics.hasError else { return }
        let input = request.inputs.count == 1 ? request.inputs.first : nil
        // A lone dot before the message would read as a slip.
        let path = input.map { $0 == "." ? FilePath.resolved($0) : $0 }
        throw .error(
            "no figure was found",
            at: path.map { SourcePosition(path: $0) },
            hint: "add a #Preview, mark a Markdown block, or name a view with --view"
        )
    }

    /// `--only` must find something, though in a split run that may fall to another shard.
    private func requireMatches() throws(Diagnostic) {
        guard !request.only.isEmpty, !result.isFailed, result.orphans.isEmpty else { return }
        if result.figures.contains(where: { !$0.pictures.isEmpty || $0.inspection != nil }) {
            return
        }
        let figures = roster.entries.map(\.figure)
        if request.shard != nil, figures.contains(where: selection.matches) {
            return
        }
        let names = figures.map(\.name)
        let hint = request.only.lazy.compactMap { Suggestion.hint(for: $0, among: names) }.first
        throw .error("no figure matches --only \(request.only.joined(separator: ", "))", hint: hint)
    }

    /// `-o FILE` has room for one picture, in the format that its name says.
    private func requireOnePicture(of entries: [Roster.Entry]) throws(Diagnostic) {
        guard let file = request.outputFile, !entries.isEmpty else { return }
        let variants = entries.flatMap { $0.figure.settings.over($0.figure.defaults).variants }
        guard variants.count == 1 else {
            throw .error(
                "-o \(file.path) names one file, but there are \(variants.count) pictures",
                hint: "name a folder, or choose one with --only, --scale and --appearance"
            )
        }
        guard variants[0].format == file.format else {
            throw .error("-o \(file.path) does not go with --format \(variants[0].format)")
        }
    }

    // MARK: Afterwards

    private func updateLinks() throws(Diagnostic) {
        guard request.action == .render, !plan.pages.isEmpty else { return }
        let linker = PageLinker(roster: roster, results: result.figures)
        var seen: Set<String> = []
        for page in plan.pages where seen.insert(FilePath.resolved(page.path)).inserted {
            guard request.links else {
                report(linker.unshownFigures(on: page))
                continue
            }
            let linked = try linker.link(page)
            report(linked.diagnostics)
            if linked.isChanged {
                result.linkedPages.append(page.path)
            }
        }
    }

    private func handleOrphans() throws(Diagnostic) {
        let search = OrphanSearch(
            folders: plan.folders,
            roster: roster,
            results: result.figures,
            request: request,
            selection: selection
        )
        report(search.diagnostics)
        result.orphans = search.orphans
        guard request.action == .render else { return }
        Drafts.sweep(after: result.figures)
        if request.prunes {
            try search.prune()
            result.isPruned = true
        }
    }

    private func report(_ diagnostics: [Diagnostic]) {
        for diagnostic in diagnostics.map(request.promotingWarnings) {
            guard reported.insert(diagnostic).inserted else { continue }
            result.diagnostics.append(diagnostic)
            observer.report(diagnostic)
        }
    }
}
