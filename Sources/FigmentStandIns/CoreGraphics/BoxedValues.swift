// UIKit's names for the geometry in an `NSValue`, such as the frame in a keyboard's notification.

extension NSValue {
    /// The rectangle that it holds.
    public var cgRectValue: CGRect { rectValue }
    /// The point that it holds.
    public var cgPointValue: CGPoint { pointValue }
    /// The size that it holds.
    public var cgSizeValue: CGSize { sizeValue }
}
