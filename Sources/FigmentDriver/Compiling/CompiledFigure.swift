import FigmentFiles
import FigmentSource
import FigmentSupport

/// Where a figure's view can be had, or why it cannot. Figures that have the same code, and nothing
/// of their own to be told, share one.
final class CompiledFigure: Sendable {
    let symbol: String
    let library: String?
    let sourceMap: SourceMap
    /// Those of its own code, and those of code that it shares with others.
    let diagnostics: [Diagnostic]
    let sharedDiagnostics: [Diagnostic]
    /// Whether it is among the first few of its batch. A fault in shared code names only those.
    let isEarly: Bool
    /// Whether its code has branches for Linux that an iOS preview does not take.
    let hasLinuxBranch: Bool
    /// The causes of the gaps in its library, by the gaps' tags.
    private let gaps: [String: Cause]

    init(_ member: Batch.Member, of product: Product, named name: String, isEarly: Bool) {
        let map = product.map.including(member.code)
        let reach = product.reach(of: member)
        symbol = member.entry.symbol
        sourceMap = map
        diagnostics = product.entryItems[member.entry.id]?.resolved(by: map, figure: name) ?? []
        library = diagnostics.hasError ? nil : product.library
        let warnings = reach.warnings.map { warning in
            var placed = warning
            placed.position = warning.position.flatMap(map.resolve)
            return placed
        }
        sharedDiagnostics = product.shared + warnings
        self.isEarly = isEarly
        hasLinuxBranch = reach.hasLinuxBranch
        gaps = product.gaps
    }

    /// A worker's diagnostic at its place in the user's files, or at none if that is not known.
    func resolved(_ diagnostic: Diagnostic) -> Diagnostic {
        var resolved = diagnostic
        if diagnostic.severity == .error, let cause = cause(of: diagnostic) {
            resolved = cause.diagnostic(.error)
        }
        resolved.position = diagnostic.position.flatMap(sourceMap.resolve)
        return resolved
    }

    /// What kept the figure from being drawn, given what its worker said.
    func obstacle(among replied: [Diagnostic]) -> Obstacle? {
        if let error = (diagnostics + sharedDiagnostics).first(where: { $0.severity == .error }) {
            return Obstacle(error)
        }
        guard let error = replied.first(where: { $0.severity == .error }) else { return nil }
        var obstacle = Obstacle(resolved(error))
        obstacle.need = cause(of: error)?.need
        return obstacle
    }

    private func cause(of diagnostic: Diagnostic) -> Cause? {
        diagnostic.position.flatMap { gaps[FilePath.name(of: $0.path)] }
    }
}
