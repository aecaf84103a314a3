internal import CDeflate
import FigmentDrawing

/// Stands for some bytes. It guards against accident, not malice, and is fast enough to take of
/// every picture.
package struct Checksum {
    private var crc: UInt32 = 0
    private var adler: UInt32 = 1

    package init(_ bytes: UnsafeRawBufferPointer) { add(bytes) }

    package init(_ bytes: [UInt8]) { self = bytes.withUnsafeBytes { Checksum($0) } }

    /// Stands for a picture's pixels. Each run of equal rows counts as its first row and its
    /// length, since comparing rows is several times as fast as summing them, and flat figures
    /// repeat most.
    package init(rowsOf bitmap: Bitmap) {
        let rowLength = bitmap.width * MemoryLayout<Pixel>.stride
        let repeats = bitmap.repeatedRows
        bitmap.pixels.withUnsafeBytes { bytes in
            guard let pixels = bytes.baseAddress else { return }
            var start = 0
            while start < bitmap.height {
                let row = pixels + start * rowLength
                var end = start + 1
                while end < bitmap.height, repeats[end] {
                    end += 1
                }
                add(UnsafeRawBufferPointer(start: row, count: rowLength))
                withUnsafeBytes(of: UInt32(end - start).littleEndian) { add($0) }
                start = end
            }
        }
    }

    /// Always 16 digits.
    package var hex: String {
        let digits = String(UInt64(crc) << 32 | UInt64(adler), radix: 16)
        return String(repeating: "0", count: 16 - digits.count) + digits
    }

    private mutating func add(_ bytes: UnsafeRawBufferPointer) {
        crc = libdeflate_crc32(crc, bytes.baseAddress, bytes.count)
        adler = libdeflate_adler32(adler, bytes.baseAddress, bytes.count)
    }
}
