import FigmentSupport

/// A module that a file imports, and that is neither here nor stood in for.
package struct MissingImport: Hashable, Sendable {
    package var module: String
    /// What the project says is wrong with it, as that follows the word "need".
    var reason: String?
    /// Whether the files that import this file's module see it too.
    var isExported: Bool

    private var isApple: Bool { reason == nil && AppleNames.isFramework(module) }

    /// The cause to give for a name that must come from one of these modules, if there are any.
    static func cause(
        ofMissing name: String,
        among imports: [MissingImport],
        at position: SourcePosition?
    ) -> Cause? {
        guard !imports.isEmpty else { return nil }
        guard let need = need(for: name, among: imports) else {
            var cause = Cause.unsupported(name, at: position)
            let modules = sources(of: name, among: imports).names
            cause.hint = "it is taken to come from \(modules); " + Cause.coverageHint
            return cause
        }
        let message = "cannot find '\(name)': the code needs \(need)"
        return Cause(kind: .lack, message: message, position: position, need: need, label: name)
    }

    /// What a name from one of these modules needs, unless it can only be one of Apple's.
    static func need(for name: String, among imports: [MissingImport]) -> String? {
        let sources = sources(of: name, among: imports)
        guard !sources.allSatisfy(\.isApple) else { return nil }
        // The modules of one package are missing for one reason.
        let needs = sources.map { $0.reason ?? "the module \($0.module), which is not here" }
        let isSettled = Set(needs).count == 1
        return isSettled ? needs[0] : "\(name), from \(sources.names), none of which is here"
    }

    /// Whether a member starts as the module's name does, as `chartLegend` and Charts do.
    func isStem(of member: String) -> Bool { !stem.isEmpty && member.hasPrefix(stem) }

    /// The modules that a name may come from: those that end with it, as FirebaseAuth does with
    /// `Auth`, or else those that it resembles, or else all.
    private static func sources(of name: String, among imports: [MissingImport]) -> [MissingImport]
    {
        let namedAfterIt = imports.filter { $0.module.hasSuffix(name) }
        let similar = imports.filter { $0.resembles(name) }
        return [namedAfterIt, similar].first { !$0.isEmpty } ?? imports
    }

    private var stem: String {
        module.replacing("SwiftUI", with: "").replacing("Kit", with: "").prefix(4).lowercased()
    }

    /// Whether a name looks as if it came from this module: by its stem, as `LottieView` and
    /// `mapStyle` do from Lottie and MapKit, or by its initials, as `WKWebView` does from WebKit.
    private func resembles(_ name: String) -> Bool {
        let initials = module.filter(\.isUppercase).prefix(2)
        let hasStem = !stem.isEmpty && name.lowercased().contains(stem)
        return hasStem || (initials.count == 2 && name.hasPrefix(initials))
    }
}

extension [MissingImport] {
    /// The first import of each module.
    var distinct: [MissingImport] {
        var seen: Set<String> = []
        return filter { seen.insert($0.module).inserted }
    }

    fileprivate var names: String { map(\.module).joined(separator: " or ") }
}
