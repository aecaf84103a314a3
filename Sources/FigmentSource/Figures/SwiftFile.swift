import FigmentDrawing

/// A user's Swift file, made ready to be compiled for its figures.
package struct SwiftFile: Sendable {
    /// The text with every line and column in its place, less its previews, its app, and the imports that Figment
    /// stands in for. The previews' bodies are compiled apart, so that a broken one costs only itself.
    package let snippets: [Snippet]
    /// Warnings.
    package let diagnostics: [Diagnostic]
    let outline: Outline
    let stem: String

    /// Throws if a bracket, string, comment or `#if` is not closed.
    package init(_ text: SourceText) throws(Diagnostic) {
        let code = SwiftCode(Snippet(text.string, at: SourcePosition(path: text.path)))
        if let fault = code.fault { throw fault }
        outline = Outline(code)
        stem = text.stem
        diagnostics = code.warnings
        if let preview = outline.previews.first(where: { FoundFigure(preview: $0, in: code) == nil }) {
            throw .error("the preview has no body in braces", at: code.position(ofToken: preview.head))
        }

        var bytes = code.bytes
        if bytes.has("#!", at: 0), let line = code.comments.first { bytes.blank(line) }
        let imports = outline.items.filter { $0.kind == .import && SwiftUINames.replacedModules.contains($0.name) }
        for item in outline.previews + outline.apps + imports {
            let end = item.tokens.upperBound
            bytes.blank(code.offsets(item.tokens.lowerBound..<(code[end] == ";" ? end + 1 : end)))
        }
        for attribute in outline.items.compactMap({ $0.attribute("main") }) {
            bytes.blank(code.offsets(attribute.tokens))
        }
        snippets = [code.snippet(bytes.string(bytes.indices), at: 0)]
    }
}
