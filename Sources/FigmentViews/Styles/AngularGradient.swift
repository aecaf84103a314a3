/// A gradient round a point, clockwise from three o'clock. As a view it takes all that it is
/// offered.
public struct AngularGradient: ShapeStyle, _Located {
    private let gradient: Gradient
    private let center: UnitPoint
    private let start: Angle
    private let end: Angle
    public var _site: _SourceSite = _SourceSite()

    /// Lays out a gradient.
    public init(
        gradient: Gradient,
        center: UnitPoint,
        startAngle: Angle = .zero,
        endAngle: Angle = .zero
    ) {
        self.gradient = gradient
        self.center = center
        start = startAngle
        end = endAngle == startAngle ? startAngle + .degrees(360) : endAngle
    }

    /// Lays out evenly spaced colours.
    public init(
        colors: [Color],
        center: UnitPoint,
        startAngle: Angle = .zero,
        endAngle: Angle = .zero
    ) {
        self.init(
            gradient: Gradient(colors: colors),
            center: center,
            startAngle: startAngle,
            endAngle: endAngle
        )
    }

    /// Lays out stops.
    public init(
        stops: [Gradient.Stop],
        center: UnitPoint,
        startAngle: Angle = .zero,
        endAngle: Angle = .zero
    ) {
        self.init(
            gradient: Gradient(stops: stops),
            center: center,
            startAngle: startAngle,
            endAngle: endAngle
        )
    }

    /// Lays out a gradient once round, from an angle.
    public init(gradient: Gradient, center: UnitPoint, angle: Angle = .zero) {
        self.init(gradient: gradient, center: center, startAngle: angle, endAngle: angle)
    }

    /// Lays out evenly spaced colours once round, from an angle.
    public init(colors: [Color], center: UnitPoint, angle: Angle = .zero) {
        self.init(gradient: Gradient(colors: colors), center: center, angle: angle)
    }

    /// Lays out stops once round, from an angle.
    public init(stops: [Gradient.Stop], center: UnitPoint, angle: Angle = .zero) {
        self.init(gradient: Gradient(stops: stops), center: center, angle: angle)
    }

    public func _ink(in environment: EnvironmentValues, level: Int) -> _Ink {
        let ink = gradient.ink(in: environment) {
            .angular(center: center.point(in: $0), startAngle: start.radians, endAngle: end.radians)
        }
        return _Ink(ink, level: level)
    }
}

extension AngularGradient: View {
    /// The gradient, filling the view.
    public var body: some View { StyleFill(self) }
}

extension ShapeStyle where Self == AngularGradient {
    /// The style of a gradient, laid out so.
    public static func angularGradient(
        _ gradient: Gradient,
        center: UnitPoint = .center,
        startAngle: Angle,
        endAngle: Angle
    ) -> Self {
        Self(gradient: gradient, center: center, startAngle: startAngle, endAngle: endAngle)
    }

    /// The style of evenly spaced colours, laid out so.
    public static func angularGradient(
        colors: [Color],
        center: UnitPoint = .center,
        startAngle: Angle,
        endAngle: Angle
    )
        -> Self
    {
        Self(colors: colors, center: center, startAngle: startAngle, endAngle: endAngle)
    }

    /// The style of stops, laid out so.
    public static func angularGradient(
        stops: [Gradient.Stop],
        center: UnitPoint = .center,
        startAngle: Angle,
        endAngle: Angle
    ) -> Self {
        Self(stops: stops, center: center, startAngle: startAngle, endAngle: endAngle)
    }

    /// The style of a gradient, laid out so.
    public static func conicGradient(
        _ gradient: Gradient,
        center: UnitPoint = .center,
        angle: Angle = .zero
    ) -> Self {
        Self(gradient: gradient, center: center, angle: angle)
    }

    /// The style of evenly spaced colours, laid out so.
    public static func conicGradient(
        colors: [Color],
        center: UnitPoint = .center,
        angle: Angle = .zero
    ) -> Self {
        Self(colors: colors, center: center, angle: angle)
    }

    /// The style of stops, laid out so.
    public static func conicGradient(
        stops: [Gradient.Stop],
        center: UnitPoint = .center,
        angle: Angle = .zero
    ) -> Self {
        Self(stops: stops, center: center, angle: angle)
    }
}
