import FigmentComparison
import FigmentFiles
import FigmentSupport

/// A figure that has been through the compiler: the job to send a worker, and how to read the
/// reply. It is a class because it is large, and is passed on many times.
final class Assignment {
    let entry: Roster.Entry
    let job: Job
    private let compiled: CompiledFigure
    private let request: Request

    init(_ entry: Roster.Entry, _ compiled: CompiledFigure, store: PictureStore, request: Request) {
        self.entry = entry
        self.compiled = compiled
        self.request = request
        let figure = entry.figure
        let setup = Job.Setup(
            action: request.action,
            store: store,
            settings: figure.settings.over(figure.defaults),
            yieldsSize: figure.settings.size == nil,
            yieldsAppearance: figure.settings.appearances == nil,
            isStrict: request.isStrict,
            sourceMap: request.action.isInspection ? compiled.sourceMap : nil
        )
        var job = Job(
            setup: setup,
            library: compiled.library ?? "",
            symbol: compiled.symbol,
            name: figure.name,
            parameters: figure.parameters
        )
        job.part = entry.part
        job.seed = entry.seed == figure.name ? nil : entry.seed
        self.job = job
    }

    var isCompiled: Bool { compiled.library != nil }
    var hasLinuxBranch: Bool { compiled.hasLinuxBranch }
    private var figure: Figure { entry.figure }

    func result(_ reply: Reply) -> FigureResult {
        let replied = reply.diagnostics.uniqued().map(resolved)
        let errors = replied.filter { $0.severity == .error }
        var result = FigureResult(figure, folder: job.setup.store.folder)
        result.pictures = reply.pictures.map(resolvingCauses)
        result.inspection = reply.inspection
        result.pathsRead = reply.pathsRead
        result.remarks = reply.remarks
        result.repeatableDiagnostics = replied.filter { $0.severity != .error }
        result.urgentDiagnostics = compilerDiagnostics + errors.flatMap(attributed)
        let all = result.urgentDiagnostics + result.repeatableDiagnostics.flatMap(attributed)
        result.diagnostics = all.map(request.promotingWarnings)
        guard result.diagnostics.hasError || !isCompiled else { return result }
        result.obstacle = compiled.obstacle(among: reply.diagnostics)
        if reply.pictures.isEmpty, reply.inspection == nil {
            result.pictures = undrawnPictures
        }
        return result
    }

    /// The pictures that the figure would have made.
    private var undrawnPictures: [PictureResult] {
        job.setup.settings.variants.map { variant in
            PictureResult(file: job.fileName(of: variant), variant: variant)
        }
    }

    private var compilerDiagnostics: [Diagnostic] {
        let own = compiled.diagnostics.map { diagnostic in
            var placed = diagnostic
            placed.position = diagnostic.position ?? figure.position
            return placed
        }
        guard !isCompiled, !own.hasError else { return compiled.sharedDiagnostics + own }
        return compiled.sharedDiagnostics + own + [sharedFaultVerdict]
    }

    /// Says that a fault in shared code cost this figure. Only the first few are named.
    private var sharedFaultVerdict: Diagnostic {
        let severity: Diagnostic.Severity = compiled.sharedDiagnostics.hasError ? .note : .error
        guard compiled.isEarly else {
            return Diagnostic(severity, "nor could the other figures that share its code")
        }
        let message = "the figure \(figure.name.debugDescription) could not be compiled"
        return Diagnostic(severity, message, at: figure.position)
    }

    /// A worker's diagnostic at its place in the user's files, if that is known.
    private func resolved(_ diagnostic: Diagnostic) -> Diagnostic {
        // A place with no line is a file that was read or written. Others are in compiled code.
        let isInFile = diagnostic.position != nil && diagnostic.position?.line == nil
        return isInFile ? diagnostic : compiled.resolved(diagnostic)
    }

    /// The picture, with the causes of its change at their places in the user's files.
    private func resolvingCauses(of picture: PictureResult) -> PictureResult {
        guard picture.outcome?.explanation != nil else { return picture }
        var picture = picture
        picture.outcome?.explanation?.resolvePositions(by: compiled.sourceMap.resolve)
        return picture
    }

    /// The diagnostic with the figure's name, and a note that leads to the figure if an error lies
    /// in another file.
    private func attributed(_ diagnostic: Diagnostic) -> [Diagnostic] {
        var named = diagnostic.naming(figure.name)
        named.position = diagnostic.position ?? figure.position
        guard named.severity == .error, named.position?.path != figure.position.path else {
            return [named]
        }
        let pointer = "the figure \(figure.name.debugDescription) is here"
        return [named, .note(pointer, at: figure.position)]
    }
}
