/// The parameters of one figure, and which of them its views asked for.
@MainActor package final class ParameterSet {
    private let values: [String: String]
    private var asked: Set<String> = []

    /// Each value is JSON text, or the `parameterValue` of a table's cell.
    package init(json: [String: String]) { values = json }

    /// A warning for each parameter that no view asked for. A table may have any other columns.
    package var warnings: [Diagnostic] {
        let unread = values.filter { !asked.contains($0) && TableCell(parameterValue: $1) == nil }
        return unread.keys.sorted()
            .map { name in
                .warning(
                    "no view reads the parameter \"\(name)\"",
                    hint: Suggestion.hint(for: name, among: asked)
                )
            }
    }

    /// The value that the figure supplies. An error's message follows the parameter's name.
    func value<Value: Decodable>(
        named name: String,
        hasDefault: Bool,
        timeZone: TimeZone
    ) throws(Diagnostic) -> Value? {
        asked.insert(name)
        let column = TableCell.parameterName(forKey: TableCell.key(for: name))
        guard let cell = values[column].flatMap(TableCell.init(parameterValue:)) else {
            guard let json = values[name] else { return nil }
            // Setting up a decoder takes many times as long as reading a whole number.
            if Value.self == Int.self, let number = Int(json) {
                return number as? Value
            }
            return try ParameterDecoder<Value>(timeZone: timeZone).value(fromJSON: json)
        }
        guard cell.text.isEmpty else {
            let decoder = ParameterDecoder<Value>(
                timeZone: timeZone,
                order: cell.conventions.dateOrder
            )
            return try decoder.value(from: cell)
        }
        if hasDefault {
            return nil
        }
        guard let empty = "" as? Value else {
            throw .error("has no default, and its cell is empty")
        }
        return empty
    }
}

/// Converts what a figure supplies to the type that a view declares.
private struct ParameterDecoder<Value: Decodable> {
    private let decoder: JSONDecoder = JSONDecoder()

    /// A date with no zone of its own is read in `timeZone`.
    init(timeZone: TimeZone, order: WrittenDate.Order? = nil) {
        decoder.dateDecodingStrategy = .custom { decoder in
            let text = try decoder.singleValueContainer().decode(String.self)
            return try WrittenDate(spreadsheetText: text, order: order).date(in: timeZone)
        }
    }

    func value(fromJSON json: String) throws(Diagnostic) -> Value {
        do {
            return try decode(json)
        } catch {
            throw Self.complaint(about: error)
        }
    }

    /// A cell is first offered as text. A type that refuses that says what it wants in its place.
    func value(from cell: TableCell) throws(Diagnostic) -> Value {
        if cell.isJSON, let value = try? decode(cell.text) {
            return value
        }
        do {
            do {
                let quoted = try JSONEncoder().encode(cell.text)
                return try decoder.decode(Value.self, from: quoted)
            } catch DecodingError.typeMismatch(let wanted, _) {
                return try decode(Self.json(of: cell, as: wanted))
            }
        } catch let error as DecodingError where !cell.isJSON {
            throw .error(
                "cannot be read: \(cell.text.debugDescription) does not fit \(Value.self)",
                hint: Self.hint(for: error)
            )
        } catch {
            throw Self.complaint(about: error)
        }
    }

    private func decode(_ json: String) throws -> Value {
        try decoder.decode(Value.self, from: Data(json.utf8))
    }

    private static func json(of cell: TableCell, as type: Any.Type) throws(Diagnostic) -> String {
        if type == Bool.self {
            return String(try cell.boolean())
        }
        return type is any Numeric.Type ? try cell.number().json : cell.text
    }

    private static func hint(for error: DecodingError) -> String? {
        guard case .keyNotFound(let key, _) = error else { return nil }
        return "it lacks the key \"\(key.stringValue)\""
    }

    private static func complaint(about error: any Error) -> Diagnostic {
        if let cause = error as? Diagnostic {
            return .error("cannot be read: \(cause.message)", hint: cause.hint)
        }
        switch error as? DecodingError {
        case .typeMismatch(let wanted, let context), .valueNotFound(let wanted, let context):
            let type = context.codingPath.isEmpty ? Value.self : wanted
            return .error("has the wrong type\(place(context)): the view wants \(type)")
        case .keyNotFound(let key, let context):
            let name = key.stringValue
            return .error("lacks the key \"\(name)\"\(place(context)), which \(Value.self) needs")
        case .dataCorrupted(let context):
            return .error("has a value\(place(context)) that does not fit \(Value.self)")
        default:
            return .error("cannot be read as \(Value.self): \(error)")
        }
    }

    /// Where in a value a fault is, as in ` at .teams[2]`.
    private static func place(_ context: DecodingError.Context) -> String {
        let steps = context.codingPath.map { key in
            key.intValue.map { "[\($0)]" } ?? ".\(key.stringValue)"
        }
        return steps.isEmpty ? "" : " at \(steps.joined())"
    }
}

extension EnvironmentValues {
    package var parameters: ParameterSet? {
        get { self[ParameterSet.self] }
        set { self[ParameterSet.self] = newValue }
    }
}
