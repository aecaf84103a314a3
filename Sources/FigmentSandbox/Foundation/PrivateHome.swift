import Figment

/// The home folder of one worker, with the documents, caches and temporary folders in it. It is
/// empty as each picture begins, and is removed with its worker.
package struct PrivateHome: Sendable {
    /// Names the folder for the worker. `HOME` would not show that the folder is Figment's own.
    private static let variable: String = "FIGMENT_PRIVATE_HOME"
    /// The folders that exist in an app's container from the start, parents first.
    private static let subfolders: [String] = [
        "Documents", ".cache", ".local", ".local/share", "tmp",
    ]

    private let path: String
    /// The home and its subfolders, parents first.
    let folders: [String]

    /// The home that this process was started with, if it is a worker.
    static let current: PrivateHome? = ProcessInfo.processInfo.environment[variable]
        .map(PrivateHome.init(path:))

    private init(path: String) {
        self.path = path
        folders = [path] + Self.subfolders.map { path + "/" + $0 }
    }

    /// Makes a new folder that only its owner can enter.
    package static func make() throws(Diagnostic) -> PrivateHome {
        let parent = FileManager.default.temporaryDirectory.absoluteURL.path
        var template = Array((parent + "/figment-home-XXXXXX").utf8CString)
        guard let path = template.withUnsafeMutableBufferPointer(makeFolder) else {
            let cause = String(cString: strerror(errno))
            throw .error(
                "cannot make a folder for the figures' own files: \(cause)",
                at: SourcePosition(path: parent),
                hint: "set TMPDIR to a folder that can be written"
            )
        }
        return PrivateHome(path: path)
    }

    /// The environment variables that make this a new worker's home.
    package var variables: [String: String?] {
        [
            Self.variable: path, "HOME": path, "CFFIXED_USER_HOME": path, "TMPDIR": path + "/tmp",
            "XDG_CACHE_HOME": nil, "XDG_CONFIG_HOME": nil, "XDG_DATA_HOME": nil,
            "XDG_STATE_HOME": nil,
        ]
    }

    /// Removes it with all that it holds. Links in it are not followed.
    package func remove() { try? FileManager.default.removeItem(atPath: path) }

    /// Leaves only the folders that it starts with.
    func empty() {
        // The home itself stays, so that nobody else can take its name meanwhile.
        for name in (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? [] {
            try? FileManager.default.removeItem(atPath: path + "/" + name)
        }
        for folder in folders {
            mkdir(folder, S_IRWXU)
        }
    }

    /// The driver's death arrives as SIGTERM, and then nobody else would tidy up. A signal's
    /// handler cannot safely do more than remove the folders that are empty.
    static func removeOnTermination() {
        signal(SIGTERM) { number in
            for folder in (PrivateHome.current?.folders ?? []).reversed() {
                rmdir(folder)
            }
            signal(number, SIG_DFL)
            raise(number)
        }
    }

    private static func makeFolder(
        from template: inout UnsafeMutableBufferPointer<CChar>
    ) -> String? {
        template.baseAddress.flatMap { mkdtemp($0) }.map { String(cString: $0) }
    }
}
