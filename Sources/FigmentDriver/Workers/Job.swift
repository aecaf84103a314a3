import FigmentComparison
import FigmentDrawing

/// One figure for a worker to draw.
struct Job: Codable, Sendable {
    var action: Request.Action
    var library: String
    var symbol: String
    var name: String
    /// The folder that its pictures go in, or with `file` the folder of that.
    var folder: String
    /// The name of its only picture, if the user chose that. Such a picture has no record.
    var file: String?
    /// The way from `folder` to its input, for its records.
    var input: String
    /// Its settings from every source but its own traits.
    var settings: Settings
    /// Whether its traits may set the size, and the appearance.
    var yieldsSize: Bool
    var yieldsAppearance: Bool
    var parameters: [String: String]
    var isStrict: Bool
    /// Only `inspect` needs it in the worker.
    var sourceMap: SourceMap?
}

/// What came of a job.
struct Reply: Codable, Sendable {
    var pictures: [Picture] = []
    /// Their places are still tags.
    var diagnostics: [Diagnostic] = []
    /// What `inspect` prints.
    var inspection: String?
    var pathsRead: [String] = []
}

/// One picture of a figure, and what was done with it.
package struct Picture: Codable, Sendable {
    package enum Status: String, Codable, Sendable {
        case written, unchanged, compared, failed
    }

    /// Its path below its figure's folder.
    package var file: String
    package var variant: Variant
    package var status: Status = .failed
    /// Its size in points.
    package var width: Double = 0, height: Double = 0
    /// How it compared.
    package var outcome: Outcome?
}

/// Messages between the driver and a worker: each is a line of JSON.
struct Wire {
    private let encoder: JSONEncoder = JSONEncoder()
    private let decoder: JSONDecoder = JSONDecoder()
    /// What has arrived and has not been taken.
    var incoming: [UInt8] = []
    /// How much of that is known to hold no end of line.
    private var searched: Int = 0

    init() {
        encoder.nonConformingFloatEncodingStrategy = .convertToString(
            positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
        decoder.nonConformingFloatDecodingStrategy = .convertFromString(
            positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
    }

    func line(_ message: some Encodable) -> Data {
        guard var line = try? encoder.encode(message) else { preconditionFailure("messages are plain data") }
        line.append(10)
        return line
    }

    /// The whole messages that have arrived. One that cannot be read is `nil`.
    mutating func take<Message: Decodable>(_ type: Message.Type) -> [Message?] {
        var messages: [Message?] = []
        var start = 0
        while let end = incoming[searched...].firstIndex(of: 10) {
            messages.append(try? decoder.decode(type, from: Data(incoming[start..<end])))
            (start, searched) = (end + 1, end + 1)
        }
        incoming.removeFirst(start)
        searched = incoming.count
        return messages
    }
}
