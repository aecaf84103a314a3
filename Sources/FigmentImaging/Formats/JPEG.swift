internal import CJPEG
internal import CPixels
import FigmentDrawing

/// Writes JPEG files.
package enum JPEG {
    /// The file for an opaque bitmap, at a quality from 1 to 100. The same pixels always give the
    /// same bytes.
    package static func encode(_ bitmap: Bitmap, quality: Int) throws(Diagnostic) -> [UInt8] {
        var file = cjpeg_buffer()
        var failure = cjpeg_error()
        defer { free(file.bytes) }
        let width = UInt32(bitmap.width)
        let height = UInt32(bitmap.height)
        guard cjpeg_encode(bitmap.pixels, width, height, Int32(quality), &file, &failure) else {
            throw .error("cannot write the picture as JPEG: \(String(cArray: failure.message))")
        }
        return Array(UnsafeBufferPointer(start: file.bytes, count: file.count))
    }
}

struct JPEGDecoder: PictureDecoder {
    /// libjpeg can divide each side by these as it decodes, which saves most of the work.
    private static let divisors: [Int] = [8, 4, 2]

    let isVector: Bool = false
    private let file: EncodedPicture
    private let storedSize: RasterSize
    private let orientation: ExifOrientation
    private let profile: ColorProfile?
    private let isCMYK: Bool

    init(_ file: EncodedPicture) throws(Diagnostic) {
        var header = cjpeg_header()
        var failure = cjpeg_error()
        defer { free(header.profile.bytes) }
        guard cjpeg_read_header(file.bytes, file.bytes.count, &header, &failure) else {
            throw failure.diagnostic(at: file.position)
        }
        let icc = UnsafeBufferPointer(start: header.profile.bytes, count: header.profile.count)
        self.file = file
        storedSize = RasterSize(width: Int(header.width), height: Int(header.height))
        orientation = ExifOrientation(inJPEG: file.bytes)
        profile = icc.isEmpty ? nil : .icc(Array(icc))
        isCMYK = header.is_cmyk
        try storedSize.checkLimits(at: file.position)
    }

    var size: CGSize { CGSize(orientation.turned(storedSize)) }

    func decode(near wanted: RasterSize) throws(Diagnostic) -> DecodedPicture {
        let divisor = largestDivisor(leaving: orientation.turned(wanted))
        let reducedSize = RasterSize(
            width: (storedSize.width + divisor - 1) / divisor,
            height: (storedSize.height + divisor - 1) / divisor
        )
        var failure = cjpeg_error()
        let stored = Bitmap(size: reducedSize) {
            cjpeg_decode(file.bytes, file.bytes.count, Int32(divisor), $0.pixels, &failure)
        }
        guard let stored else { throw failure.diagnostic(at: file.position) }
        let bitmap = orientation.upright(stored)
        return isCMYK ? converted(fromInks: bitmap) : DecodedPicture(bitmap, profile: profile)
    }

    private func largestDivisor(leaving wanted: RasterSize) -> Int {
        let fitting = Self.divisors.first {
            storedSize.width / $0 >= wanted.width && storedSize.height / $0 >= wanted.height
        }
        return fitting ?? 1
    }

    /// Inks are converted at once, since the black ink stands where later steps expect alpha.
    private func converted(fromInks inks: Bitmap) -> DecodedPicture {
        var bitmap = inks
        let hasProfile = (try? profile?.convertToSRGB(&bitmap, isCMYK: true)) != nil
        bitmap.withPixelImage { cpixels_finish_cmyk($0, !hasProfile) }
        let caveat = Diagnostic.note(
            "the picture is in CMYK with no usable colour profile, so its colours are estimates"
        )
        return DecodedPicture(bitmap, warning: hasProfile ? nil : caveat)
    }
}

extension cjpeg_error {
    fileprivate func diagnostic(at position: SourcePosition) -> Diagnostic {
        .error("cannot read the JPEG file: \(String(cArray: message))", at: position)
    }
}
