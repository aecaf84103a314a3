import SwiftUI

/// A level guide that lies a third of the way down a view, unless the view says otherwise.
private enum UpperThird: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height / 3 }
}

extension VerticalAlignment {
    static let upperThird: VerticalAlignment = VerticalAlignment(UpperThird.self)
}

/// Three equal stripes, 1 point apart.
struct StripedColumn: View {
    let height: CGFloat

    var body: some View {
        VStack(spacing: 1) {
            ForEach(0..<3) { _ in Color.blue }
        }
        .frame(height: height)
    }
}

/// Three columns whose guides all have the default value.
struct AlignedStripes: View {
    var body: some View {
        HStack(alignment: .upperThird, spacing: 1) {
            StripedColumn(height: 60)
            StripedColumn(height: 120)
            StripedColumn(height: 90)
        }
    }
}

/// The same, but the last column moves its guide to two thirds.
struct ShiftedStripes: View {
    var body: some View {
        HStack(alignment: .upperThird, spacing: 1) {
            StripedColumn(height: 60)
            StripedColumn(height: 120)
            StripedColumn(height: 90).alignmentGuide(.upperThird) { $0.height * 2 / 3 }
        }
    }
}
