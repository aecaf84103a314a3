/// A view that has been laid out and drawn apart from the figure, to be shown as an image. It is
/// what `ImageRenderer` makes inside a figure.
package final class RenderedView: Hashable, Sendable {
    /// The size that the view chose, in points.
    package let size: CGSize
    /// Whatever was drawn otherwise than the source asked.
    package let warnings: [Diagnostic]
    private let commands: [DrawCommand]
    private let isOpaque: Bool

    /// Documented: the view does not inherit an environment. It has only the figure's fonts,
    /// assets and language.
    @MainActor package init(
        _ view: some View,
        proposal: ProposedViewSize,
        scale: CGFloat,
        isOpaque: Bool
    ) throws(Diagnostic) {
        var environment = EnvironmentValues(figureLocaleOr: nil)
        environment.displayScale = scale
        environment.typesetter = FigureFonts.current.typesetter
        environment.assets = CurrentAssets.source

        // A renderer answers at once, so neither this view's tasks nor the figure's may run.
        let scheduler = exchange(&DeferredWork.scheduler, with: nil)
        defer { DeferredWork.scheduler = scheduler }

        let settled = try SettledView(view, environment: environment, proposal: proposal)
        size = settled.size
        commands = try settled.displayList().commands
        warnings = settled.warnings
        self.isOpaque = isOpaque
    }

    /// The drawing as an image whose own size is the view's, times a factor.
    package func image(magnifiedBy factor: CGFloat) -> Image {
        Image(size: size.magnified(by: factor), opaque: isOpaque) { [commands] context in
            context.scaleBy(x: factor, y: factor)
            context.record { emitter in
                for command in commands {
                    emitter.append(command)
                }
            }
        }
    }

    package static func == (lhs: RenderedView, rhs: RenderedView) -> Bool { lhs === rhs }

    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
