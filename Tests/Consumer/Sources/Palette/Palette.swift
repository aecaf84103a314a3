import SwiftUI

/// A mutable default, as much code in Swift 5 mode has.
struct Emphasis: EnvironmentKey {
    static var defaultValue = false
}

extension Color {
    public static let badge = Color.orange
}

#Preview { Color.badge.frame(width: 10, height: 10) }
