import FigmentSource

/// A view that a library hands out, named by a hash of its text.
final class EntryPoint: Sendable {
    let id: String
    /// The index of the file that it is appended to.
    let file: Int
    let body: Snippet
    let traits: Snippet?

    /// `fileIDs` are those of the code's module.
    init(_ code: Code, fileIDs: [String]) {
        file = code.file
        body = code.body
        traits = code.traits
        let place = SourceTag.directive(for: body, tag: "")
        id = Digest([fileIDs[file], body.text, traits?.text ?? "", place]).hex
    }

    /// The name under which a worker looks it up.
    var symbol: String { "figment_" + id }

    /// The id of the entry point that a generated function belongs to.
    static func id(ofFunction name: String) -> String { String(name.suffix(Digest.hexLength)) }

    /// Appends a function that the worker can look up. It goes at the end of the user's own file,
    /// to see what is private. The body gets a function of its own, since in a closure a local type
    /// would crash the compiler.
    func write(to file: inout GeneratedFile) {
        let frame = SourceTag.entry(id, .frame)
        let view = MendableFile.entryPrefix + "view_" + id
        file.append(
            "@MainActor @ViewBuilder private func \(view)() -> some \(Frameworks.viewProtocol) {",
            as: frame
        )
        file.append(body, as: SourceTag.entry(id, .body))
        let opening = """
            }
            @MainActor @_cdecl("\(symbol)")
            public func \(MendableFile.entryPrefix)\(id)(_ __figure: UnsafeMutableRawPointer) {
            """
        guard let traits else {
            file.append("\(opening) _handOver(to: __figure, \(view)()) }", as: frame)
            return
        }
        // A directive can only stand between statements, so the list is made in a closure.
        file.append("\(opening) _handOver(to: __figure, traits: {", as: frame)
        var list = traits
        list.text = "[\(traits.text)\n]"
        file.append(list, as: SourceTag.entry(id, .traits))
        file.append("}(), \(view)()) }", as: frame)
    }
}
