import FigmentSupport

/// A generated file on its way through the compiler, with the repairs that have been made to it.
package struct MendableFile: Sendable {
    /// How the names of the functions that hand out figures start. They come last in a file.
    package static let entryPrefix: String = "__figment_"

    /// A name that stays the same when the file is edited, and that no other file has.
    package let id: String
    /// All that its `#sourceLocation` lines name.
    package let tags: [String]
    /// The causes of its gaps, by the gaps' tags. A later repair may have swallowed some.
    package private(set) var gaps: [String: Cause] = [:]
    /// The cause of every repair, in the order in which they were made.
    package private(set) var causes: [Cause] = []
    package private(set) var caveats: [Caveat] = []
    package private(set) var missingImports: [MissingImport] = []
    /// Whether a condition in it is true in an iOS preview and false on Linux.
    package let dependsOnPlatform: Bool
    /// If the Linux branches were asked for, a warning for each such condition.
    package private(set) var platformWarnings: [Diagnostic] = []

    private(set) var code: SwiftCode
    private(set) var items: [SyntaxItem]
    private let conditions: BuildConditions
    private let original: TaggedText
    private var current: TaggedText
    /// One map for each round of edits, earliest first.
    private var history: [OffsetMap] = []

    /// Reads a file, settles its conditions, and drops the imports that cannot be made.
    /// `missingModules` gives the reason for each module that the project is known to lack.
    package init(
        _ text: String,
        id: String,
        tags: [String],
        conditions: BuildConditions,
        missingModules: [String: String] = [:]
    ) {
        self.id = id
        self.tags = tags
        self.conditions = conditions
        code = SwiftCode(Snippet(text, at: SourcePosition(path: "")), conditions: conditions)
        items = code.items
        original = TaggedText(code.bytes, tags: tags)
        current = original
        dependsOnPlatform = !code.platformTests.isEmpty
        if conditions.platform == .linux {
            platformWarnings = code.platformTests.map { $0.warning(at: position(at: $0.offset)) }
        }

        let edits = droppedImports(knowing: missingModules) + redirectedQualifiers
        if !edits.isEmpty || code.overrulesCompiler {
            apply(edits)
        }
    }

    /// What the compiler is given.
    package var text: String { code.bytes.string(code.bytes.indices) }

    /// The text without the functions that hand out figures.
    package var sharedText: String {
        guard let last = items.last(where: { !$0.isEntryPoint }) else { return "" }
        return code.activeBytes.string(0..<code.offsets(last.tokens).upperBound)
    }

    /// Grows with every change to the text.
    package var revision: Int { history.count }
    package var isMended: Bool { !causes.isEmpty }

    /// The offset in the present text of a place that the compiler named.
    package func offset(of position: SourcePosition) -> Int? { current.offset(of: position) }

    /// The offset of a place whose tag is not known, if under only one tag a token starts there.
    package func offset(ofUntagged position: SourcePosition) -> Int? {
        let candidates = current.offsets(ofUntagged: position)
        let starts = candidates.filter { offset in
            !code.tokens.isEmpty && code.tokens[code.token(at: offset)].start == offset
        }
        return starts.count == 1 ? starts[0] : nil
    }

    /// The place that the compiler would name for an offset of the present text.
    package func presentPosition(at offset: Int) -> SourcePosition? { current.position(at: offset) }

    /// The place that an offset of the present text had before any repair.
    package func position(at offset: Int) -> SourcePosition? {
        original.position(at: history.reversed().reduce(offset) { $1.earlierOffset(of: $0) })
    }

    /// The name of the entry point's function that an offset lies in, if it lies in one.
    package func entryPoint(at offset: Int) -> String? {
        let item = items.item(holding: code.token(at: offset))
        return item?.isEntryPoint == true ? item?.name : nil
    }

    /// Takes out the entry points' functions whose names pass a test.
    package mutating func removeEntryPoints(where isRemoved: (String) -> Bool) {
        let removed = items.filter { $0.isEntryPoint && isRemoved($0.name) }
        apply(removed.map { TextEdit(range: code.offsets($0.tokens)) })
    }

    /// The cause of the first gap among some tokens.
    func firstGap(in tokens: Range<Int>) -> Cause? {
        guard let type = tokens.first(where: { code[$0] == Repair.gapTypeName }),
            code[type + 2] == "\""
        else { return nil }
        return gaps[code.bytes.string(code.tokens[type + 2].end..<code.tokens[type + 3].start)]
    }

    /// Makes repairs that do not overlap.
    mutating func make(_ repairs: [Repair]) {
        var edits: [TextEdit] = []
        for repair in repairs {
            guard !repair.isHarmless else {
                edits += repair.edits
                continue
            }
            let tag = "figment-gap-\(id)-\(causes.count)"
            gaps[tag] = repair.cause
            causes.append(repair.cause)
            caveats += repair.caveat.map { [$0] } ?? []
            edits += repair.edits(withGapTagged: tag)
        }
        apply(edits)
    }

    /// The branches not taken go with the first edit, since an edit may cut across a `#if`.
    private mutating func apply(_ edits: [TextEdit]) {
        let edited = code.activeBytes.applying(edits)
        let text = edited.bytes.string(edited.bytes.indices)
        code = SwiftCode(Snippet(text, at: SourcePosition(path: "")), conditions: conditions)
        items = code.items
        current = TaggedText(edited.bytes, tags: tags)
        history.append(edited.map)
    }

    /// The edits that lead a name such as `Combine.Publisher` to what stands in for its module.
    private var redirectedQualifiers: [TextEdit] {
        let qualifiers = code.tokens.indices.filter { index in
            code[index + 1] == "." && code[index - 1] != "."
                && (Frameworks.isQualifier(code[index], before: code[index + 2])
                    || mayInheritThroughAlias(at: index))
        }
        return qualifiers.filter { items.item(holding: $0)?.kind != .import }
            .map { TextEdit(range: code.offsets($0..<$0 + 1), text: Frameworks.implicitImport) }
    }

    /// Whether a token is `SwiftUI` in the heading of a protocol, or in a type alias. Swift 6.3
    /// crashes on a protocol that inherits through the alias of a module, which that name is.
    private func mayInheritThroughAlias(at token: Int) -> Bool {
        guard code[token] == "SwiftUI" else { return false }
        let start = (0..<token).last { code[$0] == "{" || SyntaxItem.Kind(code[$0]) != nil }
        return start.map { ["protocol", "typealias"].contains(code[$0]) } ?? false
    }

    /// The edits that drop the imports which cannot be made. Notes those of missing modules.
    private mutating func droppedImports(knowing reasons: [String: String]) -> [TextEdit] {
        var edits: [TextEdit] = []
        for item in items where item.kind == .import {
            let module = item.name
            if conditions.projectModules.contains(module) || Frameworks.toolchain.contains(module) {
                continue
            }
            edits.append(TextEdit(range: code.offsetsWithSemicolon(of: item)))
            if !Frameworks.standIns.contains(module) {
                let isExported = item.attribute("_exported") != nil
                missingImports.append(
                    MissingImport(module: module, reason: reasons[module], isExported: isExported)
                )
            }
        }
        return edits
    }
}

extension SyntaxItem {
    var isEntryPoint: Bool { kind == .function && name.hasPrefix(MendableFile.entryPrefix) }
}

extension [SyntaxItem] {
    /// The item that a token is part of.
    func item(holding token: Int) -> SyntaxItem? {
        let index = partitionPoint { $0.tokens.upperBound > token }
        return index < count && self[index].tokens.contains(token) ? self[index] : nil
    }
}
