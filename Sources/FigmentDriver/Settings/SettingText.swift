import Figment

/// A setting's values as the user wrote them, and the general ways to read them.
struct SettingText {
    let key: SettingKey
    let values: [String]

    /// The only value, without the spaces around it.
    var trimmed: String { values[0].trimmingCharacters(in: .whitespacesAndNewlines) }

    /// The only value, in the form in which it is matched.
    var word: String { trimmed.lowercased() }

    func refusal(of value: String, wanting wanted: String, hint: String? = nil) -> Diagnostic {
        .error("\(key.rawValue) must be \(wanted), not \(value.debugDescription)", hint: hint)
    }

    /// The items of the values, which commas or spaces may separate, in lower case.
    func items() throws(Diagnostic) -> [String] {
        let items = values.flatMap { value in
            value.lowercased().split { $0 == "," || $0.isWhitespace }
        }
        guard !items.isEmpty else { throw .error("\(key.rawValue) has no value") }
        return items.map(String.init)
    }

    func flag() throws(Diagnostic) -> Bool {
        switch word {
        case "on", "true", "yes": return true
        case "off", "false", "no": return false
        default: throw refusal(of: trimmed, wanting: "on or off")
        }
    }

    func choice<Value>(among choices: NamedChoices<Value>) throws(Diagnostic) -> Value {
        try choice(named: trimmed, among: choices)
    }

    /// What each item names, without repeats.
    func choices<Value: Hashable>(among choices: NamedChoices<Value>) throws(Diagnostic) -> [Value]
    {
        let chosen = try items()
            .map { name throws(Diagnostic) in try choice(named: name, among: choices) }
        return chosen.uniqued()
    }

    /// A decimal number that is finite and not negative.
    func length(_ text: String) -> CGFloat? {
        // `Double` would read hexadecimal numbers too.
        guard !text.contains("x"), let number = Double(text) else { return nil }
        return RenderOptions.isLength(number) ? CGFloat(number) : nil
    }

    private func choice<Value>(
        named name: String,
        among choices: NamedChoices<Value>
    ) throws(Diagnostic) -> Value {
        guard let value = choices[name] else {
            let hint = Suggestion.hint(for: name, among: choices.names)
            throw refusal(of: name, wanting: choices.phrase, hint: hint)
        }
        return value
    }
}

/// The values that a setting can have, by name.
struct NamedChoices<Value>: ExpressibleByDictionaryLiteral {
    let names: [String]
    private let values: [Value]

    init(names: [String], values: [Value]) {
        self.names = names
        self.values = values
    }

    init(dictionaryLiteral pairs: (String, Value)...) {
        self.init(names: pairs.map { name, _ in name }, values: pairs.map { _, value in value })
    }

    /// The names as a message lists them: "a, b or c".
    var phrase: String {
        names.dropLast().joined(separator: ", ") + " or " + names.suffix(1).joined()
    }

    /// The value of a name, whatever its capitals, hyphens and underscores.
    subscript(name: String) -> Value? {
        let wanted = Self.simplified(name)
        return names.firstIndex { Self.simplified($0) == wanted }.map { values[$0] }
    }

    private static func simplified(_ name: String) -> String {
        name.lowercased().filter { $0 != "-" && $0 != "_" }
    }
}

extension NamedChoices where Value: CaseIterable {
    /// Every case of an enumeration, by its name in Swift.
    static var allCases: NamedChoices {
        NamedChoices(names: Value.allCases.map { "\($0)" }, values: Array(Value.allCases))
    }
}
