import FigmentSupport

/// Making and listing folders.
package enum Folder {
    /// Whether the path is a folder, or a link to one.
    package static func exists(_ path: String) -> Bool {
        var status = stat()
        return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
    }

    /// Makes the folder and any missing ones above it. `mode` is for the folder itself, and one
    /// that exists keeps its own.
    package static func make(_ path: String, mode: mode_t = 0o777) throws(Diagnostic) {
        if exists(path) {
            return
        }
        let parent = FilePath.folder(of: path)
        if parent != path {
            try make(parent)
        }
        // Another process may have made it meanwhile.
        guard mkdir(path, mode) == 0 || (errno == EEXIST && exists(path)) else {
            throw .system("cannot make the folder", at: path)
        }
    }

    /// The names in a folder that pass a test, sorted.
    package static func names(
        in path: String,
        where isWanted: (String) -> Bool = { _ in true }
    ) throws(Diagnostic) -> [String] {
        do {
            let names = try FileManager.default.contentsOfDirectory(atPath: path)
            return names.filter(isWanted).sorted()
        } catch {
            throw .system("cannot read the folder", at: path, because: error)
        }
    }

    /// The files below a folder, as sorted paths relative to it. Links to folders are passed over,
    /// and so are names that start with a dot, unless they are asked for.
    package static func files(
        below path: String,
        includingHidden: Bool = false
    ) throws(Diagnostic) -> [String] {
        var found: [String] = []
        for name in try names(in: path) where includingHidden || !name.hasPrefix(".") {
            let entry = FilePath.join(path, name)
            switch File.kind(at: entry) {
            case .folder:
                let below = try files(below: entry, includingHidden: includingHidden)
                found += below.map { name + "/" + $0 }
            case .link where exists(entry):
                continue
            default:
                found.append(name)
            }
        }
        return found
    }
}
