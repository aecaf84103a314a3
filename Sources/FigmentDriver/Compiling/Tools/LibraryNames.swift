import FigmentSource
import FigmentSupport

/// The names that the modules which a figure imports declare. A `.swiftmodule` file lists them one
/// after another, each ended by a zero byte.
struct LibraryNames {
    private let modules: [Data]

    /// The implicit import, and all that it exports.
    private static let figmentModules: [String] = [
        Frameworks.implicitImport, "FigmentCombine", "FigmentViews", "FigmentLocalization",
        "FigmentLayout", "FigmentDrawing", "FigmentSupport",
    ]

    init(_ frontend: Frontend, imports: [ModuleOptions.Import]) {
        let folder = frontend.installation.modules
        let ownPaths = Self.figmentModules.map { Installation.file(ofModule: $0, in: folder) }
        let paths = ownPaths + frontend.toolchain.standardModules()
        let files = paths.compactMap {
            try? Data(contentsOf: URL(filePath: $0), options: .alwaysMapped)
        }
        modules = files + imports.map { Data($0.bytes) }
    }

    func contains(_ name: String) -> Bool {
        let entry = Data([0] + name.utf8 + [0])
        return modules.contains { $0.range(of: entry) != nil }
    }
}
