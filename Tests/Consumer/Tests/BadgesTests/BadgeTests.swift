import Badges
import FigmentTesting
import SwiftUI
import Testing

@MainActor @Test func badge() { assertSnapshot(of: Badge(count: .constant(3))) }
