import SwiftUI

struct Dot: View {
    var body: some View { SwiftUI.Circle() }
}

#Preview { Dot() }
