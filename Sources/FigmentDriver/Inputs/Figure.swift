import FigmentSource
import FigmentSupport

/// The Swift files of one module. Figures that share them are compiled together.
final class ModuleFiles: Sendable {
    let files: [[Snippet]]
    let description: ModuleDescription

    init(_ files: [[Snippet]], description: ModuleDescription = ModuleDescription()) {
        self.files = files
        self.description = description
    }
}

/// What must be compiled to get a figure's view. A figure's variants share it, and so do the rows of
/// a table.
final class Code: Sendable {
    /// Gives other code to try if the module's shared code gave these errors.
    typealias Fallback = @Sendable ([Diagnostic]) -> Code?

    let module: ModuleFiles
    /// The file whose private declarations the body sees.
    let file: Int
    let body: Snippet
    let traits: Snippet?
    let fallback: Fallback

    init(
        module: ModuleFiles,
        file: Int,
        body: Snippet,
        traits: Snippet?,
        fallback: @escaping Fallback = { _ in nil }
    ) {
        self.module = module
        self.file = file
        self.body = body
        self.traits = traits
        self.fallback = fallback
    }

    func fallingBack(to fallback: @escaping Fallback) -> Code {
        Code(module: module, file: file, body: body, traits: traits, fallback: fallback)
    }
}

/// A figure that an input asks for.
struct Figure: Sendable {
    var name: String
    var position: SourcePosition
    /// The input on the command line that it came from.
    var input: String
    /// The folder that its pictures go in.
    var folder: String
    var code: Code
    /// The settings that a preview's own traits beat, and those that beat them.
    var defaults: Settings
    var settings: Settings
    /// Each value is JSON text.
    var parameters: [String: String] = [:]
    /// The variant that it is drawn in, with which its name then ends.
    var variant: String?
    /// The module of the target that it is a preview of, unless the user gave it its name.
    var targetModule: String?
    /// The variants that the planner is to make further figures of.
    var pendingVariants: [NamedVariant] = []
    /// Whether it is a `PreviewProvider`, each of whose views is a figure of its own.
    var isProvider: Bool = false
}

/// A Markdown page among the inputs, with the names under which its figures are drawn.
struct Page: Sendable {
    var path: String
    var bytes: [UInt8]
    var markdown: MarkdownPage
}

/// Everything that the inputs ask for.
struct Plan: Sendable {
    var figures: [Figure] = []
    var pages: [Page] = []
    var diagnostics: [Diagnostic] = []
    /// The names of figures that cannot be drawn because of an error among the diagnostics.
    var refused: [String] = []
    /// The inputs that could not be read whole.
    var faultyInputs: Set<String> = []
    /// The folders that the inputs' pictures go in, or would if they made any.
    var folders: Set<String> = []
    /// The files and folders that were read.
    var pathsRead: Set<String> = []
}
