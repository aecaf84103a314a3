/// The accessibility settings, all of which are off, as on a new phone.
public enum UIAccessibility {
    /// What an assistive technology can be told.
    public enum Notification: Sendable {
        case announcement, layoutChanged, screenChanged, pageScrolled
    }

    /// Always false.
    public static let isVoiceOverRunning: Bool = false
    /// Always false.
    public static let isBoldTextEnabled: Bool = false
    /// Always false.
    public static let isReduceMotionEnabled: Bool = false
    /// Always false.
    public static let isReduceTransparencyEnabled: Bool = false
    /// Always false.
    public static let isInvertColorsEnabled: Bool = false
    /// Always false.
    public static let isDarkerSystemColorsEnabled: Bool = false
    /// Always false.
    public static let isGrayscaleEnabled: Bool = false
    /// Always false.
    public static let isSwitchControlRunning: Bool = false
    /// Always false.
    public static let isOnOffSwitchLabelsEnabled: Bool = false
    /// Always false.
    public static let shouldDifferentiateWithoutColor: Bool = false
    /// Always false.
    public static let buttonShapesEnabled: Bool = false

    /// Does nothing, since nobody is listening.
    public static func post(notification: Notification, argument: Any?) {}
}

/// What SwiftUI code tells assistive technologies.
public enum AccessibilityNotification {
    /// Words to be spoken.
    public struct Announcement: Sendable {
        /// Says what to speak.
        public init(_ announcement: String) {}

        /// Does nothing, since nobody is listening.
        public func post() {}
    }
}
