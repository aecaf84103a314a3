/// Whether materials look as they do in the window that is in use.
public enum MaterialActiveAppearance: Sendable {
    case automatic, active, inactive, matchWindow
}

extension View {
    /// Materials always look active, and a note says so if they are asked not to.
    public func materialActiveAppearance(_ appearance: MaterialActiveAppearance) -> some View {
        noting("Figment draws materials as in an active window", if: appearance == .inactive)
    }

    /// The view is not extended, and a note says so.
    public func backgroundExtensionEffect(isEnabled: Bool = true) -> some View {
        noting("Figment does not mirror a view into the unsafe area around it", if: isEnabled)
    }
}
