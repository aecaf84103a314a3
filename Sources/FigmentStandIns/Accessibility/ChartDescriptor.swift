// These describe a chart so that VoiceOver can play it as sound. They keep nothing.

/// An axis of a chart.
public protocol AXDataAxisDescriptor: AnyObject {}

/// An axis of numbers.
public final class AXNumericDataAxisDescriptor: AXDataAxisDescriptor {
    /// Describes the axis.
    public init(
        title: String,
        range: ClosedRange<Double>,
        gridlinePositions: [Double],
        valueDescriptionProvider: @escaping (Double) -> String
    ) {}
}

/// An axis of named categories.
public final class AXCategoricalDataAxisDescriptor: AXDataAxisDescriptor {
    /// Describes the axis.
    public init(title: String, categoryOrder: [String]) {}
}

/// One point of a series.
public final class AXDataPoint {
    /// A value on a further axis.
    public enum Value {
        case number(Double)
        case category(String)
    }

    /// Describes a point on two axes of numbers.
    public init(x: Double, y: Double? = nil, additionalValues: [Value] = [], label: String? = nil) {
    }

    /// Describes a point in a category.
    public init(x: String, y: Double? = nil, additionalValues: [Value] = [], label: String? = nil) {
    }
}

/// One series of a chart.
public final class AXDataSeriesDescriptor {
    /// Describes the series.
    public init(name: String, isContinuous: Bool, dataPoints: [AXDataPoint]) {}
}

/// A whole chart.
public final class AXChartDescriptor {
    /// Describes the chart.
    public init(
        title: String? = nil,
        summary: String? = nil,
        xAxis: any AXDataAxisDescriptor,
        yAxis: AXNumericDataAxisDescriptor? = nil,
        additionalAxes: [any AXDataAxisDescriptor] = [],
        series: [AXDataSeriesDescriptor]
    ) {}
}

/// What can describe a chart. It is never asked, so its optional method needs no declaring.
@MainActor @preconcurrency public protocol AXChartDescriptorRepresentable {
    /// The description.
    func makeChartDescriptor() -> AXChartDescriptor
}

extension View {
    /// Says that the view is a chart, which changes nothing in a picture.
    public func accessibilityChartDescriptor(
        _ representable: some AXChartDescriptorRepresentable
    ) -> some View { self }
}
