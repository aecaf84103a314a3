import FigmentFiles
import FigmentSupport

/// Finds the files and settings of an Xcode project's targets. Apple does not document the format,
/// so these rules are observed in public projects.
struct XcodeReader {
    private let root: XcodeObject
    private let groups: XcodeGroups
    private var project: Project

    /// The project in an `.xcodeproj` folder.
    static func project(at path: String) throws(Diagnostic) -> Project {
        let file = FilePath.join(path, "project.pbxproj")
        let root = try XcodeObject.root(of: file)
        var reader = XcodeReader(
            root: root,
            groups: XcodeGroups(of: root, in: FilePath.folder(of: path)),
            project: Project(file: path, pathsRead: [file])
        )
        let objects = root.objects("targets")
        guard objects.count == root.strings("targets").count else {
            throw .error(
                "the project is damaged: it lists a target that it does not describe",
                at: SourcePosition(path: file)
            )
        }
        for object in objects where object.kind == "PBXNativeTarget" {
            let target = reader.target(object)
            reader.project.targets.append(target)
        }
        reader.project.packages = reader.packages
        return reader.project
    }

    private mutating func target(_ object: XcodeObject) -> ProjectTarget {
        let name = object.string("name") ?? object.id
        let settings = settings(of: object, named: name)
        let kind = Self.kind(of: object, isForIOS: settings.isForIOS)
        var target = ProjectTarget(named: name, in: project.file, kind: kind)
        let moduleName = settings["PRODUCT_MODULE_NAME"] ?? settings["PRODUCT_NAME"] ?? name
        target.moduleName = ProjectTarget.identifier(for: moduleName)
        target.settings = settings.swiftSettings
        target.dependencies = dependencies(of: object)
        addListedFiles(of: object, to: &target)
        addSynchronizedFiles(of: object, to: &target)

        let excluded = settings.words("EXCLUDED_SOURCE_FILE_NAMES")
        target.sources = target.sources.uniqued().sorted()
        target.folders = target.sources.map(topFolder).uniqued()
        target.sources.removeAll { file in
            excluded.contains { fnmatch("*/" + $0, file, 0) == 0 || fnmatch($0, file, 0) == 0 }
        }
        if target.sources.isEmpty {
            target.obstacle = "has no Swift file"
        }
        describeBundle(of: &target, with: settings)
        return target
    }

    private static func kind(of target: XcodeObject, isForIOS: Bool) -> ProjectTarget.Kind {
        let type = target.string("productType") ?? ""
        if type.contains("test") {
            return .leftOut
        }
        if type.contains("framework") || type.contains("library") {
            return isForIOS ? .library : .otherPlatform
        }
        guard isForIOS else { return .otherPlatform }
        return type.hasSuffix(".application") ? .app : .appExtension
    }

    /// The project's settings, then the target's, each over those of its `.xcconfig` file.
    private mutating func settings(of target: XcodeObject, named name: String) -> XcodeSettings {
        var settings = XcodeSettings(targetName: name, projectFolder: project.folder)
        for configuration in [root, target].compactMap(XcodeSettings.configuration) {
            if let file = baseFile(of: configuration) {
                settings.apply(file: file)
            }
            settings.apply(configuration)
        }
        project.pathsRead.formUnion(settings.filesRead)
        return settings
    }

    private func baseFile(of configuration: XcodeObject) -> String? {
        guard let anchor = configuration.object("baseConfigurationReferenceAnchor") else {
            return configuration.object("baseConfigurationReference").flatMap(groups.path)
        }
        let way = configuration.string("baseConfigurationReferenceRelativePath") ?? ""
        return groups.path(of: anchor).map { FilePath.join($0, way) }
    }

    private func addListedFiles(of object: XcodeObject, to target: inout ProjectTarget) {
        let sources = files(in: "PBXSourcesBuildPhase", of: object).filter(FilePath.isSwiftSource)
        for file in sources {
            if File.exists(file) {
                target.sources.append(file)
            } else {
                let message = "the target \(target.name) lists this file, but it does not exist"
                target.diagnostics.append(.warning(message, at: SourcePosition(path: file)))
            }
        }
        for file in files(in: "PBXResourcesBuildPhase", of: object) where File.exists(file) {
            target.resources.copy(file)
        }
    }

