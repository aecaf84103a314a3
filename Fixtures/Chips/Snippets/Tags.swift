// <!-- figure: tags size=x -->
import Chips
import SwiftUI

HStack {
    Chip("Coast")
    Chip("Forest").tint(.green)
}
