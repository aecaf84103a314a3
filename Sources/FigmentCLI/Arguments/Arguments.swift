import FigmentDriver
import FigmentFiles
import FigmentSupport

/// A command's words, sorted into operands and options.
struct Arguments {
    struct Given {
        var option: Option
        /// `nil` for an option that takes none.
        var value: String?
    }

    /// Each worker takes two of the thousand or so descriptors that a process may have.
    private static let mostJobs: Int = 256
    /// As good as no limit, and still a length of time that clocks can hold.
    private static let longestTimeout: Double = 1e9

    private(set) var operands: [String] = []
    /// The options in the order given.
    private(set) var given: [Given] = []

    init(_ words: [String], for command: Command) throws(Diagnostic) {
        let options = command.allOptions
        var rest = words[...]
        while let word = rest.popFirst(), word != "--" {
            guard word.hasPrefix("-"), word != "-" else {
                operands.append(word)
                continue
            }
            let (spelling, attached) = Self.split(word)
            guard let option = options.first(where: { $0.spellings.contains(spelling) }) else {
                throw Self.unknown(spelling, in: command)
            }
            guard option.value != nil else {
                guard attached == nil else { throw .error("\(spelling) takes no value") }
                given.append(Given(option: option))
                continue
            }
            guard let value = attached ?? rest.popFirst(), !value.isEmpty else {
                throw .error("\(spelling) needs a value")
            }
            given.append(Given(option: option, value: value))
        }
        operands += rest
    }

    private static func unknown(_ spelling: String, in command: Command) -> Diagnostic {
        let hint = Suggestion.hint(for: spelling, among: command.allOptions.map { "--" + $0.name })
        return .error(
            "figment \(command.name) has no option \(spelling)",
            hint: hint ?? "see figment \(command.name) --help"
        )
    }

    /// Splits `--name=value` and `-jVALUE`.
    private static func split(_ word: String) -> (spelling: String, value: String?) {
        if !word.hasPrefix("--"), word.dropFirst(2).allSatisfy(\.isNumber), word.count > 2 {
            return (String(word.prefix(2)), String(word.dropFirst(2)))
        }
        guard let sign = word.firstIndex(of: "=") else { return (word, nil) }
        return (String(word[..<sign]), String(word[word.index(after: sign)...]))
    }

    func has(_ option: Option) -> Bool { given.contains { $0.option == option } }

    func values(_ option: Option) -> [String] {
        given.filter { $0.option == option }.compactMap(\.value)
    }

    /// The last value given.
    func value(_ option: Option) -> String? { values(option).last }

    func settings() throws(Diagnostic) -> Settings {
        var settings = Settings()
        for key in SettingKey.allCases where has(Option(key)) {
            let values = key.help.value == nil ? ["true"] : values(Option(key))
            try settings.set(key, to: key.isList ? values : values.suffix(1))
        }
        return settings
    }

    func request(_ action: Request.Action) throws(Diagnostic) -> Request {
        guard !operands.isEmpty || has(.target) else {
            let manifest = StarterFile.manifestName
            let hint =
                File.exists(manifest)
                ? "name this folder's manifest, \(manifest), or another input"
                : "name a .swift file, a .md page, a .json manifest or a folder"
            throw .error("no input was given", hint: hint)
        }
        var request = Request(action)
        request.inputs = operands.isEmpty ? ["."] : operands
        request.targets = values(.target)
        request.variants = values(.variant)
        request.output = value(.output)
        request.view = value(.view)
        request.sources = values(.source)
        request.settings = try settings()
        request.only = values(.only)
        request.shard = try value(.shard).map(Shard.init(parsing:))
        request.isStrict = has(.strict)
        request.prunes = has(.prune)
        request.links = has(.link)
        request.cache = value(.cache)
        if let text = value(.jobs) {
            guard let jobs = Int(text), jobs >= 1 else {
                throw .error("--jobs must be a whole number from 1, not \(text.debugDescription)")
            }
            request.jobs = min(jobs, Self.mostJobs)
        }
        if let text = value(.timeout) {
            guard let seconds = Double(text), seconds > 0 else {
                throw .error("--timeout must be seconds above 0, not \(text.debugDescription)")
            }
            request.timeout = min(seconds, Self.longestTimeout)
        }
        return request
    }
}
