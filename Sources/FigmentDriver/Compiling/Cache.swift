import FigmentFiles
import FigmentImaging
import FigmentSupport

/// What is kept from run to run, by a hash of all that went into it. Any number of runs may share
/// it without locks: an entry appears whole or not at all.
///
/// The user may name any folder as the cache. So Figment keeps to subfolders that it has marked as
/// its own, and even there removes only entries that are named as it names them.
struct Cache: Sendable {
    /// A subfolder of the cache.
    enum Area: String, CaseIterable {
        /// What the compiler made: objects, libraries and logs.
        case figures
        /// The system's modules, as each compiler has built them.
        case modules
        /// Folders of links that stand for the bundles of apps.
        case bundles
        /// What was read from packages and Xcode projects.
        case projects
        /// Proof that Figment wrote a file that has no record.
        case receipts
        /// The folders of runs that are under way.
        case work
    }

    private let root: String
    private let folders: [Area: String]

    private static let markerName: String = ".figment-cache"
    private static let checksumDigits: Int = 16
    private static let privateMode: mode_t = 0o700

    /// Opens the given folder, or else the one that the environment names.
    init(_ given: String?) throws(Diagnostic) {
        let variables = ProcessInfo.processInfo.environment.filter { !$0.value.isEmpty }
        let home = variables["HOME"] ?? NSHomeDirectory()
        let shared = variables["XDG_CACHE_HOME"] ?? home + "/.cache"
        let folder = given ?? variables["FIGMENT_CACHE"] ?? shared + "/figment"
        do {
            try Folder.make(folder, mode: Self.privateMode)
            // The compiler rejects its own module cache under a second spelling.
            root = FilePath.resolved(folder)
            var folders: [Area: String] = [:]
            for area in Area.allCases {
                folders[area] = try Self.folder(for: area, in: root)
            }
            self.folders = folders
        } catch {
            throw .error(
                error.message,
                at: error.position,
                hint: "choose another cache with --cache or FIGMENT_CACHE"
            )
        }
    }

    // MARK: Places

    /// The area's folder, which exists and is private.
    func folder(_ area: Area) -> String {
        guard let folder = folders[area] else { preconditionFailure("every area has a folder") }
        return folder
    }

    /// Where an entry belongs, be it a file or a folder.
    func path(of key: Digest, in area: Area = .figures, suffix: String = "") -> String {
        "\(folder(area))/\(key.hex)\(suffix)"
    }

    /// The file that marks an area's folder as Figment's.
    func marker(of area: Area) -> String { FilePath.join(folder(area), Self.markerName) }

    /// Where this compiler keeps the system's modules.
    func moduleCache(for toolchain: Toolchain) -> String {
        path(of: Digest([root, toolchain.identity]), in: .modules)
    }

    /// Runs `body` with an empty folder, which is then removed.
    func withWorkFolder<Value>(
        _ body: (String) throws(Diagnostic) -> Value
    ) throws(Diagnostic) -> Value {
        let folder = path(of: Digest([UUID().uuidString]), in: .work)
        try Folder.make(folder)
        defer { try? FileManager.default.removeItem(atPath: folder) }
        return try body(folder)
    }

    // MARK: Entries

    /// What was stored under the key, or `nil` if the entry is missing or damaged.
    func bytes(of key: Digest, in area: Area = .figures) -> [UInt8]? {
        let path = path(of: key, in: area)
        guard var bytes = try? File.read(path, limit: .max), bytes.count >= Self.checksumDigits
        else { return nil }
        let checksum = Array(bytes.suffix(Self.checksumDigits))
        bytes.removeLast(Self.checksumDigits)
        guard checksum.elementsEqual(Checksum(bytes).hex.utf8) else { return nil }
        markUsed(path)
        return bytes
    }

    /// Stores the bytes with a checksum after them, to which linkers and loaders pay no heed.
    func store(_ bytes: [UInt8], as key: Digest, in area: Area = .figures) throws(Diagnostic) {
        try File.replace(path(of: key, in: area), with: bytes + Checksum(bytes).hex.utf8)
    }

    /// Keeps an entry from being trimmed for a while.
    func markUsed(_ path: String) { utimes(path, nil) }

    // MARK: Whose folder it is

    /// Makes or finds an area's folder. It takes a longer name if the user has the plain one.
    private static func folder(for area: Area, in root: String) throws(Diagnostic) -> String {
        for name in [area.rawValue, "figment-" + area.rawValue] {
            let folder = FilePath.join(root, name)
            if File.kind(at: folder) == nil {
                try Folder.make(folder, mode: privateMode)
            }
            if try claim(folder) {
                return folder
            }
        }
        throw .error(
            "the cache's folder \"\(area)\" belongs to someone else",
            at: SourcePosition(path: root)
        )
    }

    /// Says whether the folder is this user's Figment's, and marks it if so. Its entries are code
    /// that will be run, so nobody else may be able to write them.
    private static func claim(_ folder: String) throws(Diagnostic) -> Bool {
        var status = stat()
        guard lstat(folder, &status) == 0, status.st_mode & S_IFMT == S_IFDIR,
            status.st_uid == geteuid()
        else { return false }
        let isPrivate = status.st_mode & 0o777 == privateMode
        let marker = FilePath.join(folder, markerName)
        if File.exists(marker) {
            return isPrivate || chmod(folder, privateMode) == 0
        }
        // A folder that was made a moment ago has no marker yet, nor has one of the first release.
        let names = try Folder.names(in: folder)
        guard isPrivate, names.allSatisfy({ $0 == markerName || isEntryName($0) }) else {
            return false
        }
        // Another run may be writing the same marker.
        _ = try? File.create(marker, with: "Figment removes old entries from this folder.\n")
        return true
    }

    /// Whether a name is a digest, with or without an extension.
    static func isEntryName(_ name: String) -> Bool {
        let digestDigits = 32
        let stem = name.prefix { $0 != "." }
        return stem.count == digestDigits && stem.allSatisfy(\.isHexDigit)
    }
}
