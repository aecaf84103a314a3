import FigmentFiles
import FigmentSource
import FigmentSupport

/// The Swift files of a module, some of which may have been left out.
struct SourceFiles: Sendable {
    var files: [SwiftFile] = []
    /// The index of each file, by its absolute path.
    var indices: [String: Int] = [:]
    /// Why each of the others could not be read, by its absolute path.
    var faults: [String: Diagnostic] = [:]

    /// The faults as they are to be reported. A file whose own figures are wanted is an error, and
    /// any other costs only the figures that turn out to need it.
    func diagnostics(wanting wanted: Set<String> = []) -> [Diagnostic] {
        faults.sorted { $0.key < $1.key }
            .map { path, fault in
                let losesFigures = wanted.contains(path) && FigureSigns(path).mayHaveFigures
                let message = "\(fault.message), so the file is left out"
                return losesFigures
                    ? fault : .warning(message, at: fault.position, hint: fault.hint)
            }
    }
}

/// Whether a file may hold figures, told from its bytes. It spares reading the project of a file
/// that has none.
struct FigureSigns {
    let hasPreviews: Bool
    let hasMarkers: Bool

    init(_ path: String) {
        var data = Data((try? File.read(path)) ?? [])
        // Without its zero bytes, ASCII in UTF-16 is ASCII.
        if data.prefix(4).contains(0) {
            data = data.filter { $0 != 0 }
        }
        func has(_ word: String) -> Bool { data.range(of: Data(word.utf8)) != nil }
        hasPreviews = has("#Preview") || has("PreviewProvider") || has("var previews")
        hasMarkers = has("<!--") && (has("figure") || has("Figure"))
    }

    var mayHaveFigures: Bool { hasPreviews || hasMarkers }
}

/// Reads the user's files, each Swift file once.
final class SourceReader {
    private struct Key: Hashable {
        var path: String
        var conditions: BuildConditions
    }

    private let log: PlanLog
    /// The names of the `--source` folders, each of which stands for the module of its name.
    private let helperModules: Set<String>
    private let threads: Int
    private var swiftFiles: [Key: Result<SwiftFile, Diagnostic>] = [:]

    init(helpers: [String], threads: Int, log: PlanLog) {
        self.log = log
        self.threads = threads
        helperModules = Set(helpers.filter(Folder.exists).map(FilePath.name))
    }

    func text(at path: String) throws(Diagnostic) -> SourceText {
        log.pathsRead.insert(path)
        return try SourceText(bytes: File.read(path), path: path)
    }

    func files(below folder: String) throws(Diagnostic) -> [String] {
        let files = try Folder.files(below: folder).map { FilePath.join(folder, $0) }
        log.pathsRead.formUnion([folder] + files.map(FilePath.folder))
        return files
    }

    func swiftFile(
        at path: String,
        conditions: BuildConditions = BuildConditions()
    ) throws(Diagnostic) -> SwiftFile {
        try read([path], conditions: conditions)[0].get()
    }

    /// The Swift files at these paths, and below those that are folders.
    func swiftFiles(at paths: [String]) throws(Diagnostic) -> [SwiftFile] {
        var found: [SwiftFile] = []
        for path in paths {
            let isFolder = Folder.exists(path)
            for file in isFolder ? try files(below: path).filter(FilePath.isSwiftSource) : [path] {
                found.append(try swiftFile(at: file))
            }
        }
        return found
    }

    /// Reads the files at some absolute paths, and leaves out those that cannot be read.
    func sourceFiles(
        at paths: [String],
        spelling: PathSpelling,
        conditions: BuildConditions
    ) -> SourceFiles {
        var sources = SourceFiles()
        let results = read(paths.map(spelling.spelled), conditions: conditions)
        for (path, result) in zip(paths, results) {
            switch result {
            case .success(let file):
                sources.indices[path] = sources.files.count
                sources.files.append(file)
            case .failure(let fault):
                sources.faults[path] = fault
            }
        }
        return sources
    }

    /// Takes the Swift files that are known already, and reads the others on all cores.
    private func read(
        _ paths: [String],
        conditions: BuildConditions
    ) -> [Result<SwiftFile, Diagnostic>] {
        log.pathsRead.formUnion(paths)
        let keys = paths.map { Key(path: FilePath.resolved($0), conditions: conditions) }
        let dropped = helperModules.subtracting(conditions.projectModules)
        let unread = paths.indices.filter { swiftFiles[keys[$0]] == nil }
        let results = unread.map { paths[$0] }
            .parallelMap(threads: threads) { path in
                Result { () throws(Diagnostic) in
                    let text = try SourceText(bytes: File.read(path), path: path)
                    return try SwiftFile(
                        Self.removingImports(of: dropped, from: text),
                        conditions: conditions
                    )
                }
            }
        // Of two names for one file, the first is the one that it is known by.
        swiftFiles.merge(zip(unread.map { keys[$0] }, results)) { first, _ in first }
        return keys.compactMap { swiftFiles[$0] }
    }

    private static func removingImports(
        of modules: Set<String>,
        from text: SourceText
    ) -> SourceText {
        guard !modules.isEmpty else { return text }
        let lines = text.string.split(separator: "\n", omittingEmptySubsequences: false)
        let kept = lines.map { line in
            // There may be one attribute or modifier, as in `@testable import Core`.
            let words = line.split(separator: " ")
            let isImport = words.count <= 3 && words.dropLast().last == "import"
            return isImport && modules.contains(String(words[words.count - 1])) ? "" : line
        }
        return SourceText(kept.joined(separator: "\n"), path: text.path)
    }
}
