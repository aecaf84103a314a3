/// Which parts of its geometry a view would take from another.
public struct MatchedGeometryProperties: OptionSet, Sendable {
    /// One bit for each part.
    public let rawValue: UInt32
    /// Makes a set from its bits.
    public init(rawValue: UInt32) { self.rawValue = rawValue }
    /// One part, or both.
    public static let position: Self = Self(rawValue: 1), size: Self = Self(rawValue: 2),
        frame: Self = Self(rawValue: 3)
}

/// How the source of a zoom looks.
public protocol MatchedTransitionSourceConfiguration: Sendable {}

/// The look of a source that nothing has changed.
public struct EmptyMatchedTransitionSourceConfiguration: MatchedTransitionSourceConfiguration {}

extension MatchedTransitionSourceConfiguration {
    /// Would put a colour behind the source.
    public func background(_ style: Color) -> some MatchedTransitionSourceConfiguration { self }

    /// Would round the source's corners.
    public func clipShape(_ shape: RoundedRectangle) -> some MatchedTransitionSourceConfiguration {
        self
    }

    /// Would give the source a shadow.
    public func shadow(
        color: Color = .black,
        radius: CGFloat,
        x: CGFloat = 0,
        y: CGFloat = 0
    ) -> some MatchedTransitionSourceConfiguration { self }
}

extension View {
    /// Does nothing for a source, which keeps its own place. Following another view is not
    /// supported.
    public func matchedGeometryEffect(
        id: some Hashable,
        in namespace: Namespace.ID,
        properties: MatchedGeometryProperties = .frame,
        anchor: UnitPoint = .center,
        isSource: Bool = true
    ) -> some View {
        adjusting { context in
            if !isSource {
                context.fail("Figment does not support matchedGeometryEffect with isSource: false")
            }
        }
    }

    /// Does nothing.
    public func matchedTransitionSource(id: some Hashable, in namespace: Namespace.ID) -> some View
    { self }

    /// The source keeps its own look, and a note says so.
    public func matchedTransitionSource(
        id: some Hashable,
        in namespace: Namespace.ID,
        configuration: (EmptyMatchedTransitionSourceConfiguration) ->
            some MatchedTransitionSourceConfiguration
    ) -> some View {
        noting("Figment does not apply the configuration of a transition's source")
    }

    /// Does nothing.
    public func geometryGroup() -> some View { self }
}
