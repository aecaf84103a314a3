import FigmentFiles
import FigmentSupport

/// A folder that Xcode keeps in step with the disk, in place of listing its files.
struct SynchronizedFolder {
    let group: XcodeObject
    let path: String
    let tree: FileTree
    /// The folders of the Swift packages in it, at any depth. A package inside another, such as an
    /// example or a test's fixture, is that package's own affair.
    let packages: [String]

    init(_ group: XcodeObject, at path: String) {
        self.group = group
        self.path = path
        tree = FileTree(path)
        let found = tree.files.filter(Project.isPackageManifest).map(FilePath.folder)
        packages = found.filter { package in
            !found.contains { $0 != package && FilePath.contains(package, in: $0) }
        }
    }

    /// Whether a file belongs to a package below this folder, and so not to the folder's target.
    func isInPackage(_ file: String) -> Bool {
        packages.contains { $0 != path && FilePath.contains(file, in: $0) }
    }
}
