import FigmentSupport

/// A Markdown page, or the documentation in a Swift file, read for its figures.
package struct MarkdownPage: Sendable {
    /// What kind of file the Markdown is in.
    package enum Syntax: Sendable {
        case page
        /// The `///` comments of a Swift file.
        case documentationComments
        /// A file of DocC's `Snippets` folder.
        case snippet
    }

    /// A figure and the code block that it comes from.
    struct PlacedFigure: Sendable {
        var plan: FigurePlan
        var block: Int
        var isMarked: Bool
    }

    /// What is wrong with the page, in its order. An error means that a figure is missing.
    package private(set) var diagnostics: [Diagnostic]
    /// All the figures, in as few modules as the blocks' scopes allow.
    package private(set) var modules: [SourceModule] = []

    let text: SourceText
    let blocks: [MarkdownBlock]
    private(set) var placedFigures: [PlacedFigure] = []
    private var indicesByPosition: [SourcePosition: Int] = [:]
    private var scope: Scope
    /// How many blocks have been figures, or been marked as one. It numbers those with no name.
    private var figureCount: Int = 0

    /// Reads a page.
    ///
    /// - Parameters:
    ///   - text: The page.
    ///   - syntax: What kind of file it is.
    ///   - markedOnly: Whether a page with no marker has no figures, as in a folder.
    ///   - helpers: The files that will be compiled with the page. They tell which further names
    ///     are views.
    ///   - docC: Given if DocC is to publish the page.
    package init(
        _ text: SourceText,
        syntax: Syntax = .page,
        markedOnly: Bool = false,
        helpers: [SwiftFile] = [],
        docC: DocCSetting? = nil
    ) {
        self.text = text
        switch syntax {
        case .page:
            blocks = MarkdownBlock.all(in: text, markdown: CommonMarkText(page: text))
        case .documentationComments:
            blocks = MarkdownBlock.all(in: text, markdown: CommonMarkText(documentationIn: text))
        case .snippet:
            blocks = []
        }
        let reader =
            syntax == .snippet
            ? PageReader(snippet: SnippetFile(text)) : PageReader(blocks, in: text, docC: docC)
        scope = Scope(views: TypeCatalog(helpers.map(\.outline)).viewNames)
        diagnostics = reader.diagnostics
        guard reader.hasMarkers || !markedOnly else { return }

        read(reader.entries, drawsUnmarked: !reader.hasMarkers)
        for (index, figure) in placedFigures.enumerated() {
            indicesByPosition[figure.plan.figure.position] = index
        }
        modules = ModuleSharing.groups(of: placedFigures.map(\.plan), in: scope).map(scope.module)
        diagnostics = diagnostics.uniqued()
        diagnostics.sort { $0.position?.line ?? 0 < $1.position?.line ?? 0 }
    }

    /// The figures of all the modules, in the page's order.
    package var figures: [SourceFigure] {
        modules.flatMap(\.figures).sorted { $0.position.line ?? 0 < $1.position.line ?? 0 }
    }

    /// The smallest module that makes one of the page's figures, for when the module that it shares
    /// does not compile.
    package func ownModule(of figure: SourceFigure) -> SourceModule {
        guard let index = indicesByPosition[figure.position] else { return scope.module(of: []) }
        return scope.module(of: [placedFigures[index].plan])
    }

    /// What the figures ask for and the page does not declare.
    var unmetNeeds: Set<String> {
        placedFigures.reduce(into: []) { unmet, figure in
            let answered = figure.plan.declarations.flatMap { scope.declarations[$0].answers }
            unmet.formUnion(figure.plan.needs.subtracting(answered))
        }
    }

    private mutating func read(_ entries: [PageEntry], drawsUnmarked: Bool) {
        for entry in entries {
            if let excess {
                diagnostics.append(
                    .error("the page has \(excess)", at: entry.position, hint: "split it")
                )
                placedFigures = []
                return
            }
            read(entry, drawsUnmarked: drawsUnmarked)
        }
    }

    /// What the page has too much of, if it is past a limit.
    private var excess: String? {
        if figureCount > Limits.figures {
            return "over the limit of \(Limits.figures) figures"
        }
        let isTangled = scope.steps >= Scope.stepLimit + text.bytes.count
        return isTangled ? "too many blocks that build on one another" : nil
    }

    private mutating func read(_ entry: PageEntry, drawsUnmarked: Bool) {
        let sample = Sample(FileOutline(SwiftCode(entry.code)))
        switch entry.role {
        case .context:
            scope.add(sample)
        case .setup:
            scope.add(sample)
            if let fault = sample.setupFault {
                diagnostics.append(fault)
            }
        case .marked(let marker):
            figureCount += 1
            let own = scope.add(sample)
            do throws(Diagnostic) {
                try sample.checkIsWhole(countingComments: false)
                try place(sample, own: own, from: entry, marker: marker)
            } catch {
                diagnostics.append(error)
            }
        case .unmarked(let namesLanguage):
            guard namesLanguage || sample.readsAsSwift else { return }
            let own = scope.add(sample)
            do throws(Diagnostic) {
                try sample.checkIsWhole(countingComments: true)
                if drawsUnmarked {
                    try place(sample, own: own, from: entry, marker: nil)
                }
            } catch {
                diagnostics.append(.note("not drawn: \(error.message)", at: error.position))
            }
        }
    }

    /// Adds the figure of the latest sample, whose declarations are `own`, if it makes one.
    private mutating func place(
        _ sample: Sample,
        own: Range<Int>,
        from entry: PageEntry,
        marker: Marker?
    ) throws(Diagnostic) {
        let position = marker?.position ?? entry.position
        guard let root = try SampleRoot(of: sample, marker: marker, in: scope, at: position) else {
            return
        }
        var plan = try scope.plan(root, own: own, at: position)
        if marker == nil {
            figureCount += 1
        }
        plan.figure.name = marker?.name ?? "\(text.stem)-\(figureCount)"
        plan.figure.settings = marker?.settings ?? []
        diagnostics += plan.warnings
        placedFigures.append(PlacedFigure(plan: plan, block: entry.block, isMarked: marker != nil))
    }
}
