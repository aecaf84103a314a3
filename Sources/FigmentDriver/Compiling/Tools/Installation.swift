import FigmentFiles
import FigmentSupport

/// The running executable, and what lies beside it for compiling figures.
struct Installation: Sendable {
    static let executable: String = FilePath.resolved("/proc/self/exe")

    /// The folder that holds `FigmentViews.swiftmodule`.
    let modules: String
    /// The program that expands `#Preview` and `@Entry`.
    let macros: String
    /// Changes whenever compiled figures would no longer suit this build.
    let identity: String

    /// Any of the modules names its compiler within this many bytes of its start.
    private static let moduleHeaderLength: Int = 1 << 16

    /// The Swift that built it, as in `Swift version 6.3.1`. No other can read its modules.
    var swiftVersion: String? {
        let smallModule = Self.file(ofModule: "FigmentDrawing", in: modules)
        let bytes = (try? File.read(smallModule)) ?? []
        let header = bytes.prefix(Self.moduleHeaderLength)
        return Toolchain.version(in: String(decoding: header, as: UTF8.self))
    }

    init(executable: String = Installation.executable) throws(Diagnostic) {
        let folder = FilePath.folder(of: executable)
        if Folder.exists(FilePath.join(folder, "FigmentViews.swiftmodule")) {
            // Swift Build puts all that it makes side by side.
            modules = folder
            macros = FilePath.join(folder, "FigmentMacros")
        } else {
            // SwiftPM's native build system ends the names of a plugin's tool, and of the folder
            // of its modules, in "-tool". An installed copy is laid out as its other builds are.
            let isPluginTool = executable.hasSuffix("-tool")
            modules = FilePath.join(folder, isPluginTool ? "Modules-tool" : "Modules")
            macros = FilePath.join(folder, "FigmentMacros-tool")
        }
        guard let views = FileStamp(Self.file(ofModule: "FigmentViews", in: modules)) else {
            throw .error(
                "Figment's Swift modules are missing",
                at: SourcePosition(path: modules),
                hint: "the executable cannot be moved alone: use scripts/install, or link to it"
            )
        }
        identity = "\(views) \(FileStamp(executable)?.description ?? "")"
    }

    /// A module's file. Swift Build puts it in a folder, and names it after the platform.
    static func file(ofModule name: String, in folder: String) -> String {
        let path = FilePath.join(folder, name + ".swiftmodule")
        let contents = (try? Folder.names(in: path)) ?? []
        let platformFile = contents.first { $0.hasSuffix(".swiftmodule") }
        return platformFile.map { FilePath.join(path, $0) } ?? path
    }
}
