/// The Liquid Glass material. Figment approximates it with a blur, a tint, a rim and a shadow: it
/// does not bend light.
public struct Glass: Equatable, Sendable {
    /// How much of what lies behind it hides, or `nil` for no glass at all.
    fileprivate var opacity: Double?
    fileprivate var color: Color?

    /// The usual, frosted glass.
    public static let regular: Glass = Glass(opacity: 0.6)
    /// Glass that hides little.
    public static let clear: Glass = Glass(opacity: 0.1)
    /// No glass.
    public static let identity: Glass = Glass()

    /// The glass of the system's bars. Recorded: it is nearly opaque over plain content.
    static let bar: Glass = Glass(opacity: 0.85)

    /// The same glass, coloured.
    public func tint(_ color: Color?) -> Glass {
        Glass(opacity: opacity, color: color)
    }

    /// The same glass, since nothing touches a picture.
    public func interactive(_ isEnabled: Bool = true) -> Glass { self }
}

/// A piece of glass. Apart from the colour of its face, all of it is an estimate.
private struct GlassPane<Outline: Shape>: View {
    let outline: Outline
    let glass: Glass

    private var face: Color { Color(light: 0xFFFFFF, dark: 0x202021) }
    private var rim: Color { Color(light: 0xFFFFFF, dark: 0xFFFFFF, opacity: (0.9, 0.16)) }

    var body: some View {
        if let opacity = glass.opacity {
            ZStack {
                shadow
                outline.fill(.ultraThinMaterial).opacity(min(1, 2 * opacity))
                outline.fill(glass.color?.opacity(0.9) ?? face.opacity(opacity))
                outline.stroke(rim, lineWidth: 2).clipShape(outline)
            }
        }
    }

    /// The shadow is cut out under the glass, through which it would show.
    private var shadow: some View {
        ZStack {
            outline.fill(.black).shadow(color: .black.opacity(0.1), radius: 12, y: 4)
            outline.fill(.black).blendMode(.destinationOut)
        }
        .compositingGroup()
    }
}

/// How glass would come and go.
public enum GlassEffectTransition: Sendable {
    case matchedGeometry, materialize, identity
}

/// A group of glass shapes. On iOS those that are close flow together; here each keeps its outline.
public struct GlassEffectContainer<Content: View>: View {
    private let content: Content

    /// Groups some views.
    public init(spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
        self.content = content()
    }

    public var body: some View { content }
}

extension View {
    /// Puts glass behind the view, and notes that it is an approximation.
    public func glassEffect(
        _ glass: Glass = .regular,
        in shape: some Shape = Capsule()
    ) -> some View {
        glassBackground(in: shape, glass: glass).notingApproximateGlass(if: glass != .identity)
    }

    /// Does nothing: glass is drawn at rest.
    public func glassEffectID(_ id: (some Hashable)?, in namespace: Namespace.ID) -> some View {
        self
    }

    /// Does nothing: glass is drawn at rest.
    public func glassEffectTransition(_ transition: GlassEffectTransition) -> some View { self }

    /// Warns that the shapes are drawn apart.
    public func glassEffectUnion(id: (some Hashable)?, namespace: Namespace.ID) -> some View {
        adjusting {
            $0.environment.warn("glassEffectUnion is passed over, so each shape is drawn apart")
        }
    }

    func glassBackground(in shape: some Shape, glass: Glass = .regular) -> some View {
        background { GlassPane(outline: shape, glass: glass) }
    }

    func notingApproximateGlass(if isShown: Bool = true) -> some View {
        noting("glass is approximated: it blurs and tints, but does not bend light", if: isShown)
    }
}
