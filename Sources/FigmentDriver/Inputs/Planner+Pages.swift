import FigmentFiles
import FigmentSource
import FigmentSupport

/// Markdown: pages, documentation comments and DocC's snippets.
extension Planner {
    private static let snippetsFolder: String = "Snippets"

    func addPage(
        _ path: String,
        finder: ProjectFinder,
        markedOnly: Bool,
        in outer: InputContext
    ) throws(Diagnostic) {
        log.pathsRead.insert(path)
        let bytes = try File.read(path)
        let text = try SourceText(bytes: bytes, path: path)
        var context = outer
        var host = PageHost()
        var docC: DocCSetting?
        if Self.catalog(holding: path) != nil {
            docC = DocCSetting { [self] name in snippet(named: name, near: path) }
            if !markedOnly || FigureSigns(path).hasMarkers,
                let target = finder.target(holding: path)
            {
                let module = targetModules.module(of: target, spelling: finder.spelling)
                host = PageHost(module)
                context = outer.excluding(module.visibleFiles)
            }
        }
        let helpers = context.helpers + context.sources + host.files
        let page = MarkdownPage(text, markedOnly: markedOnly, helpers: helpers, docC: docC)
        plan.pages.append(Page(path: path, bytes: bytes, markdown: page))
        outputFolder(for: path, in: context)
        try addFigures(of: page, at: path, host: host, in: context)
    }

    /// Adds the marked samples in the `///` comments of some files.
    func addDocumentation(
        in files: [SwiftFile],
        host: PageHost,
        in context: InputContext
    ) throws(Diagnostic) {
        for file in files where file.mayHaveMarkers {
            let page = MarkdownPage(
                try reader.text(at: file.path),
                syntax: .documentationComments,
                markedOnly: true,
                helpers: context.helpers + context.sources + host.files,
                docC: DocCSetting()
            )
            try addFigures(
                of: page,
                at: file.path,
                host: host,
                in: writingToCatalog(of: host, context)
            )
        }
    }

    /// Adds the marked samples of a file in a package's `Snippets` folder.
    func addSnippet(
        _ path: String,
        finder: ProjectFinder,
        in context: InputContext
    ) throws(Diagnostic) {
        let text = try reader.text(at: path)
        let imports = text.string.matches(of: /import\s+(\w+)/).map { String($0.1) }
        let targets = finder.projects.first { _ in true }?.targets ?? []
        let modules = targets.filter { imports.contains($0.moduleName) && $0.obstacle == nil }
            .map { targetModules.module(of: $0, spelling: finder.spelling) }
        let host = PageHost(importing: modules)
        let page = MarkdownPage(
            text,
            syntax: .snippet,
            markedOnly: true,
            helpers: context.helpers + context.sources + modules.flatMap(\.files)
        )
        try addFigures(of: page, at: path, host: host, in: writingToCatalog(of: host, context))
    }

    /// Whether a file is a Swift file below the `Snippets` folder of a package.
    static func isSnippet(_ path: String) -> Bool {
        guard FilePath.suffix(of: path) == "swift" else { return false }
        return FilePath.ancestry(of: FilePath.absolute(path))
            .contains { folder in
                FilePath.name(of: folder) == snippetsFolder
                    && File.exists(FilePath.join(FilePath.folder(of: folder), "Package.swift"))
            }
    }

    private func addFigures(
        of page: MarkdownPage,
        at path: String,
        host: PageHost,
        in outer: InputContext
    ) throws(Diagnostic) {
        log.report(page.diagnostics)
        guard !page.modules.isEmpty else { return }
        let folder = FilePath.folder(of: path)
        var places = try loosePlaces(near: folder, in: outer)
        if let module = host.target {
            let near = places.assets
            places = try resources.places(for: module, spelling: PathSpelling(path))
            places.assets = (places.assets + near).uniqued()
        }
        let codes = Self.codes(of: page, host: host.narrowed(to: page), places: places, in: outer)
        let shared = outer.finding(places)
        for figure in page.figures {
            guard let code = codes[figure.position] else { continue }
            do {
                let context = try applying(figure.settings, in: folder, to: shared)
                add(figure.name, code: code, at: figure.position, holder: path, in: context)
            } catch {
                refuse(figure.name, for: error)
            }
        }
    }

    /// The code of each of a page's figures, by its position.
    private static func codes(
        of page: MarkdownPage,
        host: PageHost,
        places: ResourcePlaces,
        in context: InputContext
    ) -> [SourcePosition: Code] {
        let helpers = context.helpers
        let sources = context.sources
        let catalogs = places.catalogs
        let codeMaker = { @Sendable (module: SourceModule) in
            host.codeMaker(for: module, helpers: helpers, sources: sources, catalogs: catalogs)
        }
        var codes: [SourcePosition: Code] = [:]
        for module in page.modules {
            let shared = codeMaker(module)
            for figure in module.figures {
                var code = shared.code(for: figure)
                // One block that does not compile must cost only the figures that need it.
                if module.figures.count > 1 {
                    code = code.fallingBack { _ in
                        let own = page.ownModule(of: figure)
                        return own.figures.first.map(codeMaker(own).code)
                    }
                }
                codes[figure.position] = code
            }
        }
        return codes
    }

    /// A context with a marker's settings, and its choice of variants.
    private func applying(
        _ marker: [MarkerSetting],
        in folder: String,
        to outer: InputContext
    ) throws(Diagnostic) -> InputContext {
        var context = outer
        var own = try Settings(marker.filter { $0.key != VariantList.key }, in: folder)
        own.isOnPage = true
        context.settings = own.over(outer.settings)
        guard let choice = marker.first(where: { $0.key == VariantList.key }) else {
            return context
        }
        let words = choice.value.split { $0 == "," || $0.isWhitespace }.map(String.init)
        let names = words == ["none"] ? [] : words
        // A page that is drawn without its manifest cannot know which variants there are.
        if FilePath.suffix(of: context.input) == "json" {
            try context.variants.check(names, at: choice.position)
        }
        context.variants.narrow(to: names)
        return context
    }

    /// DocC finds pictures only in a catalog, so they go to the target's, if it has one.
    private func writingToCatalog(of host: PageHost, _ outer: InputContext) -> InputContext {
        let files = (host.target?.target.folders ?? []).flatMap { FileTree($0).files }
        guard outer.output == nil, let catalog = files.first(where: { $0.hasSuffix(".docc") })
        else {
            return outer
        }
        var context = outer
        context.output = PathSpelling(outer.input).spelled(FilePath.join(catalog, "Resources"))
        return context
    }

    /// The file that `@Snippet` names, in the nearest `Snippets` folder above a page.
    private func snippet(named name: String, near page: String) -> SourceText? {
        let spelling = PathSpelling(page)
        let folders = ProjectFinder.searchFolders(from: FilePath.folder(of: spelling.root))
        let candidates = folders.map { FilePath.join($0, "\(Self.snippetsFolder)/\(name).swift") }
        return candidates.first(where: File.exists)
            .flatMap { try? reader.text(at: spelling.spelled($0)) }
    }
}
