/// What the modifiers around a list ask of it.
struct ListOptions: EnvironmentKey {
    var style: _ListStyleName = .insetGrouped
    var hidesBackground: Bool = false
    var rowSpacing: CGFloat?
    var sectionSpacing: ListSectionSpacing = .default
    var minimumRowHeight: CGFloat?
    var minimumHeaderHeight: CGFloat?
    var headerProminence: Prominence = .standard
    var itemTint: ListItemTint?
    var badgeProminence: BadgeProminence = .standard
    var hidesLinkChevrons: Bool = false

    static var defaultValue: ListOptions { ListOptions() }
}

/// What a navigation stack tells the lists inside it. It learns its title only by building them, so
/// it hands them this first and fills it in before layout.
package final class ListTopEdge {
    /// Whether a large title or a search field lies above. A list that starts right under one has
    /// no room of its own at its top.
    package var isUnderLargeTitle: Bool = false

    package init() {}
}

extension EnvironmentValues {
    /// That of the nearest navigation stack.
    package var listTopEdge: ListTopEdge? {
        get { self[ListTopEdge.self] }
        set { self[ListTopEdge.self] = newValue }
    }

    /// The least height of a list's rows: by default 44, or 52 in the look of iOS 26.
    public var defaultMinListRowHeight: CGFloat {
        get {
            self[ListOptions.self].minimumRowHeight
                ?? look.listMetrics(for: .plain, pixel: pixelLength).minimumRowHeight
        }
        set { self[ListOptions.self].minimumRowHeight = newValue }
    }

    /// The least height of a list's headers, or `nil` to leave it to their content.
    public var defaultMinListHeaderHeight: CGFloat? {
        get { self[ListOptions.self].minimumHeaderHeight }
        set { self[ListOptions.self].minimumHeaderHeight = newValue }
    }

    /// How much a list's headers stand out.
    public var headerProminence: Prominence {
        get { self[ListOptions.self].headerProminence }
        set { self[ListOptions.self].headerProminence = newValue }
    }

    /// How much a row's badge stands out.
    public var badgeProminence: BadgeProminence {
        get { self[ListOptions.self].badgeProminence }
        set { self[ListOptions.self].badgeProminence = newValue }
    }
}

/// How much a header stands out.
public enum Prominence: Hashable, Sendable {
    /// Small and grey.
    case standard
    /// A bold title in the primary colour.
    case increased
}

/// How much a badge stands out.
public enum BadgeProminence: Hashable, Sendable {
    /// Grey text.
    case decreased, standard
    /// White text on a red capsule.
    case increased
}

/// The gap between the cards of two sections.
public struct ListSectionSpacing: Sendable {
    let length: CGFloat?

    /// The style's own.
    public static let `default`: ListSectionSpacing = ListSectionSpacing(length: nil)
    /// A gap of 12 points.
    public static let compact: ListSectionSpacing = ListSectionSpacing(length: 12)

    /// A gap of so many points.
    public static func custom(_ spacing: CGFloat) -> ListSectionSpacing {
        ListSectionSpacing(length: spacing)
    }
}

/// The colour of the icons of the labels in a list.
public struct ListItemTint: Sendable {
    let color: Color

    /// Always this colour.
    public static func fixed(_ tint: Color) -> ListItemTint { ListItemTint(color: tint) }
    /// This colour, since iOS has no setting that would override it.
    public static func preferred(_ tint: Color) -> ListItemTint { ListItemTint(color: tint) }
    /// Grey.
    public static var monochrome: ListItemTint { ListItemTint(color: .secondary) }
}

extension View {
    /// Shows or hides what is behind the cards of the lists and forms inside.
    public func scrollContentBackground(_ visibility: Visibility) -> some View {
        environment(\.hidesScrollContentBackground, visibility == .hidden)
    }

    /// Puts a gap between the rows of a list, which makes a card of each.
    public func listRowSpacing(_ spacing: CGFloat?) -> some View {
        adjusting { $0.environment[ListOptions.self].rowSpacing = spacing }
    }

    /// Sets the gap between sections, on a list or on one section.
    public func listSectionSpacing(_ spacing: ListSectionSpacing) -> some View {
        trait(SectionSpacingTrait.self, spacing)
            .adjusting { $0.environment[ListOptions.self].sectionSpacing = spacing }
    }

    /// Sets the gap between sections in points, on a list or on one section.
    public func listSectionSpacing(_ spacing: CGFloat) -> some View {
        listSectionSpacing(.custom(spacing))
    }

    /// Says how much headers stand out, on a list or on one section.
    public func headerProminence(_ prominence: Prominence) -> some View {
        trait(HeaderProminenceTrait.self, prominence).environment(\.headerProminence, prominence)
    }

    /// Says how much badges stand out, on a list or on one row.
    public func badgeProminence(_ prominence: BadgeProminence) -> some View {
        trait(BadgeProminenceTrait.self, prominence).environment(\.badgeProminence, prominence)
    }

    /// Shows or hides the chevrons of the links in a list.
    public func navigationLinkIndicatorVisibility(_ visibility: Visibility) -> some View {
        adjusting { $0.environment[ListOptions.self].hidesLinkChevrons = visibility == .hidden }
    }

    /// Colours the icons of the labels in a list.
    public func listItemTint(_ tint: ListItemTint?) -> some View {
        adjusting { $0.environment[ListOptions.self].itemTint = tint }
    }

    /// Colours the icons of the labels in a list.
    public func listItemTint(_ tint: Color?) -> some View {
        listItemTint(tint.map(ListItemTint.fixed))
    }
}

extension EnvironmentValues {
    /// Whether lists, forms and text editors leave out their background.
    package var hidesScrollContentBackground: Bool {
        get { self[ListOptions.self].hidesBackground }
        set { self[ListOptions.self].hidesBackground = newValue }
    }
}

// A list needs these before it builds a row, so on a section or a row they travel as traits too.

enum SectionSpacingTrait: LayoutValueKey {
    static var defaultValue: ListSectionSpacing? { nil }
}

enum HeaderProminenceTrait: LayoutValueKey {
    static var defaultValue: Prominence? { nil }
}

enum BadgeProminenceTrait: LayoutValueKey {
    static var defaultValue: BadgeProminence? { nil }
}
