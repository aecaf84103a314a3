/// The order in which a run's figures go to the workers. Results are reported in the plan's order
/// whatever this is.
enum DrawingOrder {
    /// The indices of the figures, with those of the file that was saved last at the front. After an
    /// edit, theirs are the pictures that someone is waiting for.
    static func indices(of work: [Assignment]) -> [Int] {
        let files = work.map(\.entry.figure.position.path)
        let saved = Set(files).sorted()
            .compactMap { file in
                FileStamp(file).map { SavedFile(path: file, time: $0.modified) }
            }
        let latest = saved.max { $0.time < $1.time }?.path
        let awaited = files.indices.filter { files[$0] == latest }
        let others = files.indices.filter { files[$0] != latest }
        return awaited + others
    }

    private struct SavedFile {
        let path: String
        let time: Double
    }
}
