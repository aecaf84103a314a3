/// What lies behind a bar. Recorded: nothing, unless scrolling content lies under it.
private struct BarBackground: ViewModifier {
    let appearance: BarAppearance
    let edge: VerticalEdge
    let isOverContent: Bool

    @Environment(\.self) private var environment: EnvironmentValues

    func body(content: Content) -> some View {
        content
            .background {
                if isVisible {
                    ground
                } else if hasFade {
                    fade
                }
            }
            .transformEnvironment(\.colorScheme) { scheme in
                // Documented: a bar takes the scheme only while its background shows.
                scheme = isVisible ? appearance.colorScheme ?? scheme : scheme
            }
    }

    private var isVisible: Bool {
        switch appearance.backgroundVisibility {
        case .visible: true
        case .hidden: false
        case .automatic, nil:
            isOverContent && (appearance.background != nil || !environment.look.hasGlassBars)
        }
    }

    private var hasFade: Bool {
        let hiddenFromOutside = environment.hiddenEdgeEffects.has(edge == .top ? .top : .bottom)
        let isHidden = appearance.hidesEdgeEffect ?? hiddenFromOutside
        return isOverContent && !isHidden && appearance.backgroundVisibility != .hidden
    }

    /// Under glass, content fades towards the edge of the screen. How much is an estimate.
    private var fade: some View {
        let background = Color(.systemBackground)
        return LinearGradient(
            colors: [background.opacity(0.8), background.opacity(0.65), background.opacity(0)],
            startPoint: edge == .top ? .top : .bottom,
            endPoint: edge == .top ? .bottom : .top
        )
    }

    private var ground: some View {
        let thickness = environment.pixelLength
        let hairline = Color(light: 0x000000, dark: 0x545458, opacity: (0.3, 0.6))
            .frame(height: thickness)
            .offset(y: edge == .top ? thickness : -thickness)
        return Rectangle()
            .fill(appearance.background ?? AnyShapeStyle(.bar))
            .overlay(hairline, alignment: edge == .top ? .bottom : .top)
    }
}

extension View {
    /// Gives a bar its background. `content` is the screen under it, which has been placed.
    func barBackground(
        _ appearance: BarAppearance,
        at edge: VerticalEdge,
        over content: Node
    ) -> some View {
        modifier(
            BarBackground(
                appearance: appearance,
                edge: edge,
                isOverContent: content.hasScrollingContent(under: edge)
            )
        )
    }
}
