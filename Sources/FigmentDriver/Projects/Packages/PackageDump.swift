import FigmentFiles
import FigmentSupport

/// Has SwiftPM evaluate a package's manifest. That takes most of a second, so the answer is cached.
///
/// `dump-package` resolves no dependency, and so fetches nothing.
struct PackageDump {
    private let manifest: String
    private let cache: Cache

    private static let timeLimit: Double = 120
    /// A manifest that has one of these words may depend on other files, so it is never cached.
    private static let fileSystemWords: [String] = ["FileManager", "contentsOf"]

    init(manifest: String, cache: Cache) {
        self.manifest = manifest
        self.cache = cache
    }

    /// `Package.swift`, and those beside it that are for particular versions of Swift.
    var files: [String] {
        let folder = FilePath.folder(of: manifest)
        let versioned = (try? Folder.names(in: folder) { $0.hasPrefix("Package@swift-") }) ?? []
        return [manifest] + versioned.map { FilePath.join(folder, $0) }
    }

    func read() throws(Diagnostic) -> PackageManifest {
        let swift = try Self.swift()
        let entry = try cacheEntry(for: swift)
        if let entry, let bytes = try? File.read(entry), let known = try? Self.decode(bytes) {
            cache.markUsed(entry)
            return known
        }
        let json = try evaluate(with: swift)
        guard let description = try? Self.decode(json) else {
            throw .error(
                "SwiftPM describes the package in a form that Figment does not know",
                at: SourcePosition(path: manifest)
            )
        }
        if let entry {
            try File.replace(entry, with: json)
        }
        return description
    }

    /// Where the answer is kept, under a digest of all that decides it.
    private func cacheEntry(for swift: String) throws(Diagnostic) -> String? {
        var text = ""
        for file in files {
            text += file + String(decoding: try File.read(file), as: UTF8.self)
        }
        guard !Self.fileSystemWords.contains(where: text.contains) else { return nil }
        let variables = ProcessInfo.processInfo.environment
            .filter { text.contains("environment") && text.contains("\"\($0.key)\"") }
            .map { "\($0.key)=\($0.value)" }
        let tool = FilePath.resolved(swift)
        let key = Digest([text, tool, FileStamp(tool)?.description ?? ""] + variables.sorted())
        return cache.path(of: key, in: .projects, suffix: ".json")
    }

    private func evaluate(with swift: String) throws(Diagnostic) -> [UInt8] {
        // SwiftPM's own folders are kept out of the package.
        let (ending, output) = try cache.withWorkFolder { scratch throws(Diagnostic) in
            let arguments = [
                "package", "--package-path", FilePath.folder(of: manifest),
                "--scratch-path", scratch, "--cache-path", scratch, "--config-path", scratch,
                "--security-path", scratch, "--manifest-cache", "none", "dump-package",
            ]
            return try Subprocess.run(swift, arguments, seconds: Self.timeLimit)
        }
        guard let ending else {
            throw .error(
                "the manifest ran past the limit of \(Self.timeLimit.brief) seconds",
                at: SourcePosition(path: manifest)
            )
        }
        // Warnings share the stream with the JSON, whose outer braces have lines of their own.
        let lines = output.split(separator: "\n")
        guard ending == .exited(0), let first = lines.lastIndex(of: "{"),
            let last = lines[first...].firstIndex(of: "}")
        else { throw failure(in: lines) }
        return Array(lines[first...last].joined(separator: "\n").utf8)
    }

    /// The compiler's first error at its line, or else SwiftPM's own complaint.
    private func failure(in lines: [Substring]) -> Diagnostic {
        let preamble = "the package cannot be read: "
        for line in lines {
            guard let match = line.firstMatch(of: /(\/[^:]*\.swift):(\d+):(\d+): error: (.*)/)
            else { continue }
            let position = SourcePosition(
                path: String(match.1),
                line: Int(match.2),
                column: Int(match.3)
            )
            return .error(preamble + match.4, at: position)
        }
        let trap = lines.lazy.compactMap { $0.firstMatch(of: /Fatal error: (.*)/)?.1 }
        let complaint = lines.lazy.compactMap { $0.firstMatch(of: /error: (?:'.*?': )?(.*)/)?.1 }
        let cause = trap.first ?? complaint.first ?? lines.first ?? "SwiftPM gave no reason"
        return .error(preamble + cause, at: SourcePosition(path: manifest))
    }

    private static func decode(_ json: [UInt8]) throws -> PackageManifest {
        try JSONDecoder().decode(PackageManifest.self, from: Data(json))
    }

    private static func swift() throws(Diagnostic) -> String {
        let folders = (ProcessInfo.processInfo.environment["PATH"] ?? "").split(separator: ":")
        let programs = folders.map { FilePath.join(String($0), "swift") }
        guard let swift = programs.first(where: { access($0, X_OK) == 0 && !Folder.exists($0) })
        else { throw .error("swift, which reads packages, is not on the PATH") }
        return swift
    }
}
