/// Finds what a mistyped word was meant to be.
package enum Suggestion {
    /// The hint `did you mean "…"?`, or `nil` if no candidate is close.
    package static func hint(for word: String, among candidates: some Sequence<String>) -> String? {
        nearest(to: word, among: candidates).map { "did you mean \"\($0)\"?" }
    }

    /// The candidate that the fewest edits turn `word` into, if they are few for its length.
    package static func nearest(to word: String, among candidates: some Sequence<String>) -> String? {
        let typed = Array(word.lowercased().utf8)
        let allowance = max(2, typed.count / 3)
        let scored = candidates.lazy.filter { abs($0.utf8.count - typed.count) <= allowance }
            .map { (edits: edits(from: typed, to: Array($0.lowercased().utf8)), name: $0) }
        guard let best = scored.min(by: { $0 < $1 }), best.edits <= allowance else { return nil }
        return best.name
    }

    /// Levenshtein's distance.
    private static func edits(from source: [UInt8], to target: [UInt8]) -> Int {
        var row = Array(0...target.count)
        for letter in source {
            var diagonal = row[0]
            row[0] += 1
            for column in target.indices {
                let replaced = diagonal + (letter == target[column] ? 0 : 1)
                diagonal = row[column + 1]
                row[column + 1] = min(replaced, diagonal + 1, row[column] + 1)
            }
        }
        return row[target.count]
    }
}
