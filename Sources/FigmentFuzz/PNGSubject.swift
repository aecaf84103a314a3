import CDeflate
import FigmentImaging

/// Figment's own path through PNG files, which must agree with libpng.
enum PNGSubject {
    static func compare(_ bytes: [UInt8]) throws {
        let file = bytes.starts(with: signature) ? bytes : file(from: bytes)
        guard let size = try? PNG.size(of: file, path: "a.png"), size.width * size.height <= 1 << 20
        else { return }
        let fast = try? PNG.decode(file, path: "a.png")
        let plain = try? PNG.decode(file, path: "a.png", usesFastPath: false)
        precondition(
            fast?.bitmap.pixels == plain?.bitmap.pixels,
            "the fast path and libpng disagree"
        )
        let banded = BandedComparison(expected: file, actual: file)?.difference(within: .exact)
        precondition(
            banded == nil || plain != nil,
            "bands are read from a file that libpng refuses"
        )
        guard let bitmap = plain?.bitmap else { return }
        let recoded = try PNG.encode(bitmap)
        let change = BandedComparison(expected: file, actual: recoded)?.difference(within: .exact)
        precondition(change?.passes != false, "bands and libpng disagree")
    }

    /// One byte in sixteen is at least this.
    private static let rare: UInt8 = 240
    private static let signature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]

    /// Random bytes never match a checksum, so these are made the content of a file whose checksums
    /// are right. The first six choose its form, and the rest are its palette, its transparency and
    /// its rows.
    private static func file(from bytes: [UInt8]) -> [UInt8] {
        guard bytes.count > 6 else { return bytes }
        let rest = bytes.dropFirst(6)
        let palette = rest.prefix(Int(bytes[4] % 16) * 3)
        let transparency = rest.dropFirst(palette.count).prefix(Int(bytes[5] % 8))
        let rows = Array(bytes[transparency.endIndex...])

        var file = signature + chunk("IHDR", header(from: bytes))
        if !palette.isEmpty {
            file += chunk("PLTE", Array(palette))
        }
        if !transparency.isEmpty {
            file += chunk("tRNS", Array(transparency))
        }
        let isRawStream = bytes[5] >= rare
        return file + chunk("IDAT", isRawStream ? rows : stored(rows)) + chunk("IEND", [])
    }

    /// The header of a small picture, of any colour type and depth.
    private static func header(from bytes: [UInt8]) -> [UInt8] {
        let width = UInt32(bytes[0] % 40) + 1
        let height = UInt32(bytes[1] % 8) + 1
        let colorType: UInt8 = [0, 2, 3, 4, 6][Int(bytes[2]) % 5]
        let depth: UInt8 = [8, 8, 8, 1, 2, 4, 16][Int(bytes[3]) % 7]
        let interlacing: UInt8 = bytes[1] >= rare ? 1 : 0
        return bigEndian(width) + bigEndian(height) + [depth, colorType, 0, 0, interlacing]
    }

    /// A zlib stream of one block that is not compressed.
    private static func stored(_ bytes: [UInt8]) -> [UInt8] {
        let low = UInt8(truncatingIfNeeded: bytes.count)
        let high = UInt8(truncatingIfNeeded: bytes.count >> 8)
        return [0x78, 0x01, 0x01, low, high, ~low, ~high] + bytes
            + bigEndian(libdeflate_adler32(1, bytes, bytes.count))
    }

    private static func chunk(_ name: String, _ data: [UInt8]) -> [UInt8] {
        let content = Array(name.utf8) + data
        return bigEndian(UInt32(data.count)) + content
            + bigEndian(libdeflate_crc32(0, content, content.count))
    }

    private static func bigEndian(_ number: UInt32) -> [UInt8] {
        withUnsafeBytes(of: number.bigEndian) { Array($0) }
    }
}
