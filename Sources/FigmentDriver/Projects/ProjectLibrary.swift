import FigmentFiles
import FigmentSupport

/// Reads each project once, and follows a target's dependencies to the targets that they name.
final class ProjectLibrary {
    /// What a target depends on directly.
    struct Dependencies {
        var targets: [ProjectTarget] = []
        /// Why a module cannot be had, as words that follow "need", by the module's name.
        var missing: [String: String] = [:]
        var diagnostics: [Diagnostic] = []
    }

    private let cache: LazyCache
    private var projects: [String: Result<Project, Diagnostic>] = [:]
    private var checkouts: Checkouts = Checkouts()
    private(set) var pathsRead: Set<String> = []
    /// The packages that a target wanted and that nobody has fetched.
    private var unfetched: [String] = []
    /// Whether an Xcode project wanted one, for which SwiftPM cannot fetch.
    private var isUnfetchedByXcode: Bool = false

    /// Figment's own libraries, which every figure has already.
    private static let ownProducts: Set<String> = ["Figment", "FigmentSwiftUI", "FigmentTesting"]

    init(cache: LazyCache) { self.cache = cache }

    /// The project that a `Package.swift` or an `.xcodeproj` describes.
    func project(at file: String) throws(Diagnostic) -> Project {
        if let known = projects[file] {
            return try known.get()
        }
        let result = Result { () throws(Diagnostic) in try read(file) }
        projects[file] = result
        let project = try result.get()
        pathsRead.formUnion(project.pathsRead)
        checkouts.add(near: project.folder)
        return project
    }

    func dependencies(of target: ProjectTarget) -> Dependencies {
        var found = Dependencies()
        guard let project = try? project(at: target.id.project) else { return found }
        for dependency in target.dependencies {
            switch dependency {
            case .target(let name):
                add(target: name, of: project, to: &found)
            case .byName(let name) where project.target(named: name) != nil:
                add(target: name, of: project, to: &found)
            case .byName(let name):
                let isPackage = project.packages.contains { $0.isNamed(name) }
                add(product: name, package: isPackage ? name : nil, for: project, to: &found)
            case .product(let name, let package):
                add(product: name, package: package, for: project, to: &found)
            }
        }
        return found
    }

    /// The one note for all the packages that are not checked out, if there are any.
    var unfetchedNote: Diagnostic? {
        let names = unfetched.uniqued()
        guard !names.isEmpty else { return nil }
        let list = names.joined(separator: ", ")
        let subject = names.count == 1 ? "the package \(list) is" : "the packages \(list) are"
        let hint =
            isUnfetchedByXcode
            ? "git clone each into one folder, and name that folder in FIGMENT_CHECKOUTS"
            : "run swift package resolve, or name a folder of clones in FIGMENT_CHECKOUTS"
        return .note("\(subject) not checked out, and Figment never fetches", hint: hint)
    }

    private func read(_ file: String) throws(Diagnostic) -> Project {
        guard Project.isPackageManifest(file) else {
            pathsRead.insert(FilePath.join(file, "project.pbxproj"))
            return try XcodeReader.project(at: file)
        }
        let dump = PackageDump(manifest: file, cache: try cache.opened())
        pathsRead.formUnion(dump.files)
        return PackageReader.project(try dump.read(), file: file)
    }

    private func add(target name: String, of project: Project, to found: inout Dependencies) {
        guard let target = project.target(named: name) else {
            return addUnknown(name, in: project, to: &found)
        }
        if let obstacle = target.obstacle {
            found.missing[target.moduleName] = "the target \(name), which \(obstacle)"
        } else if target.kind != .leftOut {
            found.targets.append(target)
        }
    }

    private func add(
        product: String,
        package name: String?,
        for project: Project,
        to found: inout Dependencies
    ) {
        guard !Self.ownProducts.contains(product) else { return }
        let candidates = project.packages.filter { name.map($0.isNamed) ?? true }
        var failures: [PackageFailure] = []
        // Reading a package is slow, so one that is named after the product is tried first.
        for reference in candidates.sorted(by: { $0.isNamed(product) && !$1.isNamed(product) }) {
            do {
                let package = try package(reference, named: name, for: project)
                guard let targets = package.products[product] else { continue }
                for target in targets {
                    add(target: target, of: package, to: &found)
                }
                return
            } catch {
                failures.append(error)
            }
        }
        guard let failure = failures.first else {
            return addUnknown(product, in: project, to: &found)
        }
        found.missing[ProjectTarget.identifier(for: product)] = failure.reason
        if let warning = failure.warning {
            found.diagnostics.append(warning)
        } else {
            unfetched.append(failure.name)
            isUnfetchedByXcode = isUnfetchedByXcode || !Project.isPackageManifest(project.file)
        }
    }

    private func addUnknown(_ name: String, in project: Project, to found: inout Dependencies) {
        found.missing[ProjectTarget.identifier(for: name)] = "\(name), which the project lacks"
        found.diagnostics.append(
            .warning(
                "the dependency \(name) is neither a target nor a product of a package",
                at: SourcePosition(path: project.file),
                hint: Suggestion.hint(for: name, among: project.targets.map(\.name))
            )
        )
    }

    private func package(
        _ reference: Project.PackageReference,
        named givenName: String?,
        for client: Project
    ) throws(PackageFailure) -> Project {
        let folder = checkouts.folder(of: reference.location)
        let name = givenName ?? reference.names.first ?? ""
        guard let manifest = folder.map({ $0 + "/Package.swift" }), File.exists(manifest) else {
            throw PackageFailure(absent: name, at: reference.location, for: client)
        }
        do {
            return try project(at: FilePath.resolved(manifest))
        } catch {
            throw PackageFailure(unreadable: name, cause: error)
        }
    }
}

/// Why a package that a target depends on cannot be used.
private struct PackageFailure: Error {
    let name: String
    let reason: String
    /// What is wrong with the project. It is `nil` if the package only needs to be fetched.
    private(set) var warning: Diagnostic?

    init(absent name: String, at location: Project.PackageReference.Location, for client: Project) {
        self.name = name
        guard case .local(let folder) = location else {
            reason = "the package \(name), which is not checked out"
            return
        }
        let way = FilePath.relative(folder, from: client.folder)
        reason = "the package \(name), which is not at \(way)"
        warning = .warning("there is no package at \(way)", at: SourcePosition(path: client.file))
    }

    init(unreadable name: String, cause: Diagnostic) {
        self.name = name
        reason = "the package \(name), which cannot be read"
        warning = .warning(cause.message, at: cause.position, hint: cause.hint)
    }
}
