/// What reading source without the compiler needs to know of SwiftUI's vocabulary, whether Figment draws it or not.
enum SwiftUINames {
    /// The modules whose imports are dropped: Figment stands in for the part of them that figures use.
    static let replacedModules: Set<String> = words(
        """
        SwiftUI SwiftUICore UIKit AppKit Cocoa WatchKit CoreGraphics CoreFoundation CoreText QuartzCore Combine Darwin
        DeveloperToolsSupport PlaygroundSupport Figment FigmentViews
        """)

    static let viewProtocols: Set<String> = words(
        "View Shape InsettableShape UIViewRepresentable NSViewRepresentable UIViewControllerRepresentable")

    private static func words(_ text: String) -> Set<String> {
        Set(text.split(whereSeparator: \.isWhitespace).map(String.init))
    }
}
