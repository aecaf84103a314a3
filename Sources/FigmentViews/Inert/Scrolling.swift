/// Whether something would be shown.
public enum Visibility: Sendable {
    case automatic, visible, hidden
}

/// Whether a scroll view would show its indicators. At rest it shows none.
public enum ScrollIndicatorVisibility: Sendable {
    case automatic, visible, hidden, never
}

/// Whether a scroll view would bounce.
public enum ScrollBounceBehavior: Sendable {
    case automatic, always, basedOnSize
}

/// Where scrolling would come to rest.
public enum ScrollTargetBehavior: Sendable {
    case paging, viewAligned
}

extension View {
    /// Does nothing.
    public func scrollIndicators(_ visibility: ScrollIndicatorVisibility, axes: Axis.Set = [.vertical, .horizontal])
        -> some View
    { self }
    /// Does nothing.
    public func scrollDisabled(_ disabled: Bool) -> some View { self }
    /// Does nothing.
    public func scrollBounceBehavior(_ behavior: ScrollBounceBehavior, axes: Axis.Set = .vertical) -> some View { self }
    /// Does nothing.
    public func scrollTargetLayout(isEnabled: Bool = true) -> some View { self }
    /// Does nothing.
    public func scrollTargetBehavior(_ behavior: ScrollTargetBehavior) -> some View { self }
    /// Does nothing: only lists and forms have a background to hide.
    public func scrollContentBackground(_ visibility: Visibility) -> some View { self }
}
