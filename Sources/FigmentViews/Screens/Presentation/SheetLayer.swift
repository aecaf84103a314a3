/// The content of a sheet or a cover, and what that asks of its presentation.
@MainActor struct PresentedScreen {
    let content: Node
    let options: PresentationOptions
    private let isSheet: Bool

    init(_ view: some View, isSheet: Bool, in context: _BuildContext) {
        var inner = context
        inner.environment.isInSheet = isSheet
        inner.environment.isElevated = isSheet
        let preferences = inner.collect(Preference<PresentationOptions>.self)
        content = inner.contentBetweenBars(view)
        options = preferences.applied(to: PresentationOptions())
        self.isSheet = isSheet
    }

    /// Documented: where there is little width a popover becomes a sheet, unless it says otherwise.
    func staysPopover(in environment: EnvironmentValues) -> Bool {
        environment.horizontalSizeClass == .regular || options.adaptation == .popover
            || options.adaptation == PresentationAdaptation.none
    }

    /// The content on its background, filling what it is offered.
    func view(safeAreaInsets: EdgeInsets) -> some View {
        Primitive { context, list in
            let kind: NodeKind = isSheet ? "Sheet" : "FullScreenCover"
            list.append(
                ScreenNode(
                    kind,
                    content: content,
                    background: nil,
                    in: context.node,
                    contentInsets: { _ in safeAreaInsets }
                )
            )
        }
        .background { options.background ?? AnyView(Color(.systemBackground)) }
        .environment(\.isElevated, isSheet)
    }
}

/// A sheet over the screen that presents it.
struct SheetLayer: View {
    let presenter: BuiltView
    let sheet: PresentedScreen
    let safeAreaInsets: EdgeInsets

    @Environment(\.self) private var environment: EnvironmentValues

    /// Recorded: how far a shrunken presenter is from each side and above the sheet, and its
    /// dimming.
    private static let presenterMargin: CGFloat = 16
    private static let presenterPeep: CGFloat = 10
    private static let presenterDimming: Color = Color(
        light: 0x000000,
        dark: 0xFFFFFF,
        opacity: (0.12, 0.08)
    )
    /// Recorded: the share of the large sheet's height above the safe bottom that a medium one has.
    private static let mediumShare: CGFloat = 0.56
    /// An estimate of the sheet in the middle of an iPad.
    private static let padSize: CGSize = CGSize(width: 580, height: 640)

    private var metrics: SheetMetrics { environment.look.sheet(safeTop: safeAreaInsets.top) }
    private var isOnPad: Bool { environment.isOnPad }
    private var fillsScreen: Bool { environment.verticalSizeClass == .compact }

    private var shrinksPresenter: Bool {
        metrics.shrinksPresenter && sheet.options.detent == .large && !isOnPad && !fillsScreen
    }

    var body: some View {
        dimmedPresenter
            .overlay {
                GeometryReader { screen in
                    card(on: screen.size)
                        .frame(
                            width: screen.size.width,
                            height: screen.size.height,
                            alignment: isOnPad ? .center : .bottom
                        )
                }
            }
            .clipped()
    }

    @ViewBuilder private var dimmedPresenter: some View {
        if shrinksPresenter {
            let top = metrics.top - Self.presenterPeep
            let margins = 2 * Self.presenterMargin
            presenter.overlay(Self.presenterDimming)
                .clipShape(RoundedRectangle(cornerRadius: metrics.cornerRadius))
                .visualEffect { content, screen in
                    let scale = max(0, 1 - margins / max(screen.size.width, 1))
                    return content.scaleEffect(scale, anchor: .top).offset(y: top)
                }
                .background { Color.black }
                .preferring(\StatusBarOptions.colorScheme, .dark)
        } else {
            presenter.overlay(sheet.options.dimsPresenter ? Color.dimming : nil)
        }
    }

    @ViewBuilder private func card(on screen: CGSize) -> some View {
        let radius = sheet.options.cornerRadius ?? metrics.cornerRadius
        if isOnPad {
            sheet.view(safeAreaInsets: EdgeInsets())
                .frame(maxWidth: Self.padSize.width, maxHeight: Self.padSize.height)
                .clipShape(RoundedRectangle(cornerRadius: radius))
        } else if fillsScreen {
            sheet.view(safeAreaInsets: safeAreaInsets)
        } else {
            // A short sheet may float: it is laid out at full width, and then scaled.
            let margin = sheet.options.detent == .large ? 0 : metrics.floatingMargin
            let bottomRadius = margin > 0 ? radius : 0
            sheet.view(
                safeAreaInsets: EdgeInsets(
                    top: 0,
                    leading: 0,
                    bottom: safeAreaInsets.bottom,
                    trailing: 0
                )
            )
            .overlay(alignment: .top) { grabber }
            .frame(height: height(on: screen))
            .clipShape(
                UnevenRoundedRectangle(
                    topLeadingRadius: radius,
                    bottomLeadingRadius: bottomRadius,
                    bottomTrailingRadius: bottomRadius,
                    topTrailingRadius: radius
                )
            )
            .scaleEffect(1 - 2 * margin / max(screen.width, 1), anchor: .bottom)
            .offset(y: -margin)
        }
    }

    private func height(on screen: CGSize) -> CGFloat {
        let largest = max(0, screen.height - metrics.top - safeAreaInsets.bottom)
        let wanted: CGFloat =
            switch sheet.options.detent {
            case .large: largest
            case .medium: largest * Self.mediumShare
            case .fraction(let fraction): largest * fraction
            case .height(let height): height
            }
        let finite = environment.finite(wanted, "the sheet's detent", else: largest)
        return min(max(0, finite), largest) + safeAreaInsets.bottom
    }

    @ViewBuilder private var grabber: some View {
        if sheet.options.showsGrabber {
            Capsule().fill(Color(.tertiaryLabel)).frame(width: 36, height: 5).padding(.top, 5)
        }
    }
}
