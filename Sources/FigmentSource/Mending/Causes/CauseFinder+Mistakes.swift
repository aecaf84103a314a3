import FigmentSupport

/// The errors that follow from nothing that is known to be missing. They count as mistakes, and
/// are put in plainer words where the compiler's own name nothing.
extension CauseFinder {
    func ownCause(at position: SourcePosition?) -> Cause {
        var cause = Cause(kind: .mistake, message: message.text, position: position)
        if message.isTooSlow {
            cause.kind = .compilerFailure
        } else if let member = missingLibraryMember {
            cause = doubt(about: member.name, saying: message.text, at: position)
        } else if message.hidesFaultInClosure {
            let view = code[code[token] == "{" ? token - 1 : token]
            let words = "something in this \(view) does not compile, and Swift does not say what"
            cause = doubt(about: view, saying: words, at: position)
        } else if let call = unmatchedLibraryCall {
            cause = doubt(about: call.spelling, saying: absence(of: call), at: position)
        } else if message.mayBeMissingOverload {
            let name = message.quoted.last ?? "unsupported call"
            cause = doubt(about: name, saying: message.text, at: position)
        } else if message.isAmbiguity, isImplicitMember {
            cause.hint = "Swift cannot tell which type is meant; write it before '.\(code[token])'"
        }
        return cause
    }

    /// The call that matches no overload, unless it is of something that the user declares.
    private var unmatchedLibraryCall: Call? {
        var call: Call?
        if message.isAboutLabels, let statement = nesting.levels.last?.item.tokens {
            call = code.calls(around: token, in: statement).first
        } else if message.isAboutCallee {
            call = code.call(namedAt: token)
        }
        guard let call, call.callee != "init", !knowledge.declares(call.callee) else { return nil }
        return call
    }

    /// Whether the error is at a name such as `.pi`, which leaves its type to the context.
    private var isImplicitMember: Bool {
        code[token - 1] == "." && token >= 2 && !code.tokens[token - 2].endsOperand
    }

    private func absence(of call: Call) -> String {
        let reason = message.text.trimmingCharacters(in: .whitespaces)
        let words = "cannot find '\(call.spelling)' for this call (\(reason))"
        guard let need = MissingImport.need(for: call.callee, among: missingImports) else {
            return words
        }
        return "\(words): the code may need \(need)"
    }

    private func doubt(
        about name: String,
        saying words: String,
        at position: SourcePosition?
    ) -> Cause {
        let modules = missingImports.map(\.module).joined(separator: " or ")
        let hint =
            modules.isEmpty
            ? "if SwiftUI has it, Figment does not; " + Cause.coverageHint
            : "it may need an overload from \(modules), or one of SwiftUI's that Figment lacks"
        return Cause(kind: .doubt, message: words, hint: hint, position: position, label: name)
    }
}
