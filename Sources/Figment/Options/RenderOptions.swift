@_exported import FigmentAnnotations
@_exported import FigmentViews

/// Everything but the view that decides a picture.
///
/// The command, `ImageRenderer` and `assertSnapshot` all draw from these, so each default and each
/// check exists once. A setting of the command overrides the property of the same name.
///
///     let german = RenderOptions {
///         $0.locale = Locale(identifier: "de_DE")
///         $0.typeSize = .accessibility3
///     }
public struct RenderOptions: Equatable, Sendable {
    /// The size offered to the view, in points, in place of any ``device``. A `nil` side asks for
    /// the view's ideal length. With neither, the view's traits decide, or else it is
    /// ``phoneSize``.
    public var size: ProposedViewSize? {
        get {
            guard case .size(let size) = space else { return nil }
            return size
        }
        set { space = newValue.map(FigureSpace.size) ?? space?.device.map(FigureSpace.device) }
    }
    /// The device whose whole screen is the picture, in place of any ``size``.
    public var device: Device? {
        get { space?.device.map(Device.init(model:)) }
        set { space = newValue.map { .device($0.model) } ?? size.map(FigureSpace.size) }
    }
    /// Whether a device is drawn with a frame, a status bar and a home indicator.
    public var bezel: Bool = false
    /// Pixels to the point. Without a scale, it is that of the device, or else ``defaultScale``.
    public var scale: CGFloat?
    /// Light or dark. Without one, the view's `preferredColorScheme` decides, or else it is light.
    public var appearance: ColorScheme?
    /// The colour behind the view, or `nil` for none.
    public var background: Color?
    /// Room around the view, in which shadows and overflow show.
    public var margin: Margin = .points(0)
    /// The locale of translations and formats.
    public var locale: Locale = RenderOptions.defaultLocale
    /// The direction of the layout. Without one, it is that of the locale's language.
    public var direction: LayoutDirection?
    /// The reader's preferred size of text.
    public var typeSize: DynamicTypeSize = .large
    /// The time zone in which dates are shown.
    public var timeZone: TimeZone = .gmt
    /// The instant at which the figure's clock stands, or `nil` for the real clock.
    public var now: Date?
    /// What random numbers and new UUIDs are derived from, or `nil` for real chance. A snapshot
    /// without a seed uses its own name.
    public var seed: String?
    /// The release of iOS whose colours and controls are drawn.
    public var palette: Palette = .ios18
    /// The faults of layout that earn a warning.
    public var lint: Set<Lint> = []
    /// What is drawn over the view to explain its layout.
    public var annotations: AnnotationKinds = []
    /// The names of the only guides that `annotations` draws, such as `top` or `UpperThird`.
    /// Without them it draws all that explain something.
    public var guides: [String]?
    /// The folders and asset catalogs in which `Image("name")` and `Color("name")` look.
    public var assets: [String] = []
    /// Folders of font files, searched before the default fonts.
    public var fonts: [String] = []

    /// Whether tasks and queued blocks run before the picture is taken. Only a worker can run them.
    package var runsTasks: Bool = true
    /// Whether code that could not be compiled is drawn as a labelled box.
    package var placeholders: Bool = false
    /// The folder that stands for the figure's main bundle.
    package var bundle: String?
    /// The name of the accent colour in the asset catalogs, if it is not the usual one.
    package var accentColorName: String?

    /// Whether annotations add a fixed width, so that a page shows a row of pictures at one scale.
    package var reservesLabelRoom: Bool = false
    /// The side that one step of a sweep offers in place of the usual one.
    package var sweptSize: ProposedViewSize = .unspecified

    /// The size or the device, whichever was given last.
    package internal(set) var space: FigureSpace?
    /// What applies when neither `space` nor a trait of the view gives one.
    var fallback: FigureSpace = .size(RenderOptions.phoneSize)
    /// What applies when neither `appearance` nor a trait of the view gives an appearance.
    var fallbackAppearance: ColorScheme = .light
    /// Whether any positive scale will do, as SwiftUI's `ImageRenderer` has it.
    var allowsAnyScale: Bool = false

    /// The default options.
    public init() {}

    /// The default options, with the changes that `configure` makes.
    public init(_ configure: (inout RenderOptions) -> Void) {
        configure(&self)
    }
}

extension RenderOptions {
    /// What an upright iPhone 16 offers inside its safe area.
    public static let phoneSize: ProposedViewSize = ProposedViewSize(width: 393, height: 759)
    /// The scale of a picture for which none is given.
    public static let defaultScale: CGFloat = 2
    /// The colour that is white when light and black when dark.
    public static let systemBackground: Color = Color(.systemBackground)

    package static let defaultLocale: Locale = Locale(identifier: "en_US")

    /// Asking a locale anything else loads its data, which most figures never need.
    var hasDefaultLocale: Bool { locale == Self.defaultLocale }
}
