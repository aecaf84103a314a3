/// The scope of the traits that `#Preview` takes.
public enum Preview {
    /// Marks a trait as one for views.
    public enum ViewTraits {}
}

/// A setting that a preview asks for.
public struct PreviewTrait<T>: Sendable {
    /// Gives a preview's view the trait.
    let apply: @MainActor @Sendable (any View) -> any View
}

extension PreviewTrait where T == Preview.ViewTraits {
    /// Offers the view what a device would.
    public static var defaultLayout: Self { Self(layout: .device) }
    /// Offers the view what an iPhone would, and fits the picture to the size that it takes.
    public static var sizeThatFitsLayout: Self { Self(layout: .sizeThatFits) }
    /// Offers the view a size.
    public static func fixedLayout(width: CGFloat, height: CGFloat) -> Self {
        Self(layout: .fixed(width: width, height: height))
    }
    /// Holds the device upright.
    public static var portrait: Self { Self(orientation: .portrait) }
    /// Holds the device upside down, which is drawn as upright.
    public static var portraitUpsideDown: Self { Self(orientation: .portraitUpsideDown) }
    /// Holds the device on its side.
    public static var landscapeLeft: Self { Self(orientation: .landscapeLeft) }
    /// Holds the device on its side.
    public static var landscapeRight: Self { Self(orientation: .landscapeRight) }

    private init(orientation: InterfaceOrientation) {
        apply = { $0.previewInterfaceOrientation(orientation) }
    }

    private init(layout: PreviewLayout) {
        apply = { $0.previewLayout(layout) }
    }
}

/// Hands a figure to the worker that asked for it. Only code that the driver generates calls this.
/// It has no empty list of traits, which would take a fiftieth of the time to compile a small file.
@MainActor public func _handOver(to destination: UnsafeMutableRawPointer, _ content: some View) {
    destination.assumingMemoryBound(to: (any View)?.self).pointee = content
}

/// Hands over a figure with its traits applied.
@MainActor public func _handOver(
    to destination: UnsafeMutableRawPointer,
    traits: [PreviewTrait<Preview.ViewTraits>],
    _ content: some View
) {
    let view = traits.reduce(content as any View) { view, trait in trait.apply(view) }
    _handOver(to: destination, view)
}
