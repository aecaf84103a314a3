/// Whether something would be shown.
public enum Visibility: Sendable {
    case automatic, visible, hidden
}

/// Whether a scroll view would show its indicators. At rest it shows none.
public enum ScrollIndicatorVisibility: Sendable {
    case automatic, visible, hidden, never
}

/// Whether a scroll view would bounce.
public enum ScrollBounceBehavior: Sendable {
    case automatic, always, basedOnSize
}

/// Whether scrolling would put the keyboard away.
public enum ScrollDismissesKeyboardMode: Sendable {
    case automatic, immediately, interactively, never
}

/// What a scroll view is doing. In a picture it is always idle.
public enum ScrollPhase: Hashable, Sendable {
    case idle, tracking, interacting, decelerating, animating

    /// Whether the content is moving.
    public var isScrolling: Bool { self != .idle }
}

/// The circumstances of a change of scroll phase.
public struct ScrollPhaseChangeContext: Sendable {
    /// The scroll view's geometry at the time.
    public let geometry: ScrollGeometry
}

private enum IsScrollEnabledKey: EnvironmentKey {
    static let defaultValue: Bool = true
}

extension EnvironmentValues {
    /// Whether scroll views could be scrolled.
    public var isScrollEnabled: Bool {
        get { self[IsScrollEnabledKey.self] }
        set { self[IsScrollEnabledKey.self] = newValue }
    }
}

extension View {
    /// Does nothing, since the phase never changes.
    public func onScrollPhaseChange(
        _ action: @escaping (_ oldPhase: ScrollPhase, _ newPhase: ScrollPhase) -> Void
    ) -> some View { self }

    /// Does nothing, since the phase never changes.
    public func onScrollPhaseChange(
        _ action: @escaping (ScrollPhase, ScrollPhase, ScrollPhaseChangeContext) -> Void
    ) -> some View { self }

    /// Does nothing, since a picture shows a scroll view at rest.
    public func scrollIndicators(
        _ visibility: ScrollIndicatorVisibility,
        axes: Axis.Set = [.vertical, .horizontal]
    ) -> some View { self }

    /// Sets `isScrollEnabled`, which changes nothing else in a picture.
    public func scrollDisabled(_ disabled: Bool) -> some View {
        transformEnvironment(\.isScrollEnabled) { $0 = $0 && !disabled }
    }

    /// Does nothing, since a picture shows a scroll view at rest.
    public func scrollBounceBehavior(
        _ behavior: ScrollBounceBehavior,
        axes: Axis.Set = .vertical
    ) -> some View { self }

    /// Does nothing, since a picture shows a scroll view at rest.
    public func scrollDismissesKeyboard(_ mode: ScrollDismissesKeyboardMode) -> some View { self }

    /// Does nothing, since a picture shows a scroll view at rest.
    public func scrollIndicatorsFlash(onAppear: Bool) -> some View { self }

    /// Does nothing, since a picture shows a scroll view at rest.
    public func scrollIndicatorsFlash(trigger value: some Equatable) -> some View { self }
}
