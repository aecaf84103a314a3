import FigmentFiles
import FigmentImaging
import FigmentLayout
import Synchronization

/// Compares PNG files that are on disk already. The first of two is taken for the reference.
package struct Diff: Sendable {
    private let tolerance: Tolerance
    private let keepsPictures: Bool
    /// Where the difference picture goes, or for folders the folder of them.
    private let output: String?

    package init(tolerance: Tolerance = .exact, keepsPictures: Bool = false, output: String? = nil)
    {
        self.tolerance = tolerance
        self.keepsPictures = keepsPictures
        self.output = output
    }

    /// Compares two files. Their difference picture is written even if they pass.
    package func files(_ first: String, _ second: String) -> Outcome {
        let writes = output != nil
        let keeping = Keeping(
            evidence: keepsPictures,
            difference: writes,
            differenceOfAPass: writes
        )
        var outcome = compare(first, second, name: FilePath.name(of: second), keeping: keeping)
        if let output {
            Self.writeDifference(of: &outcome, to: output, sparing: [first, second])
        }
        if !keepsPictures || outcome.status == .passed {
            outcome.pictures = nil
        }
        return outcome
    }

    /// Compares the files of one name below two folders. A bad file costs only its own pair.
    package func folders(_ first: String, _ second: String) throws(Diagnostic) -> [Outcome] {
        let olds = try Self.pictures(below: first)
        let news = try Self.pictures(below: second)
        let names = olds.union(news).sorted()
        guard !names.isEmpty else {
            throw .error("there is no PNG file in \(first) or in \(second)")
        }
        let outcomes = Mutex([Outcome?](repeating: nil, count: names.count))
        DispatchQueue.concurrentPerform(iterations: names.count) { index in
            let old = Reference(picture: names[index], in: first)
            let new = Reference(picture: names[index], in: second)
            let outcome =
                if !olds.contains(old.picture) {
                    arrival(of: new, missingAt: old)
                } else if !news.contains(new.picture) {
                    departure(of: old)
                } else {
                    compare(old, new)
                }
            outcomes.withLock { $0[index] = outcome }
        }
        return outcomes.withLock { $0.compactMap { $0 } }
    }

    private static func pictures(below folder: String) throws(Diagnostic) -> Set<String> {
        Set(try Folder.files(below: folder).filter { FilePath.suffix(of: $0) == "png" })
    }

    private func arrival(of new: Reference, missingAt old: Reference) -> Outcome {
        var outcome = old.outcome(.missing, "only in \(new.folder)")
        if keepsPictures {
            outcome.pictures = Outcome.Pictures(actual: (try? new.read()).map { Data($0) })
        }
        return outcome
    }

    private func departure(of old: Reference) -> Outcome {
        var outcome = old.orphaned(keepsPictures: keepsPictures)
        outcome.summary = "only in \(old.folder)"
        return outcome
    }

    private func compare(_ old: Reference, _ new: Reference) -> Outcome {
        let keeping = Keeping(evidence: keepsPictures, difference: output != nil)
        var outcome = compare(old.path, new.path, name: new.picture, keeping: keeping)
        guard outcome.status == .changed else { return outcome }
        if File.exists(old.recordPath), File.exists(new.recordPath) {
            old.explain(&outcome) { () throws(Diagnostic) in try Record(at: new.recordPath) }
        }
        if let output {
            let path = FilePath.join(output, new.picture)
            Self.writeDifference(of: &outcome, to: path, sparing: [old.path, new.path])
        }
        if !keepsPictures {
            outcome.pictures = nil
        }
        return outcome
    }

    private func compare(
        _ first: String,
        _ second: String,
        name: String,
        keeping: Keeping
    ) -> Outcome {
        var errors: [Diagnostic] = []
        func attempt<Value>(_ work: () throws(Diagnostic) -> Value) -> Value? {
            do {
                return try work()
            } catch {
                if !errors.contains(error) {
                    errors.append(error)
                }
                return nil
            }
        }
        func read(_ path: String) -> [UInt8]? {
            attempt { () throws(Diagnostic) in try File.read(path, limit: PictureFile.byteLimit) }
        }
        func decode(_ bytes: [UInt8]?, from path: String) -> PictureFile? {
            guard let bytes else { return nil }
            return attempt { () throws(Diagnostic) in try PictureFile(decoding: bytes, path: path) }
        }

        var oldBytes = read(first)
        var newBytes = read(second)
        let areEqual = oldBytes == newBytes
        if !areEqual, !keeping.needsBitmaps, let oldBytes, let newBytes,
            let comparison = BandedComparison(expected: oldBytes, actual: newBytes),
            let difference = comparison.difference(within: tolerance)
        {
            return Outcome(name: name, reference: first, difference: difference)
        }
        // Two equal files are still decoded once: equal rubbish must not pass.
        var expected = decode(exchange(&oldBytes, with: nil), from: first)
        var actual = areEqual ? expected : nil
        if actual == nil {
            actual = decode(exchange(&newBytes, with: nil), from: second)
        }
        // A file can be as large as its pixels, so its bytes are let go before the difference
        // picture is made.
        if !keeping.evidence {
            expected?.bytes = nil
            actual?.bytes = nil
        }
        guard let expected, let actual else {
            var outcome = Outcome.failed(name: name, diagnostics: errors)
            outcome.reference = first
            return outcome
        }
        let pair = PicturePair(expected: expected, actual: actual, tolerance: tolerance)
        return pair.outcome(name: name, reference: first, keeping: keeping)
    }

    private static func writeDifference(
        of outcome: inout Outcome,
        to path: String,
        sparing inputs: [String]
    ) {
        guard outcome.status != .failed else { return }
        do throws(Diagnostic) {
            let place = SourcePosition(path: path)
            guard !inputs.map(FilePath.resolved).contains(FilePath.resolved(path)) else {
                throw .error(
                    "the difference picture would replace a picture that is being compared",
                    at: place
                )
            }
            guard let picture = outcome.pictures?.difference else {
                throw .error("the difference picture could not be made", at: place)
            }
            outcome.diagnostics += try LooseFile(path: path).write(.document(Array(picture))).notes
        } catch {
            outcome.status = .failed
            outcome.summary = error.message
            outcome.diagnostics.append(error)
        }
    }
}
