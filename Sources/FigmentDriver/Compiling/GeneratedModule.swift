import FigmentDrawing
import FigmentFiles
import FigmentSource

/// A view that a library hands out, named by a hash of its text.
struct EntryPoint: Sendable {
    let id: String
    let file: Int
    let body: Snippet
    let traits: Snippet?

    init(_ code: Code) {
        (file, body, traits) = (code.file, code.body, code.traits)
        id = Digest([String(file), body.text, traits?.text ?? "", SourceMap.directive(for: body, tag: "")]).hex
    }

    static func symbol(for id: String) -> String { "figment_" + id }

    /// A function that the worker can look up. It comes at the end of the user's own file, to see what is private.
    /// The body gets a function of its own, since in a closure a local type would crash the compiler.
    fileprivate var source: String {
        let symbol = Self.symbol(for: id)
        let frame = SourceMap.directive(tag: SourceMap.entryTag(id, "frame"))
        let list = traits.map {
            "{\n\(SourceMap.directive(for: $0, tag: SourceMap.entryTag(id, "traits")))[\($0.text)\n]\n\(frame)}()"
        }
        return """
            \(frame)@MainActor @ViewBuilder private func __view_\(id)() -> some View {
            \(SourceMap.directive(for: body, tag: SourceMap.entryTag(id, "body")))\(body.text)
            \(frame)}
            @MainActor @_cdecl("\(symbol)") public func __\(symbol)(_ __figure: UnsafeMutableRawPointer) {
            _handOver(to: __figure, traits: \(list ?? "[]"), __view_\(id)())
            }

            """
    }
}

extension ModuleFiles {
    /// The text of each file for the compiler, with the entry points appended.
    func generate(with entries: [EntryPoint]) -> [String] {
        var part = -1
        var texts = files.map { snippets in
            snippets.reduce(into: "") { text, snippet in
                part += 1
                text += SourceMap.directive(for: snippet, tag: SourceMap.partTag(part)) + snippet.text + "\n"
            }
        }
        if texts.isEmpty { texts = [""] }
        for entry in entries { texts[entry.file] += entry.source }
        // SwiftPM writes this accessor for a target with resources. Here the `assets` setting finds them.
        let mentions = { (words: [String]) in texts.contains { text in words.contains { text.utf8.contains($0.utf8) } }
        }
        if mentions([".module"]), !mentions(["let module", "var module"]) {
            texts[0] += "extension Bundle { static var module: Bundle { .main } }\n"
        }
        return texts
    }
}

/// Leads from the places that the compiler and compiled code name back to the user's files.
///
/// Each snippet is compiled under a tag in place of its path, with lines counted from its own start. So compiled code
/// stays good when a file is moved, or when prose pushes a block down its page.
struct SourceMap: Codable, Sendable {
    private let parts: [Snippet]
    private let body: Snippet
    private let traits: Snippet?

    private static let partPrefix: String = "figment-part-", entryPrefix: String = "figment-entry-"

    init(_ code: Code) { (parts, body, traits) = (Array(code.module.files.joined()), code.body, code.traits) }

    static func partTag(_ index: Int) -> String { partPrefix + String(index) }
    static func entryTag(_ id: String, _ piece: String) -> String { "\(entryPrefix)\(id)-\(piece)" }

    /// The id of the entry point that a place is in.
    static func entry(at position: SourcePosition) -> String? {
        position.path.hasPrefix(entryPrefix) ? String(position.path.dropFirst(entryPrefix.count).prefix(32)) : nil
    }

    static func directive(tag: String, line: Int = 1) -> String {
        "#sourceLocation(file: \(tag.debugDescription), line: \(line))\n"
    }

    /// Code that asks where it is gets the true answer, and is compiled again when that changes.
    static func directive(for snippet: Snippet, tag: String) -> String {
        let text = snippet.text.utf8
        guard text.contains(UInt8(ascii: "#")), text.contains("#file".utf8) || text.contains("#line".utf8) else {
            return directive(tag: tag)
        }
        return directive(tag: FilePath.absolute(snippet.path), line: snippet.line)
    }

    /// The user's place for one in compiled code, or `nil` if it is in none of their files.
    func resolve(_ position: SourcePosition) -> SourcePosition? {
        // A trap names its file as Module/tag.
        let tag = FilePath.name(of: position.path)
        let line = position.line ?? 1
        if tag.hasPrefix(Self.partPrefix), let index = Int(tag.dropFirst(Self.partPrefix.count)), index < parts.count {
            return parts[index].position(line: line, column: position.column)
        }
        if tag.hasPrefix(Self.entryPrefix) {
            let snippet = tag.hasSuffix("body") ? body : tag.hasSuffix("traits") ? traits : nil
            return snippet?.position(line: line, column: position.column) ?? body.position(line: 1, column: 1)
        }
        let own = (parts + [body]).first { FilePath.name(of: $0.path) == tag }
        return own.map { SourcePosition(path: $0.path, line: line, column: position.column) }
    }
}
