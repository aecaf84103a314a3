import SwiftUI

#Preview {
    HStack(spacing: 16) {
        Image(systemName: "sun.max.fill")
            .font(.system(size: 44))
            .foregroundStyle(.yellow)
        VStack(alignment: .leading) {
            Text("Lisbon, 24°").font(.title.bold())
            Text("Sunny until Friday")
        }
    }
    .foregroundStyle(.white)
    .padding(24)
    .background(.blue.gradient, in: .rect(cornerRadius: 20))
}
