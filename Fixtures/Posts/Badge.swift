import SwiftUI

/// A round badge.
///
/// <!-- figure: badge size=x -->
/// ```swift
/// Badge(count: 3)
/// ```
/// ![A badge that shows 3.](badge)
public struct Badge: View {
    let count: Int

    /// The count on a red disc.
    public var body: some View {
        Text(count.formatted()).bold().foregroundStyle(.white)
            .frame(width: 32, height: 32)
            .background(.red, in: Circle())
    }
}
