/// A gradient from one point to another. As a view it takes all that it is offered.
public struct LinearGradient: ShapeStyle, _Located {
    private let gradient: Gradient
    private let start: UnitPoint
    private let end: UnitPoint
    public var _site: _SourceSite = _SourceSite()

    /// Lays out a gradient.
    public init(gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint) {
        self.gradient = gradient
        start = startPoint
        end = endPoint
    }

    /// Lays out evenly spaced colours.
    public init(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) {
        self.init(gradient: Gradient(colors: colors), startPoint: startPoint, endPoint: endPoint)
    }

    /// Lays out stops.
    public init(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint) {
        self.init(gradient: Gradient(stops: stops), startPoint: startPoint, endPoint: endPoint)
    }

    public func _ink(in environment: EnvironmentValues, level: Int) -> _Ink {
        let ink = gradient.ink(in: environment) {
            .linear(start: start.point(in: $0), end: end.point(in: $0))
        }
        return _Ink(ink, level: level)
    }
}

extension LinearGradient: View {
    /// The gradient, filling the view.
    public var body: some View { StyleFill(self) }
}

extension ShapeStyle where Self == LinearGradient {
    /// The style of a gradient, laid out so.
    public static func linearGradient(
        _ gradient: Gradient,
        startPoint: UnitPoint,
        endPoint: UnitPoint
    ) -> Self {
        Self(gradient: gradient, startPoint: startPoint, endPoint: endPoint)
    }

    /// The style of evenly spaced colours, laid out so.
    public static func linearGradient(
        colors: [Color],
        startPoint: UnitPoint,
        endPoint: UnitPoint
    ) -> Self {
        Self(colors: colors, startPoint: startPoint, endPoint: endPoint)
    }

    /// The style of stops, laid out so.
    public static func linearGradient(
        stops: [Gradient.Stop],
        startPoint: UnitPoint,
        endPoint: UnitPoint
    ) -> Self {
        Self(stops: stops, startPoint: startPoint, endPoint: endPoint)
    }
}
