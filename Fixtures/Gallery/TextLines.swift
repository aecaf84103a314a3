import SwiftUI

private let sentence: String = "The tide comes in twice a day, and takes the footprints with it."

#Preview("Baselines") {
    HStack(alignment: .firstTextBaseline) {
        Image(systemName: "thermometer.medium").font(.title)
        Text("21").font(.system(size: 56, weight: .light))
        Text("degrees\nand rising").font(.footnote)
        Color.orange.frame(width: 24, height: 24)
    }
    .background(alignment: .leadingFirstTextBaseline) { Color.red.frame(height: 1) }
    .padding()
}

#Preview("Wrapping") {
    VStack(alignment: .leading, spacing: 8) {
        Group {
            Text(sentence)
            Text(sentence).multilineTextAlignment(.center).lineSpacing(8)
            Text(sentence).lineLimit(1)
            Text(sentence).lineLimit(1).truncationMode(.middle)
            Text(sentence).lineLimit(1).truncationMode(.head)
            Text(sentence).lineLimit(1).minimumScaleFactor(0.4)
            Text(sentence).redacted(reason: .placeholder)
        }
        .border(.blue.opacity(0.4))
    }
    .frame(width: 260)
    .padding()
}
