/// How a view would come and go. In a still picture it is there or it is not, so all transitions are alike.
public struct AnyTransition: Sendable {
    /// One of SwiftUI's transitions.
    public static let identity: Self = Self(), opacity: Self = Self(), scale: Self = Self(), slide: Self = Self()
    /// One of SwiftUI's transitions.
    public static let blurReplace: Self = Self()

    /// A transition.
    public static func scale(scale: CGFloat, anchor: UnitPoint = .center) -> Self { Self() }
    /// A transition.
    public static func move(edge: Edge) -> Self { Self() }
    /// A transition.
    public static func push(from edge: Edge) -> Self { Self() }
    /// A transition.
    public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> Self { Self() }
    /// A transition.
    public static func offset(_ offset: CGSize) -> Self { Self() }
    /// A transition.
    public static func asymmetric(insertion: Self, removal: Self) -> Self { Self() }
    /// A transition.
    public static func modifier<Modifier: ViewModifier>(active: Modifier, identity: Modifier) -> Self { Self() }
    /// The same transition.
    public func combined(with other: Self) -> Self { self }
    /// The same transition.
    public func animation(_ animation: Animation?) -> Self { self }
}

/// How a view's content would change.
public struct ContentTransition: Sendable {
    /// One of SwiftUI's transitions.
    public static let identity: Self = Self(), opacity: Self = Self(), interpolate: Self = Self()

    /// A transition of digits.
    public static func numericText(countsDown: Bool = false) -> Self { Self() }
    /// A transition of digits.
    public static func numericText(value: Double) -> Self { Self() }
}

/// Which parts of its geometry a view would take from another.
public enum MatchedGeometryProperties: Sendable {
    case position, size, frame
}

extension View {
    /// Does nothing for a source, which keeps its own place. Following another view is not supported.
    public func matchedGeometryEffect(
        id: some Hashable, in namespace: Namespace.ID, properties: MatchedGeometryProperties = .frame,
        anchor: UnitPoint = .center, isSource: Bool = true
    ) -> some View {
        unsupported("matchedGeometryEffect with isSource: false", if: !isSource)
    }

    /// Does nothing.
    public func transition(_ t: AnyTransition) -> some View { self }
    /// Does nothing.
    public func contentTransition(_ transition: ContentTransition) -> some View { self }
}
