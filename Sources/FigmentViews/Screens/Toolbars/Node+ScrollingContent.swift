extension Node {
    /// Whether a scroll view in it has content under the bar at an edge. It must have been placed.
    func hasScrollingContent(under edge: VerticalEdge) -> Bool {
        firstDescendant { ($0 as? ScrollNode)?.overflowsIntoBar(at: edge) == true } != nil
    }
}

extension ScrollNode {
    fileprivate func overflowsIntoBar(at edge: VerticalEdge) -> Bool {
        guard let covered = placement?.surroundings.unsafeInsets(around: frame) else {
            return false
        }
        let tolerance: CGFloat = 0.5
        return switch edge {
        case .top: covered.top > 0 && content.frame.minY < frame.minY - tolerance
        case .bottom: covered.bottom > 0 && content.frame.maxY > frame.maxY + tolerance
        }
    }
}
