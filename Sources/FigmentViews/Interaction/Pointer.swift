/// What a pointer would do to a view that it rests on.
public enum HoverEffect: Sendable {
    case automatic, highlight, lift
}

/// What a content shape is for.
public struct ContentShapeKinds: OptionSet, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    /// Taking touches.
    public static let interaction: Self = Self(rawValue: 1 << 0)
    /// The picture of a drag.
    public static let dragPreview: Self = Self(rawValue: 1 << 1)
    /// The picture above a context menu.
    public static let contextMenuPreview: Self = Self(rawValue: 1 << 2)
    /// The effect under a pointer.
    public static let hoverEffect: Self = Self(rawValue: 1 << 3)
    /// The frame that VoiceOver draws.
    public static let accessibility: Self = Self(rawValue: 1 << 4)
}

/// Whether a pointer would be over a view.
public enum HoverPhase: Equatable, Sendable {
    case active(CGPoint)
    case ended
}

/// Whether a control acts when a drag rests on it.
public enum SpringLoadingBehavior: Sendable {
    case automatic, enabled, disabled
}

// Nobody points at a picture, so no action here is ever called.

extension View {
    /// Handles a pointer coming and going.
    public func onHover(perform action: @escaping (Bool) -> Void) -> some View { self }

    /// Follows a pointer.
    public func onContinuousHover(
        coordinateSpace: CoordinateSpace = .local,
        perform action: @escaping (HoverPhase) -> Void
    ) -> some View { self }

    /// Gives the view an effect under a pointer.
    public func hoverEffect(_ effect: HoverEffect = .automatic, isEnabled: Bool = true) -> some View
    { self }

    /// Chooses the automatic effect under a pointer.
    public func defaultHoverEffect(_ effect: HoverEffect?) -> some View { self }

    /// Turns effects under a pointer off.
    public func hoverEffectDisabled(_ disabled: Bool = true) -> some View { self }

    /// Says whether the view takes touches.
    public func allowsHitTesting(_ enabled: Bool) -> some View { self }

    /// Gives the shape that takes touches.
    public func contentShape(_ shape: some Shape, eoFill: Bool = false) -> some View { self }

    /// Gives the view's shape for some purpose other than drawing.
    public func contentShape(
        _ kind: ContentShapeKinds,
        _ shape: some Shape,
        eoFill: Bool = false
    ) -> some View { self }

    /// Says whether a resting drag presses a control.
    public func springLoadingBehavior(_ behavior: SpringLoadingBehavior) -> some View { self }

    /// Handles a press as a button would. It is private in SwiftUI, but libraries use it.
    public func _onButtonGesture(
        pressing: ((Bool) -> Void)? = nil,
        perform action: @escaping () -> Void
    ) -> some View { self }

    /// Tags interactions for a profiler.
    public func interactionActivityTrackingTag(_ tag: String) -> some View { self }
}