    /// A target has all of its own synchronised folders but the exceptions and the packages, and of
    /// any other folder only the exceptions.
    private mutating func addSynchronizedFiles(
        of object: XcodeObject,
        to target: inout ProjectTarget
    ) {
        let own = object.strings("fileSystemSynchronizedGroups")
        for folder in groups.synchronizedFolders {
            let group = folder.group
            let sets = group.objects("exceptions").filter { $0.string("target") == object.id }
            let isOwn = own.contains(group.id)
            guard isOwn || !sets.isEmpty else { continue }
            let exceptions = sets.flatMap { $0.strings("membershipExceptions") }
            let elsewhere = sets.flatMap { $0.dictionary("platformFiltersByRelativePath") }
                .filter { ($0.value as? [String])?.contains("ios") == false }
                .map(\.key)
            let wholeFolders = group.strings("explicitFolders").map { folder.path + "/" + $0 }
            project.pathsRead.formUnion(folder.tree.folders)
            for file in folder.tree.files where !(isOwn && folder.isInPackage(file)) {
                let way = String(file.dropFirst(folder.path.count + 1))
                let isMember = isOwn != Self.names(way, among: exceptions)
                guard isMember, !Self.names(way, among: elsewhere) else { continue }
                if let whole = wholeFolders.first(where: { FilePath.contains(file, in: $0) }) {
                    target.resources.copy(whole)
                } else if FilePath.isSwiftSource(file) {
                    target.sources.append(file)
                } else {
                    target.resources.process([file])
                }
            }
        }
    }

    /// Whether a list of exceptions names a file or a folder that holds it.
    private static func names(_ file: String, among exceptions: [String]) -> Bool {
        guard !exceptions.isEmpty else { return false }
        // A localised file is named once for all of its languages.
        let parts = file.split(separator: "/").filter { !$0.hasSuffix(".lproj") }
        let localized = "/Localized/" + parts.joined(separator: "/")
        return exceptions.contains { $0 == localized || FilePath.contains(file, in: $0) }
    }

    private func files(in phase: String, of target: XcodeObject) -> [String] {
        buildFiles(in: phase, of: target).compactMap { $0.object("fileRef") }.flatMap(groups.files)
    }

    private func buildFiles(in phase: String, of target: XcodeObject) -> [XcodeObject] {
        let phases = target.objects("buildPhases").filter { $0.kind == phase }
        return phases.flatMap { $0.objects("files") }.filter(\.appliesToIOS)
    }

    private func dependencies(of target: XcodeObject) -> [ProjectTarget.Dependency] {
        let linked = buildFiles(in: "PBXFrameworksBuildPhase", of: target)
        let linkedFiles = linked.compactMap { $0.string("fileRef") }
        let declared = target.objects("dependencies").filter(\.appliesToIOS)
        // Linking another target's product makes that a dependency, declared or not.
        let implicit = root.objects("targets")
            .filter { linkedFiles.contains($0.string("productReference") ?? "") }
        let libraries = (declared.compactMap { $0.object("target") } + implicit)
            .filter { Self.kind(of: $0, isForIOS: true) == .library }
        let products =
            target.objects("packageProductDependencies")
            + (linked + declared).compactMap { $0.object("productRef") }

        var dependencies = libraries.compactMap { $0.string("name") }
            .map(ProjectTarget.Dependency.target)
        for product in products {
            guard let name = product.string("productName"), !name.hasPrefix("plugin:") else {
                continue
            }
            let package = product.object("package").flatMap(reference)
            dependencies.append(.product(name, package: package?.names.first))
        }
        return dependencies.uniqued()
    }

    private var packages: [Project.PackageReference] {
        // A local package stands in for a remote one of the same name, so it comes first.
        groups.packageFolders.map(Self.localPackage)
            + root.objects("packageReferences").compactMap(reference)
    }

    private func reference(to package: XcodeObject) -> Project.PackageReference? {
        if let way = package.string("relativePath") {
            let folder = FilePath.normalized(FilePath.join(project.folder, way))
            return Self.localPackage(in: FilePath.matchingCase(folder))
        }
        guard let url = package.string("repositoryURL") else { return nil }
        let name = Project.PackageReference.checkoutName(of: url)
        return Project.PackageReference(names: [name], location: .repository(name: name))
    }

    private static func localPackage(in folder: String) -> Project.PackageReference {
        Project.PackageReference(
            names: [FilePath.name(of: folder)],
            location: .local(folder: folder)
        )
    }

    private mutating func describeBundle(
        of target: inout ProjectTarget,
        with settings: XcodeSettings
    ) {
        target.resources.developmentLanguage = root.string("developmentRegion")
        target.resources.accentColorName =
            settings["ASSETCATALOG_COMPILER_GLOBAL_ACCENT_COLOR_NAME"]
        target.resources.extendsColor =
            settings["ASSETCATALOG_COMPILER_GENERATE_SWIFT_ASSET_SYMBOL_EXTENSIONS"] == "YES"
        target.resources.info = settings.generatedInfo
        guard let way = settings["INFOPLIST_FILE"] else { return }
        let file = FilePath.join(project.folder, way)
        project.pathsRead.insert(file)
        let data = Data((try? File.read(file)) ?? [])
        let list = try? PropertyListSerialization.propertyList(from: data, format: nil)
        for case (let key, let text as String) in list as? [String: Any] ?? [:] {
            target.resources.info[key] = settings.expanding(text)
        }
    }

    /// The folder beside the project that holds a file, or else the file's own.
    private func topFolder(holding file: String) -> String {
        let folders = FilePath.ancestry(of: FilePath.folder(of: file))
        return folders.first { FilePath.folder(of: $0) == project.folder } ?? folders[0]
    }
}
