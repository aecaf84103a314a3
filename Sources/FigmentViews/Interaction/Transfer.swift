/// A drag that is over a view.
public struct DropSession: Sendable {
    /// Its place in the view.
    public let location: CGPoint
    /// The size of the view.
    public let size: CGSize
    /// How many items it carries.
    public let itemsCount: Int
}

// Nothing is dragged, copied or pasted in a picture, so no closure here is ever called.

extension View {
    /// Lets the view be dragged.
    public func draggable<Payload>(_ payload: @autoclosure @escaping () -> Payload) -> some View {
        self
    }

    /// Lets the view be dragged, with a picture of its own.
    public func draggable<Payload>(
        _ payload: @autoclosure @escaping () -> Payload,
        @ViewBuilder preview: () -> some View
    ) -> some View { self }

    /// Takes what is dropped on the view.
    public func dropDestination<Payload>(
        for payloadType: Payload.Type = Payload.self,
        action: @escaping ([Payload], CGPoint) -> Bool,
        isTargeted: @escaping (Bool) -> Void = { _ in }
    ) -> some View { self }

    /// Takes what is dropped on the view, with the drag that brought it.
    @_disfavoredOverload
    public func dropDestination<Payload>(
        for type: Payload.Type = Payload.self,
        isEnabled: Bool = true,
        action: @escaping (_ items: [Payload], _ session: DropSession) -> Void
    ) -> some View { self }

    /// Says what the Copy command takes from the view.
    public func copyable<Payload>(_ payload: @autoclosure @escaping () -> [Payload]) -> some View {
        self
    }

    /// Says what the Cut command takes from the view.
    public func cuttable<Payload>(
        for payloadType: Payload.Type = Payload.self,
        action: @escaping () -> [Payload]
    ) -> some View { self }

    /// Takes what is pasted into the view.
    public func pasteDestination<Payload>(
        for payloadType: Payload.Type = Payload.self,
        action: @escaping ([Payload]) -> Void,
        validator: @escaping ([Payload]) -> [Payload] = { $0 }
    ) -> some View { self }
}
