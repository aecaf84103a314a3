import FigmentSource
import FigmentSupport

/// Compiles one module, mending it until it compiles.
///
/// No repair is stored. Every run of the compiler is cached by its inputs, and the same errors lead
/// to the same repairs, so a warm build replays a cold one without starting the compiler.
///
/// Its methods throw a `Failure` for a fault of the code, and a `Diagnostic` for one of the
/// machine.
struct ModuleBuild {
    /// Why a module has no objects.
    enum Failure: Error {
        /// Its items are at the places that they had before any repair.
        case errors([CompilerLog.Item])
        /// The compiler crashed, named no place, and may have met the cause in an entry point.
        case unplacedCrash
    }

    /// The compiler's items for each file that has an error.
    private typealias Errors = [Int: [CompilerLog.Item]]

    let frontend: Frontend
    let description: ModuleDescription
    let options: ModuleOptions
    var mender: Mender
    var keys: FileKeys
    /// The errors of the entry points that were taken out, by their ids.
    var entryErrors: [String: [CompilerLog.Item]] = [:]
    /// Whether a crash with no place fails the build. Otherwise it costs the file.
    var stopsAtUnplacedCrash: Bool = false
    /// The files whose expressions get the longer time limit.
    var slowFiles: Set<Int> = []

    private var areDeclarationsMended: Bool = false
    private var objects: [Int: ObjectBuilder.Object] = [:]
    private let owners: [String: Int]

    /// Each round repairs all the errors in sight, so this is far more than real code needs.
    private static let mostRounds: Int = 150

    init(
        _ files: [MendableFile],
        of description: ModuleDescription,
        importing dependencies: [BuiltModule],
        using frontend: Frontend
    ) {
        self.frontend = frontend
        self.description = description
        options = ModuleOptions(description, imports: dependencies.compactMap(\.importable))
        mender = Mender(files, module: description.name, importing: dependencies.map(\.mender))
        keys = FileKeys(files, threads: frontend.width)
        owners = ObjectBuilder.owners(ofTagsIn: files)
    }

    /// Compiles the files that those at `roots` need, or all of them, and returns their objects.
    mutating func compile(for roots: Set<Int>?) throws -> [Int: ObjectBuilder.Object] {
        // With an import missing, compiling the files as they are is all but bound to fail.
        let lacksImport = mender.files.contains { !$0.missingImports.isEmpty }
        if lacksImport, mender.files.count > 1 {
            try mendDeclarations()
            try mendMissingNames(in: filesNeeded(by: roots))
        }
        // While some files have errors only those are compiled, since an error anywhere in a run
        // keeps it from making any object.
        var errors: Errors = [:]
        for _ in 0..<Self.mostRounds {
            let suspects = errors.keys.sorted()
            let files = suspects.isEmpty ? filesNeeded(by: roots) : suspects
            errors = try attempt(files)
            if !errors.isEmpty {
                try respond(to: Round(errors, in: mender.files))
            } else if suspects.isEmpty {
                return objects.filter { files.contains($0.key) }
            }
        }
        throw Diagnostic.error(
            "the code still has errors after \(Self.mostRounds) rounds of repairs"
        )
    }

    /// The `.swiftmodule` file of the module as it has been mended.
    func importable() throws -> ModuleOptions.Import {
        let name = description.name ?? ModuleOptions.looseName
        let sources = mender.files.map { CompilerJob.Source(id: $0.id, text: $0.sharedText) }
        let job = CompilerJob(action: .module, sources: sources, options: options, isPatient: true)
        let key = frontend.key("module", job.inputs)
        if let bytes = frontend.cache.bytes(of: key) {
            return ModuleOptions.Import(name: name, bytes: bytes)
        }
        switch try frontend.run(job) {
        case .failed(let items):
            throw Failure.errors(items.map(beforeRepairs))
        case .finished(let outputs, _):
            try frontend.cache.store(outputs[0], as: key)
            return ModuleOptions.Import(name: name, bytes: outputs[0])
        }
    }

    /// A builder of the files as they now are.
    var objectBuilder: ObjectBuilder {
        ObjectBuilder(
            frontend: frontend,
            options: options,
            sources: mender.files.map { CompilerJob.Source(id: $0.id, text: $0.text) },
            owners: owners
        )
    }

    /// An item at the place that it had in the text that was generated.
    func beforeRepairs(_ item: CompilerLog.Item) -> CompilerLog.Item {
        item.moved { position in
            guard let file = owners[position.path].map({ mender.files[$0] }) else {
                return position
            }
            return file.offset(of: position).flatMap(file.position)
        }
    }

    private mutating func filesNeeded(by roots: Set<Int>?) -> [Int] {
        guard let roots, mender.files.count > 1 else { return Array(mender.files.indices) }
        return keys.graph().files(linkedWith: roots).sorted()
    }

    /// Compiles those of some files that are not up to date, and returns their errors.
    private mutating func attempt(_ files: [Int]) throws -> Errors {
        let builder = objectBuilder
        let requests = files.map { request(for: $0) }
        let pending = requests.filter { objects[$0.file]?.key != $0.objectKey }
        let remembered = builder.rememberedErrors(pending)
        guard remembered.isEmpty else { return remembered }
        let results = try builder.build(pending)
        objects.merge(results.objects) { _, new in new }
        return results.errors
    }

    private mutating func request(for file: Int) -> ObjectBuilder.Request {
        // A slow initial value is also type-checked for each file that uses its variable.
        let isPatient = !slowFiles.isEmpty && !slowFiles.isDisjoint(with: keys.filesSeen(by: file))
        let objectInputs = options.identity + keys.inputsOfObject(of: file)
        let errorInputs = options.identity + keys.inputsOfErrors(in: file)
        return ObjectBuilder.Request(
            file: file,
            objectKey: frontend.key("object", objectInputs),
            errorsKey: frontend.key(isPatient ? "patient errors" : "errors", errorInputs),
            isPatient: isPatient
        )
    }

    /// An error in a body may only follow from one in a declaration, so declarations come first. A
    /// file that stands alone has shown all its errors already, which may settle the matter.
    private mutating func respond(to round: Round) throws {
        guard !areDeclarationsMended else { return try repairBodies(round) }
        guard mender.files.count == 1 else { return try mendDeclarations() }
        try failIfAllAreFatal(round)
        if round.hasCrash || mender.touchesDeclarations(round.errors) {
            try mendDeclarations()
        } else {
            try repairBodies(round)
        }
    }

    private mutating func mendDeclarations() throws {
        areDeclarationsMended = true
        for _ in 0..<Self.mostRounds {
            let round = try checkDeclarations()
            guard try repairDeclarations(round) else { return }
        }
    }

    /// Type-checks the files without their bodies, which takes a fraction of a second.
    private mutating func checkDeclarations() throws -> Round {
        let interfaces = keys.interfaces()
        let sources = zip(mender.files, interfaces)
            .map { file, interface in CompilerJob.Source(id: file.id, text: interface.skeleton) }
        let job = CompilerJob(action: .declarations, sources: sources, options: options)
        return Round(try errors(of: job), inSkeletons: sources, of: interfaces, files: mender.files)
    }

    private func errors(of job: CompilerJob) throws -> [CompilerLog.Item] {
        let key = frontend.key("declarations", job.inputs)
        if let remembered: [CompilerLog.Item] = frontend.cache.value(of: key) {
            return remembered
        }
        var errors: [CompilerLog.Item] = []
        if case .failed(let items) = try frontend.run(job) {
            errors = items.filter { $0.diagnostic.severity == .error }
        }
        try frontend.cache.store(value: errors, as: key)
        return errors
    }
}
