import FigmentFiles
import FigmentSource
import FigmentSupport
import Synchronization

/// The Swift compiler on the `PATH`. Its frontend and linker are run directly, which takes half the
/// time of `swiftc`.
final class Toolchain: Sendable {
    /// Changes whenever the compiler does. Finding it runs nothing.
    let identity: String
    private let installation: Installation
    private let swiftc: String
    private let knownRoot: Mutex<String?> = Mutex(nil)

    /// How much of a tool's output goes into an error.
    private static let quotedLength: Int = 600
    private static let mostObjectsOfSmallLink: Int = 10

    init(for installation: Installation) throws(Diagnostic) {
        self.installation = installation
        guard let found = Self.find("swiftc") else {
            throw .error(
                "the Swift compiler, swiftc, is not on the PATH",
                hint: "Figment compiles figures with the Swift that built it: "
                    + "install that, and put its bin folder on the PATH"
            )
        }
        swiftc = found
        let real = FilePath.resolved(found)
        let binFolder = FilePath.folder(of: real)
        let frontend = FilePath.join(binFolder, "swift-frontend")
        let stamps = [real, frontend].map { "\($0) \(FileStamp($0)?.description ?? "")" }
        identity = stamps.joined(separator: " ")
        if File.exists(frontend) {
            knownRoot.withLock { $0 = FilePath.folder(of: binFolder) }
        }
    }

    /// Runs the compiler's frontend on figures' code.
    func compile(
        _ jobArguments: [String],
        moduleCache: String,
        cpuSeconds: Int
    ) throws(Diagnostic) -> (ending: Subprocess.Ending, output: String) {
        let root = try root()
        let language = [
            "-parse-as-library", "-Onone", "-enable-bare-slash-regex", "-disable-objc-interop",
        ]
        let diagnostics = ["-diagnostic-style", "llvm", "-no-color-diagnostics"]
        let modules = [
            "-I", installation.modules, "-module-alias", "SwiftUI=" + Frameworks.aliased,
            "-import-module", Frameworks.aliased, "-import-module", Frameworks.implicitImport,
            "-module-cache-path", moduleCache,
        ]
        let macros = [
            "-load-plugin-executable", installation.macros + "#FigmentMacros",
            "-in-process-plugin-server-path",
            root + "/lib/swift/host/libSwiftInProcPluginServer.so",
            "-plugin-path", root + "/lib/swift/host/plugins",
        ]
        let arguments = ["-frontend"] + jobArguments + language + diagnostics + modules + macros
        return try run(root + "/bin/swift-frontend", arguments, cpuSeconds: cpuSeconds)
    }

    /// Makes a library of object files. Figment's symbols stay undefined, for the worker to supply.
    func link(_ objects: [String], to library: String) throws(Diagnostic) {
        let root = try root()
        let runtime = root + "/lib/swift/linux"
        let architectures = (try? Folder.names(in: runtime)) ?? []
        let starts = architectures.lazy.map { "\(runtime)/\($0)/swiftrt.o" }
        guard let start = starts.first(where: File.exists),
            let linker = Self.linker(forObjects: objects.count, in: root)
        else {
            throw .error("this Swift has no linker or no runtime", at: SourcePosition(path: root))
        }
        // A user's module may have the name of one of Figment's, so a library's own symbols win.
        // It must not be stripped: a worker finds the statics to reset by their symbols.
        let options = ["-shared", "-Bsymbolic", "--eh-frame-hdr", "-o", library]
        // These are the libraries that figures may call and that a worker has not loaded.
        let libraries = [
            "-L", runtime, "-rpath", runtime, "--as-needed", "-lswiftSwiftOnoneSupport",
            "-lswiftRegexBuilder", "-lswiftDistributed", "-lFoundationXML",
        ]
        let (ending, output) = try run(linker, options + [start] + objects + libraries)
        if ending != .exited(0) {
            throw .error("the figures could not be linked: \(output.prefix(Self.quotedLength))")
        }
    }

    /// The quickest linker that is installed. lld links faster than gold, which `swiftc` itself
    /// uses, but takes longer to start than gold takes for all of a small link.
    private static func linker(forObjects count: Int, in root: String) -> String? {
        if count <= mostObjectsOfSmallLink, let gold = find("ld.gold") {
            return gold
        }
        let bundled = root + "/bin/ld.lld"
        return File.exists(bundled) ? bundled : find("ld")
    }

    /// The `.swiftmodule` files of the libraries that come with Swift.
    func standardModules() -> [String] {
        guard let root = try? root() else { return [] }
        return Frameworks.toolchain.flatMap { name -> [String] in
            let folder = "\(root)/lib/swift/linux/\(name).swiftmodule"
            let files = (try? Folder.names(in: folder)) ?? []
            return files.filter { $0.hasSuffix(".swiftmodule") }.map { "\(folder)/\($0)" }
        }
    }

    /// Throws if this Swift is not the one that built Figment.
    func checkVersion() throws(Diagnostic) {
        guard let wanted = installation.swiftVersion,
            let found = Self.version(in: try run(swiftc, ["--version"]).output),
            found != wanted
        else { return }
        throw .error(
            "Figment was built with \(wanted), but the swiftc on the PATH is \(found)",
            hint: "put \(wanted) first on the PATH, "
                + "or build and install Figment again with this Swift"
        )
    }

    /// The first words of the form `Swift version 6.3.1` in a text.
    static func version(in text: String) -> String? {
        guard let label = text.range(of: "Swift version ") else { return nil }
        let number = text[label.upperBound...].prefix { $0.isNumber || $0 == "." }
        return String(text[label] + number)
    }

    private func run(
        _ program: String,
        _ arguments: [String],
        cpuSeconds: Int = 0
    ) throws(Diagnostic) -> (ending: Subprocess.Ending, output: String) {
        let limit = Limits.compilerSeconds
        let (ending, output) = try Subprocess.run(
            program,
            arguments,
            seconds: limit,
            cpuSeconds: cpuSeconds
        )
        guard let ending else {
            throw .error("the compiler ran past the limit of \(Int(limit / 60)) minutes")
        }
        return (ending, output)
    }

    /// The folder that holds `bin` and `lib`. Where `swiftc` is a version manager's stand-in, it is
    /// asked.
    private func root() throws(Diagnostic) -> String {
        if let known = knownRoot.withLock({ $0 }) {
            return known
        }
        try checkVersion()
        let output = try run(swiftc, ["-print-target-info"]).output
        let json = Data(output.drop { $0 != "{" }.utf8)
        guard let info = try? JSONDecoder().decode(TargetInfo.self, from: json) else {
            let said = output.prefix(Self.quotedLength).trimmingCharacters(in: .newlines)
            let quote = said.isEmpty ? "" : ": it said \(said.debugDescription)"
            throw .error(
                "this is not a working Swift compiler" + quote,
                at: SourcePosition(path: swiftc),
                hint: "put the Swift that built Figment first on the PATH"
            )
        }
        let root = FilePath.folder(of: FilePath.folder(of: info.paths.runtimeResourcePath))
        knownRoot.withLock { $0 = root }
        return root
    }

    /// The part of what `swiftc -print-target-info` prints that is needed here.
    private struct TargetInfo: Decodable {
        struct Paths: Decodable {
            var runtimeResourcePath: String
        }

        var paths: Paths
    }

    private static func find(_ program: String) -> String? {
        let folders = (ProcessInfo.processInfo.environment["PATH"] ?? "").split(separator: ":")
        let candidates = folders.lazy.map { FilePath.join(String($0), program) }
        return candidates.first { access($0, X_OK) == 0 && !Folder.exists($0) }
    }
}
