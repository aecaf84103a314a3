import FigmentLayout

extension RGBA {
    /// `#rrggbb`, with the alpha after it unless the colour is opaque.
    var hexText: String {
        let digitCount = Self.byte(alpha) == 255 ? 6 : 8
        let opaque = Self.byte(red) << 16 | Self.byte(green) << 8 | Self.byte(blue)
        let number = digitCount == 6 ? opaque : opaque << 8 | Self.byte(alpha)
        return String(unsafeUninitializedCapacity: 1 + digitCount) { text in
            text[0] = UInt8(ascii: "#")
            for place in 0..<digitCount {
                text[digitCount - place] = Self.hexDigits[number >> (4 * place) & 15]
            }
            return 1 + digitCount
        }
    }

    private static let hexDigits: [UInt8] = Array("0123456789abcdef".utf8)

    private static func byte(_ component: Double) -> Int {
        component > 0 ? Int((min(component, 1) * 255).rounded()) : 0
    }
}

extension Paint {
    /// The paint in words that stay the same when the view moves.
    func words(in bounds: CGRect) -> String {
        if case .color(let color) = self {
            return color.hexText
        }
        guard case .gradient(let gradient) = self else { return "a pattern" }
        let stops = gradient.stops.map { "\($0.color.hexText) at \($0.location.brief)" }
        return "\(gradient.geometry.words(in: bounds)) (\(stops.joined(separator: ", ")))"
    }
}

extension GradientPaint.Geometry {
    fileprivate func words(in bounds: CGRect) -> String {
        guard case .linear(let start, let end) = self else {
            if case .radial = self {
                return "a radial gradient"
            }
            return "an angular gradient"
        }
        func unitPoint(_ point: CGPoint) -> String {
            let x = (point.x - bounds.minX) / bounds.width
            let y = (point.y - bounds.minY) / bounds.height
            return "\(x.brief),\(y.brief)"
        }
        return "a gradient from \(unitPoint(start)) to \(unitPoint(end))"
    }
}

extension StrokeStyle {
    /// Such as `2 wide`, or `2 wide, round caps, dashed 4 2`.
    var words: String {
        var parts = ["\(lineWidth.brief) wide"]
        if lineCap != .butt {
            parts.append("\(lineCap) caps")
        }
        if lineJoin != .miter {
            parts.append("\(lineJoin) joins")
        }
        if !dash.isEmpty {
            parts.append("dashed " + dash.map(\.brief).joined(separator: " "))
        }
        return parts.joined(separator: ", ")
    }
}

extension CGAffineTransform {
    /// Its scaling and turning. Its shift is left out, since that depends on where the view is.
    var words: String {
        let across = hypot(a, b)
        let down = across == 0 ? hypot(c, d) : (a * d - b * c) / across
        let degrees = atan2(b, a) * 180 / .pi
        let scale = across.brief == down.brief ? across.brief : "\(across.brief)x\(down.brief)"
        return "scale \(scale) turned \(degrees.brief)°"
    }
}
