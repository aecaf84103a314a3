// A picture gives no feedback, so all of these do nothing. `UIImpactFeedbackGenerator` is among the
// views, where programs already find it.

/// UIKit's maker of the taps that tell how something turned out.
public final class UINotificationFeedbackGenerator: Sendable {
    /// How it turned out.
    public enum FeedbackType: Int, Sendable {
        case success, warning, error
    }

    /// Makes a generator.
    public init() {}

    /// Would wake the motor.
    public func prepare() {}

    /// Would tap.
    public func notificationOccurred(_ notificationType: FeedbackType) {}
}

/// UIKit's maker of the tap that marks a new selection.
public final class UISelectionFeedbackGenerator: Sendable {
    /// Makes a generator.
    public init() {}

    /// Would wake the motor.
    public func prepare() {}

    /// Would tap.
    public func selectionChanged() {}
}

/// The number of one of the system's sounds.
public typealias SystemSoundID = UInt32

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The sound that is a vibration.
public let kSystemSoundID_Vibrate: SystemSoundID = 4095

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Would play a sound.
public func AudioServicesPlaySystemSound(_ inSystemSoundID: SystemSoundID) {}
