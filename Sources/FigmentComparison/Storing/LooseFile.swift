import FigmentFiles
import FigmentImaging
import FigmentLayout

/// A picture at a path of the user's choosing, which has no record beside it: `-o FILE`, or a
/// difference picture.
///
/// Figment knows such a file for its own in two ways. A PNG is its own if encoding its pixels gives
/// the very same bytes. And it may leave a receipt for a file of any kind: an empty file named by
/// its digest.
package struct LooseFile {
    private let reference: Reference
    private let receipts: String?

    /// `receipts` is the folder that they are kept in.
    package init(path: String, receipts: String? = nil) {
        reference = Reference(picture: FilePath.name(of: path), in: FilePath.folder(of: path))
        self.receipts = receipts
    }

    /// Writes the picture, unless the file shows it already. A file that is not Figment's is moved
    /// aside first.
    package func write(
        _ content: DrawnPicture.Content,
        effort: PNG.Effort = .quick
    ) throws(Diagnostic) -> StoredPicture {
        let old = try? reference.read()
        let isUnchanged = old.map(content.isShown) ?? false
        guard let new = try content.encoded(effort: effort, toBeat: isUnchanged ? old : nil) else {
            return StoredPicture(isWritten: false)
        }
        var stored = StoredPicture(isWritten: true)
        let kind = File.kind(at: reference.path)
        let isForeign = kind == .regular && old.map(isOwn) != true
        if isForeign || kind == .link {
            stored.notes.append(try reference.setAside(because: "was not written by Figment"))
        }
        try File.replace(reference.path, with: new)
        if let receipt = receipt(for: new) {
            // Without its receipt the file will be moved aside next time, which loses nothing.
            _ = try? File.create(receipt, with: "")
        }
        return stored
    }

    private func isOwn(_ bytes: [UInt8]) -> Bool {
        // An empty file, as `mktemp` leaves, has nothing to lose.
        bytes.isEmpty || receipt(for: bytes).map(File.exists) == true || PNG.isOwnEncoding(bytes)
    }

    /// Its name is 32 hexadecimal digits, as the cache's entries have.
    private func receipt(for bytes: [UInt8]) -> String? {
        let length = String(format: "%016lx", bytes.count)
        return receipts.map { FilePath.join($0, PictureDigest.of(bytes) + length) }
    }
}
