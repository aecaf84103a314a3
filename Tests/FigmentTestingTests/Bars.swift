import FigmentTesting

/// Two bars of 20x10 points, side by side.
struct Bars: View {
    var gap: CGFloat = 4

    var body: some View {
        HStack(spacing: gap) {
            Color.blue.frame(width: 20, height: 10).id("first")
            Color.orange.frame(width: 20, height: 10).accessibilityIdentifier("second")
        }
    }
}
