import SwiftUI

/// A word on a tinted capsule.
public struct Chip: View {
    private let title: String

    public init(_ title: String) { self.title = title }

    public var body: some View {
        Text(title)
            .foregroundStyle(.white)
            .padding(.horizontal, 12)
            .padding(.vertical, 4)
            .background(.tint, in: .capsule)
    }
}
