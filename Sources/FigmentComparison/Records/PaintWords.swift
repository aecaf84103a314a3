import FigmentLayout

extension RGBA {
    /// `#rrggbb`, with the alpha after it unless the colour is opaque.
    var hexText: String {
        let bytes = [red, green, blue, alpha].map(Self.byte)
        let shown = bytes[3] == 255 ? bytes.prefix(3) : bytes[...]
        // A leading 1 keeps the zeros after it, and then gives way to the `#`.
        let digits = String(shown.reduce(1) { $0 << 8 | $1 }, radix: 16)
        return "#" + digits.dropFirst()
    }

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
