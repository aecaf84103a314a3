import FigmentSupport

/// The edits that get rid of one error.
package struct Repair: Sendable {
    /// Errors come in layers, and an earlier layer causes false errors in the later ones. So among
    /// declarations only the earliest layer is repaired in each round.
    enum Layer: Comparable, Sendable {
        case redeclaration, name, other, conformance
    }

    // The names that FigmentViews gives to what stands for missing code.
    static let gapTypeName: String = "_Gap"
    static let placeholderTypeName: String = "_Missing"
    static let placeholderLabelPrefix: String = "missing_"
    /// A gap that can be a placeholder or be skipped. It has the length of `hardGap`.
    static let softGap: String = "_missing"
    /// A gap that never returns.
    static let hardGap: String = "_stopped"

    /// Stands in an edit for the gap's description, until the repair is given its tag.
    private static let gapMarker: String = "\u{1}"

    package var cause: Cause
    /// Where its error is, in the present text.
    package var offset: Int = 0
    /// The bytes that no other repair of the same round may touch.
    var claim: Range<Int>
    var edits: [TextEdit]
    /// An edit that only saves later rounds, and is left out if another repair is in its way.
    var shortcut: TextEdit?
    var layer: Layer = .other
    /// The names whose uses may no longer compile, for the same cause.
    var lostNames: [String] = []
    var caveat: Caveat?
    /// Whether the code means just what it did on iOS, so that there is nothing to report.
    var isHarmless: Bool = false

    /// A repair of one range.
    init(_ cause: Cause, replacing range: Range<Int>, with text: String = "") {
        self.cause = cause
        claim = range
        edits = [TextEdit(range: range, text: text)]
    }

    /// A call that stands for missing code. `keeping` are a closure's `$0` and `$1`.
    static func gap(_ function: String, keeping arguments: [String] = []) -> String {
        "\(function)(\(([gapMarker] + arguments).joined(separator: ", ")))"
    }

    /// The label of the type that stands for a missing one. It is the same in every file, so that
    /// a protocol's requirement still matches what fulfils it.
    static func placeholderLabel(for name: String) -> String {
        // The name may be any text, so its FNV-1a hash stands for it.
        let hash = name.utf8.reduce(0x811C_9DC5 as UInt32) { ($0 ^ UInt32($1)) &* 0x0100_0193 }
        return placeholderLabelPrefix + String(hash)
    }

    static func placeholderType(for name: String) -> String {
        "\(placeholderTypeName)<(\(placeholderLabel(for: name)): Void, Void)>"
    }

    /// The lost name that says that a type no longer inherits all that it did.
    static func inheritanceKey(of type: String) -> String { type + ":" }

    /// The lost name that says that a parameter's type has become a placeholder.
    static func parameterKey(_ label: String, of callee: String) -> String { "\(callee)(\(label):" }

    /// The lost name that says that a variable's type has become a placeholder.
    static func assignmentKey(to variable: String) -> String { variable + "=" }

    func edits(withGapTagged tag: String) -> [TextEdit] {
        let label = cause.label?.debugDescription ?? "nil"
        let gap = "\(Self.gapTypeName)(\"\(tag)\", \(cause.message.debugDescription), \(label))"
        return (edits + (shortcut.map { [$0] } ?? []))
            .map { TextEdit(range: $0.range, text: $0.text.replacing(Self.gapMarker, with: gap)) }
    }
}
