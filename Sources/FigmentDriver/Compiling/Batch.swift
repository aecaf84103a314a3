/// Entry points that go into one library, and the figures that wait for them.
struct Batch: Sendable {
    /// A figure's index among those of the run, and what is compiled for it.
    struct Member: Sendable {
        var figure: Int
        var code: Code
        var entry: EntryPoint
    }

    let module: ModuleFiles
    let members: [Member]
    /// Each once, in an order that does not depend on that of the figures.
    let entries: [EntryPoint]
    /// Whether other batches have the module's other entry points.
    let isPartOfModule: Bool

    /// The entry points of a file with more than this are split, so that all cores compile and an
    /// edit costs one part.
    private static let mostEntriesInFile: Int = 256

    /// Groups figures by module, in the order in which the modules are first met.
    static func batches(of codes: [Int: Code]) -> [Batch] {
        let ordered = codes.sorted { $0.key < $1.key }
        let modules = Dictionary(grouping: ordered) { ObjectIdentifier($0.value.module) }
        return modules.values.sorted { $0[0].key < $1[0].key }
            .flatMap { codes in
                let module = codes[0].value.module
                let fileIDs = module.fileIDs
                var entries: [ObjectIdentifier: EntryPoint] = [:]
                let members = codes.map { figure, code in
                    let identity = ObjectIdentifier(code)
                    let entry = entries[identity] ?? EntryPoint(code, fileIDs: fileIDs)
                    entries[identity] = entry
                    return Member(figure: figure, code: code, entry: entry)
                }
                return split(members, of: module)
            }
    }

    private static func split(_ members: [Member], of module: ModuleFiles) -> [Batch] {
        let partCounts = Dictionary(grouping: members, by: \.entry.file)
            .mapValues { partCount(for: Set($0.lazy.map(\.entry.id)).count) }
        let parts = Dictionary(grouping: members) { member in
            let count = partCounts[member.entry.file] ?? 1
            return count == 1 ? 0 : Digest([member.entry.id]).bucket(of: count)
        }
        return parts.sorted { $0.key < $1.key }
            .map { _, members in
                let distinct = Dictionary(members.map { ($0.entry.id, $0.entry) }) { first, _ in
                    first
                }
                return Batch(
                    module: module,
                    members: members,
                    entries: distinct.values.sorted { $0.id < $1.id },
                    isPartOfModule: parts.count > 1
                )
            }
    }

    /// A power of two, so that the split seldom changes as entry points come and go.
    private static func partCount(for entries: Int) -> Int {
        var count = 1
        while count * mostEntriesInFile < entries {
            count *= 2
        }
        return count
    }
}
