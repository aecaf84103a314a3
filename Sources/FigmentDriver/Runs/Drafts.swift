import FigmentComparison
import FigmentFiles
import FigmentSupport

/// The half-written files that a killed worker can leave beside its pictures and records.
enum Drafts {
    /// Removes those whose writer is gone.
    static func sweep(after figures: [FigureResult]) {
        var folders: Set<String> = []
        for figure in figures {
            let picture = FilePath.join(figure.folder, figure.name)
            if folders.insert(FilePath.folder(of: picture)).inserted {
                let record = Record.path(ofPicture: figure.name, in: figure.folder)
                folders.insert(FilePath.folder(of: record))
            }
        }
        for folder in folders {
            sweep(folder)
        }
    }

    static func sweep(_ folder: String) {
        let names = (try? Folder.names(in: folder) { $0.hasPrefix(File.draftPrefix) }) ?? []
        for name in names where isAbandoned(name) {
            unlink(FilePath.join(folder, name))
        }
    }

    /// Whether the name is just as `File.replace` makes them, and its process has ended.
    private static func isAbandoned(_ name: String) -> Bool {
        let numbers = name.dropFirst(File.draftPrefix.count).split(separator: "-")
        guard numbers.count == 2, let writer = pid_t(numbers[0]), UInt32(numbers[1]) != nil else {
            return false
        }
        return kill(writer, 0) != 0 && errno == ESRCH
    }
}
