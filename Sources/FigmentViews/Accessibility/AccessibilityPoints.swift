/// How a view takes touches while VoiceOver is on.
public struct AccessibilityDirectTouchOptions: OptionSet, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    /// VoiceOver says nothing.
    public static let silentOnTouch: Self = Self(rawValue: 1 << 0)
    /// The view must first be activated.
    public static let requiresActivation: Self = Self(rawValue: 1 << 1)
}

// Nobody touches a picture, so all of these leave the view as it is.

extension View {
    /// Says where the view is tapped.
    public func accessibilityActivationPoint(
        _ activationPoint: UnitPoint,
        isEnabled: Bool = true
    ) -> some View { self }

    /// Says where the view is tapped.
    @_disfavoredOverload
    public func accessibilityActivationPoint(
        _ activationPoint: CGPoint,
        isEnabled: Bool = true
    ) -> some View { self }

    /// The old spelling of `accessibilityActivationPoint`.
    public func accessibility(activationPoint: UnitPoint) -> some View { self }

    /// The old spelling of `accessibilityActivationPoint`.
    @_disfavoredOverload
    public func accessibility(activationPoint: CGPoint) -> some View { self }

    /// Says whether the view can be acted on.
    public func accessibilityRespondsToUserInteraction(
        _ respondsToUserInteraction: Bool = true,
        isEnabled: Bool = true
    ) -> some View { self }

    /// Lets touches through to the view.
    public func accessibilityDirectTouch(
        _ isDirectTouchArea: Bool = true,
        options: AccessibilityDirectTouchOptions = []
    ) -> some View { self }

    /// Says where a drag of the view starts.
    public func accessibilityDragPoint(
        _ point: UnitPoint,
        description: Text,
        isEnabled: Bool = true
    ) -> some View { self }

    /// Says where a drag of the view starts.
    public func accessibilityDragPoint(
        _ point: UnitPoint,
        description: LocalizedStringKey,
        isEnabled: Bool = true
    ) -> some View { self }

    /// Says where a drag of the view starts.
    @_disfavoredOverload
    public func accessibilityDragPoint(
        _ point: UnitPoint,
        description: some StringProtocol,
        isEnabled: Bool = true
    ) -> some View { self }

    /// Says where a drop on the view ends.
    public func accessibilityDropPoint(
        _ point: UnitPoint,
        description: Text,
        isEnabled: Bool = true
    ) -> some View { self }

    /// Says where a drop on the view ends.
    public func accessibilityDropPoint(
        _ point: UnitPoint,
        description: LocalizedStringKey,
        isEnabled: Bool = true
    ) -> some View { self }

    /// Says where a drop on the view ends.
    @_disfavoredOverload
    public func accessibilityDropPoint(
        _ point: UnitPoint,
        description: some StringProtocol,
        isEnabled: Bool = true
    ) -> some View { self }
}
