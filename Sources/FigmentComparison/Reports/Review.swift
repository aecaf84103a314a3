import FigmentLayout

/// The pictures that did not pass, grouped by cause, so that five edits read as five things.
struct Review {
    /// One cause, and the pictures that it changed. A picture may be in several groups.
    struct Group {
        /// What happened, as the first of its pictures tells it.
        var sentences: [String]
        /// The statements to look at, of which there are several if a shared value was edited.
        var sources: [SourcePosition] = []
        /// Indices into `problems`.
        var pictures: [Int] = []
        /// False for pictures that have only their status in common, or the lack of a cause.
        var isCause: Bool

        var summary: String { sentences.joined(separator: "; ") }
    }

    /// What makes two causes one.
    private enum Link: Hashable {
        case statement(path: String, line: Int?, topic: String?)
        case signature(String)
        case sentence(String)
    }

    private static let mostSentences: Int = 2

    /// The outcomes that did not pass, the worst first.
    let problems: [Outcome]
    /// How the machine differs from those that drew the references, if it does.
    let tools: ToolChange?
    private(set) var groups: [Group] = []
    /// For each problem, the groups that it is in.
    private(set) var memberships: [[Int]] = []

    private var links: DisjointSets<Link> = DisjointSets()
    private var groupsByLink: [Link: Int] = [:]

    init(_ problems: [Outcome]) {
        self.problems = problems
        let changes = problems.compactMap { $0.explanation?.tools }
        tools = changes.isEmpty ? nil : ToolChange(merging: changes)
        for cause in problems.flatMap(Self.causes) {
            links.join(Self.links(of: cause))
        }
        joinColorSetsToTheirColors()
        for (index, problem) in problems.enumerated() {
            let causes = Self.causes(of: problem)
            var groups = causes.map { add(index, for: $0) }
            if causes.isEmpty {
                groups = [add(index, under: Self.heading(ofUnexplained: problem))]
            }
            memberships.append(Set(groups).sorted())
        }
    }

    /// The group that one of a picture's causes belongs to, if it counts.
    func group(of cause: ChangeCause) -> Int? {
        groupsByLink[link(of: cause)]
    }

    /// What to say once and first about other fonts, icons or Cairo.
    var toolNotice: String? {
        guard let tools else { return nil }
        let count = problems.count { $0.explanation?.tools != nil }
        let sentence = tools.sentence(comparing: "the references have", with: "this machine has")
        return "For \(count.counted("picture")) \(sentence). \(ToolChange.advice)"
    }

    /// A record does not say which views use a colour set. But a colour that changes only in the
    /// pictures in which the set does, and is the only such colour in each, is taken to be the set's.
    private mutating func joinColorSetsToTheirColors() {
        let pictures = problems.map(Self.causes)
        // For each change of colour, the sets that have changed wherever it has.
        var companions: [Link: Set<Link>] = [:]
        for causes in pictures {
            let sets = Set(causes.filter(\.isOfColorSet).map(link))
            for color in causes.filter(\.isOfColor).map(link) {
                companions[color] = companions[color]?.intersection(sets) ?? sets
            }
        }
        let owners = companions.compactMapValues { $0.count == 1 ? $0.first : nil }

        var contested: Set<Link> = []
        for causes in pictures {
            let colors = Set(causes.filter(\.isOfColor).map(link))
            let claims = Dictionary(grouping: colors.compactMap { owners[$0] }) { $0 }
            contested.formUnion(claims.filter { $0.value.count > 1 }.keys)
        }
        for (color, colorSet) in owners where !contested.contains(colorSet) {
            links.join([color, colorSet])
        }
    }

    /// What a cause shares with all those that are one with it.
    private func link(of cause: ChangeCause) -> Link {
        links.representative(of: Self.links(of: cause)[0])
    }

    private mutating func add(_ picture: Int, for cause: ChangeCause) -> Int {
        let fresh = Group(sentences: [cause.text], isCause: true)
        let index = add(picture, to: link(of: cause), or: fresh)
        // The first picture's other sentences about the same statement complete the story.
        let firstSource = groups[index].sources.first ?? cause.source
        let isAboutFirst = groups[index].pictures == [picture] && firstSource == cause.source
        if isAboutFirst, groups[index].sentences.count < Self.mostSentences,
            !groups[index].sentences.contains(cause.text)
        {
            groups[index].sentences.append(cause.text)
        }
        if let source = cause.source,
            !groups[index].sources
                .contains(where: { $0.line == source.line && $0.path == source.path })
        {
            groups[index].sources.append(source)
        }
        return index
    }

    private mutating func add(_ picture: Int, under heading: String) -> Int {
        add(picture, to: .sentence(heading), or: Group(sentences: [heading], isCause: false))
    }

    private mutating func add(_ picture: Int, to link: Link, or fresh: Group) -> Int {
        let index = groupsByLink[link] ?? groups.count
        if index == groups.count {
            groupsByLink[link] = index
            groups.append(fresh)
        }
        if groups[index].pictures.last != picture {
            groups[index].pictures.append(picture)
        }
        return index
    }

    /// The causes by which a picture is grouped.
    private static func causes(of outcome: Outcome) -> [ChangeCause] {
        guard let explanation = outcome.explanation else { return [] }
        // Other fonts give texts other sizes, which would each pass for an edit.
        let credible = explanation.findings.filter { explanation.tools == nil || !$0.isInferred }
        let traceable = credible.filter { $0.source != nil || $0.signature != nil }
        return traceable.isEmpty ? Array(credible.prefix(1)) : traceable
    }

    /// There is always at least one.
    private static func links(of cause: ChangeCause) -> [Link] {
        var links: [Link] = []
        if let source = cause.source {
            links.append(.statement(path: source.path, line: source.line, topic: cause.topic))
        }
        if let signature = cause.signature {
            links.append(.signature(signature))
        }
        return links.isEmpty ? [.sentence(cause.text)] : links
    }

    private static func heading(ofUnexplained outcome: Outcome) -> String {
        switch outcome.status {
        case .failed: "could not be compared"
        case .missing: "new, with no reference"
        case .orphaned: "no longer made"
        case .changed where outcome.explanation?.tools != nil:
            "drawn with other fonts, icons or Cairo"
        case .changed, .passed: outcome.explanation?.note ?? "changed, for no cause that was found"
        }
    }
}

extension Review.Group {
    /// Such as `Chip.swift:12`, or `Chip.swift:12 and 3 more places`.
    var place: String? {
        guard let first = sources.first?.fileAndLine else { return nil }
        return sources.count == 1
            ? first : "\(first) and \((sources.count - 1).counted("more place"))"
    }
}
