/// What is known of a module and of those that it imports, by which its errors are explained.
struct Knowledge: Sendable {
    var lostNames: LostNames = LostNames()
    /// The types that the user's code declares, and the views among them.
    private(set) var ownTypes: Set<String> = []
    private(set) var ownViews: Set<String> = []
    /// The module of each type that an imported module of the user's makes public.
    private(set) var importedTypes: [String: String] = [:]
    /// The missing modules that every file sees, since one exports them.
    private(set) var exportedImports: [MissingImport] = []
    /// The missing modules that any file of this module imports.
    private(set) var moduleImports: [MissingImport] = []
    private var ownFunctions: Set<String> = []
    /// For each capitalised name in the files that import a missing module, the missing modules
    /// that all the files with that name import.
    private var commonImports: [String: Set<String>] = [:]

    private static let exportingModifiers: Set<String> = ["public", "open", "package"]

    /// Whether the user's code has a type or a function of this name.
    func declares(_ name: String) -> Bool { ownTypes.contains(name) || ownFunctions.contains(name) }

    /// Whether a module may be where a type comes from, since every file that uses it imports that.
    func isImported(_ missing: MissingImport, whereverUsed name: String) -> Bool {
        missing.isExported || commonImports[name]?.contains(missing.module) ?? true
    }

    mutating func add(_ file: MendableFile) {
        for item in file.items {
            if item.kind == .type {
                ownTypes.insert(item.name)
            }
            if !SwiftUINames.viewProtocols.isDisjoint(with: item.inherited) {
                ownViews.insert(item.name)
            }
        }
        let code = file.code
        for keyword in code.tokens.indices.dropLast() where code[keyword] == "func" {
            ownFunctions.insert(code.tokens[keyword + 1].name)
        }
        exportedImports += file.missingImports.filter(\.isExported)
        moduleImports += file.missingImports

        let imported = Set(file.missingImports.map(\.module))
        guard !imported.isEmpty else { return }
        for name in Set(code.tokens.lazy.filter(\.isCapitalized).map(\.name)) {
            commonImports[name] = commonImports[name]?.intersection(imported) ?? imported
        }
    }

    mutating func add(_ other: Knowledge, ofImported files: [MendableFile], named module: String?) {
        lostNames.formUnion(other.lostNames)
        ownTypes.formUnion(other.ownTypes)
        ownViews.formUnion(other.ownViews)
        ownFunctions.formUnion(other.ownFunctions)
        exportedImports += other.exportedImports
        for item in files.flatMap(\.items) where item.kind == .type || item.keyword == "typealias" {
            if !Self.exportingModifiers.isDisjoint(with: item.modifiers) {
                importedTypes[item.name] = module
            }
        }
    }
}
