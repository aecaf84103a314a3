extension View {
    /// No index is drawn, and a note says so if the section has a label for it.
    public func sectionIndexLabel(_ label: Text?) -> some View {
        noting("Figment does not draw the index of a list's sections", if: label != nil)
    }

    /// No index is drawn, and a note says so if the section has a label for it.
    @_disfavoredOverload
    public func sectionIndexLabel(_ label: (some StringProtocol)?) -> some View {
        sectionIndexLabel(label.map { Text($0) })
    }

    /// Does nothing: an index needs labels, and those have a note of their own.
    public func listSectionIndexVisibility(_ visibility: Visibility) -> some View { self }
}
