import FigmentDrawing
import FigmentFiles

/// One run of `render`, `check` or `inspect`: plan, compile, draw, and tidy up.
package final class Run {
    /// Figures that an earlier run drew, by a hash of all that decided them.
    typealias Memory = [Digest: FigureResult]

    private let request: Request
    private let observer: any RunObserver
    private let plan: Plan
    private var result: RunResult = RunResult()
    private var reported: Set<Diagnostic> = []
    private(set) var memory: Memory?
    private var inputsByFolder: [[String]: String] = [:]

    /// Does all that the request asks.
    package static func perform(_ request: Request, observer: any RunObserver) -> RunResult {
        Run(request, observer: observer, memory: nil).perform()
    }

    /// With a `memory`, the figures in it are not drawn again, and the others are added to it.
    init(_ request: Request, observer: any RunObserver, memory: Memory?) {
        var request = request
        if let (_, format) = request.outputFile, request.settings.formats == nil { request.settings.formats = [format] }
        (self.request, self.observer, self.memory) = (request, observer, memory)
        plan = Planner.plan(request)
    }

    func perform() -> RunResult {
        result.pathsRead = plan.pathsRead
        result.refused = plan.refused.filter { request.wants($0) && request.owns($0) }
        report(plan.diagnostics)
        do throws(Diagnostic) {
            try draw(try choose())
            guard request.outputFile == nil else { return result }
            if request.action == .render { try tendPages() }
            if case .inspect = request.action { return result }
            try tendFolders()
        } catch {
            report([error])
        }
        return result
    }

    /// The indices of the figures to draw.
    private func choose() throws(Diagnostic) -> [Int] {
        let wanted = plan.figures.indices.filter { request.wants(plan.figures[$0].name) }
        if wanted.isEmpty, !plan.diagnostics.hasError {
            guard plan.figures.isEmpty else {
                let hint = request.only.lazy.compactMap {
                    Suggestion.hint(for: $0, among: self.plan.figures.map(\.name))
                }.first
                throw .error("no figure matches --only \(request.only.joined(separator: ", "))", hint: hint)
            }
            throw .error(
                "no figure was found", at: request.inputs.count == 1 ? SourcePosition(path: request.inputs[0]) : nil,
                hint: "add a #Preview, mark a Markdown block, or name a view with --view")
        }
        if let (path, format) = request.outputFile, !wanted.isEmpty {
            let variants = wanted.flatMap { plan.figures[$0].settings.over(plan.figures[$0].defaults).variants }
            guard variants.count == 1 else {
                throw .error(
                    "-o \(path) names one file, but there are \(variants.count) pictures",
                    hint: "name a folder, or choose one with --only, --scale and --appearance")
            }
            guard variants[0].format == format else {
                throw .error("-o \(path) does not go with --format \(variants[0].format)")
            }
        }
        return wanted.filter { request.owns(plan.figures[$0].name) }
    }

    private func draw(_ chosen: [Int]) throws(Diagnostic) {
        guard !chosen.isEmpty else { return }
        let compiler = try Compiler(cache: request.cache)
        let pool = try WorkerPool(size: min(request.jobs, chosen.count), timeout: request.timeout, echo: observer.echo)
        let compiled = compiler.compile(plan.figures, wanted: Set(chosen), threads: request.jobs) { [observer] in
            observer.advance("Compiling", of: $0)
        }
        compiler.finish()
        result.compilerRuns = compiler.runs.load(ordering: .relaxed)

        let work = chosen.compactMap { index in compiled[index].map { (figure: plan.figures[index], compiled: $0) } }
        let keys = memory == nil ? [] : work.map { job(for: $0.figure, $0.compiled).fingerprint }
        var done: [Int: FigureResult] = [:]
        func complete(_ slot: Int, _ figure: FigureResult) {
            observer.advance("Drawing", of: work.count)
            done[slot] = figure
            while let next = done.removeValue(forKey: result.figures.count) { finish(next) }
        }
        var queue: [Int] = []
        for (slot, (figure, compiled)) in work.enumerated() {
            if compiled.library == nil {
                complete(slot, result(of: figure, compiled, Reply()))
            } else if let remembered = memory?[keys[slot]] {
                complete(slot, remembered.unchanged)
            } else {
                queue.append(slot)
            }
        }
        try pool.run(count: queue.count) { number in
            job(for: work[queue[number]].figure, work[queue[number]].compiled)
        } deliver: { number, reply in
            complete(queue[number], result(of: work[queue[number]].figure, work[queue[number]].compiled, reply))
        }
        guard memory != nil else { return }
        memory = Dictionary(zip(keys, result.figures).filter { $1.diagnostics.isEmpty }) { $1 }
    }

    private func job(for figure: Figure, _ compiled: CompiledFigure) -> Job {
        let file = request.outputFile?.path
        let input =
            inputsByFolder[[figure.input, figure.folder]] ?? Orphan.recordedName(of: figure.input, in: figure.folder)
        inputsByFolder[[figure.input, figure.folder]] = input
        let explains = if case .inspect = request.action { true } else { false }
        return Job(
            action: request.action, library: compiled.library ?? "", symbol: compiled.symbol, name: figure.name,
            folder: file.map(FilePath.folder) ?? figure.folder, file: file.map(FilePath.name), input: input,
            settings: figure.settings.over(figure.defaults), yieldsSize: figure.settings.size == nil,
            yieldsAppearance: figure.settings.appearances == nil, parameters: figure.parameters,
            isStrict: request.isStrict,
            sourceMap: explains ? SourceMap(compiled.code) : nil)
    }

    private func result(of figure: Figure, _ compiled: CompiledFigure, _ reply: Reply) -> FigureResult {
        var diagnostics = compiled.sharedDiagnostics + compiled.diagnostics
        for var diagnostic in reply.diagnostics.uniqued() {
            // A place with no line is a file that was read or written. Others are in compiled code.
            if diagnostic.position?.line != nil || diagnostic.position == nil {
                diagnostic.position = diagnostic.position.flatMap(SourceMap(compiled.code).resolve) ?? figure.position
            }
            diagnostics.append(diagnostic.naming(figure.name))
            if diagnostic.severity == .error, diagnostic.position?.path != figure.position.path {
                diagnostics.append(.note("the figure \(figure.name.debugDescription) is here", at: figure.position))
            }
        }
        if compiled.library == nil, !compiled.diagnostics.hasError {
            let severity: Diagnostic.Severity = diagnostics.hasError ? .note : .error
            diagnostics.append(
                Diagnostic(
                    severity, "the figure \(figure.name.debugDescription) could not be compiled", at: figure.position))
        }
        for index in diagnostics.indices where diagnostics[index].position == nil && compiled.diagnostics.hasError {
            diagnostics[index].position = figure.position
        }
        var pictures = reply.pictures
        if pictures.isEmpty, reply.inspection == nil {
            pictures = figure.settings.over(figure.defaults).variants.map {
                Picture(file: $0.fileName(for: figure.name), variant: $0)
            }
        }
        return FigureResult(
            name: figure.name, position: figure.position,
            folder: request.outputFile.map { FilePath.folder(of: $0.path) } ?? figure.folder,
            pictures: pictures, diagnostics: diagnostics.map(sharpened), inspection: reply.inspection,
            input: figure.input,
            pathsRead: reply.pathsRead)
    }

    private func finish(_ figure: FigureResult) {
        report(figure.diagnostics)
        result.figures.append(figure)
        result.pathsRead.formUnion(figure.pathsRead)
        observer.finish(figure)
    }

    private func tendPages() throws(Diagnostic) {
        for page in plan.pages {
            guard request.links else {
                report(page.markdown.unshownFigures)
                continue
            }
            let (isChanged, diagnostics) = try page.link(to: result.figures)
            report(diagnostics)
            if isChanged { result.linkedPages.append(page.path) }
        }
    }

    private func tendFolders() throws(Diagnostic) {
        let (orphans, warnings) = Orphan.find(after: result.figures, plan: plan, request: request)
        report(warnings)
        result.orphans = orphans
        guard request.action == .render else { return }
        Drafts.sweep(after: result.figures)
        guard request.prunes else { return }
        for orphan in orphans { try orphan.remove() }
        result.isPruned = true
    }

    private func report(_ diagnostics: [Diagnostic]) {
        for diagnostic in diagnostics.map(sharpened) where reported.insert(diagnostic).inserted {
            result.diagnostics.append(diagnostic)
            observer.report(diagnostic)
        }
    }

    /// Under `--strict` a warning is an error.
    private func sharpened(_ diagnostic: Diagnostic) -> Diagnostic {
        var diagnostic = diagnostic
        if request.isStrict, diagnostic.severity == .warning { diagnostic.severity = .error }
        return diagnostic
    }
}

extension Job {
    fileprivate var fingerprint: Digest {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        return Digest(bytes: ArraySlice((try? encoder.encode(self)) ?? Data()))
    }
}

extension FigureResult {
    /// This result as a later run that did not draw the figure again has it.
    fileprivate var unchanged: FigureResult {
        var result = self
        for index in pictures.indices where pictures[index].status == .written {
            result.pictures[index].status = .unchanged
        }
        return result
    }
}
