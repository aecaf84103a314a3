import FigmentLayout

/// The outcomes of a run, to be told in any of several forms.
package struct Report: Equatable, Sendable, Codable {
    /// One part of a run that was split.
    package struct Shard: Hashable, Sendable, Codable, CustomStringConvertible {
        /// From 1.
        package var index: Int
        package var count: Int

        package init(index: Int, count: Int) {
            self.index = index
            self.count = count
        }

        package var description: String { "\(index)/\(count)" }
    }

    package var title: String
    package var outcomes: [Outcome]
    /// The command that makes today's pictures the references, quoted for a shell.
    package var acceptCommand: String?
    /// The same with no `--only`, so that the page can add its own.
    package var narrowableCommand: String?
    package var shard: Shard?

    package init(
        title: String,
        outcomes: [Outcome],
        acceptCommand: String? = nil,
        shard: Shard? = nil
    ) {
        self.title = title
        self.outcomes = outcomes
        self.acceptCommand = acceptCommand
        self.shard = shard
    }

    package var exitCode: Int32 { outcomes.map(\.status.exitCode).max() ?? 0 }

    /// Every error and warning, each once, though several pictures of a figure may share it.
    package var diagnostics: [Diagnostic] { outcomes.flatMap(\.diagnostics).uniqued() }

    /// This report with the pictures that share a name, as those of different folders may, named by
    /// their paths. `--only` takes either.
    var distinctlyNamed: Report {
        let namesakes = Dictionary(grouping: outcomes.indices) { outcomes[$0].name }
        var report = self
        for indices in namesakes.values where indices.count > 1 {
            guard Set(indices.map { outcomes[$0].reference }).count > 1 else { continue }
            for index in indices {
                report.outcomes[index].name = outcomes[index].reference ?? outcomes[index].name
            }
        }
        return report
    }

    /// The outcomes that did not pass, the worst first.
    var problems: [Outcome] {
        Outcome.Status.allCases.filter { $0 != .passed }.flatMap(outcomes(that:))
    }

    func outcomes(that status: Outcome.Status) -> [Outcome] {
        outcomes.filter { $0.status == status }
    }

    func count(_ status: Outcome.Status) -> Int { outcomes.count { $0.status == status } }

    /// Such as `12 pictures: 2 changed, 10 passed`.
    var tally: String {
        let total = outcomes.count.counted("picture")
        let statuses = Outcome.Status.allCases.filter { count($0) > 0 }
        let parts = statuses.map { "\(count($0).grouped) \($0.rawValue)" }
        return parts.isEmpty ? total : "\(total): \(parts.joined(separator: ", "))"
    }

    /// The command that accepts all that differs, or `nil` if there is nothing to accept.
    var remedy: String? {
        guard let acceptCommand, outcomes.contains(where: \.status.isAcceptable) else {
            return nil
        }
        let prunes =
            count(.orphaned) > 0 && !acceptCommand.split(separator: " ").contains("--prune")
        return acceptCommand + (prunes ? " --prune" : "")
    }
}

extension Outcome {
    /// The explanation's sentences, each after its label.
    package var explanationLines: [String] {
        explanation?.lines.map { "\($0.label): \($0.text)" } ?? []
    }

    /// All that there is to say below the summary.
    var details: [String] { explanationLines + diagnostics.map(\.description) }
}
