// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

// Apple's `simd` module gives names and geometry to the standard library's vectors.

/// Two `Float` values.
public typealias simd_float2 = SIMD2<Float>
/// Three `Float` values.
public typealias simd_float3 = SIMD3<Float>
/// Four `Float` values.
public typealias simd_float4 = SIMD4<Float>
/// Two `Double` values.
public typealias simd_double2 = SIMD2<Double>
/// Three `Double` values.
public typealias simd_double3 = SIMD3<Double>
/// Four `Double` values.
public typealias simd_double4 = SIMD4<Double>

/// The dot product.
public func simd_dot<Vector: SIMD>(_ x: Vector, _ y: Vector) -> Vector.Scalar
where Vector.Scalar: FloatingPoint {
    (x * y).sum()
}

/// The same as `simd_dot`.
public func dot<Vector: SIMD>(_ x: Vector, _ y: Vector) -> Vector.Scalar
where Vector.Scalar: FloatingPoint {
    simd_dot(x, y)
}

/// The cross product.
public func simd_cross<Scalar: FloatingPoint>(
    _ x: SIMD3<Scalar>,
    _ y: SIMD3<Scalar>
) -> SIMD3<Scalar> {
    SIMD3(x.y * y.z - x.z * y.y, x.z * y.x - x.x * y.z, x.x * y.y - x.y * y.x)
}

/// The same as `simd_cross`.
public func cross<Scalar: FloatingPoint>(_ x: SIMD3<Scalar>, _ y: SIMD3<Scalar>) -> SIMD3<Scalar> {
    simd_cross(x, y)
}

/// The square of the length.
public func simd_length_squared<Vector: SIMD>(_ x: Vector) -> Vector.Scalar
where Vector.Scalar: FloatingPoint {
    simd_dot(x, x)
}

/// The length.
public func simd_length<Vector: SIMD>(_ x: Vector) -> Vector.Scalar
where Vector.Scalar: FloatingPoint {
    simd_length_squared(x).squareRoot()
}

/// The same as `simd_length`.
public func length<Vector: SIMD>(_ x: Vector) -> Vector.Scalar where Vector.Scalar: FloatingPoint {
    simd_length(x)
}

/// The distance between two points.
public func simd_distance<Vector: SIMD>(_ x: Vector, _ y: Vector) -> Vector.Scalar
where Vector.Scalar: FloatingPoint {
    simd_length(x - y)
}

/// The same as `simd_distance`.
public func distance<Vector: SIMD>(_ x: Vector, _ y: Vector) -> Vector.Scalar
where Vector.Scalar: FloatingPoint {
    simd_distance(x, y)
}

/// The vector of length 1 in the same direction.
public func simd_normalize<Vector: SIMD>(_ x: Vector) -> Vector where Vector.Scalar: FloatingPoint {
    x / simd_length(x)
}

/// The same as `simd_normalize`.
public func normalize<Vector: SIMD>(_ x: Vector) -> Vector where Vector.Scalar: FloatingPoint {
    simd_normalize(x)
}

/// The magnitude of each element.
public func simd_abs<Vector: SIMD>(_ x: Vector) -> Vector where Vector.Scalar: FloatingPoint {
    x.replacing(with: -x, where: x .< 0)
}

/// Each element, from that of `x` where `t` is 0 to that of `y` where it is 1.
public func simd_mix<Vector: SIMD>(_ x: Vector, _ y: Vector, _ t: Vector) -> Vector
where Vector.Scalar: FloatingPoint {
    x + (y - x) * t
}

/// Each element, kept between two bounds.
public func simd_clamp<Vector: SIMD>(_ x: Vector, _ min: Vector, _ max: Vector) -> Vector
where Vector.Scalar: FloatingPoint {
    x.clamped(lowerBound: min, upperBound: max)
}

/// The sine of each element.
@_disfavoredOverload
public func sin<Vector: SIMD>(_ x: Vector) -> Vector where Vector.Scalar: BinaryFloatingPoint {
    x.applying(Foundation.sin)
}

/// The cosine of each element.
@_disfavoredOverload
public func cos<Vector: SIMD>(_ x: Vector) -> Vector where Vector.Scalar: BinaryFloatingPoint {
    x.applying(Foundation.cos)
}

extension SIMD where Scalar: BinaryFloatingPoint {
    fileprivate func applying(_ function: (Double) -> Double) -> Self {
        Self(indices.map { Scalar(function(Double(self[$0]))) })
    }
}
