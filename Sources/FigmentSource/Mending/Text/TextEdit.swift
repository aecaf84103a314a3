/// A replacement of some of a file's bytes.
struct TextEdit: Sendable {
    var range: Range<Int>
    /// It has no line break, so that every line keeps its number.
    var text: String = ""
}

/// Where the bytes of an edited text were before the edits.
struct OffsetMap: Sendable {
    private struct Stretch {
        var start: Int
        var earlierStart: Int
        /// New text has no earlier place of its own, and stands for the start of what it replaced.
        var isNew: Bool
    }

    private var stretches: [Stretch] = []

    /// Records that the bytes from `start` on were copied from `earlierStart` on.
    mutating func addCopy(at start: Int, from earlierStart: Int) {
        stretches.append(Stretch(start: start, earlierStart: earlierStart, isNew: false))
    }

    /// Records that the bytes from `start` on replace those from `earlierStart` on.
    mutating func addReplacement(at start: Int, for earlierStart: Int) {
        stretches.append(Stretch(start: start, earlierStart: earlierStart, isNew: true))
    }

    func earlierOffset(of offset: Int) -> Int {
        let next = stretches.partitionPoint { $0.start > offset }
        guard next > 0 else { return offset }
        let stretch = stretches[next - 1]
        return stretch.isNew ? stretch.earlierStart : stretch.earlierStart + offset - stretch.start
    }
}

extension [UInt8] {
    /// The text after edits that do not overlap. Every line keeps its number, and what follows an
    /// edit keeps its column where the new text leaves room.
    func applying(_ edits: [TextEdit]) -> (bytes: [UInt8], map: OffsetMap) {
        var result: [UInt8] = []
        var map = OffsetMap()
        var copied = 0
        // An insertion goes before a replacement that starts at the same place.
        let ordered = edits.sorted {
            ($0.range.lowerBound, $0.range.upperBound) < ($1.range.lowerBound, $1.range.upperBound)
        }
        for edit in ordered {
            map.addCopy(at: result.count, from: copied)
            result += self[copied..<edit.range.lowerBound]
            map.addReplacement(at: result.count, for: edit.range.lowerBound)
            result += replacement(for: edit)
            copied = edit.range.upperBound
        }
        map.addCopy(at: result.count, from: copied)
        result += self[copied...]
        return (result, map)
    }

    /// An edit's text, with the line breaks and `#sourceLocation` lines of what it replaces, and
    /// spaces up to the column at which that ended.
    private func replacement(for edit: TextEdit) -> [UInt8] {
        let lines = self[edit.range].split(separator: .newline, omittingEmptySubsequences: false)
        guard lines.count > 1, let last = lines.last else {
            // The spaces go first, since a `?` after a type must touch it.
            let room = edit.range.count - edit.text.utf8.count
            return Array(repeating: .space, count: Swift.max(0, room)) + edit.text.utf8
        }
        var filler: [UInt8] = edit.text.utf8 + [.newline]
        for line in lines.dropFirst().dropLast() {
            if line.starts(with: TaggedText.directive.utf8) {
                filler += line
            }
            filler.append(.newline)
        }
        return filler + Array(repeating: .space, count: last.count)
    }
}
