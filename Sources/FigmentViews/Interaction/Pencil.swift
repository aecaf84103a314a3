/// Where a pencil is held above the screen.
public struct PencilHoverPose: Hashable, Sendable {
    /// The point under its tip, in the view's coordinates.
    public let location: CGPoint
    /// The point under its tip, as a share of the view's size.
    public let anchor: UnitPoint
    /// Its height above the screen, from 0 to 1.
    public let zDistance: CGFloat
    /// Its tilt from the plane of the screen.
    public let altitude: Angle
    /// The direction in which it leans.
    public let azimuth: Angle
    /// Its turn about its own length.
    public let roll: Angle
}

/// A double tap on a pencil.
public struct PencilDoubleTapGestureValue: Hashable, Sendable {
    /// Where the pencil is, if it is near the screen.
    public let hoverPose: PencilHoverPose?
}

/// A squeeze of a pencil, which tells no more than a double tap does.
public typealias PencilSqueezeGestureValue = PencilDoubleTapGestureValue

/// How far a squeeze has come.
public enum PencilSqueezeGesturePhase: Equatable, Sendable {
    case active(PencilSqueezeGestureValue)
    case ended(PencilSqueezeGestureValue)
    case failed
}

/// A gesture of the hand that presses a control.
public enum HandGestureShortcut: Sendable {
    case primaryAction
}

// Nobody holds a pencil or wears a watch near a picture, so no action here is ever called.

extension View {
    /// Handles a double tap on a pencil.
    public func onPencilDoubleTap(
        perform action: @escaping (_ value: PencilDoubleTapGestureValue) -> Void
    ) -> some View { self }

    /// Handles a squeeze of a pencil.
    public func onPencilSqueeze(
        perform action: @escaping (_ phase: PencilSqueezeGesturePhase) -> Void
    ) -> some View { self }

    /// Lets a gesture of the hand press a control.
    public func handGestureShortcut(
        _ shortcut: HandGestureShortcut,
        isEnabled: Bool = true
    ) -> some View { self }
}
