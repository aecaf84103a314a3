/// An upright screen, which several models may share. Lengths are in points.
struct DeviceDisplay: Hashable, Sendable {
    /// What surrounds the screen, or cuts into it.
    enum Outline: Sendable {
        case homeButton, notch, island, pad
    }

    let width: CGFloat
    let height: CGFloat
    var scale: CGFloat = 3
    /// The room that an upright phone keeps for its status bar and camera.
    let topInset: CGFloat
    let cornerRadius: CGFloat
    let shape: Outline

    /// The room that an upright phone keeps for its home indicator.
    static let homeIndicatorInset: CGFloat = 34

    var size: CGSize { CGSize(width: width, height: height) }

    static func pad(width: CGFloat, height: CGFloat) -> Self {
        Self(width: width, height: height, scale: 2, topInset: 0, cornerRadius: 18, shape: .pad)
    }
}

// Sizes and insets are those of Apple's simulators. The iPhone Air's corner is an estimate.
extension DeviceDisplay {
    static let iPhoneSE1: Self = Self(
        width: 320,
        height: 568,
        scale: 2,
        topInset: 20,
        cornerRadius: 0,
        shape: .homeButton
    )
    static let iPhoneSE3: Self = Self(
        width: 375,
        height: 667,
        scale: 2,
        topInset: 20,
        cornerRadius: 0,
        shape: .homeButton
    )
    static let iPhone8Plus: Self = Self(
        width: 414,
        height: 736,
        topInset: 20,
        cornerRadius: 0,
        shape: .homeButton
    )
    static let iPhone11Pro: Self = Self(
        width: 375,
        height: 812,
        topInset: 44,
        cornerRadius: 39,
        shape: .notch
    )
    static let iPhone11: Self = Self(
        width: 414,
        height: 896,
        scale: 2,
        topInset: 48,
        cornerRadius: 41.5,
        shape: .notch
    )
    static let iPhone11ProMax: Self = Self(
        width: 414,
        height: 896,
        topInset: 44,
        cornerRadius: 39,
        shape: .notch
    )
    static let iPhone13Mini: Self = Self(
        width: 375,
        height: 812,
        topInset: 50,
        cornerRadius: 44,
        shape: .notch
    )
    static let iPhone14: Self = Self(
        width: 390,
        height: 844,
        topInset: 47,
        cornerRadius: 142 / 3,
        shape: .notch
    )
    static let iPhone13ProMax: Self = Self(
        width: 428,
        height: 926,
        topInset: 47,
        cornerRadius: 160 / 3,
        shape: .notch
    )
    static let iPhone16: Self = Self(
        width: 393,
        height: 852,
        topInset: 59,
        cornerRadius: 55,
        shape: .island
    )
    static let iPhone16Plus: Self = Self(
        width: 430,
        height: 932,
        topInset: 59,
        cornerRadius: 55,
        shape: .island
    )
    static let iPhone16Pro: Self = Self(
        width: 402,
        height: 874,
        topInset: 62,
        cornerRadius: 62,
        shape: .island
    )
    static let iPhone16ProMax: Self = Self(
        width: 440,
        height: 956,
        topInset: 62,
        cornerRadius: 62,
        shape: .island
    )
    static let iPhoneAir: Self = Self(
        width: 420,
        height: 912,
        topInset: 68,
        cornerRadius: 62,
        shape: .island
    )
}

extension EnvironmentValues {
    /// Whether the figure is drawn on an iPad.
    var isOnPad: Bool { device?.idiom == .pad }
}
