// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

/// A matrix of 4 by 4 `Float` values.
public typealias simd_float4x4 = _Matrix4x4<Float>
/// A matrix of 4 by 4 `Double` values.
public typealias simd_double4x4 = _Matrix4x4<Double>

/// The matrix that changes nothing.
public let matrix_identity_float4x4: simd_float4x4 = simd_float4x4(1)
/// The matrix that changes nothing.
public let matrix_identity_double4x4: simd_double4x4 = simd_double4x4(1)

/// A matrix of 4 by 4, which is kept by columns and acts on the vectors to its right.
public struct _Matrix4x4<Scalar: SIMDScalar & BinaryFloatingPoint>: Equatable {
    /// One column.
    public typealias Column = SIMD4<Scalar>

    /// The columns, from left to right.
    public var columns: (Column, Column, Column, Column)

    private static var indices: Range<Int> { 0..<4 }

    /// Makes a matrix from its columns.
    public init(columns: (Column, Column, Column, Column)) {
        self.columns = columns
    }

    /// Makes a matrix from its columns.
    public init(_ first: Column, _ second: Column, _ third: Column, _ fourth: Column) {
        self.init(columns: (first, second, third, fourth))
    }

    /// Makes a matrix from its four columns.
    public init(_ columns: [Column]) {
        self.init(columns[0], columns[1], columns[2], columns[3])
    }

    /// Makes a matrix from its four rows.
    public init(rows: [Column]) {
        self = Self(rows).transpose
    }

    /// Makes a matrix that is zero but for its diagonal.
    public init(diagonal: Column) {
        self.init(columns: (.zero, .zero, .zero, .zero))
        for index in Self.indices {
            self[index, index] = diagonal[index]
        }
    }

    /// Makes a multiple of the identity, by default zero.
    public init(_ scalar: Scalar = 0) {
        self.init(diagonal: Column(repeating: scalar))
    }

    /// Makes the matrix of a turn, whose columns are the axes as it leaves them.
    public init(_ turn: _Quaternion<Scalar>) {
        self.init(
            Column(turn.act([1, 0, 0]), 0),
            Column(turn.act([0, 1, 0]), 0),
            Column(turn.act([0, 0, 1]), 0),
            Column(0, 0, 0, 1)
        )
    }

    /// One column, counted from 0.
    public subscript(column: Int) -> Column {
        get { allColumns[column] }
        set {
            var changed = allColumns
            changed[column] = newValue
            self = Self(changed)
        }
    }

    /// One element, by its column and then its row.
    public subscript(column: Int, row: Int) -> Scalar {
        get { self[column][row] }
        set { self[column][row] = newValue }
    }

    /// The matrix with its rows as columns.
    public var transpose: Self {
        Self(Self.indices.map { row in Column(allColumns.map { $0[row] }) })
    }

    /// The matrix that undoes this one. If there is none, its elements are not finite.
    public var inverse: Self {
        // Gauss-Jordan elimination by columns: the steps that make this matrix the identity make
        // the identity its inverse.
        var reduced = allColumns
        var result = Self(1).allColumns
        for row in Self.indices {
            // The largest pivot loses the least precision.
            let candidates = Self.indices.dropFirst(row)
            let largest = candidates.max { abs(reduced[$0][row]) < abs(reduced[$1][row]) } ?? row
            reduced.swapAt(row, largest)
            result.swapAt(row, largest)

            let pivot = reduced[row][row]
            reduced[row] /= pivot
            result[row] /= pivot
            for other in Self.indices where other != row {
                let factor = reduced[other][row]
                reduced[other] -= reduced[row] * factor
                result[other] -= result[row] * factor
            }
        }
        return Self(result)
    }

    private var allColumns: [Column] { [columns.0, columns.1, columns.2, columns.3] }

    /// A vector, transformed.
    public static func * (lhs: Self, rhs: Column) -> Column {
        var sum = Column.zero
        for index in indices {
            sum += lhs[index] * rhs[index]
        }
        return sum
    }

    /// The transform of the second, and then that of the first.
    public static func * (lhs: Self, rhs: Self) -> Self { Self(rhs.allColumns.map { lhs * $0 }) }

    public static func == (lhs: Self, rhs: Self) -> Bool { lhs.allColumns == rhs.allColumns }
}

extension _Matrix4x4: Sendable where Scalar: Sendable, Scalar.SIMD4Storage: Sendable {}
