import FigmentFiles
import FigmentImaging
import FigmentLayout

/// What came of storing a picture.
package struct StoredPicture: Sendable {
    /// False if the file showed this picture already.
    package var isWritten: Bool
    /// What the user should hear, such as that a file of theirs was moved out of the way.
    package var notes: [Diagnostic] = []
}

/// The place where one input's pictures are kept. It writes them with their records, or judges
/// fresh ones against them, and never destroys a file that Figment cannot show that it wrote.
package struct PictureStore: Hashable, Codable, Sendable {
    /// The output folder.
    package var folder: String
    /// The way from `folder` to the input, as records name it.
    package var input: String
    /// The name of the only picture, if the user chose that. Such a picture has no record.
    package var file: String?
    /// The folder of the receipts that stand in for that record.
    package var receipts: String?
    /// Patterns for the pictures to take, by name or by path, or `nil` for all.
    package var selection: [String]?

    package init(folder: String, input: String) {
        self.folder = folder
        self.input = input
    }

    /// Whether the run is to take this picture of a figure.
    package func wants(_ picture: String) -> Bool {
        selection?.contains { Reference(picture: picture, in: folder).isNamed(by: $0) } ?? true
    }

    /// The instant at which the stored picture was drawn, if its figure read the clock.
    package func recordedInstant(of picture: String) -> Date? {
        Reference(picture: picture, in: folder).header?.instant
    }

    /// Compares a picture with the stored one. Nothing is written.
    package func judge(
        _ drawn: DrawnPicture,
        as picture: String,
        tolerance: Tolerance = .exact,
        scale: Double = 1,
        keepsPictures: Bool = false
    ) -> Outcome {
        let reference = Reference(picture: picture, in: folder)
        var outcome = reference.judge(
            drawn.content,
            tolerance: tolerance,
            scale: scale,
            keepsPictures: keepsPictures
        )
        if outcome.status == .changed {
            reference.explain(&outcome) { () throws(Diagnostic) in
                try Record(of: drawn, input: input)
            }
        }
        return outcome
    }

    /// Writes the picture unless its file shows it already, and its record unless that is as it
    /// was.
    package func write(
        _ drawn: DrawnPicture,
        as picture: String
    ) throws(Diagnostic) -> StoredPicture {
        let reference = Reference(picture: picture, in: folder)
        guard file == nil else {
            let loose = LooseFile(path: reference.path, receipts: receipts)
            return try loose.write(drawn.content, effort: drawn.effort)
        }
        guard File.kind(at: reference.path) != nil else {
            try add(drawn, at: reference)
            return StoredPicture(isWritten: true)
        }
        let old = try? reference.read()
        let isUnchanged = old.map(drawn.content.isShown) ?? false
        var drawn = drawn
        if isUnchanged, drawn.instant != nil {
            // The record would otherwise change on every run.
            drawn.instant = reference.header?.instant ?? drawn.instant
        }
        let record = Record.text(of: drawn, input: input)
        let new = try drawn.content.encoded(effort: drawn.effort, toBeat: isUnchanged ? old : nil)

        let held = Self.holdTermination()
        defer { Self.restoreSignals(held) }
        var stored = StoredPicture(isWritten: new != nil)
        if let new {
            if let reason = reference.reasonToKeep(old, from: input) {
                stored.notes.append(try reference.setAside(because: reason))
            }
            try File.replace(reference.path, with: new)
        }
        try File.update(reference.recordPath, with: record)
        return stored
    }

    /// Writes a picture where there is none, as most of a batch is.
    private func add(_ drawn: DrawnPicture, at reference: Reference) throws(Diagnostic) {
        let record = Record.text(of: drawn, input: input)
        let file = try drawn.content.encoded(effort: drawn.effort)
        let held = Self.holdTermination()
        defer { Self.restoreSignals(held) }
        try File.add(reference.path, with: file)
        try File.add(reference.recordPath, with: Array(record.utf8))
    }

    /// The driver's death reaches a worker as SIGTERM. Holding it off leaves no draft behind, nor a
    /// picture without its record. The result is the signals that were held before.
    private static func holdTermination() -> sigset_t {
        var termination = sigset_t()
        var before = sigset_t()
        sigaddset(&termination, SIGTERM)
        sigprocmask(SIG_BLOCK, &termination, &before)
        return before
    }

    private static func restoreSignals(_ held: sigset_t) {
        var held = held
        sigprocmask(SIG_SETMASK, &held, nil)
    }
}
