internal import CPNG
import FigmentDrawing

/// A PNG file whose header and chunks have been checked, and whose pixels are still compressed.
struct PNGContainer {
    let size: RasterSize
    private let bytes: [UInt8]
    private let chunks: [PNGChunk]

    /// `path` is for errors.
    init(_ bytes: [UInt8], path: String) throws(Diagnostic) {
        let header = try PNGHeader(bytes, path: path)
        size = RasterSize(width: header.width, height: header.height)
        self.bytes = bytes
        chunks = try PNGChunk.all(in: bytes, path: path)
        // A small file must not earn a large allocation.
        let compressedBytes = chunks.reduce(0) { $0 + ($1.name == "IDAT" ? $1.data.count : 0) }
        guard compressedBytes * PNG.greatestCompression >= size.area / 8 else {
            throw .corruptPNG(
                "it has too little image data for \(size.width) x \(size.height) pixels",
                path: path
            )
        }
    }

    /// How the samples are meant, or `nil` for sRGB.
    var colorProfile: ColorProfile? { PNGProfile.profile(in: chunks) }

    var orientation: ExifOrientation {
        ExifOrientation(inTIFF: chunks.first { $0.name == "eXIf" }?.data)
    }

    var isAnimated: Bool { chunks.prefix { $0.name != "IDAT" }.contains { $0.name == "acTL" } }

    /// Lends the file to a decoder. The stream is empty if only libpng can judge the chunks.
    func withSource<Result>(_ body: (cpng_source) -> Result) -> Result {
        bytes.withUnsafeBufferPointer { file in
            PNGChunk.imageStream(of: chunks)
                .withUnsafeBufferPointer { stream in
                    body(
                        cpng_source(
                            file: file.baseAddress,
                            stream: stream.baseAddress,
                            file_count: file.count,
                            stream_count: stream.count
                        )
                    )
                }
        }
    }
}
