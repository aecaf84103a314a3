/// One of the two directions of the plane.
public enum Axis: Int8, CaseIterable, Sendable {
    case horizontal, vertical
}
