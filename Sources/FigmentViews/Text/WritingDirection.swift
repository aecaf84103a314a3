extension Text {
    /// What decides the direction of a paragraph.
    public enum WritingDirectionStrategy: Hashable, Sendable {
        case `default`, layoutBased, contentBased
    }

    /// What decides the side to which leading lines are aligned.
    public enum AlignmentStrategy: Hashable, Sendable {
        case `default`, layoutBased, writingDirectionBased
    }
}

extension View {
    /// The default strategy is always used, and a note says so if another is asked for.
    public func writingDirection(strategy: Text.WritingDirectionStrategy) -> some View {
        noting("Figment gives paragraphs their default direction", if: strategy != .default)
    }

    /// Lines are aligned by the layout direction, and a note says so if they are asked not to be.
    public func multilineTextAlignment(strategy: Text.AlignmentStrategy) -> some View {
        noting(
            "Figment aligns lines by the layout direction",
            if: strategy == .writingDirectionBased
        )
    }
}
