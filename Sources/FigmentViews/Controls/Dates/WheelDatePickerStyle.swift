/// A drum for each part of the date, in the locale's order. The drums' widths are estimates.
public struct WheelDatePickerStyle: DatePickerStyle, BuiltInControlStyle {
    @Environment(\.self) private var environment: EnvironmentValues

    /// Makes the style.
    public init() {}

    /// The drums, after the label if that shows.
    public func makeBody(configuration: Configuration) -> some View {
        let drums = drums(for: configuration)
        HStack {
            if environment.labelsVisibility != .hidden {
                StackedLabel(label: configuration.label)
            }
            Wheel {
                HStack(spacing: 22) {
                    ForEach(drums.indices, id: \.self) { index in
                        column(drums[index], around: configuration.shownDate)
                    }
                }
                .minimumScaleFactor(0.5)
            }
            .frame(maxWidth: 320)
            .frame(height: 216)
            .layoutPriority(1)
        }
    }

    private func column(_ drum: DateDrum, around date: Date) -> some View {
        let formatter = environment.dateFormatter(pattern: drum.pattern)
        let calendar = environment.zonedCalendar
        return WheelColumn(alignment: drum.alignment) { distance in
            if let neighbour = drum.date(distance, from: date, in: calendar) {
                Text(verbatim: formatter.string(from: neighbour))
            }
        }
    }

    private func drums(for configuration: Configuration) -> [DateDrum] {
        guard configuration.showsTime else {
            let pattern = environment.datePattern(for: "yMMMMd")
            let drums = [DateDrum.month, .day, .year]
            let letters = pattern.uniqued()
            return letters.compactMap { letter in drums.first { $0.pattern.first == letter } }
        }
        let hasTwelveHours = environment.datePattern(for: "j").contains("a")
        let time: [DateDrum] =
            hasTwelveHours ? [.hourOfHalfDay, .minute, .halfDay] : [.hourOfDay, .minute]
        let weekday = DateDrum(
            pattern: environment.datePattern(for: "EEEMMMd"),
            unit: .day,
            alignment: .trailing
        )
        return configuration.showsDate ? [weekday] + time : time
    }
}

/// One drum of a date picker.
private struct DateDrum: Equatable {
    let pattern: String
    let unit: Calendar.Component
    var alignment: Alignment = .center

    static let year: DateDrum = DateDrum(pattern: "y", unit: .year)
    static let month: DateDrum = DateDrum(pattern: "MMMM", unit: .month, alignment: .leading)
    static let day: DateDrum = DateDrum(pattern: "d", unit: .day, alignment: .trailing)
    static let hourOfDay: DateDrum = DateDrum(pattern: "HH", unit: .hour)
    static let hourOfHalfDay: DateDrum = DateDrum(pattern: "h", unit: .hour, alignment: .trailing)
    static let minute: DateDrum = DateDrum(pattern: "mm", unit: .minute)
    static let halfDay: DateDrum = DateDrum(pattern: "a", unit: .hour)

    /// A date whose part stands so many rows from that of `date`, if the drum has a row there.
    func date(_ distance: Int, from date: Date, in calendar: Calendar) -> Date? {
        guard self == .halfDay else {
            return calendar.date(byAdding: unit, value: distance, to: date)
        }
        // This drum does not go round: it has only the morning and the afternoon of one day.
        let neighbour = calendar.date(byAdding: .hour, value: 12 * distance, to: date)
        return neighbour.flatMap { calendar.isDate($0, inSameDayAs: date) ? $0 : nil }
    }
}
