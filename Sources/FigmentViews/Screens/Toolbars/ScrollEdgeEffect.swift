/// How content fades where it runs under a glass bar.
public enum ScrollEdgeEffectStyle: Sendable {
    case automatic, hard, soft
}

private enum HiddenEdgeEffectsKey: EnvironmentKey {
    static let defaultValue: Edge.Set = []
}

extension EnvironmentValues {
    /// The edges at which a modifier around a whole screen has turned the fade off.
    var hiddenEdgeEffects: Edge.Set {
        get { self[HiddenEdgeEffectsKey.self] }
        set { self[HiddenEdgeEffectsKey.self] = newValue }
    }
}

extension View {
    /// The fade is always soft, and under glass bars a note says so if a hard one is asked for.
    public func scrollEdgeEffectStyle(
        _ style: ScrollEdgeEffectStyle?,
        for edges: Edge.Set
    ) -> some View {
        noting("Figment fades content softly under a bar") {
            $0.look.hasGlassBars && style == .hard
        }
    }

    /// Turns off the fading of content under the glass bars at some edges.
    public func scrollEdgeEffectHidden(
        _ hidden: Bool = true,
        for edges: Edge.Set = .all
    ) -> some View {
        // The modifier may lie inside the container that draws a bar, or around it.
        configuring([.navigationBar], \.hidesEdgeEffect, edges.has(.top) ? hidden : nil)
            .configuring(
                [.bottomBar, .tabBar],
                \.hidesEdgeEffect,
                edges.has(.bottom) ? hidden : nil
            )
            .transformEnvironment(\.hiddenEdgeEffects) { hiddenEdges in
                hiddenEdges = hidden ? hiddenEdges.union(edges) : hiddenEdges.subtracting(edges)
            }
    }
}
