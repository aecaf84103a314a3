/// What is drawn over a figure to explain its layout.
package struct AnnotationKinds: OptionSet, Hashable, Codable, Sendable {
    package let rawValue: Int

    package init(rawValue: Int) { self.rawValue = rawValue }

    /// Each alignment guide in use, as a named line through its container.
    package static let guides: AnnotationKinds = AnnotationKinds(rawValue: 1)
    /// The outline of each view.
    package static let frames: AnnotationKinds = AnnotationKinds(rawValue: 2)
    /// Dimension lines, in points.
    package static let sizes: AnnotationKinds = AnnotationKinds(rawValue: 4)
    /// Spacing, spacers and padding, as measured bands.
    package static let spacing: AnnotationKinds = AnnotationKinds(rawValue: 8)
}
