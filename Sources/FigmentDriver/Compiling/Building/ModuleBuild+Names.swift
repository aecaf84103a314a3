import FigmentSource
import FigmentSupport

/// The compiler reports a name that it cannot find at once, and may then spend a minute on the
/// expression that holds it. So the files that import a missing module first get a run that only
/// looks their names up.
extension ModuleBuild {
    /// Takes the statements that use a missing module's names out of some files.
    mutating func mendMissingNames(in files: [Int]) throws {
        let importers = files.filter { !mender.files[$0].missingImports.isEmpty }
        var errors: [Int: [CompilerLog.Item]] = [:]
        var unchecked: [Int: Digest] = [:]
        for file in importers {
            let key = frontend.key("names", options.identity + keys.inputsOfErrors(in: file))
            if let remembered: [CompilerLog.Item] = frontend.cache.value(of: key) {
                errors[file] = remembered
            } else {
                unchecked[file] = key
            }
        }
        if !unchecked.isEmpty {
            let found = try objectBuilder.checkNames(in: unchecked.keys.sorted())
            for (file, key) in unchecked {
                errors[file] = found[file]
                try frontend.cache.store(value: found[file] ?? [], as: key)
            }
        }
        let round = Round(errors, in: mender.files)
        mender.make(mender.repairs(forMissingNames: round.errors))
        keys.update(mender.files)
    }
}
