/// Follows `#if`, and keeps the tokens of the branches that are taken.
///
/// `ConditionAnswers` has answered the tests that depend on the build. Those that are left are
/// answered here as the compiler would answer them on Linux.
struct Conditions {
    /// An `#if` with its `#elseif` and `#else` branches, up to the one that is being read.
    private struct Chain {
        var start: Int
        var isActive: Bool = false
        /// Whether no later branch can be taken.
        var isSettled: Bool
    }

    /// The tokens that are compiled.
    private(set) var active: [Token] = []
    /// The offsets of the directives and of the branches not taken.
    private(set) var inactive: [Range<Int>] = []
    private(set) var fault: LexicalFault?
    /// The chains that have not ended, from the outermost.
    private var chains: [Chain] = []
    /// The offset at which the latest inactive range starts.
    private var inactiveStart: Int = 0

    init(_ tokens: [Token]) {
        guard tokens.contains(where: Self.isDirective) else {
            active = tokens
            return
        }
        var index = 0
        while index < tokens.count {
            let token = tokens[index]
            index += 1
            if Self.isDirective(token) {
                let hasCondition = token.text == "#if" || token.text == "#elseif"
                let condition = hasCondition ? Self.condition(in: tokens, from: index) : nil
                follow(token, condition: condition)
                index = condition?.endIndex ?? index
            } else if isActive {
                active.append(token)
            }
        }
        if let chain = chains.first {
            fault = fault ?? LexicalFault(message: "'#if' has no '#endif'", offset: chain.start)
        }
    }

    /// The tokens of a condition. It runs to the end of its line, unless a bracket or an operator
    /// carries it on.
    static func condition(in tokens: [Token], from start: Int) -> ArraySlice<Token> {
        var end = start
        var depth = 0
        while end < tokens.count, !isDirective(tokens[end]) {
            let token = tokens[end]
            let isJoined = [token, tokens[end - 1]].contains { $0.text == "&&" || $0.text == "||" }
            if token.startsLine, depth <= 0, !isJoined {
                break
            }
            if token.kind == .open || token.kind == .close {
                depth += token.kind == .open ? 1 : -1
            }
            end += 1
        }
        return tokens[start..<end]
    }

    private var isActive: Bool { chains.last?.isActive ?? true }

    private static func isDirective(_ token: Token) -> Bool {
        token.kind == .pound && ["#if", "#elseif", "#else", "#endif"].contains(token.text)
    }

    private mutating func follow(_ directive: Token, condition: ArraySlice<Token>?) {
        if isActive {
            inactiveStart = directive.start
        }
        if directive.text == "#if" {
            chains.append(Chain(start: directive.start, isSettled: !isActive))
        }
        guard var chain = chains.popLast() else {
            let message = "'\(directive.text)' has no '#if'"
            fault = fault ?? LexicalFault(message: message, offset: directive.start)
            return
        }
        if directive.text != "#endif" {
            chain.isActive = !chain.isSettled && (condition.map(Condition.holds) ?? true)
            chain.isSettled = chain.isSettled || chain.isActive
            chains.append(chain)
        }
        if isActive {
            inactive.append(inactiveStart..<(condition?.last ?? directive).end)
        }
    }
}

/// Evaluates one condition. It keeps its own stack, so no depth of brackets needs recursion.
enum Condition {
    /// What is inside a pair of brackets: an "or" of terms, each of which is an "and" of tests.
    private struct Group {
        var hasTrueTerm: Bool = false
        var termHolds: Bool = true
        var negatesNext: Bool = false

        var value: Bool { hasTrueTerm || termHolds }

        mutating func add(_ test: Bool) {
            termHolds = termHolds && test != negatesNext
            negatesNext = false
        }

        /// The lexer may have joined operators, as in `||!`.
        mutating func add(operator text: String) {
            if text.hasPrefix("||") {
                self = Group(hasTrueTerm: value)
            }
            for _ in text.filter({ $0 == "!" }) {
                negatesNext.toggle()
            }
        }
    }

    static func holds(_ tokens: ArraySlice<Token>) -> Bool {
        var group = Group()
        var enclosing: [Group] = []
        var rest = tokens
        while let token = rest.popFirst() {
            switch token.kind {
            case .operator:
                group.add(operator: token.text)
            case .open:
                enclosing.append(group)
                group = Group()
            case .close:
                let value = group.value
                group = enclosing.popLast() ?? Group()
                group.add(value)
            case _ where rest.first?.text == "(":
                let arguments = rest.dropFirst().prefix { $0.text != ")" }
                rest = rest[arguments.endIndex...].dropFirst()
                let first = arguments.prefix { $0.text != "," }.map(\.text).joined()
                group.add(test(token.text, of: first))
            default:
                // A name that starts with `$` tests for a feature of the compiler.
                group.add(token.text == "true" || token.text.hasPrefix("$"))
            }
        }
        return group.value
    }

    private static func test(_ function: String, of argument: String) -> Bool {
        switch function {
        case "swift": isVersion(swift5ModeVersion, within: argument)
        case "compiler": isVersion(compilerVersion, within: argument)
        case "hasAttribute": true
        default: trueArguments[function]?.contains(argument) == true
        }
    }

    /// Whether a version is within a bound such as `>=5.9` or `<6.0`.
    private static func isVersion(_ version: [Int], within bound: String) -> Bool {
        var parts = bound.split { !$0.isNumber }.map { Int($0) ?? .max }
        while parts.last == 0 {
            parts.removeLast()
        }
        let isBelow = version.lexicographicallyPrecedes(parts)
        return isBelow == bound.hasPrefix("<")
    }

    /// The language's version in the Swift 5 mode.
    private static let swift5ModeVersion: [Int] = [5, 10]

    #if compiler(>=6.4)
        static let compilerVersion: [Int] = [6, 4]
    #else
        static let compilerVersion: [Int] = [6, 3]
    #endif

    #if arch(arm64)
        private static let architecture: String = "arm64"
    #else
        private static let architecture: String = "x86_64"
    #endif

    private static let trueArguments: [String: Set<String>] = [
        "os": ["Linux"],
        "arch": [architecture],
        "_endian": ["little"],
        "_pointerBitWidth": ["_64"],
        "_runtime": ["_Native"],
        "canImport": Frameworks.toolchain.union(["SwiftUI", "FoundationNetworking"]),
    ]
}
