import Palette
import SwiftUI

extension EnvironmentValues {
    @Entry var badgePadding: CGFloat = 8
}

struct Pennant: Shape {
    func path(in rect: CGRect) -> Path {
        Path { $0.addLines([rect.origin, tip(of: rect), CGPoint(x: rect.minX, y: rect.maxY)]) }
    }

    private func tip(of rect: CGRect) -> CGPoint { CGPoint(x: rect.maxX, y: rect.midY) }
}

public struct Badge: View {
    @Environment(\.badgePadding) private var padding
    @Binding var count: Int

    public init(count: Binding<Int>) { _count = count }

    public var body: some View {
        HStack {
            Pennant().fill(Color.badge).frame(width: 20, height: 20)
            Text("\(count) new")
        }
        .padding(padding)
    }
}

#Preview("Three", traits: .sizeThatFitsLayout) {
    @Previewable @State var count = 3
    Badge(count: $count)
}
