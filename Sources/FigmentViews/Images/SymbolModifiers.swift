/// A variant of a symbol, such as its filled or its enclosed form.
public struct SymbolVariants: Hashable, Sendable {
    private var isFilled: Bool = false
    private var isSlashed: Bool = false
    private var enclosure: String?

    /// The symbol as it is named.
    public static let none: SymbolVariants = SymbolVariants()
    /// Solid.
    public static let fill: SymbolVariants = none.fill
    /// Struck through.
    public static let slash: SymbolVariants = none.slash
    /// In a circle.
    public static let circle: SymbolVariants = none.circle
    /// In a square.
    public static let square: SymbolVariants = none.square
    /// In a rectangle.
    public static let rectangle: SymbolVariants = none.rectangle

    /// This variant, solid.
    public var fill: SymbolVariants { adding(SymbolVariants(isFilled: true)) }
    /// This variant, struck through.
    public var slash: SymbolVariants { adding(SymbolVariants(isSlashed: true)) }
    /// This variant in a circle.
    public var circle: SymbolVariants { adding(SymbolVariants(enclosure: "circle")) }
    /// This variant in a square.
    public var square: SymbolVariants { adding(SymbolVariants(enclosure: "square")) }
    /// This variant in a rectangle.
    public var rectangle: SymbolVariants { adding(SymbolVariants(enclosure: "rectangle")) }

    /// Whether this variant has all that the other has.
    public func contains(_ other: SymbolVariants) -> Bool { adding(other) == self }

    /// What the variant adds to a symbol's name.
    var words: [String] {
        [isSlashed ? "slash" : nil, enclosure, isFilled ? "fill" : nil].compactMap { $0 }
    }

    fileprivate func adding(_ other: SymbolVariants) -> SymbolVariants {
        SymbolVariants(
            isFilled: isFilled || other.isFilled,
            isSlashed: isSlashed || other.isSlashed,
            enclosure: other.enclosure ?? enclosure
        )
    }
}

/// How the layers of a symbol are coloured. Only an enclosure, a slash or a badge makes a second
/// layer.
public enum SymbolRenderingMode: Hashable, Sendable {
    /// All in the foreground style.
    case monochrome
    /// In the foreground style, fainter with each layer.
    case hierarchical
    /// A foreground style for each layer.
    case palette
    /// In the colour that is natural to the symbol.
    case multicolor
}

/// How a symbol shows its variable value. Figment dims the parts that it has not reached, in both.
public enum SymbolVariableValueMode: Hashable, Sendable {
    case color, draw
}

/// Whether a symbol's colours are shaded. Figment draws them flat, and notes that of a gradient.
public enum SymbolColorRenderingMode: Hashable, Sendable {
    case flat, gradient
}

private struct SymbolSettings: EnvironmentKey {
    var scale: Image.Scale = .medium
    var variants: SymbolVariants = .none
    var mode: SymbolRenderingMode?

    static let defaultValue: SymbolSettings = SymbolSettings()
}

extension EnvironmentValues {
    /// The size of symbols, relative to their font.
    public var imageScale: Image.Scale {
        get { self[SymbolSettings.self].scale }
        set { self[SymbolSettings.self].scale = newValue }
    }

    /// The variant in which symbols are drawn.
    public var symbolVariants: SymbolVariants {
        get { self[SymbolSettings.self].variants }
        set { self[SymbolSettings.self].variants = newValue }
    }

    /// How the layers of symbols are coloured, or `nil` to go by the number of foreground styles.
    public var symbolRenderingMode: SymbolRenderingMode? {
        get { self[SymbolSettings.self].mode }
        set { self[SymbolSettings.self].mode = newValue }
    }
}

extension View {
    /// Sets the size of symbols, relative to their font.
    public func imageScale(_ scale: Image.Scale) -> some View { environment(\.imageScale, scale) }

    /// Adds a variant to those in which symbols are drawn.
    public func symbolVariant(_ variant: SymbolVariants) -> some View {
        transformEnvironment(\.symbolVariants) { $0 = $0.adding(variant) }
    }

    /// Sets how the layers of symbols are coloured.
    public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> some View {
        environment(\.symbolRenderingMode, mode)
    }

    /// A variable value always dims the parts that it has not reached, and a note says so if it is
    /// asked to draw them.
    public func symbolVariableValueMode(_ mode: SymbolVariableValueMode?) -> some View {
        noting("Figment shows a variable value by dimming, not by drawing", if: mode == .draw)
    }

    /// Symbols stay flat, and a note says so if a gradient is asked for.
    public func symbolColorRenderingMode(_ mode: SymbolColorRenderingMode?) -> some View {
        noting("Figment draws symbols in flat colours", if: mode == .gradient)
    }
}
