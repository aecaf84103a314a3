import FigmentSupport

// Foundation's `localizedString` on Linux reads no catalogs and no plurals, and cannot be
// overridden. The compiler prefers this overload to it, even for `nil`, because its parameters are
// implicitly unwrapped. With plain optionals a call would be ambiguous.
extension Bundle {
    /// What `NSLocalizedString` gives in the figure being drawn: the key's translation, or else the
    /// value, or else the key.
    package func translatedString(forKey key: String, value: String?, table: String?) -> String {
        let address = Translator.Address(table: table, bundle: self)
        if let translated = Translator.current.format(for: key, at: address) {
            return translated
        }
        guard let value, !value.isEmpty else { return key }
        return value
    }

    /// The key in the figure's language, or else the value, or else the key.
    public func localizedString(forKey key: String, value: String!, table: String!) -> String {
        translatedString(forKey: key, value: value, table: table)
    }
}
