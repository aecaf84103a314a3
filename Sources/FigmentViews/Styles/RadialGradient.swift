/// A gradient from one circle to another. As a view it takes all that it is offered.
public struct RadialGradient: ShapeStyle, _Located {
    private let gradient: Gradient
    private let center: UnitPoint
    private let start: CGFloat
    private let end: CGFloat
    public var _site: _SourceSite = _SourceSite()

    /// Lays out a gradient.
    public init(gradient: Gradient, center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
        self.gradient = gradient
        self.center = center
        start = startRadius
        end = endRadius
    }

    /// Lays out evenly spaced colours.
    public init(colors: [Color], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
        self.init(
            gradient: Gradient(colors: colors),
            center: center,
            startRadius: startRadius,
            endRadius: endRadius
        )
    }

    /// Lays out stops.
    public init(stops: [Gradient.Stop], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat)
    {
        self.init(
            gradient: Gradient(stops: stops),
            center: center,
            startRadius: startRadius,
            endRadius: endRadius
        )
    }

    public func _ink(in environment: EnvironmentValues, level: Int) -> _Ink {
        let ink = gradient.ink(in: environment) {
            .radial(center: center.point(in: $0), startRadius: start, endRadius: end)
        }
        return _Ink(ink, level: level)
    }
}

extension RadialGradient: View {
    /// The gradient, filling the view.
    public var body: some View { StyleFill(self) }
}

extension ShapeStyle where Self == RadialGradient {
    /// The style of a gradient, laid out so.
    public static func radialGradient(
        _ gradient: Gradient,
        center: UnitPoint = .center,
        startRadius: CGFloat = 0,
        endRadius: CGFloat
    ) -> Self {
        Self(gradient: gradient, center: center, startRadius: startRadius, endRadius: endRadius)
    }

    /// The style of evenly spaced colours, laid out so.
    public static func radialGradient(
        colors: [Color],
        center: UnitPoint = .center,
        startRadius: CGFloat = 0,
        endRadius: CGFloat
    ) -> Self {
        Self(colors: colors, center: center, startRadius: startRadius, endRadius: endRadius)
    }

    /// The style of stops, laid out so.
    public static func radialGradient(
        stops: [Gradient.Stop],
        center: UnitPoint = .center,
        startRadius: CGFloat = 0,
        endRadius: CGFloat
    ) -> Self {
        Self(stops: stops, center: center, startRadius: startRadius, endRadius: endRadius)
    }
}
