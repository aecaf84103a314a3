/// What a person is doing, for Handoff and search. It is never published.
public final class NSUserActivity {
    /// Its kind.
    public let activityType: String
    /// Its name.
    public var title: String?
    /// The page that shows the same thing.
    public var webpageURL: URL?
    /// What is needed to go on with it.
    public var userInfo: [AnyHashable: Any]?
    /// Whether another device could take it over.
    public var isEligibleForHandoff: Bool = true
    /// Whether search could find it.
    public var isEligibleForSearch: Bool = false

    /// Makes an activity.
    public init(activityType: String) {
        self.activityType = activityType
    }
}

// No other device or app takes part in a picture, so no closure here is ever called.

extension View {
    /// Advertises an activity.
    public func userActivity(
        _ activityType: String,
        isActive: Bool = true,
        _ update: @escaping (NSUserActivity) -> Void
    ) -> some View { self }

    /// Advertises an activity about an element.
    public func userActivity<P>(
        _ activityType: String,
        element: P?,
        _ update: @escaping (P, NSUserActivity) -> Void
    ) -> some View { self }

    /// Takes over an activity.
    public func onContinueUserActivity(
        _ activityType: String,
        perform action: @escaping (NSUserActivity) -> Void
    ) -> some View { self }

    /// Supplies what is dragged from a row.
    public func itemProvider(_ action: (() -> NSItemProvider?)?) -> some View { self }

    /// Names the document that a screen shows. That gives its title a menu, which earns a note.
    public func navigationDocument<Document: Transferable>(_ document: Document) -> some View {
        notingTitleMenu()
    }

    /// Names the document that a screen shows, with a preview for the menu of its title.
    public func navigationDocument<Document: Transferable>(
        _ document: Document,
        preview: SharePreview
    ) -> some View {
        notingTitleMenu()
    }
}
