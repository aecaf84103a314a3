/// What a timeline tells its content.
public struct TimelineViewDefaultContext {
    /// How often the content would be made again.
    public enum Cadence: Comparable, Sendable {
        case live, seconds, minutes
    }

    /// The schedule's entry for the instant at which the figure's clock stands.
    public let date: Date

    /// Always live.
    public var cadence: Cadence { .live }
}

/// A view that would be made again on a schedule. A picture shows it as it is now.
public struct TimelineView<Schedule: TimelineSchedule, Content> {
    /// What the content is told.
    public typealias Context = TimelineViewDefaultContext

    private let schedule: Schedule
    private let content: (Context) -> Content
    public var _site: _SourceSite = _SourceSite()
}

extension TimelineView: View, _Located, _PrimitiveView where Content: View {
    /// A timeline has no body.
    public typealias Body = Never

    /// Makes a timeline.
    public nonisolated init(
        _ schedule: Schedule,
        @ViewBuilder content: @escaping (Context) -> Content
    ) {
        self.init(schedule: schedule, content: content)
    }

    public func _build(in context: _BuildContext, into list: inout _NodeList) {
        // One moment for all passes, or state that follows the date would never settle.
        let now = context.pass.store.value(at: context.identity) { Date() }
        let timeline = Context(date: schedule.entry(at: now))
        context.deeper(step: 0).build(content(timeline), into: &list)
    }
}
