extension Edge {
    /// One corner of a rectangle.
    public enum Corner: Int8, CaseIterable, Sendable {
        case topLeading, topTrailing, bottomLeading, bottomTrailing

        /// How a corner of a concentric rectangle is rounded. A number is a fixed radius.
        public struct Style: Hashable, Sendable, ExpressibleByIntegerLiteral,
            ExpressibleByFloatLiteral
        {
            fileprivate let isConcentric: Bool
            fileprivate let minimumRadius: CGFloat

            /// The container's radius, less the distance to its corner.
            public static var concentric: Style { concentric(minimum: nil) }

            /// The container's radius less the distance to its corner, or the minimum if that is
            /// more.
            public static func concentric(minimum: Style? = nil) -> Style {
                Style(isConcentric: true, minimumRadius: minimum?.minimumRadius ?? 0)
            }

            /// A radius that does not depend on the container.
            public static func fixed(_ radius: CGFloat) -> Style {
                Style(isConcentric: false, minimumRadius: radius)
            }

            /// Makes a fixed radius.
            public init(integerLiteral value: Int) { self = .fixed(CGFloat(value)) }

            /// Makes a fixed radius.
            public init(floatLiteral value: Double) { self = .fixed(value) }

            private init(isConcentric: Bool, minimumRadius: CGFloat) {
                self.isConcentric = isConcentric
                self.minimumRadius = minimumRadius
            }
        }
    }
}

/// A rectangle whose corners can follow those of the nearest `containerShape`.
///
/// With no container shape, a concentric corner has its minimum radius. On iOS the screen and a
/// sheet are containers too; in Figment they are not.
public struct ConcentricRectangle: Shape, _Located {
    /// Corners that share a style, and all take the largest of their radii.
    struct CornerGroup: Sendable {
        let corners: [Edge.Corner]
        let style: Edge.Corner.Style

        init(_ corners: Edge.Corner..., style: Edge.Corner.Style) {
            self.corners = corners
            self.style = style
        }
    }

    let groups: [CornerGroup]
    public var _site: _SourceSite = _SourceSite()

    /// The outline in a rectangle that lies in no container.
    public func path(in rect: CGRect) -> Path { _outline(in: rect, at: _ShapePlace()).path }

    public func _outline(in rect: CGRect, at place: _ShapePlace) -> _Outline {
        var radii: [Edge.Corner: CGFloat] = [:]
        for group in groups {
            let followers = group.style.isConcentric ? group.corners : []
            let radius = followers.map(place.concentricRadius)
                .reduce(group.style.minimumRadius, max)
            for corner in group.corners {
                radii[corner] = radius
            }
        }
        let rounded = UnevenRoundedRectangle(
            topLeadingRadius: radii[.topLeading] ?? 0,
            bottomLeadingRadius: radii[.bottomLeading] ?? 0,
            bottomTrailingRadius: radii[.bottomTrailing] ?? 0,
            topTrailingRadius: radii[.topTrailing] ?? 0
        )
        return rounded._outline(in: rect, at: place)
    }
}

extension _ShapePlace {
    /// Documented: the radius of the container's corner, less the distance between the corners.
    /// Taking the larger of the horizontal and vertical gaps as that distance is an estimate.
    fileprivate func concentricRadius(at corner: Edge.Corner) -> CGFloat {
        guard let frame = placement?.frame, let container else { return 0 }
        let outer = corner.point(of: container.frame, isMirrored: isMirrored)
        let inner = corner.point(of: frame, isMirrored: isMirrored)
        let gap = max(abs(inner.x - outer.x), abs(inner.y - outer.y))
        let outline = container.path(0, container.frame)
        return max(0, outline.radius(at: corner, of: container.frame) - gap)
    }
}

extension Edge.Corner {
    fileprivate func point(of rect: CGRect, isMirrored: Bool = false) -> CGPoint {
        let isLeading = self == .topLeading || self == .bottomLeading
        let isTop = self == .topLeading || self == .topTrailing
        return CGPoint(
            x: isLeading != isMirrored ? rect.minX : rect.maxX,
            y: isTop ? rect.minY : rect.maxY
        )
    }
}

extension Path {
    /// The middle of a continuous corner lies this many radii from each side. A circular corner's
    /// is within half a percent of it.
    private static let cornerDepth: CGFloat = 0.2915
    private static let halvings: Int = 20

    /// The radius of one corner of a shape that fills a rectangle. A container can be any shape, so
    /// this is found from where the corner's diagonal enters it.
    fileprivate func radius(at corner: Edge.Corner, of rect: CGRect) -> CGFloat {
        let tip = corner.point(of: rect)
        let diagonal = CGPoint(
            x: tip.x < rect.midX ? tip.x + 1 : tip.x - 1,
            y: tip.y < rect.midY ? tip.y + 1 : tip.y - 1
        )
        var outside: CGFloat = 0
        var inside = min(rect.width, rect.height) / 2
        for _ in 0..<Self.halvings {
            let depth = (outside + inside) / 2
            if contains(tip.toward(diagonal, depth)) {
                inside = depth
            } else {
                outside = depth
            }
        }
        return outside / Self.cornerDepth
    }
}
