/// The running app, which in a figure is always active and can open nothing.
@MainActor @preconcurrency public final class UIApplication {
    /// Whether an app is in use.
    public enum State: Sendable {
        case active, inactive, background
    }

    /// An option for opening an address.
    public struct OpenExternalURLOptionsKey: Hashable, Sendable {
        /// Opens the address only in an app.
        public static let universalLinksOnly: Self = Self()
    }

    /// A reason for which the app was launched.
    public struct LaunchOptionsKey: Hashable, Sendable {
        /// The address that it was asked to open.
        public static let url: Self = Self()
    }

    /// The only app.
    public static var shared: UIApplication { StandIns.current.application }

    /// The address of the app's page in Settings.
    public nonisolated static let openSettingsURLString: String = "app-settings:"

    /// Says that the app is in use. It is never posted.
    public nonisolated static let didBecomeActiveNotification: Notification.Name =
        Notification.Name("UIApplicationDidBecomeActiveNotification")
    /// Says that the app is about to be left. It is never posted.
    public nonisolated static let willResignActiveNotification: Notification.Name =
        Notification.Name("UIApplicationWillResignActiveNotification")
    /// Says that the app has been left. It is never posted.
    public nonisolated static let didEnterBackgroundNotification: Notification.Name =
        Notification.Name("UIApplicationDidEnterBackgroundNotification")
    /// Says that the app is coming back. It is never posted.
    public nonisolated static let willEnterForegroundNotification: Notification.Name =
        Notification.Name("UIApplicationWillEnterForegroundNotification")
    /// Says that the app is ending. It is never posted.
    public nonisolated static let willTerminateNotification: Notification.Name = Notification.Name(
        "UIApplicationWillTerminateNotification"
    )
    /// Says that memory is short. It is never posted.
    public nonisolated static let didReceiveMemoryWarningNotification: Notification.Name =
        Notification.Name("UIApplicationDidReceiveMemoryWarningNotification")
    /// Says that the date has changed. It is never posted.
    public nonisolated static let significantTimeChangeNotification: Notification.Name =
        Notification.Name("UIApplicationSignificantTimeChangeNotification")

    /// Always active.
    public let applicationState: State = .active
    /// Always `nil`, since the app has its primary icon.
    public let alternateIconName: String? = nil
    /// Always true, as on a phone.
    public let supportsAlternateIcons: Bool = true
    /// Whether the screen would stay on.
    public var isIdleTimerDisabled: Bool = false
    /// The number that would be on the app's icon.
    public var applicationIconBadgeNumber: Int = 0

    /// Does nothing, and never answers.
    public func open(
        _ url: URL,
        options: [OpenExternalURLOptionsKey: Any] = [:],
        completionHandler: ((Bool) -> Void)? = nil
    ) {}

    /// Does nothing, and never answers.
    public func setAlternateIconName(
        _ alternateIconName: String?,
        completionHandler: (((any Error)?) -> Void)? = nil
    ) {}

    /// Does nothing.
    public func setAlternateIconName(_ alternateIconName: String?) async throws {}

    /// Does nothing.
    public func registerForRemoteNotifications() {}
}

/// The names under which UIKit tells of the keyboard, which a figure never shows.
open class UIResponder: NSObject {
    /// Says that the keyboard is coming. It is never posted.
    public static let keyboardWillShowNotification: Notification.Name = Notification.Name(
        "UIKeyboardWillShowNotification"
    )
    /// Says that the keyboard has come. It is never posted.
    public static let keyboardDidShowNotification: Notification.Name = Notification.Name(
        "UIKeyboardDidShowNotification"
    )
    /// Says that the keyboard is going. It is never posted.
    public static let keyboardWillHideNotification: Notification.Name = Notification.Name(
        "UIKeyboardWillHideNotification"
    )
    /// Says that the keyboard has gone. It is never posted.
    public static let keyboardDidHideNotification: Notification.Name = Notification.Name(
        "UIKeyboardDidHideNotification"
    )
    /// Says that the keyboard is changing. It is never posted.
    public static let keyboardWillChangeFrameNotification: Notification.Name = Notification.Name(
        "UIKeyboardWillChangeFrameNotification"
    )
    /// The key of the keyboard's frame in those notifications.
    public static let keyboardFrameEndUserInfoKey: String = "UIKeyboardFrameEndUserInfoKey"
    /// The key of the time that the keyboard takes to move.
    public static let keyboardAnimationDurationUserInfoKey: String =
        "UIKeyboardAnimationDurationUserInfoKey"
}

/// The clipboard, which is empty at the start of each picture.
@MainActor @preconcurrency public final class UIPasteboard {
    /// The only clipboard.
    public static var general: UIPasteboard { StandIns.current.pasteboard }

    /// The text on it.
    public var string: String?
    /// The address on it.
    public var url: URL?

    /// Whether it holds text.
    public var hasStrings: Bool { string != nil }
}
