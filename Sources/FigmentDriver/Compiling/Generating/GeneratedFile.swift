import FigmentFiles
import FigmentSource
import FigmentSupport

/// The text that the compiler is given for one of a module's files.
struct GeneratedFile: Sendable {
    let id: String
    private(set) var text: String = ""
    /// All that its directives name.
    private(set) var tags: [String] = []

    init(id: String) { self.id = id }

    mutating func append(_ snippet: Snippet, as tag: String) {
        text += SourceTag.directive(for: snippet, tag: tag) + snippet.text + "\n"
        tags.append(SourceTag.truePath(of: snippet) ?? tag)
    }

    /// Appends code that Figment wrote.
    mutating func append(_ code: String, as tag: String) {
        text += SourceTag.directive(tag: tag) + code + "\n"
        tags.append(tag)
    }

    /// C's search is many times faster than Swift's, and this one covers the whole module.
    func mentions(_ word: String) -> Bool { text.withCString { strstr($0, word) != nil } }
}

extension ModuleFiles {
    /// A name for each file that other files and edits leave as it is, since it goes into the
    /// symbols of private declarations. A module without files is given an empty one.
    var fileIDs: [String] {
        guard description.name != nil || files.count > 1 else {
            // A file that stands alone may share a run of the compiler with its namesakes.
            return [Self.shortID(files.joined().map(\.text))]
        }
        var occurrences: [String: Int] = [:]
        return (files.isEmpty ? [[]] : files)
            .map { snippets in
                let name = FilePath.name(of: snippets.first?.path ?? "")
                occurrences[name, default: 0] += 1
                return Self.shortID([description.name ?? "", name, "\(occurrences[name] ?? 0)"])
            }
    }

    /// The modules that it imports, directly or not, each after those that it imports itself.
    var allDependencies: [ModuleFiles] {
        var ordered: [ModuleFiles] = []
        var seen: Set<ObjectIdentifier> = []
        func visit(_ module: ModuleFiles) {
            for other in module.description.dependencies
            where seen.insert(ObjectIdentifier(other)).inserted {
                visit(other)
                ordered.append(other)
            }
        }
        visit(self)
        return ordered
    }

    /// The files for the compiler, with the entry points appended and the conditions settled.
    func mendableFiles(
        with entries: [EntryPoint],
        platform: BuildConditions.Platform?,
        threads: Int = 1
    ) -> [MendableFile] {
        var conditions = description.conditions
        conditions.platform = platform ?? conditions.platform
        conditions.projectModules = Set(allDependencies.compactMap(\.description.name))
        conditions.projectModules.formUnion(description.name.map { [$0] } ?? [])
        return generate(with: entries)
            .parallelMap(threads: threads) { [conditions, description] file in
                MendableFile(
                    file.text,
                    id: file.id,
                    tags: file.tags,
                    conditions: conditions,
                    missingModules: description.missingModules
                )
            }
    }

    private func generate(with entries: [EntryPoint]) -> [GeneratedFile] {
        var generated = fileIDs.map(GeneratedFile.init)
        for (file, snippets) in files.enumerated() {
            for (index, snippet) in snippets.enumerated() {
                generated[file]
                    .append(snippet, as: SourceTag.part(index, ofFile: generated[file].id))
            }
        }
        if needsBundleAccessor(generated, entries) {
            let accessor = "extension Bundle { static var module: Bundle { .main } }"
            generated[0].append(accessor, as: "figment-accessor-" + generated[0].id)
        }
        for entry in entries {
            entry.write(to: &generated[entry.file])
        }
        return generated
    }

    /// SwiftPM writes `Bundle.module` for a target with resources. Where its files are given loose,
    /// the `assets` setting finds the resources.
    private func needsBundleAccessor(_ files: [GeneratedFile], _ entries: [EntryPoint]) -> Bool {
        let isUsed =
            files.contains { $0.mentions(".module") }
            || entries.contains { $0.body.text.utf8.contains(".module".utf8) }
        return isUsed && !files.contains { $0.mentions("let module") || $0.mentions("var module") }
    }

    private static func shortID(_ parts: [String]) -> String {
        let length = 16
        return String(Digest([Digest(parts).hex]).hex.prefix(length))
    }
}
