import FigmentLayout

/// Puts what a view drew into the words of a record.
struct StyleList {
    /// A canvas may use thousands of colours. Past this many, a digest stands for the rest.
    private static let mostValues: Int = 4

    private var found: [RecordedStyle] = []
    private var outline: GeometryDigest = GeometryDigest()
    private let isModifier: Bool
    /// Whether it is a text or a symbol, whose paths are letters and not shapes of the user's.
    private let isType: Bool

    /// The view's styles, with one value for each name.
    static func styles(of view: ResolvedView) -> [RecordedStyle] {
        var list = StyleList(
            isModifier: view.role == .modifier,
            isType: view.isSymbol || view.font != nil
        )
        list.add(.font, view.font)
        list.add(.symbol, view.isSymbol ? view.content : nil)
        list.add(.translation, view.translation)
        list.add(.words, view.contentDigest)
        for mark in view.marks {
            list.add(mark)
        }
        list.add(.outline, list.outline.hex)
        return list.merged
    }

    private init(isModifier: Bool, isType: Bool) {
        self.isModifier = isModifier
        self.isType = isType
    }

    private mutating func add(_ name: RecordedStyle.Name, _ value: String?) {
        if let value {
            found.append(RecordedStyle(name: name, value: value))
        }
    }

    private mutating func add(_ mark: PaintMark) {
        switch mark {
        case .drawing(let command, let ink, let bounds):
            add(command, in: ink.paint(in: bounds).words(in: bounds))
            if ink.blendMode != .normal {
                add(.blend, "\(ink.blendMode)")
            }
            for effect in ink.effects {
                add(effect)
            }
        case .opacity(let opacity): add(.opacity, isModifier ? opacity.brief : nil)
        case .blendMode(let mode): add(.blend, "\(mode)")
        case .effect(let effect): add(effect)
        case .corners(let radii): add(.corners, radii.map(\.brief).joined(separator: " "))
        }
    }

    private mutating func add(_ command: DrawCommand, in paint: String) {
        switch command {
        case .glyphs:
            add(.color, paint)
        case _ where isType:
            add(.color, paint)
        case .fillRect:
            add(.fill, paint)
        case .fill(let path, _, _):
            add(.fill, paint)
            outline.add(path)
        case .stroke(let path, _, let style, _):
            add(.stroke, "\(paint) \(style.words)")
            outline.add(path)
        default:
            break
        }
    }

    private mutating func add(_ effect: Effect) {
        switch effect {
        case .shadow(let color, let radius, let offset, let isInner):
            let place = "\(offset.width.brief),\(offset.height.brief)"
            let words = "\(color.hexText) radius \(radius.brief) at \(place)"
            add(.shadow, isInner ? "inner " + words : words)
        case .blur(let radius, _):
            add(.blur, radius.brief)
        case .colorMatrix(let matrix):
            add(.filter, GeometryDigest(matrix).hex)
        case .projection(let projection) where isModifier:
            // The matrix depends on where the view is, as a path does.
            for entry in projection.entries {
                outline.add(Double(entry))
            }
        case .transform(let transform) where isModifier:
            add(.transform, transform.words)
        case .clip(let path, _) where !isType:
            outline.add(path)
        default:
            break
        }
    }

    private var merged: [RecordedStyle] {
        guard found.count > 1 else { return found }
        return RecordedStyle.Name.allCases.compactMap { name in
            let values = found.filter { $0.name == name }.map(\.value)
            return values.isEmpty ? nil : RecordedStyle(name: name, value: Self.joined(values))
        }
    }

    private static func joined(_ values: [String]) -> String {
        guard values.count > 1 else { return values[0] }
        let distinct = values.uniqued()
        let named = distinct.prefix(mostValues).joined(separator: ", ")
        guard distinct.count > mostValues else { return named }
        let rest = distinct.dropFirst(mostValues)
        let digest = PictureDigest.of(Array(rest.joined().utf8))
        return "\(named) and \(rest.count) more (\(digest.prefix(8)))"
    }
}

/// A short hash of some numbers, each to a thousandth. Points count from the first, so a shape
/// keeps its digest when it moves.
private struct GeometryDigest {
    /// FNV-1a, a number at a time.
    private var bits: UInt64 = 0xCBF2_9CE4_8422_2325
    private var isEmpty: Bool = true
    private var origin: CGPoint?

    init(_ numbers: [Double] = []) {
        for number in numbers {
            add(number)
        }
    }

    var hex: String? { isEmpty ? nil : String(bits >> 32, radix: 16) }

    mutating func add(_ number: Double) {
        // Adding zero turns a negative zero into a plain one.
        let thousandths = (number * 1000).rounded() + 0
        bits = (bits ^ thousandths.bitPattern.byteSwapped) &* 0x100_0000_01B3
        isEmpty = false
    }

    mutating func add(_ path: Path) {
        for element in path.elements {
            switch element {
            case .move(let end), .line(let end):
                add(end)
            case .quadCurve(let end, let control):
                add(control)
                add(end)
            case .curve(let end, let first, let second):
                add(first)
                add(second)
                add(end)
            case .closeSubpath:
                add(Double.infinity)
            }
        }
    }

    private mutating func add(_ point: CGPoint) {
        let start = origin ?? point
        origin = start
        add(Double(point.x - start.x))
        add(Double(point.y - start.y))
    }
}
