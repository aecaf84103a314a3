extension GraphicsContext {
    /// What a canvas fills and strokes with. Points are in the context's coordinates.
    public struct Shading: Sendable {
        package let ink: @Sendable (EnvironmentValues) -> Ink

        /// The foreground style.
        public static var foreground: Shading { style(ForegroundStyle()) }

        /// A style, spread over the whole canvas.
        public static func style(_ style: some ShapeStyle) -> Shading { Shading { style.ink(in: $0) } }

        /// A colour.
        public static func color(_ color: Color) -> Shading { style(color) }

        /// A colour from its components.
        public static func color(
            _ colorSpace: Color.RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1
        ) -> Shading {
            color(Color(colorSpace, red: red, green: green, blue: blue, opacity: opacity))
        }

        /// A grey.
        public static func color(_ colorSpace: Color.RGBColorSpace = .sRGB, white: Double, opacity: Double = 1)
            -> Shading
        {
            color(Color(colorSpace, white: white, opacity: opacity))
        }

        /// A gradient from one point to another.
        public static func linearGradient(_ gradient: Gradient, startPoint: CGPoint, endPoint: CGPoint) -> Shading {
            Shading { gradient.ink(in: $0) { _ in .linear(start: startPoint, end: endPoint) } }
        }

        /// A gradient from one circle to another.
        public static func radialGradient(
            _ gradient: Gradient, center: CGPoint, startRadius: CGFloat, endRadius: CGFloat
        ) -> Shading {
            Shading {
                gradient.ink(in: $0) { _ in .radial(center: center, startRadius: startRadius, endRadius: endRadius) }
            }
        }

        /// A gradient once round a point.
        public static func conicGradient(_ gradient: Gradient, center: CGPoint, angle: Angle = .zero) -> Shading {
            let start = angle.radians
            return Shading {
                gradient.ink(in: $0) { _ in .angular(center: center, startAngle: start, endAngle: start + 2 * .pi) }
            }
        }
    }

    /// The shading itself: it is looked up when it is used.
    public func resolve(_ shading: Shading) -> Shading { shading }
}
