import FigmentSource

/// Works out the keys under which each file's object and errors are cached. A key covers the file's
/// own text and every declaration elsewhere that can bear on it, so an edit to a body costs one
/// file, and an edit to a declaration costs the files that can see it.
struct FileKeys {
    private struct Entry {
        var textDigest: String
        var interface: FileInterface
        /// The digest of each part of the interface.
        var partDigests: [String]

        init(_ file: MendableFile) {
            textDigest = Digest([file.text]).hex
            interface = FileInterface(file)
            // The symbols of a private declaration depend on the file that it is in.
            partDigests = interface.parts.map { Digest([file.id, $0.text]).hex }
        }
    }

    private var entries: [Entry?]
    private var files: [MendableFile] = []
    private var knownGraph: DependencyGraph?
    private let threads: Int

    init(_ files: [MendableFile], threads: Int) {
        self.threads = threads
        entries = files.map { _ in nil }
        update(files)
    }

    /// Takes in the files as they are after some repairs.
    mutating func update(_ files: [MendableFile]) {
        for index in self.files.indices where self.files[index].revision != files[index].revision {
            entries[index] = nil
            knownGraph = nil
        }
        self.files = files
    }

    mutating func interfaces() -> [FileInterface] {
        let current = Array(files.indices).parallelMap(threads: threads) { [self] in entry($0) }
        entries = current
        return current.map(\.interface)
    }

    mutating func graph() -> DependencyGraph {
        let graph = knownGraph ?? DependencyGraph(interfaces())
        knownGraph = graph
        return graph
    }

    /// A file, and those whose declarations bear on it.
    mutating func filesSeen(by file: Int) -> Set<Int> {
        Set(graph().declarations(bearingOn: file).map(\.file)).union([file])
    }

    /// All that decides whether a file compiles.
    mutating func inputsOfErrors(in file: Int) -> [String] {
        guard files.count > 1 else { return [files[file].id, files[file].text] }
        let declarations = graph().declarations(bearingOn: file)
        return inputs(of: file, seeing: declarations)
    }

    /// All that decides what a file compiles to.
    mutating func inputsOfObject(of file: Int) -> [String] {
        guard files.count > 1 else { return [files[file].id, files[file].text] }
        let parts = graph().parts(bearingOnCodeOf: file)
        return inputs(of: file, seeing: parts)
    }

    private func inputs(of file: Int, seeing parts: [DependencyGraph.PartIndex]) -> [String] {
        let others = parts.filter { $0.file != file }
        return [files[file].id, entry(file).textDigest]
            + others.map { entry($0.file).partDigests[$0.part] }
    }

    private func entry(_ index: Int) -> Entry { entries[index] ?? Entry(files[index]) }
}
