/// Which line a caret at the end of a wrapped line belongs to.
public enum TextSelectionAffinity: Sendable {
    case automatic, upstream, downstream
}

/// A place where the system offers to format text.
public enum TextInputFormattingControlPlacement {
    /// Some of those places.
    public struct Set: OptionSet, Sendable {
        public let rawValue: Int

        public init(rawValue: Int) { self.rawValue = rawValue }

        /// The menu of a selection.
        public static let contextMenu: Self = Self(rawValue: 1 << 0)
        /// The bar above the keyboard.
        public static let inputAssistant: Self = Self(rawValue: 1 << 1)
        /// Both places.
        public static let all: Self = [.contextMenu, .inputAssistant]
        /// Whichever the system prefers.
        public static let `default`: Self = .all
    }
}

/// A caret or a selected range in some text.
public struct TextSelection: Hashable {
    /// What is selected.
    public enum Indices: Hashable {
        case selection(Range<String.Index>)
        case multiSelection(RangeSet<String.Index>)
    }

    /// What is selected.
    public var indices: Indices

    /// Selects a range.
    public init(range: Range<String.Index>) {
        indices = .selection(range)
    }

    /// Puts the caret before a character.
    public init(insertionPoint: String.Index) {
        self.init(range: insertionPoint..<insertionPoint)
    }
}

extension View {
    /// Does nothing, since no caret is drawn.
    public func textSelectionAffinity(_ affinity: TextSelectionAffinity) -> some View { self }

    /// Does nothing, since these controls show only while text is edited.
    public func textInputFormattingControlVisibility(
        _ visibility: Visibility,
        for placement: TextInputFormattingControlPlacement.Set
    ) -> some View { self }

    /// Does nothing, since the button shows only while text is edited.
    public func writingToolsAffordanceVisibility(_ visibility: Visibility) -> some View { self }

    /// The panel is never drawn, and a note says so while it is presented.
    public func findNavigator(isPresented: Binding<Bool>) -> some View {
        noting("Figment does not draw the panel that finds text", if: isPresented.wrappedValue)
    }
}
