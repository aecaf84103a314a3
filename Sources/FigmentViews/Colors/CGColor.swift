/// Core Graphics' colour, as far as SwiftUI code uses it to build colours. Components are taken as
/// sRGB.
public struct CGColor: Hashable, Sendable {
    fileprivate let rgba: RGBA

    /// Makes a colour from its components.
    public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        rgba = RGBA(red: red, green: green, blue: blue, alpha: alpha)
    }

    /// Makes a colour from its components.
    public init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(red: red, green: green, blue: blue, alpha: alpha)
    }

    /// Makes a grey.
    public init(gray: CGFloat, alpha: CGFloat) {
        self.init(red: gray, green: gray, blue: gray, alpha: alpha)
    }

    /// The opacity, from 0 to 1.
    public var alpha: CGFloat { rgba.alpha }

    /// Always 4, since greys too are kept as red, green, blue and alpha.
    public var numberOfComponents: Int { 4 }

    /// This colour with another opacity in place of its own.
    public func copy(alpha: CGFloat) -> CGColor? {
        CGColor(red: rgba.red, green: rgba.green, blue: rgba.blue, alpha: alpha)
    }

    /// Red, green, blue and alpha.
    public var components: [CGFloat]? {
        [rgba.red, rgba.green, rgba.blue, rgba.alpha].map { CGFloat($0) }
    }
}

/// Holds one initializer of `Color`. Swift ranks a protocol's members below a type's own, so
/// `Color(.init(red:green:blue:alpha:))` takes a `UIColor` and is not ambiguous.
public protocol _MadeFromCGColor {
    init(cgColor: CGColor)
}

extension _MadeFromCGColor {
    /// Makes a colour from Core Graphics', in the old spelling.
    @_disfavoredOverload
    public init(_ cgColor: CGColor) { self.init(cgColor: cgColor) }
}

extension Color: _MadeFromCGColor {
    /// Makes a colour from Core Graphics'.
    public init(cgColor: CGColor) { self.init(source: cgColor.rgba) }

    /// The colour as Core Graphics', or `nil` if it depends on the appearance.
    public var cgColor: CGColor? {
        var dark = EnvironmentValues()
        dark.colorScheme = .dark
        return rgba(in: dark) == rgba(in: EnvironmentValues()) ? UIColor(self).cgColor : nil
    }
}

extension UIColor {
    /// The colour in the light appearance.
    public var cgColor: CGColor {
        let rgba = lightRGBA
        return CGColor(red: rgba.red, green: rgba.green, blue: rgba.blue, alpha: rgba.alpha)
    }
}
