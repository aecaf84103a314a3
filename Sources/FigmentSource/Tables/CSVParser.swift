import CCSV
import FigmentSupport

/// The fields of one row of a file, which a quoted line break may spread over several lines.
struct CSVRecord {
    var line: Int
    var fields: [String]
    /// Why it could not be read, in which case it has no fields.
    var fault: String?

    var filledCount: Int { fields.count { !$0.isEmpty } }
    var isBlank: Bool { fault == nil && fields.allSatisfy(\.isEmpty) }
}

/// Cuts text into records with libcsv. It is fed a line at a time, so that each record knows its
/// line, and a quote that is never closed costs only its own row.
final class CSVParser {
    private let text: SourceText
    private let delimiter: UInt8
    private var nextLine: Int
    private var fields: [String] = []
    private var isRecordComplete: Bool = false

    init(_ text: SourceText, delimiter: UInt8, firstLine: Int) {
        self.text = text
        self.delimiter = delimiter
        nextLine = firstLine
    }

    /// The next record that is not blank.
    func next() -> CSVRecord? {
        while nextLine <= text.lineCount {
            let record = readRecord(from: nextLine)
            if !record.isBlank {
                return record
            }
        }
        return nil
    }

    private func readRecord(from line: Int) -> CSVRecord {
        // A quote inside a plain field, as in `5" nail`, breaks the standard but is common.
        let lastLine =
            parse(lines: line...text.lineCount, isStrict: true)
            ?? parse(lines: line...line, isStrict: false)
        nextLine = (lastLine ?? line) + 1
        guard lastLine != nil else {
            return CSVRecord(line: line, fields: [], fault: "a quote in the row is never closed")
        }
        return CSVRecord(line: line, fields: fields)
    }

    /// Parses until a record is complete, and gives the line on which it ended.
    private func parse(lines: ClosedRange<Int>, isStrict: Bool) -> Int? {
        var parser = csv_parser()
        csv_init(&parser, UInt8(CSV_REPALL_NL | (isStrict ? CSV_STRICT : 0)))
        csv_set_delim(&parser, delimiter)
        defer { csv_free(&parser) }
        fields = []
        isRecordComplete = false
        let context = Unmanaged.passUnretained(self).toOpaque()
        for line in lines {
            let bytes = text.line(line) + [.newline]
            let count = csv_parse(&parser, bytes, bytes.count, Self.onField, Self.onRecord, context)
            guard count == bytes.count else { return nil }
            if isRecordComplete {
                return line
            }
        }
        return nil
    }

    private typealias Pointer = UnsafeMutableRawPointer?

    private static let onField: @convention(c) (Pointer, Int, Pointer) -> Void = {
        start,
        count,
        context in
        let field = String(
            decoding: UnsafeRawBufferPointer(start: start, count: count),
            as: UTF8.self
        )
        CSVParser.parser(at: context)?.fields.append(field.trimmed)
    }

    private static let onRecord: @convention(c) (Int32, Pointer) -> Void = { _, context in
        CSVParser.parser(at: context)?.isRecordComplete = true
    }

    private static func parser(at context: Pointer) -> CSVParser? {
        context.map { Unmanaged<CSVParser>.fromOpaque($0).takeUnretainedValue() }
    }
}

extension String {
    /// The text without white space at its ends, which nobody can see in a spreadsheet.
    fileprivate var trimmed: String {
        let isPlainlyVisible = { (byte: UInt8?) in
            byte.map { (UInt8(ascii: "!")...UInt8(ascii: "~")).contains($0) } ?? true
        }
        guard !isPlainlyVisible(utf8.first) || !isPlainlyVisible(utf8.last) else { return self }
        return trimmingCharacters(in: .whitespacesAndNewlines)
    }
}
