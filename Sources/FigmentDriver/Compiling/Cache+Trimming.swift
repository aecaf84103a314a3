import FigmentFiles
import FigmentSupport

extension Cache {
    private struct Entry {
        var path: String
        var size: Int
        /// Seconds since it was last used.
        var age: TimeInterval
    }

    /// Past this many bytes of compiled code, the entries longest unused are removed.
    private static let budget: Int = 1 << 30
    /// Nothing used more recently is removed, since another run may be about to load it.
    private static let grace: TimeInterval = 3600
    private static let week: TimeInterval = 7 * 24 * 3600
    /// Trimming looks at every entry, which in a full cache takes longer than drawing an edit.
    private static let trimInterval: TimeInterval = 600

    /// Trims the cache, unless some run has done so lately. A marker bears the date of that.
    func trimIfDue(keeping moduleCache: String) {
        markUsed(moduleCache)
        let marker = marker(of: .figures)
        let age = Date().timeIntervalSince1970 - (FileStamp(marker)?.modified ?? 0)
        guard !(0..<Self.trimInterval).contains(age) else { return }
        markUsed(marker)
        trim()
    }

    /// Removes what interrupted runs left, what has long gone unused, and compiled code past the
    /// budget.
    func trim(budget: Int = Cache.budget) {
        Drafts.sweep(folder(.figures))
        var expired = entries(in: .work).filter { $0.age > Self.grace }
        for area in [Area.modules, .bundles, .projects] {
            expired += entries(in: area).filter { $0.age > Self.week }
        }
        expired += entries(in: .receipts).filter { $0.age > 52 * Self.week }
        var total = 0
        for entry in entries(in: .figures).sorted(by: { $0.age < $1.age }) {
            total += entry.size
            if total > budget, entry.age > Self.grace {
                expired.append(entry)
            }
        }
        for entry in expired {
            // This follows no link, so a bundle's links go and the user's files stay.
            try? FileManager.default.removeItem(atPath: entry.path)
        }
    }

    private func entries(in area: Area) -> [Entry] {
        let now = Date().timeIntervalSince1970
        let names = (try? Folder.names(in: folder(area))) ?? []
        return names.filter(Self.isEntryName)
            .compactMap { name in
                let path = FilePath.join(folder(area), name)
                return FileStamp(path)
                    .map { Entry(path: path, size: $0.size, age: now - $0.modified) }
            }
    }
}
