import FigmentSupport

/// Reading a table whose cells are separated by commas, semicolons or tabs.
extension DataTable {
    mutating func readDelimited(_ text: SourceText, expected: Set<String>) throws(Diagnostic) {
        guard let layout = CSVLayout.best(for: text, columns: expected) else {
            throw .error("the table has no header row", at: SourcePosition(path: text.path))
        }
        let keys = try readHeader(layout.header, in: text)
        let parser = CSVParser(text, delimiter: layout.delimiter, firstLine: layout.header.line)
        let records = Array(AnyIterator(parser.next).dropFirst().prefix(Limits.figures + 1))
        try Self.checkCount(records.count, in: text)

        let conventions = keys.indices.map { column in
            let cells = records.compactMap { column < $0.fields.count ? $0.fields[column] : nil }
            // Columns of numbers and dates repeat themselves, and reading one is slow.
            var found = ColumnConventions(of: Set(cells))
            // Where fields are separated by semicolons the comma is often the decimal mark, and
            // `1.234` is then in doubt. Elsewhere it is the plain way to write a fraction.
            let isSemicolon = layout.delimiter == UInt8(ascii: ";")
            if found.decimalMark == nil, !isSemicolon, !cells.contains(where: Self.hasComma) {
                found.decimalMark = .point
            }
            return found
        }
        rows = records.map { record in
            let position = SourcePosition(path: text.path, line: record.line)
            if let fault = record.fault ?? Self.excess(in: record, width: keys.count) {
                let hint =
                    "put a cell in double quotes if it holds the separator, and double its own"
                return Row(
                    position: position,
                    cells: .failure(.error(fault, at: position, hint: hint))
                )
            }
            var cells = [String: TableCell](minimumCapacity: keys.count)
            for (column, field) in zip(keys.indices, record.fields) where !keys[column].isEmpty {
                cells[keys[column]] = TableCell(field, conventions: conventions[column])
            }
            return Row(position: position, cells: .success(cells))
        }
    }

    /// Gives the key of each column, which is empty if the column has no name.
    private mutating func readHeader(
        _ header: CSVRecord,
        in text: SourceText
    ) throws(Diagnostic) -> [String] {
        let keys = header.fields.map(TableCell.key)
        for (key, name) in zip(keys, header.fields) where !key.isEmpty {
            if let other = columns.updateValue(name, forKey: key) {
                throw .error(
                    "the columns \"\(other)\" and \"\(name)\" have the same name",
                    at: SourcePosition(path: text.path, line: header.line)
                )
            }
        }
        return keys
    }

    private static func excess(in record: CSVRecord, width: Int) -> String? {
        guard record.fields.dropFirst(width).contains(where: { !$0.isEmpty }) else { return nil }
        return "the row has \(record.fields.count) cells, and the header has \(width)"
    }

    private static func hasComma(_ cell: String) -> Bool { cell.utf8.contains(.comma) }
}
