/// Something that a finger could do. Nobody touches a picture, so no gesture's closures are ever called.
public protocol Gesture<Value> {
    /// What the gesture would report.
    associatedtype Value
}

/// Any gesture under one type.
public struct AnyGesture<Value>: Gesture {
    /// Wraps a gesture.
    public init(_ gesture: some Gesture<Value>) {}

    fileprivate init() {}
}

/// A tap.
public struct TapGesture: Gesture {
    /// It reports nothing.
    public typealias Value = Void
    /// Makes the gesture.
    public init(count: Int = 1) {}
}

/// A long press.
public struct LongPressGesture: Gesture {
    /// Whether the press goes on.
    public typealias Value = Bool
    /// Makes the gesture.
    public init(minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10) {}
}

/// A drag.
public struct DragGesture: Gesture {
    /// Where a drag has got to.
    public struct Value: Equatable, Sendable {
        /// A point of the drag.
        public var location: CGPoint, startLocation: CGPoint, predictedEndLocation: CGPoint
        /// A measure of the drag.
        public var translation: CGSize, predictedEndTranslation: CGSize, velocity: CGSize
    }

    /// Makes the gesture.
    public init(minimumDistance: CGFloat = 10, coordinateSpace: CoordinateSpace = .local) {}
}

/// A pinch.
public struct MagnifyGesture: Gesture {
    /// Where a pinch has got to.
    public struct Value: Equatable, Sendable {
        /// The scale so far.
        public var magnification: CGFloat
    }

    /// Makes the gesture.
    public init(minimumScaleDelta: CGFloat = 0.01) {}
}

/// A pinch, in the old spelling.
public struct MagnificationGesture: Gesture {
    /// The scale so far.
    public typealias Value = CGFloat
    /// Makes the gesture.
    public init(minimumScaleDelta: CGFloat = 0.01) {}
}

/// A twist.
public struct RotateGesture: Gesture {
    /// Where a twist has got to.
    public struct Value: Equatable, Sendable {
        /// The angle so far.
        public var rotation: Angle
    }

    /// Makes the gesture.
    public init(minimumAngleDelta: Angle = .degrees(1)) {}
}

/// A twist, in the old spelling.
public struct RotationGesture: Gesture {
    /// The angle so far.
    public typealias Value = Angle
    /// Makes the gesture.
    public init(minimumAngleDelta: Angle = .degrees(1)) {}
}

extension Gesture {
    /// The same gesture.
    public func onChanged(_ action: @escaping (Value) -> Void) -> Self { self }
    /// The same gesture.
    public func onEnded(_ action: @escaping (Value) -> Void) -> Self { self }
    /// The same gesture.
    public func updating<S>(_ state: GestureState<S>, body: @escaping (Value, inout S, inout Transaction) -> Void)
        -> Self
    { self }
    /// Two gestures as one.
    public func simultaneously(with other: some Gesture) -> AnyGesture<Void> { AnyGesture() }
    /// Two gestures as one.
    public func sequenced(before other: some Gesture) -> AnyGesture<Void> { AnyGesture() }
    /// Two gestures as one.
    public func exclusively(before other: some Gesture) -> AnyGesture<Void> { AnyGesture() }
}

extension View {
    /// Does nothing.
    public func gesture(_ gesture: (some Gesture)?, isEnabled: Bool = true) -> some View { self }
    /// Does nothing.
    public func simultaneousGesture(_ gesture: some Gesture, isEnabled: Bool = true) -> some View { self }
    /// Does nothing.
    public func highPriorityGesture(_ gesture: some Gesture, isEnabled: Bool = true) -> some View { self }
    /// Does nothing.
    public func onTapGesture(count: Int = 1, perform action: @escaping () -> Void) -> some View { self }
    /// Does nothing.
    @_disfavoredOverload
    public func onTapGesture(
        count: Int = 1, coordinateSpace: CoordinateSpace = .local, perform action: @escaping (CGPoint) -> Void
    ) -> some View { self }
    /// Does nothing.
    public func onLongPressGesture(
        minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, perform action: @escaping () -> Void,
        onPressingChanged: ((Bool) -> Void)? = nil
    ) -> some View { self }
    /// Does nothing.
    public func onHover(perform action: @escaping (Bool) -> Void) -> some View { self }
    /// Does nothing.
    public func allowsHitTesting(_ enabled: Bool) -> some View { self }
    /// Does nothing.
    public func contentShape(_ shape: some Shape, eoFill: Bool = false) -> some View { self }
    /// Does nothing.
    public func focusable(_ isFocusable: Bool = true) -> some View { self }
    /// Does nothing.
    public func focused(_ condition: Binding<Bool>) -> some View { self }
    /// Does nothing.
    public func focused<Value: Hashable>(_ binding: Binding<Value>, equals value: Value) -> some View { self }
    /// Does nothing.
    public func onSubmit(_ action: @escaping () -> Void) -> some View { self }
}
