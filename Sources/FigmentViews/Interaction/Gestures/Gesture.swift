/// Something that a finger could do. Nobody touches a picture, so no gesture's closures are ever
/// called.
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

extension Gesture {
    /// The same gesture.
    public func onChanged(_ action: @escaping (Value) -> Void) -> Self { self }
    /// The same gesture.
    public func onEnded(_ action: @escaping (Value) -> Void) -> Self { self }
    /// The same gesture.
    public func updating<S>(
        _ state: GestureState<S>,
        body: @escaping (Value, inout S, inout Transaction) -> Void
    )
        -> Self
    { self }
    /// The gesture with another value.
    public func map<T>(_ body: @escaping (Value) -> T) -> AnyGesture<T> { AnyGesture() }
}

/// Whose gestures would be heard.
public struct GestureMask: OptionSet, Sendable {
    /// One bit for each member.
    public let rawValue: UInt32
    /// Makes a set from its bits.
    public init(rawValue: UInt32) { self.rawValue = rawValue }
    /// Nobody's, or everybody's.
    public static let none: Self = Self(rawValue: 0), all: Self = Self(rawValue: 3)
    /// The added gesture's, or those of the views inside.
    public static let gesture: Self = Self(rawValue: 1), subviews: Self = Self(rawValue: 2)
}

extension View {
    /// Does nothing.
    public func gesture(_ gesture: (some Gesture)?, including mask: GestureMask = .all) -> some View
    { self }
    /// Does nothing.
    public func gesture(_ gesture: some Gesture, isEnabled: Bool) -> some View { self }
    /// Does nothing.
    public func gesture(_ gesture: some Gesture, name: String, isEnabled: Bool = true) -> some View
    { self }
    /// Does nothing.
    public func simultaneousGesture(
        _ gesture: (some Gesture)?,
        including mask: GestureMask = .all
    ) -> some View {
        self
    }
    /// Does nothing.
    public func simultaneousGesture(_ gesture: some Gesture, isEnabled: Bool) -> some View { self }
    /// Does nothing.
    public func simultaneousGesture(
        _ gesture: some Gesture,
        name: String,
        isEnabled: Bool = true
    ) -> some View { self }
    /// Does nothing.
    public func highPriorityGesture(
        _ gesture: (some Gesture)?,
        including mask: GestureMask = .all
    ) -> some View {
        self
    }
    /// Does nothing.
    public func highPriorityGesture(_ gesture: some Gesture, isEnabled: Bool) -> some View { self }
    /// Does nothing.
    public func highPriorityGesture(
        _ gesture: some Gesture,
        name: String,
        isEnabled: Bool = true
    ) -> some View { self }
    /// Does nothing.
    public func onTapGesture(count: Int = 1, perform action: @escaping () -> Void) -> some View {
        self
    }
    /// Does nothing.
    @_disfavoredOverload
    public func onTapGesture(
        count: Int = 1,
        coordinateSpace: CoordinateSpace = .local,
        perform action: @escaping (CGPoint) -> Void
    ) -> some View { self }
    /// Does nothing.
    public func onLongPressGesture(
        minimumDuration: Double = 0.5,
        maximumDistance: CGFloat = 10,
        perform action: @escaping () -> Void,
        onPressingChanged: ((Bool) -> Void)? = nil
    ) -> some View { self }
    /// Does nothing.
    @_disfavoredOverload
    public func onLongPressGesture(
        minimumDuration: Double = 0.5,
        maximumDistance: CGFloat = 10,
        pressing: ((Bool) -> Void)?,
        perform action: @escaping () -> Void
    ) -> some View { self }
    /// Does nothing.
    public func defersSystemGestures(on edges: Edge.Set) -> some View { self }
}
