import FigmentFiles
import FigmentSupport

/// The tree of groups and files that Xcode's navigator shows, which says where each file is.
struct XcodeGroups {
    private(set) var synchronizedFolders: [SynchronizedFolder] = []
    /// The folders in the tree that are Swift packages.
    private(set) var packageFolders: [String] = []
    private var paths: [String: String] = [:]
    private let sourceRoot: String

    init(of root: XcodeObject, in folder: String) {
        sourceRoot = FilePath.normalized(FilePath.join(folder, root.string("projectDirPath") ?? ""))
        // The walk keeps its own stack, since a damaged file may nest groups without end.
        var pending = [root.object("mainGroup")].compactMap { $0 }.map { ($0, sourceRoot) }
        while let (object, parent) = pending.popLast() {
            guard paths[object.id] == nil, let path = locate(object, in: parent) else { continue }
            paths[object.id] = path
            pending += object.objects("children").map { ($0, path) }
            if object.kind == "PBXFileSystemSynchronizedRootGroup" {
                let synchronized = SynchronizedFolder(object, at: path)
                synchronizedFolders.append(synchronized)
                packageFolders += synchronized.packages
            } else if object.kind == "PBXFileReference", File.exists(path + "/Package.swift") {
                packageFolders.append(path)
            }
        }
    }

    /// Where a file or a group is. What lies in an SDK or among the built products has no path.
    func path(of object: XcodeObject) -> String? {
        paths[object.id] ?? locate(object, in: sourceRoot)
    }

    /// The files that a reference stands for. A localised resource has one for each language.
    func files(of reference: XcodeObject) -> [String] {
        let members =
            reference.kind == "PBXVariantGroup" ? reference.objects("children") : [reference]
        return members.compactMap(path)
    }

    private func locate(_ object: XcodeObject, in parent: String) -> String? {
        let bases = ["<group>": parent, "SOURCE_ROOT": sourceRoot, "<absolute>": "/"]
        guard let base = bases[object.string("sourceTree") ?? "<group>"] else { return nil }
        let path = FilePath.join(base, object.string("path") ?? "")
        return FilePath.matchingCase(FilePath.normalized(path))
    }
}
