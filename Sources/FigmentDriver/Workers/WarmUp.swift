import Figment

/// A picture that nobody sees. A process's first picture takes many times as long as its next, for
/// the runtime to find Figment's types and for the fonts to load.
struct WarmUp: View {
    var body: some View {
        VStack {
            ForEach(0..<2) { _ in
                HStack {
                    Circle().frame(width: 10, height: 10)
                    Text(verbatim: "a")
                }
            }
        }
        .padding()
        .background(Color.gray)
    }

    /// Draws it. A fault is left for a real figure to meet and report.
    static func draw() {
        _ = try? FigureLayout(RenderOptions()).layOut { WarmUp() }.bitmap()
    }
}
