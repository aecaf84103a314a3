import FigmentFiles
import FigmentSource
import FigmentSupport

/// Compiles files to objects on all cores, and remembers each file's object or errors in the cache.
struct ObjectBuilder: Sendable {
    /// A file to compile, and where what becomes of it is kept.
    struct Request: Sendable {
        var file: Int
        var objectKey: Digest
        var errorsKey: Digest
        /// Whether its expressions get the longer time limit.
        var isPatient: Bool = false
    }

    /// A compiled file.
    struct Object: Sendable {
        var key: Digest
        var warnings: [CompilerLog.Item]
    }

    /// What became of some files, by their indices. A file that shared a run with a faulty one has
    /// neither an object nor errors.
    struct Results: Sendable {
        var objects: [Int: Object] = [:]
        var errors: [Int: [CompilerLog.Item]] = [:]

        mutating func merge(_ other: Results) {
            objects.merge(other.objects) { first, _ in first }
            errors.merge(other.errors) { first, _ in first }
        }
    }

    let frontend: Frontend
    let options: ModuleOptions
    let sources: [CompilerJob.Source]
    /// The file that each tag belongs to.
    let owners: [String: Int]
    /// Whether no file can see another, so that a run needs only those that it compiles.
    var areFilesIsolated: Bool = false

    /// Starting the compiler costs about as much as compiling this many bytes.
    private static let leastBatchBytes: Int = 1500
    /// One error spoils a whole batch, so none is longer than this.
    private static let mostBatchFiles: Int = 50

    static func owners(ofTagsIn files: [MendableFile]) -> [String: Int] {
        var owners: [String: Int] = [:]
        for (index, file) in files.enumerated() {
            // A crash report names the generated file in place of a tag.
            owners[CompilerJob.Source.fileName(for: file.id)] = index
            for tag in file.tags {
                owners[tag] = index
            }
        }
        return owners
    }

    /// The errors that earlier runs found in any of the files.
    func rememberedErrors(_ requests: [Request]) -> [Int: [CompilerLog.Item]] {
        var errors: [Int: [CompilerLog.Item]] = [:]
        for request in requests {
            errors[request.file] = frontend.cache.value(of: request.errorsKey)
        }
        return errors
    }

    /// Takes what the cache has, and compiles the rest.
    func build(_ requests: [Request]) throws(Diagnostic) -> Results {
        var results = Results()
        for request in requests {
            results.objects[request.file] = rememberedObject(request.objectKey)
        }
        let pending = requests.filter { results.objects[$0.file] == nil }
        let outcomes = batches(of: pending)
            .parallelMap(threads: frontend.width) { batch in
                Result { () throws(Diagnostic) in try compile(batch) }
            }
        for outcome in outcomes {
            results.merge(try outcome.get())
        }
        return results
    }

    /// The errors of a run that looks up the names in some files, by file.
    func checkNames(in files: [Int]) throws(Diagnostic) -> [Int: [CompilerLog.Item]] {
        let job = CompilerJob(action: .names(files), sources: sources, options: options)
        guard case .failed(let items) = try frontend.run(job) else { return [:] }
        return errorsByFile(items.filter { $0.diagnostic.severity == .error && !$0.isCrash })
    }

    private func rememberedObject(_ key: Digest) -> Object? {
        let warnings: [CompilerLog.Item]? = frontend.cache.value(of: Self.warningsKey(for: key))
        guard let warnings, frontend.cache.bytes(of: key) != nil else { return nil }
        return Object(key: key, warnings: warnings)
    }

    private static func warningsKey(for object: Digest) -> Digest {
        Digest(["warnings", object.hex])
    }

    /// Deals the files out, longest first, so that the batches take about equally long.
    private func batches(of requests: [Request]) -> [[Request]] {
        func size(_ request: Request) -> Int { sources[request.file].text.utf8.count }
        let worthwhile = 1 + requests.map(size).reduce(0, +) / Self.leastBatchBytes
        let width = min(frontend.width, worthwhile)
        let turns = 1 + (requests.count - 1) / (width * Self.mostBatchFiles)
        let count = min(requests.count, width * turns)

        var batches = Array(repeating: [Request](), count: count)
        var sizes = Array(repeating: 0, count: count)
        for request in requests.sorted(by: { size($0) > size($1) }) {
            let lightest = sizes.indices.min { sizes[$0] < sizes[$1] } ?? 0
            batches[lightest].append(request)
            sizes[lightest] += size(request)
        }
        return batches.map { batch in batch.sorted { $0.file < $1.file } }
    }

    private func compile(_ batch: [Request]) throws(Diagnostic) -> Results {
        var results = Results()
        switch try frontend.run(job(for: batch)) {
        case .finished(let outputs, let warnings):
            let warningsByFile = Dictionary(grouping: warnings, by: owner)
            for (request, bytes) in zip(batch, outputs) {
                let key = request.objectKey
                let own = warningsByFile[request.file] ?? []
                try frontend.cache.store(bytes, as: key)
                try frontend.cache.store(value: own, as: Self.warningsKey(for: key))
                results.objects[request.file] = Object(key: key, warnings: own)
            }
        case .failed(let items):
            results.errors = errorsByFile(items)
            if results.errors.isEmpty {
                guard batch.count == 1 else { return try compileHalves(of: batch) }
                results.errors[batch[0].file] = items
            }
            for request in batch {
                guard let errors = results.errors[request.file] else { continue }
                try frontend.cache.store(value: errors, as: request.errorsKey)
            }
        }
        return results
    }

    /// The compiler failed and named no file. Halving finds those that it fails on.
    private func compileHalves(of batch: [Request]) throws(Diagnostic) -> Results {
        let middle = batch.count / 2
        var results = try compile(Array(batch[..<middle]))
        results.merge(try compile(Array(batch[middle...])))
        return results
    }

    private func job(for batch: [Request]) -> CompilerJob {
        let files = batch.map(\.file)
        return CompilerJob(
            action: .objects(areFilesIsolated ? Array(files.indices) : files),
            sources: areFilesIsolated ? files.map { sources[$0] } : sources,
            options: options,
            isPatient: batch.contains(where: \.isPatient)
        )
    }

    /// The items of each file that has an error among them.
    private func errorsByFile(_ items: [CompilerLog.Item]) -> [Int: [CompilerLog.Item]] {
        var byFile: [Int: [CompilerLog.Item]] = [:]
        for item in items {
            guard let file = owner(of: item) else { continue }
            byFile[file, default: []].append(item)
        }
        return byFile.filter { $0.value.map(\.diagnostic).hasError }
    }

    private func owner(of item: CompilerLog.Item) -> Int? {
        item.diagnostic.position.flatMap { owners[$0.path] ?? owners[FilePath.name(of: $0.path)] }
    }
}
