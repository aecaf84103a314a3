import FigmentSupport

/// The rules for figures' names, which become paths below the output folder.
package enum FigureName {
    /// Throws if a name from a manifest or a marker cannot be used.
    package static func check(_ name: String, at position: SourcePosition?) throws(Diagnostic) {
        func refusal(_ reason: String, hint: String? = nil) -> Diagnostic {
            .error("the name \(name.debugDescription) \(reason)", at: position, hint: hint)
        }
        let bytes = Array(name.utf8)
        if bytes.isEmpty {
            throw .error("the name is empty", at: position)
        }
        if bytes.find("..") != nil {
            throw refusal("holds '..'", hint: "a name cannot lead out of the output folder")
        }
        if let mark = bytes.first(where: { $0 == .at || $0 == .tilde }) {
            throw refusal(
                "holds '\(Unicode.Scalar(mark))'",
                hint: "Figment adds '~dark' and '@2x' for the appearance and the scale"
            )
        }
        if bytes.first == .space || bytes.last == .space {
            throw refusal("starts or ends with a space")
        }
        if bytes.contains(where: \.isControl) {
            throw refusal("holds a control character")
        }
        let parts = bytes.split(separator: .slash, omittingEmptySubsequences: false)
        if parts.contains(where: { $0.isEmpty || $0 == [.dot] }) {
            throw refusal(
                "has an empty part",
                hint: "'/' goes between a subfolder and a name, as in cards/wide"
            )
        }
    }

    /// A title made safe: each run of characters other than letters, digits and `_` becomes `-`.
    package static func part(from title: String) -> String {
        title.reduce(into: "") { part, character in
            if isWordPart(character) {
                part.append(character)
            } else if part.last != "-" {
                part.append("-")
            }
        }
    }

    /// The names made distinct. The second of a kind gets `-2` and the third `-3`, passing over any
    /// such name that is in the list already.
    package static func numbered(_ names: [String]) -> [String] {
        var taken = Set(names)
        var lastNumbers: [String: Int] = [:]
        return names.map { name in
            guard var number = lastNumbers[name] else {
                lastNumbers[name] = 1
                return name
            }
            repeat {
                number += 1
            } while !taken.insert("\(name)-\(number)").inserted
            lastNumbers[name] = number
            return "\(name)-\(number)"
        }
    }

    /// Unicode's tables are slow to ask, which tells over the rows of a large table.
    private static func isWordPart(_ character: Character) -> Bool {
        guard let byte = character.asciiValue else {
            return character.isLetter || character.isNumber
        }
        return byte.isLetter || byte.isDigit || byte == .underscore
    }
}
