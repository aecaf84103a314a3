import FigmentStandIns
import Testing

struct SIMDTests {
    private let quarterAboutZ = simd_quatd(angle: .pi / 2, axis: [0, 0, 1])
    private let quarterAboutX = simd_quatd(angle: .pi / 2, axis: [1, 0, 0])

    @Test func vectorsHaveTheirGeometry() {
        #expect(length(simd_double2(3, 4)) == 5)
        #expect(normalize(simd_double2(0, -4)) == [0, -1])
        #expect(dot(simd_float3(1, 2, 3), simd_float3(4, 5, 6)) == 32)
        #expect(cross(simd_double3(1, 0, 0), simd_double3(0, 1, 0)) == [0, 0, 1])
        #expect(simd_abs(simd_float2(-1, 2)) == [1, 2])
        #expect(sin(simd_double2(0, .pi / 2)) == [0, 1])
    }

    @Test func aProductOfTurnsTakesItsRightSideFirst() {
        // About z, x goes to y. About x, y then goes to z.
        let both = quarterAboutX * quarterAboutZ
        #expect(distance(both.act([1, 0, 0]), [0, 0, 1]) < 1e-12)
        #expect(distance(simd_double4x4(both) * [1, 0, 0, 1], [0, 0, 1, 1]) < 1e-12)
        #expect(abs(both.angle - 2 * .pi / 3) < 1e-12)
    }

    @Test func aZeroQuaternionNormalizesToNoTurn() {
        #expect(simd_double4x4(simd_quatd().normalized) == matrix_identity_double4x4)
    }

    @Test func anInverseUndoesAMatrixWhoseDiagonalHasZeros() {
        // It swaps x and y, doubles z, and then moves by 1, 2, 3.
        let matrix = simd_double4x4([0, 1, 0, 0], [1, 0, 0, 0], [0, 0, 2, 0], [1, 2, 3, 1])
        #expect(matrix * simd_double4(10, 20, 30, 1) == [21, 12, 63, 1])
        #expect(matrix.inverse * simd_double4(21, 12, 63, 1) == [10, 20, 30, 1])
        #expect(matrix * matrix.inverse == matrix_identity_double4x4)
        #expect(matrix.transpose[0] == [0, 1, 0, 1])
    }
}
