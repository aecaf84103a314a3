/// How grave a Mac's dialog looks.
public enum DialogSeverity: Sendable {
    case automatic, standard, critical
}

// Documented: on iOS these change nothing in an alert or a dialog.

extension View {
    /// Gives dialogs an icon on a Mac.
    public func dialogIcon(_ icon: Image?) -> some View { self }

    /// Says how grave dialogs look on a Mac.
    public func dialogSeverity(_ severity: DialogSeverity) -> some View { self }

    /// Gives dialogs a box that stops them from showing again, on a Mac.
    public func dialogSuppressionToggle(isSuppressed: Binding<Bool>) -> some View { self }

    /// Gives dialogs a labelled box that stops them from showing again, on a Mac.
    public func dialogSuppressionToggle(_ label: Text, isSuppressed: Binding<Bool>) -> some View {
        self
    }

    /// Gives dialogs a labelled box that stops them from showing again, on a Mac.
    public func dialogSuppressionToggle(
        _ label: LocalizedStringKey,
        isSuppressed: Binding<Bool>
    ) -> some View { self }

    /// Gives dialogs a labelled box that stops them from showing again, on a Mac.
    @_disfavoredOverload
    public func dialogSuppressionToggle(
        _ label: some StringProtocol,
        isSuppressed: Binding<Bool>
    ) -> some View { self }
}
