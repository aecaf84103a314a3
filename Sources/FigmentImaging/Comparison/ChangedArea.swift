/// Counts the changes that are not excused, which must come in reading order, and keeps the box
/// around them.
struct ChangedArea {
    private(set) var count: Int = 0
    private var left: Int = .max
    private var right: Int = 0
    private var top: Int = 0
    private var bottom: Int = 0

    var bounds: PixelRegion? {
        guard count > 0 else { return nil }
        return PixelRegion(x: left, y: top, width: right - left + 1, height: bottom - top + 1)
    }

    /// It uses no `min` or `max`, which are slow in the debug builds where snapshots run.
    mutating func add(x: Int, y: Int, isExcused: Bool) {
        if isExcused {
            return
        }
        if count == 0 {
            top = y
        }
        if x < left {
            left = x
        }
        if x > right {
            right = x
        }
        bottom = y
        count += 1
    }
}
