/// What a file picker lists.
public struct FileDialogBrowserOptions: OptionSet, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    /// The files inside packages.
    public static let enumeratePackages: Self = Self(rawValue: 1 << 0)
    /// Hidden files.
    public static let includeHiddenFiles: Self = Self(rawValue: 1 << 1)
    /// The extensions of names.
    public static let displayFileExtensions: Self = Self(rawValue: 1 << 2)
}

// A file picker is never drawn, so all of these leave the view as it is.

extension View {
    /// Sets the folder in which a file picker opens.
    public func fileDialogDefaultDirectory(_ defaultDirectory: URL?) -> some View { self }

    /// Says what a file picker lists.
    public func fileDialogBrowserOptions(_ options: FileDialogBrowserOptions) -> some View { self }

    /// Names the settings that a file picker remembers.
    public func fileDialogCustomizationID(_ id: String) -> some View { self }

    /// Says whether a file picker gives an alias as it is.
    public func fileDialogImportsUnresolvedAliases(_ imports: Bool) -> some View { self }

    /// Says which files can be picked.
    public func fileDialogURLEnabled(_ predicate: Predicate<URL>) -> some View { self }

    /// Sets the message of a file picker.
    public func fileDialogMessage(_ message: Text?) -> some View { self }

    /// Sets the message of a file picker.
    public func fileDialogMessage(_ message: LocalizedStringKey) -> some View { self }

    /// Sets the message of a file picker.
    @_disfavoredOverload
    public func fileDialogMessage(_ message: some StringProtocol) -> some View { self }

    /// Names the button that confirms a file picker.
    public func fileDialogConfirmationLabel(_ label: Text?) -> some View { self }

    /// Names the button that confirms a file picker.
    public func fileDialogConfirmationLabel(_ label: LocalizedStringKey) -> some View { self }

    /// Names the button that confirms a file picker.
    @_disfavoredOverload
    public func fileDialogConfirmationLabel(_ label: some StringProtocol) -> some View { self }

    /// Labels the field for a file's name.
    public func fileExporterFilenameLabel(_ label: Text?) -> some View { self }

    /// Labels the field for a file's name.
    public func fileExporterFilenameLabel(_ label: LocalizedStringKey) -> some View { self }

    /// Labels the field for a file's name.
    @_disfavoredOverload
    public func fileExporterFilenameLabel(_ label: some StringProtocol) -> some View { self }
}
