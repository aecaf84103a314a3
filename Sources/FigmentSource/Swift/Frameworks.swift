/// What becomes of each module that a user's code may import.
package enum Frameworks {
    /// The module that every figure imports without saying so.
    package static let implicitImport: String = "FigmentStandIns"

    /// How generated code names `View`, since the user may have a type of that name.
    package static let viewProtocol: String = implicitImport + ".View"

    /// The module that the compiler knows as `SwiftUI`.
    package static let aliased: String = "FigmentViews"

    /// The frameworks that the implicit import stands in for, wholly or in part. Their imports are
    /// dropped, and only a use of what is lacking is an error.
    package static let standIns: Set<String> = Set(
        words: """
            SwiftUI SwiftUICore DeveloperToolsSupport UIKit Combine os OSLog UniformTypeIdentifiers
            CoreTransferable CoreLocation CoreGraphics CoreFoundation QuartzCore Accessibility
            AudioToolbox Darwin FoundationNetworking Figment FigmentViews FigmentStandIns
            """
    )

    /// The modules that come with Swift on Linux, and are imported as they are.
    package static let toolchain: Set<String> = Set(
        words: """
            Swift Foundation FoundationEssentials FoundationInternationalization FoundationXML Glibc
            Dispatch Distributed Observation RegexBuilder Synchronization _Concurrency
            _StringProcessing
            """
    )

    /// The frameworks of the iOS SDK that apps test for with `canImport`. `Darwin` is left out, so
    /// that portable code takes its branch for Glibc.
    private static let iOS: Set<String> = Set(
        words: """
            ARKit AVFAudio AVFoundation AVKit Accelerate Accessibility ActivityKit AdSupport
            AppIntents AppTrackingTransparency AudioToolbox AuthenticationServices BackgroundTasks
            CallKit Charts CloudKit Combine CommonCrypto Contacts ContactsUI CoreBluetooth CoreData
            CoreFoundation CoreGraphics CoreHaptics CoreImage CoreLocation CoreML CoreMedia
            CoreMotion CoreSpotlight CoreText CoreTransferable CoreVideo CryptoKit
            DeveloperToolsSupport EventKit EventKitUI FoundationModels GameController GameKit
            HealthKit HomeKit ImageIO ImagePlayground Intents LinkPresentation LocalAuthentication
            MapKit MediaPlayer MessageUI Metal MetalKit MobileCoreServices MusicKit NaturalLanguage
            Network OSLog ObjectiveC PDFKit PassKit PencilKit Photos PhotosUI QuartzCore QuickLook
            RealityKit SafariServices SceneKit Security Speech SpriteKit StoreKit SwiftData
            SwiftUICore Symbols SystemConfiguration TipKit Translation UIKit UniformTypeIdentifiers
            UserNotifications Vision VisionKit WatchConnectivity WeatherKit WebKit WidgetKit os simd
            """
    )

    /// The stand-ins whose names are also those of types, Apple's or the user's, or which need no
    /// help.
    private static let unqualified: Set<String> = [
        "SwiftUI", "OSLog", "Accessibility", "Figment", "FigmentViews", "FigmentStandIns",
    ]

    /// Whether a word before a dot and a name is a module that is stood in for.
    static func isQualifier(_ word: String, before name: String) -> Bool {
        // A variable may well be called `os`, but its members are not capitalised.
        let mayBeVariable = word.first?.isLowercase == true && name.first?.isUppercase != true
        return standIns.contains(word) && !unqualified.contains(word) && !mayBeVariable
    }

    /// Whether a module can be imported in an iOS preview, and not by plain Swift on Linux.
    package static func isOnlyOnApple(_ module: String) -> Bool { iOS.contains(module) }
}

extension Set<String> {
    /// The words of a text, which is how long lists of names are written.
    package init(words text: String) {
        self.init(text.split(whereSeparator: \.isWhitespace).lazy.map(String.init))
    }
}
