/// UIKit's colour, as far as SwiftUI code uses it to name and to build colours.
public final class UIColor: Hashable, Sendable, _ExpressibleByColorLiteral {
    fileprivate let color: Color

    /// Wraps a colour.
    public init(_ color: Color) { self.color = color }

    /// Makes a colour from sRGB components.
    public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(Color(red: red, green: green, blue: blue, opacity: alpha))
    }

    /// Makes a colour from Display P3 components.
    public convenience init(
        displayP3Red red: CGFloat,
        green: CGFloat,
        blue: CGFloat,
        alpha: CGFloat
    ) {
        self.init(Color(.displayP3, red: red, green: green, blue: blue, opacity: alpha))
    }

    /// Makes a grey.
    public convenience init(white: CGFloat, alpha: CGFloat) {
        self.init(Color(white: white, opacity: alpha))
    }

    /// Makes a colour from hue, saturation and brightness.
    public convenience init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat)
    {
        self.init(Color(hue: hue, saturation: saturation, brightness: brightness, opacity: alpha))
    }

    /// Makes a colour from Core Graphics'.
    public convenience init(cgColor: CGColor) { self.init(Color(cgColor: cgColor)) }

    /// Makes a colour that depends on the appearance.
    public convenience init(dynamicProvider: (UITraitCollection) -> UIColor) {
        let light = dynamicProvider(.init(userInterfaceStyle: .light))
        let dark = dynamicProvider(.init(userInterfaceStyle: .dark))
        self.init(Color(source: Adaptive(light: light.color, dark: dark.color)))
    }

    public convenience init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
        self.init(Color(Color.Resolved(red: red, green: green, blue: blue, opacity: alpha)))
    }

    /// This colour with another opacity in place of its own.
    public func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
        UIColor(Color(source: Opaque(color: color)).opacity(alpha))
    }

    /// Reads the components in the light appearance.
    @discardableResult
    public func getRed(
        _ red: UnsafeMutablePointer<CGFloat>?,
        green: UnsafeMutablePointer<CGFloat>?,
        blue: UnsafeMutablePointer<CGFloat>?,
        alpha: UnsafeMutablePointer<CGFloat>?
    ) -> Bool {
        let rgba = lightRGBA
        red?.pointee = rgba.red
        green?.pointee = rgba.green
        blue?.pointee = rgba.blue
        alpha?.pointee = rgba.alpha
        return true
    }

    /// Reads hue, saturation and brightness in the light appearance.
    @discardableResult
    public func getHue(
        _ hue: UnsafeMutablePointer<CGFloat>?,
        saturation: UnsafeMutablePointer<CGFloat>?,
        brightness: UnsafeMutablePointer<CGFloat>?,
        alpha: UnsafeMutablePointer<CGFloat>?
    ) -> Bool {
        let rgba = lightRGBA
        let strongest = max(rgba.red, rgba.green, rgba.blue)
        let chroma = strongest - min(rgba.red, rgba.green, rgba.blue)
        hue?.pointee = chroma > 0 ? rgba.hue(strongest: strongest, chroma: chroma) : 0
        saturation?.pointee = strongest > 0 ? chroma / strongest : 0
        brightness?.pointee = strongest
        alpha?.pointee = rgba.alpha
        return true
    }

    /// Reads how light the colour is, in the light appearance.
    @discardableResult
    public func getWhite(
        _ white: UnsafeMutablePointer<CGFloat>?,
        alpha: UnsafeMutablePointer<CGFloat>?
    ) -> Bool {
        let rgba = lightRGBA
        // The weights are those of luma in ITU-R BT.601.
        white?.pointee = 0.299 * rgba.red + 0.587 * rgba.green + 0.114 * rgba.blue
        alpha?.pointee = rgba.alpha
        return true
    }

    /// This colour as it is in one appearance, whatever the figure's.
    public func resolvedColor(with traitCollection: UITraitCollection) -> UIColor {
        var environment = EnvironmentValues()
        environment.colorScheme = traitCollection.userInterfaceStyle == .dark ? .dark : .light
        return UIColor(Color(source: color.rgba(in: environment)))
    }

    var lightRGBA: RGBA { color.rgba(in: EnvironmentValues()) }

    /// Whether both were made the same way.
    public static func == (lhs: UIColor, rhs: UIColor) -> Bool { lhs.color == rhs.color }

    /// Hashes how the colour was made.
    public func hash(into hasher: inout Hasher) { hasher.combine(color) }
}

/// AppKit's colour. Its system colours are those of iOS here.
public typealias NSColor = UIColor

/// The type of a `#colorLiteral`.
public typealias _ColorLiteralType = UIColor

extension Color {
    /// Makes a colour from UIKit's. In `Color(.red)` an asset of that name comes first, as on iOS.
    @_disfavoredOverload
    public init(_ color: UIColor) { self = color.color }
    /// Makes a colour from UIKit's.
    public init(uiColor: UIColor) { self = uiColor.color }
    /// Makes a colour from AppKit's.
    public init(nsColor: NSColor) { self = nsColor.color }
}

private struct Adaptive: ColorSource {
    var light: Color
    var dark: Color

    func rgba(in environment: EnvironmentValues) -> RGBA {
        (environment.colorScheme == .dark ? dark : light).rgba(in: environment)
    }
}

private struct Opaque: ColorSource {
    var color: Color

    func rgba(in environment: EnvironmentValues) -> RGBA {
        var rgba = color.rgba(in: environment)
        rgba.alpha = 1
        return rgba
    }
}

extension RGBA {
    /// The place on the colour wheel from 0 to 1, which has red at 0 and six equal sectors.
    fileprivate func hue(strongest: Double, chroma: Double) -> Double {
        let sector: Double =
            switch strongest {
            case red: 6 + (green - blue) / chroma
            case green: 2 + (blue - red) / chroma
            default: 4 + (red - green) / chroma
            }
        return sector.truncatingRemainder(dividingBy: 6) / 6
    }
}
