import FigmentDrawing

extension CGAffineTransform {
    /// Whether level and upright edges stay so.
    var keepsAxes: Bool { b == 0 && c == 0 }

    /// Half the width and height of what a circle of radius 1 becomes.
    var spread: CGSize { CGSize(width: hypot(a, c), height: hypot(b, d)) }

    /// The most that any length grows, give or take a factor of √2.
    var magnification: Double { max(spread.width, spread.height) }

    /// Whether the transform and its inverse can be worked with and stay finite.
    var isRegular: Bool { isBounded && abs(determinant) > 1e-100 }

    var isBounded: Bool { abs(a) + abs(b) + abs(c) + abs(d) + abs(tx) + abs(ty) < 1e100 }

    func followed(byMovingX x: Double, y: Double) -> CGAffineTransform {
        CGAffineTransform(a: a, b: b, c: c, d: d, tx: tx + x, ty: ty + y)
    }
}
