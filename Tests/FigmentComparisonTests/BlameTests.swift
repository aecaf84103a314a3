import FigmentViews
import Testing

@testable import FigmentComparison

/// A view whose size one edit changes.
private struct Edited: View {
    enum Edit: CaseIterable {
        case spacing, padding, arrival, departure, width, gridSpacing

        /// What the sentence that tells it says.
        var words: String {
            switch self {
            case .spacing: "the spacing of Edited went from 4 to 30"
            case .padding: "the padding of Edited went from 4 to 30"
            case .arrival: "was added"
            case .departure: "was removed"
            case .width: "the .frame of Edited grew from 64 to 90 points wide"
            case .gridSpacing: "Edited grew from 64 to 90 points wide"
            }
        }
    }

    let edit: Edit
    let isMade: Bool

    var body: some View {
        let length: CGFloat = isMade ? 30 : 4
        let square = Color.red.frame(width: 30, height: 30)
        switch edit {
        case .spacing:
            HStack(spacing: length) { ForEach(0..<2) { _ in square } }
        case .padding:
            square.padding(length)
        case .arrival, .departure:
            let count = isMade == (edit == .arrival) ? 3 : 2
            HStack { ForEach(0..<count, id: \.self) { _ in square } }
        case .width:
            Color.red.frame(width: 60 + length, height: 30)
        case .gridSpacing:
            Grid(horizontalSpacing: length) { GridRow { ForEach(0..<2) { _ in square } } }
        }
    }
}

/// Frames that only follow their content are not causes.
@MainActor struct BlameTests {
    private func causes(
        of edit: Edited.Edit,
        in surroundings: (Edited) -> some View
    ) throws -> [String] {
        let old = surroundings(Edited(edit: edit, isMade: false))
        let new = surroundings(Edited(edit: edit, isMade: true))
        return try explain(old, new).causes
    }

    @Test(arguments: [.spacing, .padding, .arrival, .departure, .width] as [Edited.Edit])
    fileprivate func anEditInsideAFrameWithAMinimumIsTheOnlyCause(edit: Edited.Edit) throws {
        let found = try [
            causes(of: edit) { $0.frame(minWidth: 10, minHeight: 10) },
            causes(of: edit) { $0.frame(minWidth: 80, minHeight: 40) },
            causes(of: edit) { view in VStack { view }.padding(3).frame(minWidth: 85) },
        ]
        for causes in found {
            #expect(causes.count == 1 && causes[0].contains(edit.words), "\(causes)")
        }
    }

    @Test func aFrameThatStretchesItsContentIsStillACause() throws {
        func bar(_ width: CGFloat) -> some View {
            HStack { ForEach(0..<2) { _ in Color.red } }.frame(width: width, height: 10)
        }
        let expected = ["the .frame of HStack grew from 60 to 90 points wide"]
        #expect(try explain(bar(60), bar(90)).causes == expected)
    }

    @Test func whereNothingElseExplainsANewSizeTheInnermostViewThatHasOneIsNamed() throws {
        let found = try causes(of: .gridSpacing) { $0.frame(minWidth: 10) }
        #expect(found == [Edited.Edit.gridSpacing.words])
    }
}
