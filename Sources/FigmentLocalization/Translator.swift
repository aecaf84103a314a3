@_exported import FigmentSupport
import Synchronization

/// Finds the translations of one figure. It reads no file until it is asked for a key.
package final class Translator: Sendable {
    /// Where a key is looked up.
    package struct Address: Hashable, Sendable {
        /// The table's name, by default `Localizable`.
        package var table: String?
        /// The bundle's folder, by default that of the main bundle.
        package var bundlePath: String?

        package init(table: String? = nil, bundle: Bundle? = nil) {
            self.table = table?.isEmpty == true ? nil : table
            // Each picture has its own main bundle, which is slow to make and mostly not needed.
            bundlePath = bundle.flatMap { $0 === Bundle.main ? nil : $0.bundlePath }
        }

        /// The default table of the main bundle.
        package init() {}
    }

    private struct TableKey: Hashable {
        var address: Address
        var locale: String
    }

    private struct State {
        var files: TableFiles = TableFiles()
        var tables: [TableKey: StringTable] = [:]
        /// Plurals that were handed out as formats, by their wording for many.
        var pluralFormats: [String: Translation] = [:]
        /// The keys of those that have not yet been given a number, by the same wording.
        var uncountedKeys: [String: String] = [:]
    }

    private static let latest: Mutex<Translator> = Mutex(Translator())

    /// The translator of the figure being drawn, for code that has no environment to ask.
    package static var current: Translator {
        get { latest.withLock { $0 } }
        set { latest.withLock { $0 = newValue } }
    }

    /// The figure's locale, or `nil` for American English.
    package let locale: Locale?
    private let mainBundlePath: String?
    private let device: String
    private let state: Mutex<State> = Mutex(State())

    /// Without `mainBundlePath`, the main bundle is Foundation's. `isPad` chooses an iPad's
    /// wordings.
    package init(locale: Locale? = nil, mainBundlePath: String? = nil, isPad: Bool = false) {
        self.locale = locale
        self.mainBundlePath = mainBundlePath
        device = isPad ? "ipad" : "iphone"
    }

    /// Damaged tables, keys that a language lacks, and plurals that were never given their number.
    package var warnings: [Diagnostic] {
        state.withLock { state in
            state.files.warnings.all
                + state.uncountedKeys.values.sorted().map(Self.uncountedWarning)
        }
    }

    /// The tables that were read, sorted.
    package var pathsRead: [String] { state.withLock { $0.files.pathsRead.sorted() } }

    /// What a key says in a locale, by default the figure's, or `nil` if the key itself is shown.
    package func translation(
        of key: String,
        at address: Address = Address(),
        locale: Locale? = nil
    ) -> Translation? {
        let reader = (locale ?? self.locale)?.identifier ?? "en_US"
        let name = address.table ?? "Localizable"
        return state.withLock { state in
            let tableKey = TableKey(address: address, locale: reader)
            let table =
                state.tables[tableKey]
                ?? StringTable(
                    named: name,
                    in: address.bundlePath ?? mainBundlePath ?? Bundle.main.bundlePath,
                    for: LanguageTag(reader),
                    files: &state.files
                )
            state.tables[tableKey] = table

            guard let found = table.localization(with: key), let message = found.messages[key]
            else {
                if table.source.messages[key] != nil {
                    let cause = "\(name) has no \"\(key)\" in \(table.shown.language)"
                    state.files.warnings.add(.note("\(cause), so it shows untranslated, as on iOS"))
                }
                return nil
            }
            return Translation(
                message: message,
                language: found.language,
                table: name,
                device: device
            )
        }
    }

    /// Keeps a warning about the use of a translation.
    package func warn(_ warning: Diagnostic) {
        state.withLock { $0.files.warnings.add(warning) }
    }

    // On Apple's platforms a plural's forms travel hidden in the string that `NSLocalizedString`
    // returns. A Swift string has no such room, so the forms are kept here under that string.

    /// What `NSLocalizedString` gives for a key. For a plural that is the form for many.
    package func format(for key: String, at address: Address) -> String? {
        guard let translation = translation(of: key, at: address) else { return nil }
        let format = translation.plainText
        if translation.message.hasPlurals {
            state.withLock { state in
                if state.pluralFormats.updateValue(translation, forKey: format) == nil {
                    state.uncountedKeys[format] = key
                }
            }
        }
        return format
    }

    /// The form for these arguments, if the format is a plural's, and otherwise the format itself.
    package func format(_ format: String, for arguments: [any CVarArg]) -> String {
        let plural = state.withLock { state in
            state.uncountedKeys[format] = nil
            return state.pluralFormats[format]
        }
        return plural?.printfFormat(counting: arguments.map { Double("\($0)") }) ?? format
    }

    private static func uncountedWarning(key: String) -> Diagnostic {
        .warning(
            "Figment did not see the number for the plural \"\(key)\", so it has its form for many",
            hint: "use String(localized:), or String.localizedStringWithFormat"
        )
    }
}
