import SwiftUI

// The pictures that scripts/bench draws. The .typ files are the same pictures for Typst.

private enum UpperThird: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height / 3 }
}

/// 300 by 120 points, with outer columns whose heights depend on `n`. They are blue, or of three
/// colours.
struct Stripes: View {
    @Parameter("n") var n: Int = 0
    var colors: [Color] = [.blue, .blue, .blue]

    var body: some View {
        HStack(alignment: VerticalAlignment(UpperThird.self), spacing: 1) {
            ForEach(Array([20 + n % 100, 120, 20 + n / 100 % 100].enumerated()), id: \.offset) {
                _,
                height in
                VStack(spacing: 1) { ForEach(0..<3) { colors[$0] } }
                    .frame(height: CGFloat(height))
            }
        }
    }
}

/// 600 by 400 points: a gradient or one colour, seven rounded rectangles and 23 lines of text.
struct Card: View {
    @Parameter("n") var n: Int = 0
    var isFlat: Bool = false

    var body: some View {
        VStack(alignment: .leading, spacing: 5) {
            Text("Report \(String(n))").font(.system(size: 22, weight: .bold))
                .foregroundStyle(.white)
            ForEach(0..<7) { row in
                VStack(alignment: .leading, spacing: 0) {
                    ForEach(0..<3) { line in
                        Text(
                            "Item \(String(n + 3 * row + line)): the tide comes in twice a day, and takes the footprints with it."
                        )
                    }
                }
                .padding(.horizontal, 10)
                .frame(width: 560, height: 42, alignment: .leading)
                .background(.white, in: .rect(cornerRadius: 8))
            }
            Text("Page \(String(n))").foregroundStyle(.white)
        }
        .font(.system(size: 11))
        .frame(width: 600, height: 400)
        .background {
            if isFlat {
                Color.blue
            } else {
                LinearGradient(colors: [.blue, .purple], startPoint: .top, endPoint: .bottom)
            }
        }
    }
}

/// A phone's screen of settings: a large title, and three sections of four rows.
struct SettingsScreen: View {
    @Parameter("n") var n: Int = 0

    var body: some View {
        NavigationStack {
            Form {
                ForEach(0..<3) { section in
                    Section("Group \(String(n + section))") {
                        Toggle("Notifications", isOn: .constant((n + section).isMultiple(of: 2)))
                        LabeledContent("Storage", value: "\(String(n + section)) MB")
                        NavigationLink("Privacy and security") { EmptyView() }
                        NavigationLink("About this device") { EmptyView() }
                    }
                }
            }
            .navigationTitle("Settings")
        }
    }
}

/// 1200 by 630 points: a photograph that fills the card, and a title on a dark band.
struct PhotoCard: View {
    @Parameter("title") var title: String
    @Parameter("photograph") var photograph: String

    var body: some View {
        Image(photograph)
            .resizable()
            .scaledToFill()
            .frame(width: 1200, height: 630)
            .clipped()
            .overlay(alignment: .bottom) {
                Text(title)
                    .font(.system(size: 56, weight: .bold))
                    .foregroundStyle(.white)
                    .padding(.horizontal, 48)
                    .frame(width: 1200, height: 150, alignment: .leading)
                    .background(.black.opacity(0.5))
            }
    }
}

/// `n` views, in rows of 200.
struct Field: View {
    @Parameter("n") var n: Int = 0

    var body: some View {
        VStack(spacing: 0) {
            ForEach(0..<n / 200, id: \.self) { row in
                HStack(spacing: 0) {
                    ForEach(0..<200) { (row + $0).isMultiple(of: 2) ? Color.blue : Color.orange }
                }
            }
        }
    }
}
