/// A height at which a sheet rests.
public enum PresentationDetent: Hashable, Sendable {
    case medium, large
    case fraction(CGFloat)
    case height(CGFloat)

    /// Its share of a phone's height, near enough to put detents in order.
    fileprivate var approximateShare: CGFloat {
        switch self {
        case .medium: 0.5
        case .large: .infinity
        case .fraction(let fraction): fraction
        case .height(let height): height / Device.standard.size.height
        }
    }
}

/// What a presentation becomes where there is little room.
public enum PresentationAdaptation: Sendable {
    case automatic, none, popover, sheet, fullScreenCover
}

/// Whether the screen behind a sheet takes touches. While it does, it is not dimmed.
public enum PresentationBackgroundInteraction: Hashable, Sendable {
    case automatic, enabled, disabled
    case _enabledUpThrough(PresentationDetent)

    /// It does, while the sheet is no higher than a detent.
    public static func enabled(upThrough detent: PresentationDetent) -> Self {
        ._enabledUpThrough(detent)
    }
}

/// What a swipe in a sheet does first.
public enum PresentationContentInteraction: Sendable {
    case automatic, resizes, scrolls
}

/// All that a sheet's content has asked of it.
struct PresentationOptions {
    var detents: Set<PresentationDetent>?
    var selectedDetent: PresentationDetent?
    var dragIndicator: Visibility?
    var cornerRadius: CGFloat?
    var background: AnyView?
    var adaptation: PresentationAdaptation?
    var backgroundInteraction: PresentationBackgroundInteraction?

    /// Documented: a sheet opens at its smallest detent, unless one is selected.
    var detent: PresentationDetent {
        selectedDetent ?? detents?.min { $0.approximateShare < $1.approximateShare } ?? .large
    }

    /// Documented: the screen behind is dimmed unless it takes touches.
    var dimsPresenter: Bool {
        switch backgroundInteraction {
        case .enabled: false
        case ._enabledUpThrough(let highest): detent.approximateShare > highest.approximateShare
        case .automatic, .disabled, nil: true
        }
    }

    /// Left to itself, a sheet has a grabber if it can be resized.
    var showsGrabber: Bool {
        switch dragIndicator {
        case .visible: true
        case .hidden: false
        case .automatic, nil: (detents?.count ?? 0) > 1
        }
    }
}

extension View {
    /// Sets the heights at which the sheet can rest.
    public func presentationDetents(_ detents: Set<PresentationDetent>) -> some View {
        preferring(\PresentationOptions.detents, detents)
    }

    /// Sets the heights at which the sheet can rest, and the one at which it does.
    public func presentationDetents(
        _ detents: Set<PresentationDetent>,
        selection: Binding<PresentationDetent>
    ) -> some View {
        presentationDetents(detents)
            .preferring(\PresentationOptions.selectedDetent, selection.wrappedValue)
    }

    /// Shows or hides the grabber at the top of the sheet.
    public func presentationDragIndicator(_ visibility: Visibility) -> some View {
        preferring(\PresentationOptions.dragIndicator, visibility)
    }

    /// Sets the radius of the sheet's corners.
    public func presentationCornerRadius(_ cornerRadius: CGFloat?) -> some View {
        marking { _, context in
            guard let cornerRadius else { return }
            let radius = context.environment.finite(cornerRadius, "the sheet's corner radius")
            context.prefer(\PresentationOptions.cornerRadius, radius)
        }
    }

    /// Fills the sheet or the cover with a style.
    public func presentationBackground(_ style: some ShapeStyle) -> some View {
        preferring(\PresentationOptions.background, AnyView(Rectangle().fill(style)))
    }

    /// Puts a view behind the content of the sheet or the cover, in place of its background.
    public func presentationBackground(
        alignment: Alignment = .center,
        @ViewBuilder content: () -> some View
    ) -> some View {
        preferring(
            \PresentationOptions.background,
            AnyView(Color.clear.overlay(alignment: alignment, content: content))
        )
    }

    /// Says whether a popover stays one on a phone.
    public func presentationCompactAdaptation(_ adaptation: PresentationAdaptation) -> some View {
        preferring(\PresentationOptions.adaptation, adaptation)
    }

    /// Says what a popover becomes where there is little width, and where there is little height.
    public func presentationCompactAdaptation(
        horizontal horizontalAdaptation: PresentationAdaptation,
        vertical verticalAdaptation: PresentationAdaptation
    ) -> some View {
        marking { _, context in
            let isLow = context.environment.verticalSizeClass == .compact
            let adaptation = isLow ? verticalAdaptation : horizontalAdaptation
            context.prefer(\PresentationOptions.adaptation, adaptation)
        }
    }

    /// Says whether the screen behind a sheet takes touches, and so is not dimmed.
    public func presentationBackgroundInteraction(
        _ interaction: PresentationBackgroundInteraction
    ) -> some View {
        preferring(\PresentationOptions.backgroundInteraction, interaction)
    }

    /// Does nothing: nobody swipes a picture.
    public func presentationContentInteraction(
        _ behavior: PresentationContentInteraction
    ) -> some View { self }

    /// Does nothing: nobody swipes a picture.
    public func interactiveDismissDisabled(_ isDisabled: Bool = true) -> some View { self }
}
