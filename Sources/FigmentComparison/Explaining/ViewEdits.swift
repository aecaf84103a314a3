import FigmentFiles
import FigmentLayout

/// What two records plainly show to have been rewritten in each view: what it is, what it shows,
/// its modifiers, its type and its paint.
struct ViewEdits {
    /// What the signature of an edit to a colour set starts with.
    static let colorSetSignature: String = "colorset"

    /// The findings about each item of the new outline.
    private(set) var findings: [Int: [Finding]] = [:]
    /// The findings about assets that no view is known to show.
    private(set) var assetFindings: [Finding] = []
    /// The items whose edits account for any new size of theirs.
    private(set) var reshaped: Set<Int> = []
    /// Whether an edit could be why other fonts were used.
    private(set) var mayChangeFonts: Bool = false

    private let matching: Matching
    private let comparesStyles: Bool
    /// The names of the assets whose files differ.
    private let changedAssets: Set<String>
    private var shownAssets: Set<String> = []

    init(_ matching: Matching, from old: Record, to new: Record) {
        self.matching = matching
        comparesStyles = old.hasStyles && new.hasStyles
        changedAssets = Self.assets(changedFrom: old, to: new)
        for pair in matching.pairs {
            compare(pair, ItemChange(pair, in: matching))
        }
        if matching.origins.contains(nil), matching.successors.contains(nil) {
            mayChangeFonts = true
        }
        assetFindings = changedAssets.subtracting(shownAssets).sorted()
            .map { Self.finding(ofAsset: $0, in: new) }
    }

    private mutating func compare(_ pair: Matching.Pair, _ change: ItemChange) {
        let replacement = replacement(pair, change.core) ?? newContent(pair, change.core)
        var found = replacement.map { [$0] } ?? newIdentity(pair)
        var mayResize = replacement != nil || !change.keptItsModifiers
        if comparesStyles {
            // A view that shows something else is painted differently as a matter of course, but a
            // text's words decide neither its font nor its colour.
            let isText = change.core.old.isText && change.core.new.isText
            let layers =
                replacement == nil || isText ? change.layers[...] : change.layers.dropLast()
            found += layers.flatMap { StyleChange($0, of: pair.new, in: matching.new).findings }
            mayResize = mayResize || change.core.old[.font] != change.core.new[.font]
        }
        mayChangeFonts = mayChangeFonts || mayResize
        if let asset = changedAsset(shownBy: change.core) {
            shownAssets.insert(asset)
            var finding = Finding(the: "asset", of: .new(pair.new), "has other content")
            finding.signature = Self.signature(ofAsset: asset)
            found.append(finding)
            mayResize = true
        }
        found += modifierChanges(pair.new, change)
        if !found.isEmpty {
            findings[pair.new] = found
        }
        if mayResize {
            reshaped.insert(pair.new)
        }
    }

    /// The view is of another type.
    private func replacement(_ pair: Matching.Pair, _ core: ViewChange) -> Finding? {
        let label = matching.new[pair.new].label
        if matching.old[pair.old].label != label {
            return Finding(.old(pair.old), "became \(label)")
        }
        guard core.old.kind != core.new.kind else { return nil }
        return Finding(.old(pair.old), "went from \(core.old.kind) to \(core.new.kind)")
    }

    /// The view shows other words, another picture or another value.
    private func newContent(_ pair: Matching.Pair, _ core: ViewChange) -> Finding? {
        let subject = Finding.Subject.old(pair.old)
        let hasOtherWords = comparesStyles && core.old[.words] != core.new[.words]
        guard core.old.content != core.new.content || hasOtherWords else { return nil }
        guard let before = core.old.content, let after = core.new.content, before != after else {
            return Finding(subject, "now shows something else", several: "now show something else")
        }
        if core.old[.symbol] != nil, core.new[.symbol] != nil {
            return Finding(the: "symbol", of: subject, from: before, to: after)
        }
        if let key = core.new[.translation], key == core.old[.translation] {
            var finding = Finding(subject, "went from \"\(before)\" to \"\(after)\"")
            finding.wording.before = "the translation of \"\(key)\" in"
            finding.signature = "translation \(key)"
            finding.topic = "translation"
            return finding
        }
        guard core.new.isNamedByContent else {
            return Finding(subject, "went from \(before) to \(after)")
        }
        return Finding(subject, "now shows \"\(after)\"", several: "now show \"\(after)\"")
    }

    private func newIdentity(_ pair: Matching.Pair) -> [Finding] {
        guard let before = matching.old[pair.old].id, let after = matching.new[pair.new].id,
            before != after
        else { return [] }
        return [Finding(the: "id", of: .new(pair.new), from: before, to: after)]
    }

    private func modifierChanges(_ item: Int, _ change: ItemChange) -> [Finding] {
        var found: [Finding] = []
        if let first = change.addedModifiers.first {
            let names = change.addedModifiers.listed { "." + $0.kind }
            found.append(Finding(.new(item), "gained " + names).at(first.position))
        }
        if !change.removedModifiers.isEmpty {
            let names = change.removedModifiers.listed { "." + $0.kind }
            found.append(Finding(.new(item), "lost " + names))
        }
        return found
    }

    // MARK: Assets

    private func changedAsset(shownBy core: ViewChange) -> String? {
        guard !changedAssets.isEmpty, core.new.isImage, core.new[.symbol] == nil,
            let name = core.new.content, name == core.old.content
        else { return nil }
        let asset = Self.assetName(ofFile: FilePath.name(of: name))
        return changedAssets.contains(asset) ? asset : nil
    }

    /// A record does not say which views use a colour set. `Review` works that out where it can.
    private static func finding(ofAsset name: String, in record: Record) -> Finding {
        var finding = Finding(.none, "the asset \"\(name)\" has other content")
        let isColorSet = record.assets.keys.contains { $0.hasPrefix(name + ".colorset/") }
        finding.signature =
            isColorSet ? "\(colorSetSignature) \(name)" : signature(ofAsset: name)
        return finding
    }

    private static func assets(changedFrom old: Record, to new: Record) -> Set<String> {
        func digests(of record: Record) -> [String: Set<String>] {
            Dictionary(grouping: record.assets) { assetName(ofFile: $0.key) }
                .mapValues { Set($0.map(\.value)) }
        }
        let before = digests(of: old)
        let changed = digests(of: new)
            .filter { before[$0.key] != nil && before[$0.key] != $0.value }
        return Set(changed.keys)
    }

    /// `hero` for `hero.imageset/big.png` and for `hero@2x.png`.
    private static func assetName(ofFile file: String) -> String {
        let holder = String(file.prefix { $0 != "/" })
        return String(FilePath.stem(of: holder).prefix { $0 != "@" && $0 != "~" })
    }

    private static func signature(ofAsset name: String) -> String { "asset \(name)" }
}
