import FigmentFiles
import FigmentSupport

/// The checks on the names of all the figures together, and the variants, which add names.
extension Planner {
    /// Where a figure's pictures go. No two figures may share one.
    private struct Destination: Hashable {
        var folder: String
        var name: String
    }

    /// Targets often have files of one name. If their pictures share a folder, each of those goes
    /// in a subfolder that is named after its module.
    func separateTargetsNamesakes() {
        guard plan.figures.contains(where: { $0.targetModule != nil }) else { return }
        let destinations = destinations(of: plan.figures)
        let groups = Dictionary(grouping: destinations.indices) { destinations[$0] }
        for indices in groups.values where indices.count > 1 {
            let modules = indices.compactMap { plan.figures[$0].targetModule }
            guard Set(modules).count == indices.count else { continue }
            for (index, module) in zip(indices, modules) {
                plan.figures[index].name = module + "/" + plan.figures[index].name
            }
        }
    }

    /// Neither of two figures with one name is drawn, since either might be the one that is meant.
    func refuseDuplicates() {
        var latest = [Destination: Int](minimumCapacity: plan.figures.count)
        var doubled: Set<Int> = []
        for (index, destination) in destinations(of: plan.figures).enumerated() {
            guard let other = latest.updateValue(index, forKey: destination) else { continue }
            doubled.formUnion([index, other])
            let name = destination.name.debugDescription
            log.report([
                .error("two figures are named \(name)", at: plan.figures[index].position),
                .note("the other \(name) is here", at: plan.figures[other].position),
            ])
        }
        guard !doubled.isEmpty else { return }
        plan.refused += doubled.sorted().map { plan.figures[$0].name }
        plan.faultyInputs.formUnion(doubled.map { plan.figures[$0].input })
        plan.figures = plan.figures.indices.filter { !doubled.contains($0) }
            .map { plan.figures[$0] }
    }

    /// Follows each figure with one for each of its variants. They share its code.
    func addVariants() {
        let originals = plan.figures
        guard originals.contains(where: { !$0.pendingVariants.isEmpty }) else { return }
        let destinations = destinations(of: originals)
        var taken = Dictionary(uniqueKeysWithValues: zip(destinations, originals.map(\.position)))
        plan.figures = []
        for (original, destination) in zip(originals, destinations) {
            plan.figures.append(original)
            for variant in original.pendingVariants {
                let figure = original.applying(variant)
                let wanted = Destination(folder: destination.folder, name: figure.name)
                if let other = taken[wanted] {
                    refuse(figure, of: variant, clashingWith: other)
                } else {
                    taken[wanted] = figure.position
                    plan.figures.append(figure)
                }
            }
        }
    }

    /// Notes the pictures in a DocC catalog that DocC will confuse or never show.
    func checkPicturesSuitDocC() {
        let catalogFolders = plan.folders.filter { Self.catalog(holding: $0) != nil }
        var firstNames: [Destination: String] = [:]
        for figure in plan.figures where catalogFolders.contains(figure.folder) {
            let base = Destination(folder: figure.folder, name: FilePath.name(of: figure.name))
            let first = firstNames[base] ?? figure.name
            firstNames[base] = first
            if first != figure.name {
                let message = """
                    DocC knows a picture by its file's name alone, so it cannot tell \
                    "\(figure.name)" from "\(first)"
                    """
                log.report([.note(message, at: figure.position, hint: "rename one of them")])
            }
            let pictures = figure.settings.over(figure.defaults).variants
            if let fault = pictures.lazy.compactMap(Self.faultInDocC).first {
                log.report([Diagnostic.note(fault, at: figure.position).naming(figure.name)])
            }
        }
    }

    /// Why DocC would pass a picture over, as its documentation says.
    private static func faultInDocC(of picture: Variant) -> String? {
        switch picture.format.rawValue {
        case "svg":
            return nil
        case "png", "jpeg":
            let isKnown = [1, 2, 3].contains(picture.scale)
            return isKnown
                ? nil : "DocC finds only the scales 1, 2 and 3, not \(picture.scale.brief)"
        default:
            return "DocC does not show pictures in the format \(picture.format.rawValue)"
        }
    }

    private func refuse(
        _ figure: Figure,
        of variant: NamedVariant,
        clashingWith other: SourcePosition
    ) {
        let name = figure.name.debugDescription
        log.report([
            .error(
                "the variant \"\(variant.name)\" makes the name \(name), which another figure has",
                at: variant.position,
                hint: "rename the variant or the figure"
            ),
            .note("the other \(name) is here", at: other),
        ])
        plan.refused.append(figure.name)
        plan.faultyInputs.insert(figure.input)
    }

    private func destinations(of figures: [Figure]) -> [Destination] {
        let pairs = plan.folders.map { ($0, FilePath.resolved($0)) }
        let resolved = Dictionary(uniqueKeysWithValues: pairs)
        return figures.map { Destination(folder: resolved[$0.folder] ?? $0.folder, name: $0.name) }
    }
}
