import FigmentSupport

/// Reading and writing whole files, with errors that name the file and the cause.
package enum File {
    /// What is at a path. A symbolic link is not followed.
    package enum Kind {
        case regular, folder, link
        /// A device, a pipe or a socket.
        case special
    }

    /// How a file that `replace` is still writing starts its name. The writer's process number, a
    /// dash and a random number follow.
    package static let draftPrefix: String = ".figment-draft-"

    /// Whether anything is at the path, or at the end of the link that is there.
    package static func exists(_ path: String) -> Bool { access(path, F_OK) == 0 }

    /// What is at the path itself, or `nil` if nothing is.
    package static func kind(at path: String) -> Kind? {
        var status = stat()
        guard lstat(path, &status) == 0 else { return nil }
        return switch status.st_mode & S_IFMT {
        case S_IFREG: .regular
        case S_IFDIR: .folder
        case S_IFLNK: .link
        default: .special
        }
    }

    // MARK: Reading

    /// The file's bytes. One larger than `limit` is refused before it is read.
    package static func read(
        _ path: String,
        limit: Int = Limits.fileBytes
    ) throws(Diagnostic) -> [UInt8] {
        let size = try size(of: path)
        guard size <= limit else {
            throw .error(
                "the file is past the limit of \(limit >> 20) MiB",
                at: SourcePosition(path: path)
            )
        }
        return try read(size, from: path)
    }

    /// The first `count` bytes of the file, or all of a shorter one.
    package static func start(of path: String, count: Int) throws(Diagnostic) -> [UInt8] {
        try read(min(count, size(of: path)), from: path)
    }

    /// The number of bytes in an ordinary file. Any other is refused, since opening a named pipe
    /// would wait for ever.
    package static func size(of path: String) throws(Diagnostic) -> Int {
        var status = stat()
        guard stat(path, &status) == 0 else { throw .system("cannot read the file", at: path) }
        guard status.st_mode & S_IFMT == S_IFREG else {
            throw .error("this is not an ordinary file", at: SourcePosition(path: path))
        }
        return status.st_size
    }

    private static func read(_ count: Int, from path: String) throws(Diagnostic) -> [UInt8] {
        guard let stream = fopen(path, "re") else {
            throw .system("cannot read the file", at: path)
        }
        defer { fclose(stream) }
        let bytes = [UInt8](unsafeUninitializedCapacity: count) { buffer, filled in
            filled = buffer.baseAddress.map { Int(fread($0, 1, count, stream)) } ?? 0
        }
        guard ferror(stream) == 0 else { throw .system("cannot read the file", at: path) }
        return bytes
    }

    // MARK: Writing

    /// Puts new bytes at a path, making its folder if need be. Whatever happens, the path holds
    /// either all of the old bytes or all of the new.
    ///
    /// The caller must know that what is there is Figment's to replace. Foundation's atomic write
    /// is not used, because it waits for the disk, which takes longer than drawing a small figure.
    package static func replace(
        _ path: String,
        with bytes: some ContiguousBytes
    ) throws(Diagnostic) {
        var old = stat()
        let isReplacing = stat(path, &old) == 0
        guard !isReplacing || [S_IFREG, S_IFDIR].contains(old.st_mode & S_IFMT) else {
            throw .error("this is not an ordinary file", at: SourcePosition(path: path))
        }
        let draftName = "\(draftPrefix)\(getpid())-\(UInt32.random(in: 0 ... .max))"
        let draft = FilePath.join(FilePath.folder(of: path), draftName)
        try writeNew(bytes, to: draft, for: path)
        if isReplacing {
            chmod(draft, old.st_mode & 0o777)
        }
        guard rename(draft, path) == 0 else {
            defer { unlink(draft) }
            throw .system("cannot write the file", at: path)
        }
    }

    /// Does what `replace` does, more quickly where the caller has just found nothing at the path.
    package static func add(_ path: String, with bytes: some ContiguousBytes) throws(Diagnostic) {
        if !writeUnnamedAndLink(bytes, to: path) {
            try replace(path, with: bytes)
        }
    }

    /// Replaces the file with this text in UTF-8, unless it holds just that already.
    package static func update(_ path: String, with text: String) throws(Diagnostic) {
        let bytes = Array(text.utf8)
        let old = exists(path) ? try? read(path, limit: bytes.count) : nil
        if old != bytes {
            try replace(path, with: bytes)
        }
    }

    /// Writes a file only if nothing is at its path, not even a broken link, and says whether it
    /// did.
    package static func create(_ path: String, with text: String) throws(Diagnostic) -> Bool {
        guard kind(at: path) == nil else { return false }
        try writeNew(Array(text.utf8), to: path, for: path)
        return true
    }

    /// Writes all of the bytes to an open file or pipe, and says whether that worked. If not,
    /// `errno` has the cause.
    @discardableResult
    package static func write(_ bytes: some ContiguousBytes, to descriptor: Int32) -> Bool {
        bytes.withUnsafeBytes { buffer in
            var sent = 0
            while sent < buffer.count, let start = buffer.baseAddress {
                let count = Glibc.write(descriptor, start + sent, buffer.count - sent)
                if count < 0 && errno == EAGAIN {
                    // Whatever shares the pipe has told it not to wait for its reader.
                    var pipe = pollfd(fd: descriptor, events: Int16(POLLOUT), revents: 0)
                    poll(&pipe, 1, -1)
                } else if count < 0 && errno != EINTR {
                    return false
                }
                sent += max(count, 0)
            }
            return true
        }
    }

    /// Writes a file with no name and then gives it one, which changes its folder once where a
    /// draft does so three times. It fails if the name is taken, if the folder is missing, and on
    /// file systems that have no such files.
    private static func writeUnnamedAndLink(_ bytes: some ContiguousBytes, to path: String) -> Bool
    {
        // This is `O_TMPFILE`, which Swift does not import.
        let unnamed = 0o20_000_000 | O_DIRECTORY
        let descriptor = open(FilePath.folder(of: path), unnamed | O_WRONLY | O_CLOEXEC, 0o666)
        guard descriptor >= 0 else { return false }
        defer { close(descriptor) }
        let file = "/proc/self/fd/" + String(descriptor)
        return write(bytes, to: descriptor)
            && linkat(AT_FDCWD, file, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0
    }

    /// Makes a file that must not exist yet, and leaves none on failure. Errors name `destination`.
    private static func writeNew(
        _ bytes: some ContiguousBytes,
        to path: String,
        for destination: String
    ) throws(Diagnostic) {
        try Folder.make(FilePath.folder(of: path))
        let descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
        guard descriptor >= 0 else { throw .system("cannot write the file", at: destination) }
        let isWritten = write(bytes, to: descriptor)
        guard close(descriptor) == 0, isWritten else {
            defer { unlink(path) }
            throw .system("cannot write the file", at: destination)
        }
    }
}
