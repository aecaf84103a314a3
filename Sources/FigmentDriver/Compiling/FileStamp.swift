import Foundation

/// What changes when a file is written or replaced.
struct FileStamp: Hashable, Sendable, CustomStringConvertible {
    let size: Int
    let inode: UInt
    /// Seconds since 1970.
    let modified: Double

    /// Fails if nothing is at the path.
    init?(_ path: String) {
        var status = stat()
        guard stat(path, &status) == 0 else { return nil }
        size = status.st_size
        inode = status.st_ino
        modified = Double(status.st_mtim.tv_sec) + Double(status.st_mtim.tv_nsec) / 1e9
    }

    var description: String { "\(size) \(modified)" }
}
