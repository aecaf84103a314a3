import FigmentFiles
import FigmentSource
import FigmentSupport

/// The figures of a plan under their final names, which for a provider's views are known only once
/// its code has run.
struct Roster {
    struct Entry {
        var figure: Figure
        /// The index in the plan of the figure whose code it runs.
        let planIndex: Int
        /// Which of a provider's views it is, if there are several.
        var part: Int?
        /// What chance is seeded from. A figure's variants share it, so that they show the same
        /// content, and so do a provider's views, so that they come in the order that was listed.
        let seed: String
    }

    /// Figures that would write the same pictures.
    struct Clashes {
        var names: [String] = []
        var diagnostics: [Diagnostic] = []
    }

    private(set) var entries: [Entry]
    /// The inputs of which some figures are not known, so that no picture of theirs is an orphan.
    private(set) var faultyInputs: Set<String>

    init(_ plan: Plan) {
        entries = plan.figures.enumerated()
            .map { Entry(figure: $1, planIndex: $0, seed: $1.baseName) }
        faultyInputs = plan.faultyInputs
    }

    /// Puts a provider's views in its place, given their display names by its index in the plan.
    /// One that could not be listed stays whole, and drawing it will say why.
    mutating func expandProviders(by displayNames: [Int: [String?]]) {
        for entry in entries where entry.figure.isProvider && displayNames[entry.planIndex] == nil {
            faultyInputs.insert(entry.figure.input)
        }
        guard !displayNames.isEmpty else { return }
        entries = entries.flatMap { entry in
            guard let names = displayNames[entry.planIndex], names.count > 1 else { return [entry] }
            return Self.views(of: entry, displayNames: names)
        }
    }

    /// Takes out the figures that would share a picture, as `cards/a` in `out` and `a` in
    /// `out/cards` would. None of them is drawn, since any might be the one that is meant.
    mutating func removeClashes() -> Clashes {
        var realFolders: [String: String] = [:]
        var firstAtPath = [String: Int](minimumCapacity: entries.count)
        var clashing: Set<Int> = []
        var clashes = Clashes()
        for (index, entry) in entries.enumerated() {
            let path = FilePath.join(entry.figure.folder, entry.figure.name)
            let folder = FilePath.folder(of: path)
            let realFolder = realFolders[folder] ?? FilePath.resolved(folder)
            realFolders[folder] = realFolder
            let realPath = FilePath.join(realFolder, FilePath.name(of: path))
            guard let other = firstAtPath.updateValue(index, forKey: realPath) else { continue }
            clashing.formUnion([index, other])
            clashes.diagnostics += [
                .error("two figures would be written to \(path)", at: entry.figure.position),
                .note("the other is here", at: entries[other].figure.position),
            ]
        }
        guard !clashing.isEmpty else { return clashes }
        clashes.names = clashing.sorted().map { entries[$0].figure.name }
        faultyInputs.formUnion(clashing.map { entries[$0].figure.input })
        entries = entries.indices.filter { !clashing.contains($0) }.map { entries[$0] }
        return clashes
    }

    /// Names them as `X-Type-DisplayName`, or `X-Type` and `X-Type-2`, with any variant last.
    private static func views(of provider: Entry, displayNames: [String?]) -> [Entry] {
        let base = provider.figure.baseName
        let variantSuffix = provider.figure.name.dropFirst(base.count)
        let names = displayNames.map { displayName in
            let title = FigureName.part(from: displayName ?? "")
            return title.isEmpty ? base : "\(base)-\(title)"
        }
        return FigureName.numbered(names).enumerated()
            .map { part, name in
                var view = provider
                view.figure.name = name + variantSuffix
                view.part = part
                return view
            }
    }
}

extension Figure {
    /// Its name without that of its variant.
    var baseName: String {
        guard let variant else { return name }
        return String(name.dropLast("-".count + variant.count))
    }
}
