import FigmentSource

/// Makes the code of a module's figures.
struct CodeMaker {
    private let whole: ModuleFiles
    /// The module to try if the whole one declares a name twice.
    private let withoutSources: ModuleFiles?

    /// For a module that is compiled as it is.
    init(_ module: ModuleFiles) {
        whole = module
        withoutSources = nil
    }

    /// - Parameters:
    ///   - files: The module's own files, and after them its helpers.
    ///   - sources: Further files, which give way if they declare the same names.
    ///   - resources: The code that is generated for its resources.
    ///   - description: How it is compiled.
    init(
        files: [[Snippet]],
        sources: [SwiftFile],
        resources: ResourceCode,
        description: ModuleDescription
    ) {
        let all = files + sources.map(\.snippets) + resources.file
        whole = ModuleFiles(all, description: description)
        withoutSources =
            sources.isEmpty ? nil : ModuleFiles(files + resources.file, description: description)
    }

    func code(for figure: SourceFigure) -> Code {
        code(file: figure.file, body: figure.body, traits: figure.traits)
    }

    func code(file: Int, body: Snippet, traits: Snippet? = nil) -> Code {
        let code = Code(module: whole, file: file, body: body, traits: traits)
        guard let withoutSources else { return code }
        return code.fallingBack { errors in
            guard errors.contains(where: { $0.message.contains("redeclaration") }) else {
                return nil
            }
            return Code(module: withoutSources, file: file, body: body, traits: traits)
        }
    }
}
