/// What a view tells the grid that holds it.
package struct GridCell: LayoutValueKey, Sendable {
    /// The same for all the cells of one `GridRow`, and `nil` outside one.
    package var row: Int?
    package var rowAlignment: VerticalAlignment?
    package var columnAlignment: HorizontalAlignment?
    package var anchor: UnitPoint?
    package var columns: Int = 1
    package var unsizedAxes: Axis.Set = []
    /// In a lazy grid, whether it is a section's header or footer, which takes a line of its own.
    package var isBanner: Bool = false
    /// In a lazy grid, whether it starts a section, and so a line.
    package var startsSection: Bool = false

    package static let defaultValue: GridCell = GridCell()
}
