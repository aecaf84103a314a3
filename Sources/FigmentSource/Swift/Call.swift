/// A call with parentheses, read as far as its name and its arguments' labels.
struct Call {
    struct Argument {
        /// `_` if it has none.
        var label: String
        var tokens: Range<Int>
    }

    /// The function or the type that is called.
    let callee: String
    /// The token of its opening parenthesis.
    let opening: Int
    let arguments: [Argument]

    /// Fails unless the token is a parenthesis right after a name.
    init?(openingAt opening: Int, in code: SwiftCode) {
        let name = opening - 1
        guard code[opening] == "(", code.kind(name) == .word, code.touchesPrevious(opening) else {
            return nil
        }
        let isNamedInitializer =
            code[name] == "init" && code.kind(name - 2) == .word
            && code.tokens[name - 2].isCapitalized
        callee = code.tokens[isNamedInitializer ? name - 2 : name].name
        self.opening = opening
        arguments = code.commaSeparated(code.inside(opening))
            .map { tokens in
                let isLabelled = code[tokens.lowerBound + 1] == ":"
                let label = isLabelled ? code.tokens[tokens.lowerBound].name : "_"
                return Argument(label: label, tokens: tokens)
            }
    }

    /// As documentation writes it: `addLine(from:to:)`.
    var spelling: String { "\(callee)(\(arguments.map { $0.label + ":" }.joined()))" }
}

extension SwiftCode {
    /// The calls in a range whose parentheses hold a token or start with it, innermost first.
    func calls(around token: Int, in range: Range<Int>) -> [Call] {
        let openings = range.filter { $0 <= token && token < after($0) }
        return openings.reversed().compactMap { Call(openingAt: $0, in: self) }
    }

    /// The call whose name is at a token, or right after the dot that is.
    func call(namedAt token: Int) -> Call? {
        Call(openingAt: token + (self[token] == "." ? 2 : 1), in: self)
    }
}
