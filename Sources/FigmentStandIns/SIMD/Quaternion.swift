// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

/// A quaternion of `Float` values.
public typealias simd_quatf = _Quaternion<Float>
/// A quaternion of `Double` values.
public typealias simd_quatd = _Quaternion<Double>

/// A quaternion. One of length 1 is a turn in space.
public struct _Quaternion<Scalar: SIMDScalar & BinaryFloatingPoint>: Equatable {
    /// The three imaginary parts, and then the real one.
    public var vector: SIMD4<Scalar>

    /// Makes a quaternion from its four parts, by default all zero.
    public init(vector: SIMD4<Scalar> = .zero) {
        self.vector = vector
    }

    /// Makes a quaternion from its four parts.
    public init(ix: Scalar, iy: Scalar, iz: Scalar, r: Scalar) {
        self.init(vector: SIMD4(ix, iy, iz, r))
    }

    /// Makes a quaternion from its real and imaginary parts.
    public init(real: Scalar, imag: SIMD3<Scalar>) {
        self.init(vector: SIMD4(imag, real))
    }

    /// Makes a turn by an angle in radians, about an axis of length 1.
    public init(angle: Scalar, axis: SIMD3<Scalar>) {
        let half = Double(angle) / 2
        self.init(real: Scalar(cos(half)), imag: axis * Scalar(sin(half)))
    }

    /// The real part.
    public var real: Scalar {
        get { vector.w }
        set { vector.w = newValue }
    }

    /// The imaginary parts.
    public var imag: SIMD3<Scalar> {
        get { SIMD3(vector.x, vector.y, vector.z) }
        set { vector = SIMD4(newValue, real) }
    }

    /// The angle of the turn, in radians.
    public var angle: Scalar { Scalar(2 * atan2(Double(simd_length(imag)), Double(real))) }

    /// The axis of the turn.
    public var axis: SIMD3<Scalar> { simd_normalize(imag) }

    /// The length of its four parts as a vector.
    public var length: Scalar { simd_length(vector) }

    /// The quaternion with its imaginary parts negated.
    public var conjugate: Self { Self(real: real, imag: -imag) }

    /// The quaternion that undoes this one.
    public var inverse: Self { Self(vector: conjugate.vector / simd_length_squared(vector)) }

    /// The quaternion of length 1 in the same direction. As on iOS, that of zero is no turn.
    public var normalized: Self {
        length == 0 ? Self(real: 1, imag: .zero) : Self(vector: vector / length)
    }

    /// A vector, turned.
    public func act(_ vector: SIMD3<Scalar>) -> SIMD3<Scalar> {
        (self * Self(real: 0, imag: vector) * conjugate).imag
    }

    /// The sum.
    public static func + (lhs: Self, rhs: Self) -> Self { Self(vector: lhs.vector + rhs.vector) }

    /// The difference.
    public static func - (lhs: Self, rhs: Self) -> Self { Self(vector: lhs.vector - rhs.vector) }

    /// The turn of the second, and then that of the first.
    public static func * (lhs: Self, rhs: Self) -> Self {
        let real: Scalar = lhs.real * rhs.real - simd_dot(lhs.imag, rhs.imag)
        let left: SIMD3<Scalar> = lhs.imag * rhs.real
        let right: SIMD3<Scalar> = rhs.imag * lhs.real
        return Self(real: real, imag: left + right + simd_cross(lhs.imag, rhs.imag))
    }

    /// A multiple.
    public static func * (lhs: Self, rhs: Scalar) -> Self { Self(vector: lhs.vector * rhs) }

    /// Makes the second turn come before this one.
    public static func *= (lhs: inout Self, rhs: Self) { lhs = lhs * rhs }

    /// Multiplies each part.
    public static func *= (lhs: inout Self, rhs: Scalar) { lhs = lhs * rhs }
}

extension _Quaternion: Sendable where Scalar: Sendable, Scalar.SIMD4Storage: Sendable {}
