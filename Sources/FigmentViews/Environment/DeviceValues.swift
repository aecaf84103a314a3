/// How much room a device has along one axis.
public enum UserInterfaceSizeClass: Sendable {
    case compact, regular
}

/// How strongly colours stand apart. Figment's system colours are the same under both.
public enum ColorSchemeContrast: CaseIterable, Sendable {
    case standard, increased
}

/// Whether an app is in use.
public enum ScenePhase: Comparable, Sendable {
    case background, inactive, active
}

/// An upright iPhone with no accessibility settings, for views that ask.
private struct Device: EnvironmentKey {
    var horizontalSizeClass: UserInterfaceSizeClass? = .compact
    var verticalSizeClass: UserInterfaceSizeClass? = .regular
    var scenePhase: ScenePhase = .active

    static let defaultValue: Device = Device()
}

extension EnvironmentValues {
    /// By default compact, as on an upright iPhone.
    public var horizontalSizeClass: UserInterfaceSizeClass? {
        get { self[Device.self].horizontalSizeClass }
        set { self[Device.self].horizontalSizeClass = newValue }
    }

    /// By default regular, as on an upright iPhone.
    public var verticalSizeClass: UserInterfaceSizeClass? {
        get { self[Device.self].verticalSizeClass }
        set { self[Device.self].verticalSizeClass = newValue }
    }

    /// By default active.
    public var scenePhase: ScenePhase {
        get { self[Device.self].scenePhase }
        set { self[Device.self].scenePhase = newValue }
    }

    /// Always standard.
    public var colorSchemeContrast: ColorSchemeContrast { .standard }
    /// Always false.
    public var accessibilityReduceMotion: Bool { false }
    /// Always false.
    public var accessibilityReduceTransparency: Bool { false }
    /// Always false.
    public var accessibilityDifferentiateWithoutColor: Bool { false }
    /// Always false.
    public var accessibilityVoiceOverEnabled: Bool { false }
    /// Always false.
    public var accessibilityEnabled: Bool { false }
    /// Always false.
    public var accessibilityInvertColors: Bool { false }
    /// Always false.
    public var accessibilityShowButtonShapes: Bool { false }
    /// Always false.
    public var isFocused: Bool { false }
    /// Always false.
    public var isLuminanceReduced: Bool { false }
}

/// The screen of the iPhone whose safe area is the default `size`, for code that measures by it.
public struct UIScreen: Sendable {
    /// The only screen.
    public static let main: UIScreen = UIScreen()
    /// 393 by 852 points, whatever the figure's size.
    public let bounds: CGRect = CGRect(x: 0, y: 0, width: 393, height: 852)
    /// 3, whatever the figure's scale.
    public let scale: CGFloat = 3
}

/// The kind of a device.
public enum UIUserInterfaceIdiom: Sendable {
    case unspecified, phone, pad, tv, carPlay, mac, vision
}

/// The device, for code that asks what kind it is.
public struct UIDevice: Sendable {
    /// The only device.
    public static let current: UIDevice = UIDevice()
    /// A phone, whatever the figure's size.
    public let userInterfaceIdiom: UIUserInterfaceIdiom = .phone
}
