import FigmentFiles
import FigmentSupport

/// Finds the projects round and below an input, and the target that each of its files is in.
final class ProjectFinder {
    enum Membership {
        case target(ProjectTarget)
        /// A project leaves it out on purpose. The reason completes "the file ...".
        case leftOut(reason: String)
        /// Its project cannot be read, which has been reported.
        case unreadable
        case loose
    }

    let spelling: PathSpelling
    private let library: ProjectLibrary
    private let log: PlanLog
    /// The projects in the input's folder and below it, the uppermost first.
    private let innerProjects: [String]
    /// The only project to look in, if the user named its file.
    private let chosenProject: String?
    /// The projects whose damage stops their files from being drawn.
    private var blockingProjects: Set<String> = []
    private var projectsByFolder: [String: [String]] = [:]
    /// For each project, the targets that have each file, with the one to draw it in first.
    private var owners: [String: [String: [ProjectTarget]]] = [:]

    /// `files` are those below the input, if that is a folder.
    init(
        input: PathSpelling,
        files: [String] = [],
        chosenProject: String? = nil,
        library: ProjectLibrary,
        log: PlanLog
    ) {
        spelling = input
        self.library = library
        self.log = log
        self.chosenProject = chosenProject.map(input.absolute)
        let inner = files.compactMap(Self.project(describedBy:)).map(input.absolute)
        innerProjects = inner.sorted { $0.count { $0 == "/" } < $1.count { $0 == "/" } }
    }

    /// A folder and those above it, as far as the top of its repository.
    static func searchFolders(from folder: String) -> [String] {
        let all = FilePath.ancestry(of: folder)
        let top = all.firstIndex { File.exists(FilePath.join($0, ".git")) }
        return Array(all[...(top ?? all.count - 1)])
    }

    /// Where a Swift file belongs. The nearest project that knows it decides.
    func membership(of path: String, preferring names: [String] = []) -> Membership {
        let file = spelling.absolute(path)
        for projectFile in candidates(for: file) {
            guard let project = read(projectFile) else {
                let holdsFile = FilePath.contains(file, in: FilePath.folder(of: projectFile))
                if holdsFile, blockingProjects.contains(projectFile) {
                    return .unreadable
                }
                continue
            }
            let targets = owners(in: project)[file] ?? []
            if let target = targets.first(where: { names.contains($0.name) }) ?? targets.first {
                return target.kind == .leftOut ? Self.leftOut(by: target) : .target(target)
            }
            if let target = Self.target(holding: file, in: project) {
                return Self.leftOut(by: target)
            }
        }
        return .loose
    }

    /// The target in whose folder a page lies.
    func target(holding path: String) -> ProjectTarget? {
        let file = spelling.absolute(path)
        let projects = candidates(for: file).lazy.compactMap(read)
        let target = projects.compactMap { Self.target(holding: file, in: $0) }.first
        return target?.kind == .leftOut ? nil : target
    }

    /// The projects that the input is in or holds, the nearest first. Each is read when reached.
    var projects: some Sequence<Project> {
        let outer = enclosingProjects(of: spelling.root + "/*")
        let files = chosenProject.map { [$0] } ?? (outer + innerProjects).uniqued()
        return files.lazy.compactMap(read)
    }

    /// Whether there is a project in the input's folder or below it.
    var holdsProject: Bool { !innerProjects.isEmpty }

    /// Reads the projects in the input's own folder, so that damage is named in any case.
    func checkOwnProjects() {
        for file in chosenProject.map({ [$0] }) ?? projects(in: spelling.root) {
            _ = read(file)
        }
    }

    private func candidates(for file: String) -> [String] {
        if let chosenProject {
            return [chosenProject]
        }
        // An Xcode project may take files from the folders beside its own.
        let others = innerProjects.filter { !Project.isPackageManifest($0) }
        return (enclosingProjects(of: file) + others).uniqued()
    }

    private func enclosingProjects(of file: String) -> [String] {
        let all = Self.searchFolders(from: FilePath.folder(of: file)).flatMap(projects(in:))
        return all.filter { project in
            let isBesideInput = FilePath.folder(of: project) == spelling.root
            return !Project.isPackageManifest(project) || (isBesideInput && file.hasSuffix("/*"))
                || PackageReader.mayHaveTarget(at: file, manifest: project)
        }
    }

    /// The projects directly in a folder. A package comes first, as it describes only itself.
    private func projects(in folder: String) -> [String] {
        if let known = projectsByFolder[folder] {
            return known
        }
        let names = (try? Folder.names(in: folder, where: Project.isProjectFile)) ?? []
        let paths = names.map { FilePath.join(folder, $0) }
        let packages = paths.filter { Project.isPackageManifest($0) && isUsable(manifest: $0) }
        let found = packages + paths.filter { FilePath.suffix(of: $0) == "xcodeproj" }
        projectsByFolder[folder] = found
        return found
    }

    private func isUsable(manifest: String) -> Bool {
        // Reading a manifest runs it, so one that a stranger left above the input is passed over.
        let owners = [geteuid(), Self.owner(of: spelling.root)]
        guard isInsideInput(manifest) || owners.contains(Self.owner(of: manifest)) else {
            return false
        }
        let text = String(decoding: (try? File.read(manifest)) ?? [], as: UTF8.self)
        // A damaged manifest still shows one of these signs, and a mere namesake shows none.
        let isPackage =
            text.contains("swift-tools-version") || text.contains("PackageDescription")
            || Folder.exists(FilePath.join(FilePath.folder(of: manifest), "Sources"))
        // Only Apple's tools can read the manifest of an app playground, whose files are one
        // module.
        return isPackage && !text.contains("import AppleProductTypes")
    }

    private func read(_ file: String) -> Project? {
        do {
            return try library.project(at: file)
        } catch {
            var diagnostic = spelling.spelled(error)
            // A project above the input is only a help, and one for a newer Swift is not damaged.
            let needsNewerSwift = error.message.contains("but the installed version is")
            if isInsideInput(file), !needsNewerSwift {
                blockingProjects.insert(file)
            } else {
                diagnostic.severity = .warning
                diagnostic.hint = "the files are drawn without the project's settings"
            }
            log.report([diagnostic])
            return nil
        }
    }

    private func isInsideInput(_ path: String) -> Bool {
        FilePath.contains(path, in: spelling.root)
    }

    private func owners(in project: Project) -> [String: [ProjectTarget]] {
        if let known = owners[project.file] {
            return known
        }
        var found: [String: [ProjectTarget]] = [:]
        for target in project.targets.sorted(by: { $0.kind < $1.kind }) {
            for file in target.sources {
                found[file, default: []].append(target)
            }
        }
        owners[project.file] = found
        return found
    }

    private static func target(holding file: String, in project: Project) -> ProjectTarget? {
        let holders = project.targets.filter { target in
            target.folders.contains { FilePath.contains(file, in: $0) }
        }
        return holders.min { $0.kind < $1.kind }
    }

    private static func leftOut(by target: ProjectTarget) -> Membership {
        if target.kind == .leftOut {
            return .leftOut(reason: "belongs to \(target.name), and tests and plugins are left out")
        }
        return .leftOut(reason: "is not part of the target \(target.name)")
    }

    private static func project(describedBy file: String) -> String? {
        if FilePath.name(of: file) == "project.pbxproj" {
            return FilePath.folder(of: file)
        }
        return Project.isPackageManifest(file) ? file : nil
    }

    private static func owner(of path: String) -> uid_t? {
        var status = stat()
        return stat(path, &status) == 0 ? status.st_uid : nil
    }
}
