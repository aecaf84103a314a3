import FigmentFiles
import FigmentSource
import FigmentSupport

/// Reads the inputs, and finds the figures that they ask for. A fault costs only the figures that
/// it touches.
final class Planner {
    let request: Request
    let log: PlanLog = PlanLog()
    let reader: SourceReader
    let projects: ProjectLibrary
    let targetModules: TargetModules
    let resources: ResourceFinder
    var plan: Plan = Plan()
    /// The names of the targets that the inputs' projects have, as far as they were searched.
    var targetsSeen: Set<String> = []

    static func plan(_ request: Request) -> Plan {
        let planner = Planner(request: request)
        planner.addInputs()
        planner.checkTargetsExist()
        planner.separateTargetsNamesakes()
        planner.refuseDuplicates()
        planner.addVariants()
        planner.checkPicturesSuitDocC()

        var plan = planner.plan
        plan.diagnostics =
            planner.log.diagnostics + [planner.projects.unfetchedNote].compactMap { $0 }
        plan.pathsRead = planner.log.pathsRead.union(planner.projects.pathsRead)
        return plan
    }

    private init(request: Request) {
        self.request = request
        let cache = LazyCache(folder: request.cache)
        reader = SourceReader(helpers: request.sources, threads: request.jobs, log: log)
        projects = ProjectLibrary(cache: cache)
        targetModules = TargetModules(library: projects, reader: reader, log: log)
        resources = ResourceFinder(cache: cache, log: log)
    }

    private func addInputs() {
        var seen: Set<String> = []
        for input in request.inputs where seen.insert(FilePath.resolved(input)).inserted {
            let isFaulty = log.meetsError { () throws(Diagnostic) in
                var context = InputContext(input: input)
                context.helpers = try reader.swiftFiles(at: request.sources)
                context.sourceFolders = request.sources.filter(Folder.exists)
                context.view = request.view.map { Snippet($0, at: SourcePosition(path: "--view")) }
                context.variants = try VariantList(options: request.variants)
                try add(input, in: context)
            }
            if isFaulty {
                plan.faultyInputs.insert(input)
            }
        }
    }

    /// Adds the figures of a file or a folder, as what it is.
    func add(_ path: String, in context: InputContext) throws(Diagnostic) {
        log.pathsRead.insert(path)
        let place = SourcePosition(path: path)
        guard File.exists(path) else { throw .error("there is no such file or folder", at: place) }
        if Project.isProjectFile(path) {
            let chosen = FilePath.suffix(of: path) == "xcworkspace" ? nil : path
            return try addFolder(FilePath.folder(of: path), project: chosen, in: context)
        }
        if Folder.exists(path) {
            return try addFolder(path, in: context)
        }
        if FilePath.suffix(of: path) == "swift" {
            return try addSwiftFile(path, in: context)
        }
        guard context.view == nil else {
            throw .error("a view expression goes with Swift files only", at: place)
        }
        if Self.isPage(path) {
            return try addPage(path, finder: finder(for: path), markedOnly: false, in: context)
        }
        guard FilePath.suffix(of: path) == "json", path == context.input else {
            throw .error(
                "an input must be a .swift file, a .md page, a .json manifest or a folder",
                at: place
            )
        }
        try addManifest(path, in: context)
    }

    /// Adds a figure whose source is in the file `holder`.
    func add(
        _ name: String,
        code: Code,
        at position: SourcePosition,
        holder: String,
        in context: InputContext,
        isProvider: Bool = false
    ) {
        var figure = Figure(
            name: name,
            position: position,
            input: context.input,
            folder: outputFolder(for: holder, in: context),
            code: code,
            defaults: context.defaults,
            settings: request.settings.over(context.settings)
        )
        figure.parameters = context.parameters
        figure.isProvider = isProvider
        figure.pendingVariants = context.variants.chosen
        plan.figures.append(figure)
    }

    /// Says why a figure cannot be drawn, and counts it as failed.
    func refuse(_ name: String?, for error: Diagnostic) {
        log.report([error.naming(name)])
        plan.refused.append(name ?? error.position?.description ?? "")
    }

    /// Where the pictures of the figures in a file go.
    @discardableResult
    func outputFolder(for holder: String, in context: InputContext) -> String {
        let folder = request.output ?? context.output ?? Self.defaultOutputFolder(for: holder)
        plan.folders.insert(folder)
        return folder
    }

    /// A finder of the projects round a single file.
    func finder(for path: String) -> ProjectFinder {
        ProjectFinder(input: PathSpelling(path), library: projects, log: log)
    }

    /// The DocC catalog that a file is in.
    static func catalog(holding path: String) -> String? {
        let folders = FilePath.ancestry(of: FilePath.absolute(path))
        guard let catalog = folders.first(where: { $0.hasSuffix(".docc") }) else { return nil }
        return path.hasPrefix("/") ? catalog : FilePath.relative(catalog, from: ".")
    }

    static func isPage(_ path: String) -> Bool {
        ["md", "markdown"].contains(FilePath.suffix(of: path))
    }

    private static func defaultOutputFolder(for holder: String) -> String {
        guard let catalog = catalog(holding: holder) else {
            return FilePath.join(FilePath.folder(of: holder), "Figures")
        }
        return FilePath.join(catalog, "Resources")
    }
}
