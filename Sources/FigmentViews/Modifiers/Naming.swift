extension View {
    /// Names the view for records, for `figment inspect` and for frame assertions.
    public func accessibilityIdentifier(_ identifier: String) -> some View {
        accessibilityIdentifier(identifier, isEnabled: true)
    }

    /// Names the view, unless the name is turned off.
    public func accessibilityIdentifier(_ identifier: String, isEnabled: Bool) -> some View {
        marking { nodes, _ in
            guard isEnabled else { return }
            for node in nodes {
                node.names.accessibilityIdentifier = identifier
            }
        }
    }

    /// Names the view, in the old spelling.
    public func accessibility(identifier: String) -> some View {
        accessibilityIdentifier(identifier)
    }

    /// Tags the view, for a container that has a selection, a `Canvas` or a custom container.
    public func tag(_ tag: some Hashable, includeOptional: Bool = true) -> some View {
        transformingTraits { $0[Tag.self] = AnyHashable(tag) }
    }

    /// Limits the `annotate` setting to this view and those inside it. It is Figment's own, and no
    /// part of SwiftUI.
    public func annotated() -> some View {
        marking { nodes, _ in
            for node in nodes {
                node.names.isAnnotationRoot = true
            }
        }
    }
}
