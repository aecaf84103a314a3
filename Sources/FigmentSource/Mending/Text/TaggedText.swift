import FigmentSupport

/// Converts between the offsets of a generated file and the places that the compiler names in it,
/// which follow its `#sourceLocation` lines.
struct TaggedText: Sendable {
    /// The lines from one directive to the next.
    struct Region: Sendable {
        var tag: String
        /// The number that the directive gives to the line after it.
        var firstLine: Int
        /// The line of the generated file that the directive is on.
        var directiveLine: Int

        /// The line of the generated file that has a number under this region's tag.
        func ownLine(of line: Int) -> Int { directiveLine + 1 + line - firstLine }
    }

    static let directive: String = "#sourceLocation"

    private let text: SourceText
    private var regions: [Region] = []
    private var regionsByTag: [String: [Region]] = [:]

    /// `tags` are all those that the file's directives name.
    init(_ bytes: [UInt8], tags: [String]) {
        text = SourceText(bytes.string(bytes.indices), path: "")
        let spellings = Dictionary(tags.map { ($0.debugDescription, $0) }) { first, _ in first }
        let opening = Self.directive + "(file: "
        for (index, start) in text.lineStarts.enumerated() where bytes.has(opening, at: Int(start))
        {
            let line = bytes.string(text.range(ofLine: index + 1))
            let arguments = line.dropFirst(opening.count).dropLast()
            guard let comma = arguments.range(of: ", line: ", options: .backwards),
                let tag = spellings[String(arguments[..<comma.lowerBound])],
                let firstLine = Int(arguments[comma.upperBound...])
            else { continue }
            let region = Region(tag: tag, firstLine: firstLine, directiveLine: index + 1)
            regions.append(region)
            regionsByTag[tag, default: []].append(region)
        }
    }

    func offset(of position: SourcePosition) -> Int? {
        let line = position.line ?? 1
        let candidates = regionsByTag[position.path]?.filter { $0.firstLine <= line }
        guard let region = candidates?.max(by: { $0.firstLine < $1.firstLine }) else { return nil }
        return offset(of: position, in: region)
    }

    /// The offset of a line and column in each region that has such a line.
    func offsets(ofUntagged position: SourcePosition) -> [Int] {
        let line = position.line ?? 1
        let ends = regions.dropFirst().map(\.directiveLine) + [text.lineStarts.count + 1]
        let holding = zip(regions, ends)
            .filter { region, end in
                line >= region.firstLine && region.ownLine(of: line) < end
            }
        return holding.map { region, _ in offset(of: position, in: region) }
    }

    private func offset(of position: SourcePosition, in region: Region) -> Int {
        let range = text.range(ofLine: region.ownLine(of: position.line ?? 1))
        return min(range.lowerBound + (position.column ?? 1) - 1, range.upperBound)
    }

    func position(at offset: Int) -> SourcePosition? {
        let place = text.position(at: offset)
        let line = place.line ?? 1
        let next = regions.partitionPoint { $0.directiveLine >= line }
        guard next > 0 else { return nil }
        let region = regions[next - 1]
        let taggedLine = region.firstLine + line - region.directiveLine - 1
        return SourcePosition(path: region.tag, line: taggedLine, column: place.column)
    }
}
