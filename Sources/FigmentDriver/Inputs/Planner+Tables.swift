import FigmentFiles
import FigmentSource
import FigmentSupport

/// An entry with `data`, which is a figure for each row of a table.
extension Planner {
    /// Replaces the figure that an entry has just added with one for each row. They share its code.
    func repeatLastFigure(
        forRowsOf data: Manifest.Reference,
        of entry: Manifest.Entry
    ) throws(Diagnostic) {
        let model = plan.figures.removeLast()
        let template = try NameTemplate(model.name, at: entry.position)
        log.pathsRead.insert(data.path)
        guard File.exists(data.path) else {
            throw .error("there is no table \(data.path.debugDescription)", at: data.position)
        }
        let bytes = try File.read(data.path)
        let table = try DataTable(bytes: bytes, path: data.path, expected: template.columnKeys)
        try template.check(against: table)

        // An empty cell leaves the entry's own value in force.
        let given = Set(model.parameters.keys.map(TableCell.key))
        plan.figures.reserveCapacity(plan.figures.count + table.rows.count)
        for (index, row) in table.rows.enumerated() {
            do throws(Diagnostic) {
                let cells = try row.cells.get()
                var figure = model
                figure.name = try template.name(for: cells, number: index + 1, at: row.position)
                figure.position = row.position
                figure.parameters.reserveCapacity(model.parameters.count + cells.count)
                for (key, cell) in cells where !cell.text.isEmpty || !given.contains(key) {
                    figure.parameters[TableCell.parameterName(forKey: key)] = cell.parameterValue
                }
                plan.figures.append(figure)
            } catch {
                refuse(nil, for: error)
            }
        }
    }
}

/// A name such as `cards/{slug}-{#}`, which each row fills in.
private struct NameTemplate {
    private enum Part {
        case text(String)
        case rowNumber
        case column(name: String, key: String)
    }

    private var parts: [Part] = []
    private let position: SourcePosition

    init(_ name: String, at position: SourcePosition) throws(Diagnostic) {
        self.position = position
        var rest = name[...]
        while let opening = rest.firstIndex(of: "{") {
            guard let closing = rest[opening...].firstIndex(of: "}") else {
                throw .error("a '{' in the name is never closed", at: position)
            }
            let column = rest[opening..<closing].dropFirst().trimmingCharacters(in: .whitespaces)
            parts.append(.text(String(rest[..<opening])))
            parts.append(
                column == "#" ? .rowNumber : .column(name: column, key: TableCell.key(for: column))
            )
            rest = rest[closing...].dropFirst()
        }
        parts.append(.text(String(rest)))
    }

    var columnKeys: Set<String> {
        Set(parts.compactMap { if case .column(_, let key) = $0 { key } else { nil } })
    }

    /// Throws if the name wants a column that the table lacks, or would be the same for every row.
    func check(against table: DataTable) throws(Diagnostic) {
        for case .column(let name, let key) in parts where table.columns[key] == nil {
            let names = table.columns.values.sorted()
            let list = "its columns are \(names.joined(separator: ", "))"
            throw .error(
                "the table has no column \(name.debugDescription)",
                at: position,
                hint: Suggestion.hint(for: name, among: names) ?? list
            )
        }
        if parts.count == 1, table.rows.count > 1 {
            throw .error(
                "one name cannot serve the \(table.rows.count) rows of the table",
                at: position,
                hint: "put a {column} or {#} in the name"
            )
        }
    }

    /// Cells are made safe as titles are, so none can add a folder or lead out of one.
    func name(
        for cells: [String: TableCell],
        number: Int,
        at row: SourcePosition
    ) throws(Diagnostic) -> String {
        var name = ""
        for part in parts {
            switch part {
            case .text(let text):
                name += text
            case .rowNumber:
                name += String(number)
            case .column(let column, let key):
                guard let text = cells[key]?.text, !text.isEmpty else {
                    throw .error("the row has no \(column.debugDescription) for its name", at: row)
                }
                name += FigureName.part(from: text)
            }
        }
        return name
    }
}
