/// Why a picture changed, in sentences, with lengths in points.
package struct Explanation: Equatable, Sendable, Codable {
    /// What changed of its own accord.
    package var causes: [String] = []
    /// What moved or was resized along with it.
    package var effects: [String] = []
    /// What else there is to say: that only paint changed, or why nothing can be said.
    package var note: String?

    init(note: String) { self.note = note }

    package init(from old: Record, to new: Record) {
        if old.fonts != new.fonts, !old.fonts.isEmpty, !new.fonts.isEmpty {
            let (before, after) = (old.fonts.joined(separator: ", "), new.fonts.joined(separator: ", "))
            causes.append("the fonts differ: the reference was drawn with \(before), and this picture with \(after)")
        }
        let matching = Matching(old: Outline(old), new: Outline(new))
        let changes = LayoutChanges(matching)
        if !changes.hasNewFrames { note = Self.onlyPaint }
        if changes.causes.isEmpty && changes.effects.isEmpty { return }
        let (oldNames, newNames) = (ViewNames(matching.old), ViewNames(matching.new))
        causes += changes.causes.sentences(oldNames: oldNames, newNames: newNames)
        effects = changes.effects.sentences(oldNames: oldNames, newNames: newNames)
    }

    static let onlyPaint: String = "every frame is the same, so only paint changed"

    /// Each sentence with the word that introduces it, causes first.
    package var lines: [(label: String, text: String)] {
        let effectLabel = causes.isEmpty ? "layout" : "effect"
        return causes.map { ("cause", $0) } + effects.map { (effectLabel, $0) } + (note.map { [("note", $0)] } ?? [])
    }
}
