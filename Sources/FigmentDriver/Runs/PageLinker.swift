import FigmentComparison
import FigmentFiles
import FigmentSource
import FigmentSupport

/// Joins Markdown pages to the pictures that a run has drawn of their blocks.
struct PageLinker {
    struct Linked {
        var isChanged: Bool
        var diagnostics: [Diagnostic]
    }

    /// The name that each block is drawn under, which a manifest's entry may have chosen. A page
    /// shows the first figure of a block, and none of its variants.
    private var names: [SourcePosition: String] = [:]
    private var results: [SourcePosition: FigureResult] = [:]
    private let figureNames: Set<String>
    /// The real paths of the inputs that were read without a fault.
    private let wholeInputs: Set<String>

    init(roster: Roster, results: [FigureResult]) {
        figureNames = Set(roster.entries.map(\.figure.name))
        let inputs = Set(roster.entries.map(\.figure.input)).subtracting(roster.faultyInputs)
        wholeInputs = Set(inputs.map(FilePath.resolved))
        for entry in roster.entries.reversed() where entry.figure.variant == nil {
            names[entry.figure.position] = entry.figure.name
        }
        for result in results where !result.isFailed {
            if let position = result.position, names[position] == result.name {
                self.results[position] = result
            }
        }
    }

    /// A warning for each marked figure that the page never shows.
    func unshownFigures(on page: Page) -> [Diagnostic] {
        page.markdown.unshownFigures(drawnAs: names)
    }

    /// Gives the page's figures markers, and links to their pictures.
    func link(_ page: Page) throws(Diagnostic) -> Linked {
        let folder = FilePath.folder(of: page.path)
        var pictures: [String: FigurePictures] = [:]
        for figure in page.markdown.figures {
            pictures[figure.name] = results[figure.position]
                .flatMap { Self.pictures(of: $0, from: folder) }
        }
        let isInCatalog = FilePath.lineage(of: page.path).contains { $0.hasSuffix(".docc") }
        let linked = page.markdown.linked(pictures, inCatalog: isInCatalog) { destination in
            linkedFile(at: FilePath.join(folder, destination))
        }
        guard linked.bytes != page.bytes else {
            return Linked(isChanged: false, diagnostics: linked.diagnostics)
        }
        guard try File.read(page.path) == page.bytes else {
            let message = "the page was edited meanwhile, so its links are left alone"
            let warning = Diagnostic.warning(message, at: SourcePosition(path: page.path))
            return Linked(isChanged: false, diagnostics: [warning])
        }
        try File.replace(FilePath.resolved(page.path), with: linked.bytes)
        return Linked(isChanged: true, diagnostics: linked.diagnostics)
    }

    private static func pictures(of figure: FigureResult, from folder: String) -> FigurePictures? {
        guard let width = figure.pictures.first?.width else { return nil }
        let files = figure.pictures.map { picture in
            FigurePictures.File(
                path: FilePath.relative(FilePath.join(figure.folder, picture.file), from: folder),
                isDark: picture.variant.appearance == .dark,
                scale: picture.variant.scale
            )
        }
        return FigurePictures(name: figure.name, files: files, width: width)
    }

    /// A picture's record lies in the output folder, which may be any folder above it.
    private func linkedFile(at path: String) -> LinkedFile {
        guard File.exists(path) else { return .missing }
        for folder in FilePath.lineage(of: path).dropFirst() {
            let reference = Reference(picture: FilePath.relative(path, from: folder), in: folder)
            if let header = reference.header, reference.isIntact(under: header) {
                let input = reference.location(ofInput: header.input)
                let isGone = !mayHave(figure: header.figure, in: input)
                return isGone ? .leftOver : .recorded(figure: header.figure)
            }
        }
        return .foreign
    }

    /// Only of an input that this run has read whole is it known which figures it lacks.
    private func mayHave(figure name: String, in resolvedInput: String) -> Bool {
        !wholeInputs.contains(resolvedInput) || figureNames.contains(name)
    }
}
