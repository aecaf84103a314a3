import FigmentSupport

/// Works out the true cause of an error. Most errors in a real project only follow from a name
/// that is missing, or from an earlier repair.
struct CauseFinder {
    let file: MendableFile
    let knowledge: Knowledge
    let error: CompilerError
    let nesting: Nesting

    var message: CompilerMessage { error.message }
    var code: SwiftCode { file.code }
    var token: Int { nesting.token }

    /// The missing modules that the file sees, each once.
    var missingImports: [MissingImport] {
        (file.missingImports + knowledge.exportedImports).distinct
    }

    var cause: Cause {
        let position = file.position(at: error.offset)
        if error.origin == .crash {
            return Cause(kind: .compilerFailure, message: message.text, position: position)
        }
        if let feature = unsupportedFeature {
            return .unsupported(feature, at: position)
        }
        if let earlier = namedLoss {
            return earlier.echoed(at: position)
        }
        if let lack = lackOfImport(at: position) {
            return lack
        }
        if !message.isSyntaxError, let earlier = nearbyCause {
            return earlier
        }
        return ownCause(at: position)
    }

    /// The missing member, if a library might have supplied it: it is one of a library's type, or
    /// it is called on one of the user's views as a modifier is.
    var missingLibraryMember: (name: String, owner: String)? {
        guard let member = message.missingMember else { return nil }
        // A modifier's `Content` and a style's `Configuration` go by the name of the user's type.
        let isNestedAlias = member.owner.contains(".")
        let type = (isNestedAlias ? message.underlyingType : nil) ?? member.owner
        let owner = Self.baseName(ofType: type)
        guard owner != Repair.placeholderTypeName else { return nil }
        guard knowledge.ownTypes.contains(owner) else { return member }
        let followsCall = [")", "}"].contains(code[token - 2])
        return followsCall && knowledge.ownViews.contains(owner) ? member : nil
    }

    /// What the message says is missing, if Apple's frameworks are known to have it.
    private var unsupportedFeature: String? {
        if let feature = message.unsupportedFeature {
            return feature
        }
        if let name = message.unavailableName {
            // An initializer's own name does not say whose it is.
            return name.hasPrefix("init(") ? code.call(namedAt: token)?.spelling ?? name : name
        }
        if message.needsObjectiveC {
            return "Objective-C"
        }
        if let name = message.missingName {
            let isLost = knowledge.lostNames.cause(ofBlamed: name, in: file) != nil
            guard AppleNames.isGlobal(name), !isLost else { return nil }
            return code[token] == "@" || code[token - 1] == "@" ? "@" + name : name
        }
        guard let member = missingLibraryMember else { return unsupportedConformance }
        if AppleNames.members.contains(member.name) {
            return member.name
        }
        return AppleNames.hasFrameworkPrefix(member.owner) ? "\(member.owner).\(member.name)" : nil
    }

    /// A library's type that does not conform to one of Apple's protocols here.
    private var unsupportedConformance: String? {
        guard let (type, unmet) = message.requiredConformance else { return nil }
        let areApples = [type, unmet]
            .allSatisfy { name in
                AppleNames.hasFrameworkPrefix(name)
                    && !knowledge.ownTypes.contains(Self.baseName(ofType: name))
            }
        return areApples ? "\(type) as \(unmet)" : nil
    }

    /// A name that cannot be found is taken to come from a module that the file imports in vain,
    /// unless it looks like a slip in one of the user's own names.
    private func lackOfImport(at position: SourcePosition?) -> Cause? {
        if let name = message.missingName, AppleNames.looksLikeLibraryName(name) {
            let likely = missingImports.filter { knowledge.isImported($0, whereverUsed: name) }
            let imports = likely.isEmpty ? missingImports : likely
            return MissingImport.cause(ofMissing: name, among: imports, at: position)
        }
        guard let member = missingLibraryMember?.name else { return nil }
        // Swift lets a file use the members that any file of its module imports.
        let leaked = knowledge.moduleImports.filter { $0.isStem(of: member) }
        let imports = (missingImports + leaked).distinct
        return MissingImport.cause(ofMissing: member, among: imports, at: position)
    }

    /// `Array` for `Array<Int>`.
    private static func baseName(ofType type: String) -> String {
        String(decoding: type.utf8.prefix { $0.isWordPart }, as: UTF8.self)
    }
}
