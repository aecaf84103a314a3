/// An error, with all that is needed to choose its repair.
struct Fault {
    let file: MendableFile
    let error: CompilerError
    let nesting: Nesting
    let knowledge: Knowledge
    var cause: Cause

    init(_ reported: CompilerError, in file: MendableFile, knowing knowledge: Knowledge) {
        self.file = file
        self.knowledge = knowledge
        nesting = Nesting(at: reported.offset, in: file)
        error = reported.clarified(by: nesting, in: file.code)
        cause = CauseFinder(file: file, knowledge: knowledge, error: error, nesting: nesting).cause
    }

    var code: SwiftCode { file.code }
    var message: CompilerMessage { error.message }
    var token: Int { nesting.token }

    /// The smallest repair that has not been tried. If the error comes back, it finds a gap in its
    /// place, and the next repair reaches further out.
    var repair: Repair? {
        if let qualified = qualifyingImportedType {
            return qualified
        }
        if let respelled = respelling {
            return respelled
        }
        if message.isAboutFlow, let hardened = hardeningNearestGaps {
            return hardened
        }
        return repair(atDepth: nesting.levels.count - 1)
    }

    func repair(atDepth depth: Int) -> Repair? {
        guard depth >= 0 else { return nil }
        if nesting.levels[depth].role.holdsDeclarations {
            return DeclarationFault(self, depth: depth).repair
        }
        return StatementFault(self, depth: depth).repair
    }

    /// Makes every soft gap among some tokens hard, if there is one.
    func hardening(_ tokens: Range<Int>) -> Repair? {
        let soft = tokens.filter { code[$0] == Repair.softGap }
        guard !soft.isEmpty, let earlier = file.firstGap(in: tokens) else { return nil }
        var repair = Repair(earlier, replacing: code.offsets(tokens))
        repair.edits = soft.map { TextEdit(range: code.offsets($0..<$0 + 1), text: Repair.hardGap) }
        return repair
    }

    /// Every file sees all of Figment's stand-ins, whatever it imports. So a type from one of the
    /// user's modules can clash with one of them, where on iOS it would have been the only one.
    private var qualifyingImportedType: Repair? {
        guard message.isAmbiguity, code[token - 1] != ".", message.quoted.first == code[token],
            let module = knowledge.importedTypes[code[token]]
        else { return nil }
        let name = code.offsets(token..<token + 1)
        var repair = Repair(.unsupported(code[token], at: nil), replacing: name)
        repair.edits[0].text = "\(module).\(code[token])"
        repair.layer = .redeclaration
        repair.isHarmless = true
        return repair
    }

    /// The statements that a soft gap replaced may have returned, or set a variable.
    private var hardeningNearestGaps: Repair? {
        guard let ownerDepth = nesting.levels.lastIndex(where: \.role.holdsDeclarations) else {
            return nil
        }
        let owner = nesting.levels[ownerDepth].item
        // A gap in a default argument is no part of the flow, and must keep its type.
        let body = (owner.body ?? owner.tokens.lowerBound)..<owner.tokens.upperBound
        let statements = nesting.levels[(ownerDepth + 1)...].reversed().map(\.item.tokens)
        return (statements + [body]).lazy.compactMap(hardening).first
    }
}

extension CompilerError {
    /// Of a missing value in `@Environment(\.name)` the compiler only says that no initializer
    /// matches.
    fileprivate func clarified(by nesting: Nesting, in code: SwiftCode) -> CompilerError {
        guard message.mayBeMissingOverload,
            let tokens = nesting.levels.last?.item.attribute("Environment")?.tokens,
            tokens.contains(nesting.token),
            let backslash = tokens.first(where: { code[$0] == "\\" && code[$0 + 1] == "." })
        else { return self }
        let name = code[backslash + 2]
        return CompilerError("type 'EnvironmentValues' has no member '\(name)'", at: offset)
    }
}
