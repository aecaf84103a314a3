import FigmentDrawing

/// What brings an open font's widths close to those of the iOS font that it stands in for.
enum WidthCalibration {
    case none, sans, rounded, serif, monospaced

    /// Points to add after each character: `all`, and then one of the others.
    struct Tracking {
        var all: CGFloat = 0
        var space: CGFloat = 0
        var digit: CGFloat = 0
        var capital: CGFloat = 0
        /// For `f`, `r`, `t` and `T`, whose arms are shorter in Apple's font for large sizes.
        var armedLetter: CGFloat = 0

        func after(_ scalar: Unicode.Scalar) -> CGFloat {
            switch scalar {
            case " ": all + space
            case "0"..."9": all + digit
            case "f", "r", "t": all + armedLetter
            case "T": all + capital + 1.5 * armedLetter
            case _ where scalar.properties.isUppercase: all + capital
            default: all
            }
        }
    }

    init(standingInFor family: FontSpec.Family) {
        self =
            switch family {
            case .serif: .serif
            case .monospaced: .monospaced
            case .rounded: .rounded
            case .sans, .named: .sans
            }
    }

    /// Whether its tracking in ems changes with the size.
    var isTrackedBySize: Bool { self == .sans || self == .rounded }

    /// The size at which glyphs are drawn, as a share of the font's size. Inter's gives it Apple's
    /// cap height.
    var glyphScale: CGFloat {
        let interCapHeight: CGFloat = 2048 / 2816
        return isTrackedBySize ? FontMetrics(systemSize: 1).capHeight / interCapHeight : 1
    }

    /// All figures here are thousandths of an em.
    func tracking(for font: FontSpec) -> Tracking {
        let unit = font.size * font.stretch / 1000
        switch self {
        case .none:
            return Tracking()
        case .serif:
            // Fitted to one recorded string.
            return Tracking(all: 4.5 * unit)
        case .monospaced:
            let recordedAdvance: CGFloat = 1_266_000 / 2048
            let jetBrainsAdvance: CGFloat = 600
            return Tracking(all: (recordedAdvance - jetBrainsAdvance) * unit)
        case .rounded:
            // From one recorded string, which is a little narrower than in the plain design.
            var tracking = Self.sans.tracking(for: font)
            tracking.all -= 4 * unit
            return tracking
        case .sans:
            let weight = CGFloat(font.effectiveWeight)
            return Tracking(
                all: (Self.bySize[font.size] + Self.byWeight[weight]) * unit,
                space: Self.spaceBySize[font.size] * unit,
                digit: 7.8 * unit,
                capital: 5.7 * unit,
                armedLetter: Self.armedLetterBySize[font.size] * unit
            )
        }
    }

    // From 11 to 40 points these are fitted to recorded widths. The two ends are extrapolated.
    private static let bySize: PiecewiseLinear = [
        6: 56, 11: 20.9, 12: 12.8, 13: 7.2, 15: -0.9, 17: -13, 20: -18.9, 22: -24.5, 28: -21.4,
        34: -21.9, 40: -23.2, 80: -32,
    ]
    private static let byWeight: PiecewiseLinear = [
        100: -14, 300: 0, 400: 0, 700: 17.7, 800: 34.6, 900: 50.5,
    ]
    private static let spaceBySize: PiecewiseLinear = [17: -5, 22: -40]
    private static let armedLetterBySize: PiecewiseLinear = [22: 0, 28: -30]
}

/// The spacing of Apple's own font.
enum SystemTracking {
    /// Documented in the Human Interface Guidelines, in thousandths of an em.
    private static let bySize: PiecewiseLinear = [
        6: 41, 9: 19, 10: 12, 12: 0, 14: -11, 17: -26, 20: -23, 22: -12, 24: 3, 28: 14, 30: 14,
        36: 10, 48: 8, 64: 4, 80: 0,
    ]

    /// Recorded: every character of a redacted text is 0.488 em wide, and the usual tracking lies
    /// between the characters, but not after the last.
    static func redactedAdvance(atSize size: CGFloat, isLast: Bool) -> CGFloat {
        let tracking = isLast ? 0 : bySize[size] / 1000
        return size * (0.488 + tracking)
    }
}
