internal import CPNG
import FigmentDrawing

/// What a PNG file holds.
package struct DecodedPNG: Sendable {
    /// The samples as stored, at 8 bits, with no colour management.
    package var bitmap: Bitmap
    /// How the samples are meant, or `nil` for sRGB.
    var colorProfile: ColorProfile?
    var exifOrientation: ExifOrientation
    /// Whether the file has frames, of which the bitmap is the still.
    package var isAnimated: Bool

    /// How the picture is to be turned for display, by Exif's number: 1 if it is upright.
    package var orientation: Int { exifOrientation.code }

    /// Words for the colour profile that are equal for equal profiles, or `nil` if it is sRGB or
    /// there is none.
    package var profile: String? { colorProfile?.name }
}

/// Reads and writes PNG files.
package enum PNG {
    /// How hard the encoder tries. The pixels are the same either way.
    package enum Effort: CaseIterable, Sendable {
        case quick
        /// It takes about a second for a figure, and several for a whole screen.
        case smallest
    }

    /// Deflate cannot shrink anything more than this many times.
    static let greatestCompression: Int = 1032

    /// The file for a bitmap: with a palette at the smallest depth if its colours allow, and alpha
    /// only if it is used.
    package static func encode(_ bitmap: Bitmap) throws(Diagnostic) -> [UInt8] {
        try encode(bitmap, effort: .quick)
    }

    package static func encode(_ bitmap: Bitmap, effort: Effort) throws(Diagnostic) -> [UInt8] {
        guard !bitmap.pixels.isEmpty else {
            throw .error("a picture of no area cannot be written as PNG")
        }
        let width = UInt32(bitmap.width)
        let height = UInt32(bitmap.height)
        let quick = try encodeQuickly(bitmap, mayBeFlat: true)
        guard effort == .smallest else { return quick }
        let searched = try written { cpng_encode_smallest(bitmap.pixels, width, height, &$0, &$1) }
        // On a tiny picture, a lower level of compression can win by a byte.
        return searched.count < quick.count ? searched : quick
    }

    /// Whether the quick encoder, of this release or of the first, makes just these bytes of the
    /// pixels that they hold. The first release left all compression to libdeflate.
    package static func isOwnEncoding(_ bytes: [UInt8]) -> Bool {
        guard let bitmap = try? decode(bytes, path: "").bitmap else { return false }
        return [true, false].contains { (try? encodeQuickly(bitmap, mayBeFlat: $0)) == bytes }
    }

    private static func encodeQuickly(
        _ bitmap: Bitmap,
        mayBeFlat: Bool
    ) throws(Diagnostic) -> [UInt8] {
        try written { file, failure in
            bitmap.pixels.withUnsafeBytes { pixels in
                bitmap.repeatedRows.withUnsafeBufferPointer { repeats in
                    let picture = cpng_picture(
                        pixels: pixels.baseAddress,
                        width: UInt32(bitmap.width),
                        height: UInt32(bitmap.height),
                        repeats: repeats.baseAddress
                    )
                    return cpng_encode(picture, mayBeFlat, &file, &failure)
                }
            }
        }
    }

    /// The file that one of the writers in C makes.
    static func written(
        by write: (inout cpng_buffer, inout cpng_error) -> Bool
    ) throws(Diagnostic) -> [UInt8] {
        var file = cpng_buffer()
        var failure = cpng_error()
        defer { free(file.bytes) }
        guard write(&file, &failure) else {
            throw .error("cannot write the picture as PNG: \(failure.text)")
        }
        return Array(UnsafeBufferPointer(start: file.bytes, count: file.count))
    }

    /// The size in pixels that a file's header gives. Only the first 33 bytes are read.
    package static func size(
        of bytes: [UInt8],
        path: String
    ) throws(Diagnostic) -> (width: Int, height: Int) {
        let header = try PNGHeader(bytes, path: path)
        return (header.width, header.height)
    }

    /// Reads any valid file. `path` is for errors. Without `usesFastPath` all the work is libpng's.
    package static func decode(
        _ bytes: [UInt8],
        path: String,
        usesFastPath: Bool = true
    ) throws(Diagnostic) -> DecodedPNG {
        let file = try PNGContainer(bytes, path: path)
        let size = file.size
        let room = cpng_decoding_room(UInt32(size.width), UInt32(size.height))
        let capacity = room / MemoryLayout<Pixel>.stride + 1
        var failure = cpng_error()
        let pixels = [Pixel](unsafeUninitializedCapacity: capacity) { buffer, count in
            let start = buffer.baseAddress
            let isRead = file.withSource { cpng_decode($0, usesFastPath, start, &failure) }
            count = isRead ? size.area : 0
        }
        guard !pixels.isEmpty else { throw .corruptPNG(failure.text, path: path) }
        return DecodedPNG(
            bitmap: Bitmap(width: size.width, height: size.height, pixels: pixels),
            colorProfile: file.colorProfile,
            exifOrientation: file.orientation,
            isAnimated: file.isAnimated
        )
    }
}

extension cpng_error {
    var text: String { String(cArray: message) }
}

extension Diagnostic {
    static func corruptPNG(_ cause: String, path: String) -> Diagnostic {
        .error("the PNG file is corrupt: \(cause)", at: SourcePosition(path: path))
    }

    static func cutPNG(after count: Int, path: String) -> Diagnostic {
        .error(
            "the PNG file is cut short (truncated) after \(count) bytes",
            at: SourcePosition(path: path)
        )
    }
}
