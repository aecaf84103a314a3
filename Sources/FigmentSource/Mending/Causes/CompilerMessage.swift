/// The words of one of the compiler's errors, and what they say about its kind. The phrases are
/// those observed from Swift 6.3. An error that matches none is still mended, only less finely.
struct CompilerMessage: Sendable {
    let text: String
    /// What it puts in quotes, less any spelling that follows "aka".
    let quoted: [String]
    /// The first spelling that follows "aka".
    let underlyingType: String?
    /// The names inside all its quotes.
    let quotedWords: [String]

    init(_ words: String) {
        let text = Self.withoutOwnModules(words)
        self.text = text
        let pieces = text.split(separator: "'", omittingEmptySubsequences: false)
        let quotedIndices = stride(from: 1, to: pieces.count - 1, by: 2)
        quoted = quotedIndices.filter { !pieces[$0 - 1].hasSuffix("aka ") }
            .map { String(pieces[$0]) }
        underlyingType = quotedIndices.first { pieces[$0 - 1].hasSuffix("aka ") }
            .map { String(pieces[$0]) }
        quotedWords = quotedIndices.flatMap { index in
            let words = pieces[index].utf8.split { !$0.isWordPart }
            return words.map { String(decoding: $0, as: UTF8.self) }
        }
    }

    /// The type, function or attribute that it says cannot be found.
    var missingName: String? {
        let isMissing = says([
            "cannot find", "unknown attribute", "no macro named", "no type named",
        ])
        return isMissing ? quoted.first : nil
    }

    /// The member that it says a type lacks, and that type.
    var missingMember: (name: String, owner: String)? {
        if text.hasPrefix("the value has no member") {
            return quoted.first.map { (name: $0, owner: "") }
        }
        guard quoted.count >= 2 else { return nil }
        if says(["has no member", "has no dynamic member"]) {
            return (name: quoted[1], owner: quoted[0])
        }
        return says(["is not a member type of"]) ? (name: quoted[0], owner: quoted[1]) : nil
    }

    /// The name, member or argument that it says is not there.
    var blamedName: String? {
        missingName ?? missingMember?.name ?? (says(["extra argument '"]) ? quoted.first : nil)
    }

    /// What Figment's own declarations mark as not supported.
    var unsupportedFeature: String? {
        let phrase = "is unavailable: Figment does not support "
        return text.firstRange(of: phrase).map { String(text[$0.upperBound...]) }
    }

    /// What Swift's libraries mark as unavailable on Linux.
    var unavailableName: String? {
        let isUnavailable = says(["is unavailable", "swift-corelibs-foundation"])
        return isUnavailable && !says(["Swift 6", "asynchronous"]) ? quoted.first : nil
    }

    /// The protocol that it says a type does not conform to.
    var unmetProtocol: String? { says(["does not conform to protocol"]) ? quoted.last : nil }

    /// The type that a call requires to conform to a protocol, and that protocol.
    var requiredConformance: (type: String, protocol: String)? {
        guard says(["requires that"]), says(["conform to", "inherit from"]), quoted.count >= 2
        else {
            return nil
        }
        return (type: quoted[quoted.count - 2], protocol: quoted[quoted.count - 1])
    }

    /// The type or the constant that it says an expression uses in vain.
    var missingValue: String? { text.hasPrefix("cannot find '") ? quoted.first : nil }

    var needsObjectiveC: Bool { says(["Objective-C", "@objc", "'#selector'", "'#keyPath'"]) }
    var isAmbiguity: Bool { says(["is ambiguous for type lookup", "ambiguous use of"]) }
    var isSyntaxError: Bool {
        ["expected ", "unexpected ", "consecutive ", "extraneous '"].contains(where: text.hasPrefix)
    }

    var isRedeclaration: Bool { says(["redeclaration"]) }
    var isRedundantConformance: Bool { says(["redundant conformance"]) }
    var isAboutOverride: Bool { says(["does not override", "'override' can only"]) }
    var isAboutTypeOfMember: Bool { says(["candidates produce the expected"]) }
    var isAboutUnwrapping: Bool { says(["must be unwrapped to a value"]) }
    var isTooSlow: Bool { says(["in reasonable time"]) }

    /// Whether it names nothing that could be the cause.
    var isBaffled: Bool {
        says(["failed to produce", "cannot infer type of closure", "ambiguous without"])
            || hidesFaultInClosure
    }

    /// Whether it is about an initializer that takes a style's configuration, which the compiler
    /// turns to when the content of a `Form` or the like does not compile.
    var hidesFaultInClosure: Bool { says(["Configuration' that does not accept a closure"]) }

    /// Whether it is about the paths through a body, which a gap that returns can upset.
    var isAboutFlow: Bool {
        says([
            "missing return", "must not fall through", "before being initialized",
            "without initializing", "before all stored properties", "isn't called on all paths",
            "before 'self.init'", "before 'super.init'",
        ])
    }

    /// Whether it is about what a body returns, though its place is the declaration's name.
    var isAboutResult: Bool { says(["opaque return type", "underlying type", "return type of"]) }

    /// Whether it is the kind of thing that the compiler says once it has lost its way.
    var isVague: Bool {
        says([
            "infer", "ambiguous", "failed to produce", "conform", "requires that", "mismatching",
            "cannot be resolved", "requires a contextual type", "'Never'", "'()'", "'Void'",
            "_MissingView", "buildExpression", "buildBlock", "in reasonable time",
        ]) || hidesFaultInClosure
    }

    /// Whether it says that a call's labels fit no overload. Its place is in the parentheses.
    var isAboutLabels: Bool {
        says([
            "extra argument", "extraneous argument label", "incorrect argument label",
            "takes no arguments",
        ])
    }

    /// Whether it says that no overload fits a call. Its place is the name that is called.
    var isAboutCallee: Bool { says(["no exact matches", "no accessible initializers"]) }

    /// Whether it may be about an overload or a key path that SwiftUI has and Figment lacks.
    var mayBeMissingOverload: Bool {
        isAboutLabels || isAboutCallee
            || says(["trailing closure", "cannot infer key path", "cannot infer contextual base"])
    }

    /// The user wrote `SwiftUI.Name` or `UIKit.Name`, and knows none of Figment's modules. So a name
    /// that one lacks is told of as if it stood alone.
    private static func withoutOwnModules(_ text: String) -> String {
        let quoted = text.split(separator: "'")
        guard quoted.count == 4 else { return text }
        let modules = [Frameworks.implicitImport, Frameworks.aliased]
        if text.hasPrefix("module '"), modules.contains(String(quoted[1])) {
            return "cannot find '\(quoted[3])' in scope"
        }
        if text.hasPrefix("no type named '"), modules.contains(String(quoted[3])) {
            return "cannot find type '\(quoted[1])' in scope"
        }
        return text
    }

    private func says(_ phrases: [String]) -> Bool {
        phrases.contains { text.utf8.contains($0.utf8) }
    }
}
