/// The size of a sheet where there is room to choose one.
public protocol PresentationSizing {}

/// The size that the system chooses.
public struct AutomaticPresentationSizing: PresentationSizing, Sendable {}

/// The size of a form.
public struct FormPresentationSizing: PresentationSizing, Sendable {}

/// The size of a page.
public struct PagePresentationSizing: PresentationSizing, Sendable {}

/// The ideal size of the content.
public struct FittedPresentationSizing: PresentationSizing, Sendable {}

extension PresentationSizing where Self == AutomaticPresentationSizing {
    /// The size that the system chooses.
    public static var automatic: Self { Self() }
}

extension PresentationSizing where Self == FormPresentationSizing {
    /// The size of a form.
    public static var form: Self { Self() }
}

extension PresentationSizing where Self == PagePresentationSizing {
    /// The size of a page.
    public static var page: Self { Self() }
}

extension PresentationSizing where Self == FittedPresentationSizing {
    /// The ideal size of the content.
    public static var fitted: Self { Self() }
}

extension PresentationSizing {
    /// This size, but the content's own along some axes.
    public func fitted(horizontal: Bool, vertical: Bool) -> some PresentationSizing {
        FittedPresentationSizing()
    }

    /// This size, which would not shrink again once it had grown.
    public func sticky(horizontal: Bool = false, vertical: Bool = false) -> some PresentationSizing
    { self }
}

extension View {
    /// Does nothing on a phone, as on iOS. An iPad's sheet always has the size of a form, and a
    /// note says so if another is asked for.
    public func presentationSizing(_ sizing: some PresentationSizing) -> some View {
        let isForm = sizing is AutomaticPresentationSizing || sizing is FormPresentationSizing
        return noting("Figment gives an iPad's sheet the size of a form") { $0.isOnPad && !isForm }
    }
}
