/// The repairs of the types that declarations name and inherit.
extension DeclarationFault {
    /// The protocols that make a view of a UIKit or AppKit one.
    private static let representables: Set<String> = [
        "UIViewRepresentable", "UIViewControllerRepresentable", "NSViewRepresentable",
        "NSViewControllerRepresentable",
    ]

    /// Repairs what comes before the braces of a type or an extension.
    var headingRepair: Repair {
        let entries = inheritedEntries
        if let entry = entries.firstIndex(where: { $0.contains(token) }) {
            let isRepresentable = Self.representables.contains(code[token])
            return isRepresentable ? becomingView(entries[entry]) : dropping(entry, of: entries)
        }
        let isAboutInheritance =
            fault.message.unmetProtocol != nil || fault.message.isRedundantConformance
            || fault.message.text.contains("conform")
        if isAboutInheritance, !entries.isEmpty {
            let named = entries.firstIndex { entry in
                let name = code[entry.upperBound - 1]
                let parts = name == "Codable" ? ["Decodable", "Encodable"] : [name]
                return fault.message.quoted.contains(where: parts.contains)
            }
            var repair = dropping(named ?? entries.count - 1, of: entries)
            repair.layer = .conformance
            return repair
        }
        let isInGenerics = item.kind == .type && token > item.head + 1
        return (isInGenerics ? replacingType : nil) ?? removal
    }

    /// The tokens of each name after the colon.
    private var inheritedEntries: [Range<Int>] {
        let limit = item.body ?? item.tokens.upperBound
        var index = item.head + 2
        while code[index] == "." {
            index += 2
        }
        let colon = code.afterGenerics(index, limit: limit)
        guard code[colon] == ":", colon < limit else { return [] }
        let end = (colon..<limit).first { code[$0] == "where" } ?? limit
        return code.commaSeparated(colon + 1..<end)
    }

    private func dropping(_ index: Int, of entries: [Range<Int>]) -> Repair {
        let entry = entries[index]
        // One mark goes with the name: the comma after a first name, or else the mark before it.
        let isFirstOfSeveral = index == 0 && entries.count > 1
        let tokens =
            isFirstOfSeveral
            ? entry.lowerBound..<entry.upperBound + 1 : entry.lowerBound - 1..<entry.upperBound
        var repair = Repair(cause, replacing: code.offsets(tokens))
        // Which mark goes depends on the other names, so only one is dropped in a round.
        repair.claim = code.offsets(
            entries[0].lowerBound - 1..<entries[entries.count - 1].upperBound
        )
        guard !fault.message.isRedundantConformance else { return repair }

        let name = code.bytes.string(code.offsets(entry))
        repair.lostNames = [typeName, Repair.inheritanceKey(of: typeName)]
        repair.caveat = caveat("'\(item.name)' is compiled without inheriting '\(name)'")
        return repair
    }

    /// A representable becomes a view whose body is a gap.
    private func becomingView(_ entry: Range<Int>) -> Repair {
        guard let brace = item.body else { return removal }
        var labelled = cause
        labelled.label = typeName
        let view = Frameworks.viewProtocol
        var repair = Repair(labelled, replacing: code.offsets(entry), with: view)
        let access = item.kind == .extension || item.modifiers.contains("public") ? "public " : ""
        let body = "\(access)var body: some \(view) { \(Repair.gap(Repair.softGap)) }"
        if item.keyword == "protocol" {
            let close = code.offsets(code.after(brace) - 1..<code.after(brace))
            repair.edits.append(
                TextEdit(range: close, text: "}; extension \(item.name) { \(body) }")
            )
            repair.claim = code.offsets(item.tokens)
        } else {
            repair.edits.append(
                TextEdit(range: code.offsets(brace..<brace + 1), text: "{ \(body);")
            )
            repair.claim = code.offsets(item.head..<brace + 1)
        }
        repair.lostNames = [Repair.inheritanceKey(of: typeName)]
        return repair
    }

    private var typeName: String { String(item.name.split(separator: ".").last ?? "") }

    /// Puts a placeholder in place of the type that the error is in, if it is in one.
    var replacingType: Repair? {
        let isOwnName = token == item.head + 1 && item.kind != .initializer
        let looksLikeType = code.tokens[token].isCapitalized || code[token + 1] == "."
        // Some of C's types, such as `simd_double3`, start in lower case.
        let isType = looksLikeType || fault.message.missingName == code[token]
        guard code.kind(token) == .word, isType, token > item.head, !isOwnName else { return nil }

        var first = token
        while code[first - 1] == ".", code.kind(first - 2) == .word {
            first -= 2
        }
        guard code[first] != Repair.placeholderTypeName else { return nil }
        let name = code.spelling(first..<token + 1)
        if ["some", "any"].contains(code[first - 1]) {
            first -= 1
        }
        var repair = placeholder(for: name, at: code.tokens[first].start..<endOfType(at: token))
        repair.lostNames += usesOfLostType
        if item.keyword == "typealias" {
            repair.caveat = caveat("no value is of the type '\(item.name)', and casts to it fail")
        }
        return repair
    }

    /// The lost names for the places that expect a value of the type that the error is in.
    private var usesOfLostType: [String] {
        let owner = fault.nesting.typeNames.first ?? ""
        if item.kind == .variable {
            return [Repair.assignmentKey(to: item.name), Repair.parameterKey(item.name, of: owner)]
        }
        guard let parameter = code.parameters(of: item).first(where: { $0.contains(token) }) else {
            return []
        }
        let label = code.tokens[parameter.lowerBound].name
        return [Repair.parameterKey(label, of: item.kind == .initializer ? owner : item.name)]
    }

    func placeholder(for name: String, at range: Range<Int>) -> Repair {
        var repair = Repair(cause, replacing: range, with: Repair.placeholderType(for: name))
        repair.lostNames = [Repair.placeholderLabel(for: name)]
        return repair
    }

    /// The offset after a type's name, its generic arguments and its member types.
    private func endOfType(at name: Int) -> Int {
        var last = name
        while code[last + 1] == ".", code.kind(last + 2) == .word, code[last + 2] != "Type" {
            last += 2
        }
        let end = code.tokens[last].end
        guard code.bytes.peek(end) == .less else { return end }

        // The closing bracket may be part of a token such as `>?` or `>>`, so bytes are counted.
        var depth = 0
        for offset in end..<code.offsets(item.tokens).upperBound {
            if code.bytes[offset] == .less {
                depth += 1
            } else if code.bytes[offset] == .greater, code.bytes[offset - 1] != .minus {
                depth -= 1
            }
            if depth == 0 {
                return offset + 1
            }
        }
        return end
    }
}
