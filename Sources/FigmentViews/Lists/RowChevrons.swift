/// A link as a list shows it: its label, and a chevron at the trailing edge.
struct ListLinkRow<Label: View>: View {
    @Environment(\.look) private var look: Look
    @Environment(\.hidesLinkChevrons) private var hidesChevron: Bool
    private let label: Label

    init(_ label: Label) { self.label = label }

    var body: some View {
        HStack(spacing: 0) {
            HStack { label }.frame(maxWidth: .infinity, alignment: .leading)
            LinkBadge()
            if !hidesChevron {
                RowChevron()
                    .foregroundStyle(look.list.linkChevron)
                    .padding(.leading, look.list.linkChevronGap)
                    .padding(.trailing, look.list.linkChevronInset)
            }
        }
    }
}

extension EnvironmentValues {
    fileprivate var hidesLinkChevrons: Bool { self[ListOptions.self].hidesLinkChevrons }
}

/// The badge that the list has handed to a link, if there is one.
private struct LinkBadge: View {
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View { environment[LinkBadgeKey.self] }
}

/// The chevron of a row or a header that discloses others. It points down while they show.
struct DisclosureChevron: View {
    @Environment(\.look) private var look: Look
    let isExpanded: Bool

    var body: some View {
        RowChevron()
            .foregroundStyle(look.list.disclosureChevron)
            .rotationEffect(.degrees(isExpanded ? 90 : 0))
            .padding(.trailing, look.list.linkChevronInset)
            .recordedAsControl("Disclosure", value: isExpanded ? "expanded" : "collapsed")
    }
}

/// A chevron that points forward. Recorded: it is 7 by 12 at the default size of text.
private struct RowChevron: View {
    @ScaledMetric private var scale: CGFloat = 1

    var body: some View {
        let lineWidth = 2 * scale
        Arms()
            .stroke(style: .rounded(width: lineWidth))
            .padding(lineWidth / 2)
            .frame(width: 7 * scale, height: 12 * scale)
            .recordedAsControl("Chevron")
    }

    private struct Arms: Shape {
        func path(in rect: CGRect) -> Path {
            let points: [UnitPoint] = [.topLeading, .trailing, .bottomLeading]
            return Path { $0.addLines(points.map { $0.point(in: rect) }) }
        }
    }
}
