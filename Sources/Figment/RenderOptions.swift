import FigmentAnnotations
@_exported import FigmentViews

/// Everything but the view that decides a picture. The defaults are those of the command line.
package struct RenderOptions {
    /// What an iPhone offers inside its safe area.
    package var proposal: ProposedViewSize = ProposedViewSize(width: 393, height: 759)
    package var scale: CGFloat = 2
    package var appearance: ColorScheme = .light
    package var background: Color?
    /// Points around the view.
    package var margin: CGFloat = 0
    package var direction: LayoutDirection = .leftToRight
    package var palette: Palette = .ios18
    package var annotations: AnnotationKinds = []
    package var assetFolders: [String] = []
    package var fontFolders: [String] = []
    package var parameters: ParameterSet?
    /// Whether the frames carry source positions and rules.
    package var explains: Bool = false

    /// White when light, and black when dark.
    package static let systemBackground: Color = Color(.systemBackground)

    package init() {}
}
