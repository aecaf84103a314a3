import FigmentSource

/// What all the runs of the compiler for one module have in common.
struct ModuleOptions: Sendable {
    /// A compiled module that can be imported.
    struct Import: Sendable {
        var name: String
        /// The contents of its `.swiftmodule` file.
        var bytes: [UInt8]
        var digest: Digest

        init(name: String, bytes: [UInt8]) {
            self.name = name
            self.bytes = bytes
            digest = Digest(bytes: bytes[...])
        }
    }

    /// The module of files that have none of their own. Each library keeps its symbols to itself,
    /// so any number can share the name, and with it the objects of the files that they share.
    static let looseName: String = "FigmentFigures"

    /// What Swift 6 mode changes in the meaning of code. Its checks for data races are left out:
    /// they cannot change a picture, and they turn on how every API is annotated, which Linux and
    /// Figment do not do just as Apple does.
    private static let swift6Features: [String] = [
        "ConciseMagicFile", "DisableOutwardActorInference", "ForwardTrailingClosures",
        "GlobalActorIsolatedTypesUsability", "ImplicitOpenExistentials",
        "InferSendableFromCaptures",
        "IsolatedDefaultValues",
    ]

    /// The features that only add checks, or that Figment's implicit imports would fall foul of.
    private static let ignoredFeatures: Set<String> = [
        "StrictConcurrency", "DynamicActorIsolation", "GlobalConcurrency", "RegionBasedIsolation",
        "InternalImportsByDefault", "MemberImportVisibility", "ExistentialAny",
    ]

    let arguments: [String]
    let imports: [Import]

    init(_ module: ModuleDescription = ModuleDescription(), imports: [Import] = []) {
        self.imports = imports
        var arguments = ["-module-name", module.name ?? Self.looseName]
        arguments += ["-package-name", module.packageName, "-swift-version", "5"]
        arguments += module.conditions.defines.sorted().map { "-D" + $0 }
        if module.isMainActorByDefault {
            arguments += ["-default-isolation", "MainActor"]
        }
        let modeFeatures = module.conditions.languageMode >= 6 ? Self.swift6Features : []
        arguments += Self.enabling(module.upcomingFeatures + modeFeatures, as: "upcoming")
        arguments += Self.enabling(module.experimentalFeatures, as: "experimental")
        self.arguments = arguments
    }

    /// All of it that can change what the compiler makes.
    var identity: [String] { arguments + imports.map(\.digest.hex) }

    private static func enabling(_ features: [String], as kind: String) -> [String] {
        let used = Set(features)
            .filter { !ignoredFeatures.contains(String($0.prefix { $0 != "=" })) }
        return used.sorted().flatMap { ["-enable-\(kind)-feature", $0] }
    }
}

/// One run of the compiler.
struct CompilerJob: Sendable {
    enum Action: Sendable {
        /// Makes an object file of each of the files at these indices.
        case objects([Int])
        /// Checks the declarations, and passes over the bodies.
        case declarations
        /// Looks up the names in the files at these indices, and gives up on every expression that
        /// is not easy.
        case names([Int])
        /// Makes the `.swiftmodule` file that other modules import.
        case module
    }

    struct Source: Sendable {
        var id: String
        var text: String

        var fileName: String { Self.fileName(for: id) }

        static func fileName(for id: String) -> String { "figment-file-\(id).swift" }
    }

    /// Enough of the type checker's steps for the initial values from which types are inferred.
    private static let stepsOfEasyExpression: Int = 100

    var action: Action
    var sources: [Source]
    var options: ModuleOptions
    /// Whether an expression may take the longer of the two time limits.
    var isPatient: Bool = false

    /// The seconds of CPU time for one expression. With a missing modifier in a long chain the
    /// compiler can search for minutes, so it is stopped early, and given longer only if nothing
    /// is seen to be missing.
    private var expressionSeconds: Int { isPatient ? 30 : 3 }

    /// The seconds of CPU time for the whole run: a minute, and more for much code.
    var cpuSeconds: Int { 60 + 2 * expressionSeconds + compiledBytes / 2_000 }

    /// The seconds after which a run that has already found errors is not worth going on with. The
    /// compiler can spend minutes on an expression whose missing names it has already reported,
    /// and no limit on expressions stops it. Sound code takes about a third of this, by estimate.
    var firstCPUSeconds: Int { 5 + 2 * expressionSeconds + compiledBytes / 10_000 }

    private var compiledBytes: Int {
        var compiled = sources
        if case .objects(let indices) = action {
            compiled = indices.map { sources[$0] }
        }
        return compiled.map(\.text.utf8.count).reduce(0, +)
    }

    /// All that decides what a run over whole modules gives.
    var inputs: [String] { options.identity + sources.flatMap { [$0.id, $0.text] } }

    /// The files that a successful run leaves in its folder.
    func outputs(in folder: String) -> [String] {
        switch action {
        case .objects(let indices): indices.map { "\(folder)/\($0).o" }
        case .declarations, .names: []
        case .module: [folder + "/output.module"]
        }
    }

    /// The arguments that say what to make of the sources in a folder.
    func arguments(in folder: String) -> [String] {
        var arguments: [String]
        var primaries: Set<Int> = []
        switch action {
        case .objects(let indices):
            // The folder is new, so it has no earlier object for a hash of the code to match.
            arguments = ["-c", "-disable-incremental-llvm-codegen"]
            primaries = Set(indices)
        case .declarations:
            arguments = ["-typecheck", "-experimental-skip-all-function-bodies"]
        case .names(let indices):
            arguments = ["-typecheck", "-solver-scope-threshold=\(Self.stepsOfEasyExpression)"]
            primaries = Set(indices)
        case .module:
            arguments = ["-emit-module", "-no-serialize-debugging-options"]
            arguments.append("-experimental-skip-non-inlinable-function-bodies-without-types")
        }
        for (index, source) in sources.enumerated() {
            if primaries.contains(index) {
                arguments.append("-primary-file")
            }
            arguments.append("\(folder)/\(source.fileName)")
        }
        arguments += outputs(in: folder).flatMap { ["-o", $0] }
        arguments.append("-solver-expression-time-threshold=\(expressionSeconds)")
        return arguments + options.arguments + (options.imports.isEmpty ? [] : ["-I", folder])
    }
}
