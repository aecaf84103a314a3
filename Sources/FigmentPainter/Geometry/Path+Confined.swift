import FigmentDrawing

extension Path {
    /// A path that fills the same part of `view` and has no point far outside it, where Cairo's fixed point would wrap.
    ///
    /// A piece that lies wholly beyond one edge of the view can be moved about there without changing how the path
    /// winds round any point in view. Other pieces are halved until they are of that kind, or near.
    func confined(to view: Box) -> Path {
        let surroundings = view.grown(by: 256)
        if surroundings.contains(Box(around: self)) { return self }
        var confined: [Element] = []
        for subpath in Subpath.all(in: self) {
            confined.append(.move(to: surroundings.clamping(subpath.start)))
            for whole in subpath.pieces + [Subpath.Piece(from: subpath.end, to: subpath.start)] {
                whole.halve { piece in
                    let hull = piece.hull
                    if view.isApart(from: hull) || piece.isLine && surroundings.contains(hull) {
                        confined.append(.line(to: surroundings.clamping(piece.end)))
                    } else if surroundings.contains(hull) {
                        confined.append(.curve(to: piece.end, control1: piece.first, control2: piece.second))
                    } else {
                        return false
                    }
                    return true
                }
            }
            confined.append(.closeSubpath)
        }
        return Path(elements: confined)
    }
}
