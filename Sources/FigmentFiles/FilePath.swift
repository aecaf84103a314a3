import FigmentSupport

/// Arithmetic on paths as text. Only `absolute` and `resolved` look at the machine.
package enum FilePath {
    /// `path` as seen from `folder`.
    package static func join(_ folder: String, _ path: String) -> String {
        if path.utf8.first == slash || folder == "." || folder.isEmpty {
            return path
        }
        return folder.utf8.last == slash ? folder + path : folder + "/" + path
    }

    /// All but the last part, or `.` if there is only one.
    package static func folder(of path: String) -> String {
        let bytes = trimmed(path)
        guard let cut = bytes.lastIndex(of: slash) else { return "." }
        return cut == bytes.startIndex ? "/" : String(decoding: bytes[..<cut], as: UTF8.self)
    }

    /// The last part.
    package static func name(of path: String) -> String {
        let bytes = trimmed(path)
        let start = bytes.lastIndex(of: slash).map(bytes.index(after:)) ?? bytes.startIndex
        return String(decoding: bytes[start...], as: UTF8.self)
    }

    /// The last part without its extension.
    package static func stem(of path: String) -> String {
        let name = name(of: path)
        guard let dot = extensionDot(in: name) else { return name }
        return String(decoding: name.utf8[..<dot], as: UTF8.self)
    }

    /// The extension in lower case, without its dot.
    package static func suffix(of path: String) -> String {
        let name = name(of: path)
        guard let dot = extensionDot(in: name) else { return "" }
        return String(decoding: name.utf8[dot...].dropFirst(), as: UTF8.self).lowercased()
    }

    /// The last dot of a name, unless that is the one which starts a hidden file's.
    private static func extensionDot(in name: String) -> String.Index? {
        let dot = name.utf8.lastIndex(of: UInt8(ascii: "."))
        return dot == name.startIndex ? nil : dot
    }

    /// The path with no `.`, no doubled slash, and no `..` but at its start.
    package static func normalized(_ path: String) -> String {
        let isAbsolute = path.utf8.first == slash
        var kept: [String] = []
        for part in parts(of: path) where part != "." {
            if part == "..", let last = kept.last, last != ".." {
                kept.removeLast()
            } else if part != ".." || !isAbsolute {
                kept.append(part)
            }
        }
        let joined = kept.joined(separator: "/")
        if isAbsolute {
            return "/" + joined
        }
        return joined.isEmpty ? "." : joined
    }

    /// The normalized path from the root.
    package static func absolute(_ path: String) -> String {
        guard path.utf8.first != slash else { return normalized(path) }
        return normalized(join(FileManager.default.currentDirectoryPath, path))
    }

    /// The path from the root, with links followed as far as it exists.
    package static func resolved(_ path: String) -> String {
        if let real = realpath(path, nil) {
            defer { free(real) }
            return String(cString: real)
        }
        let parent = folder(of: path)
        return parent == path ? absolute(path) : normalized(join(resolved(parent), name(of: path)))
    }

    /// The way from `folder` to `path`.
    package static func relative(_ path: String, from folder: String) -> String {
        let target = parts(of: absolute(path))
        let base = parts(of: absolute(folder))
        let shared = zip(target, base).prefix { $0 == $1 }.count
        let way = Array(repeating: "..", count: base.count - shared) + target[shared...]
        return way.isEmpty ? "." : way.joined(separator: "/")
    }

    /// An absolute path and each folder above it, up to the root.
    package static func lineage(of path: String) -> [String] {
        Array(sequence(first: absolute(path)) { $0 == "/" ? nil : folder(of: $0) })
    }

    private static let slash: UInt8 = UInt8(ascii: "/")

    private static func parts(of path: String) -> [String] {
        path.utf8.split(separator: slash).map { String(decoding: $0, as: UTF8.self) }
    }

    private static func trimmed(_ path: String) -> Substring.UTF8View {
        var bytes = path[...].utf8
        while bytes.last == slash, bytes.count > 1 {
            bytes.removeLast()
        }
        return bytes
    }
}
