import Figment
import Testing

/// What a custom layout or a transform computes with.
@MainActor struct LayoutHelperTests {
    /// As wide as its subview when that is offered 30, and as high as the subview's top guide.
    private struct GuideReader: Layout {
        func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize
        {
            let dimensions = subviews[0].dimensions(in: ProposedViewSize(width: 30, height: 30))
            return CGSize(width: dimensions.width, height: dimensions[.top])
        }

        func placeSubviews(
            in bounds: CGRect,
            proposal: ProposedViewSize,
            subviews: Subviews,
            cache: inout ()
        ) {}
    }

    @Test func aSubviewsDimensionsHoldItsSizeAndItsGuides() throws {
        let view = GuideReader { Pure.red.alignmentGuide(.top) { $0.height / 3 } }
        #expect(try ImageRenderer(content: view).render().size == CGSize(width: 30, height: 10))
    }

    @Test func explicitGuidesCombineToTheirMean() {
        #expect(HorizontalAlignment.leading.combineExplicit([10, nil, 30]) == 20)
        #expect(VerticalAlignment.center.combineExplicit([nil]) == nil)
    }

    @Test func aUnionOfSpacingsChangesOnlyItsEdges() {
        var spacing = ViewSpacing()
        spacing.formUnion(.zero, edges: .trailing)
        #expect(spacing.distance(to: ViewSpacing(), along: .horizontal) == 0)
        #expect(spacing.distance(to: ViewSpacing(), along: .vertical) == 8)
    }

    @Test func concatenatedTransformsApplyInOrder() throws {
        let scale = CGAffineTransform(scaleX: 2, y: 3)
        let move = CGAffineTransform(translationX: 5, y: 7)
        let both = CGAffineTransform(a: 2, b: 0, c: 0, d: 3, tx: 5, ty: 7)
        #expect(scale.concatenating(move) == both)
        #expect(
            ProjectionTransform(scale).concatenating(ProjectionTransform(move))
                == ProjectionTransform(both)
        )
    }
}
