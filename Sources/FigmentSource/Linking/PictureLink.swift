import FigmentSupport

/// The link that shows a figure on a page.
struct PictureLink {
    /// Says whether a picture is the figure's, given also whether it is in a `<picture>`, which is
    /// the form that Figment writes.
    typealias Test = (PictureAddress, _ isInPictureElement: Bool) -> Bool

    /// What the author may have written about the picture, as HTML: `alt`, and any attribute that
    /// is not Figment's.
    private var attributes: [HTMLTag.Attribute] = []
    /// The offsets of a link that is on the page already.
    private(set) var range: Range<Int> = 0..<0
    /// The offsets of its destination, if it is in Markdown's form.
    private(set) var destination: Range<Int>?
    /// Whether it is HTML with nothing else in its block.
    private(set) var isWholeBlock: Bool = false
    /// The base name of the picture that it shows.
    private var shownName: String = ""

    private static let generatedAttributes: Set<String> = ["src", "srcset", "width", "height"]

    /// A new link, described by the figure's name until the author does better.
    init(name: String) { describe("alt", as: Self.description(ofFigure: name)) }

    /// The link to a figure with which a block starts, or which a block of HTML holds.
    init?(in block: MarkdownBlock, of text: SourceText, isOfFigure: Test) {
        let start = text.range(ofLine: block.line).lowerBound + block.column - 1
        let end = max(start, text.range(ofLine: block.lastLine).upperBound)
        let bytes = Array(text.bytes[start..<end])
        if block.kind == .prose, let inline = InlineImage(startOf: bytes) {
            guard let image = block.images.first,
                isOfFigure(PictureAddress(link: image.destination), false)
            else { return nil }
            describe("alt", as: image.alternativeText)
            if !image.title.isEmpty {
                describe("title", as: image.title)
            }
            shownName = PictureAddress(link: image.destination).baseName
            range = start..<start + inline.end
            destination = inline.destination.moved(by: start)
            return
        }
        let isHTML = block.kind == .html || (block.kind == .prose && bytes.first == .less)
        let tags = isHTML ? HTMLTag.all(in: bytes) : []
        for (index, tag) in tags.enumerated() where tag.name == "img" {
            let element = Self.pictureElement(around: index, among: tags, in: bytes)
            guard let shown = tag.pictures.first(where: { isOfFigure($0, element != nil) }) else {
                continue
            }
            shownName = shown.baseName
            let found = element ?? tag.range
            attributes = tag.attributes.filter { !Self.generatedAttributes.contains($0.name) }
            range = found.moved(by: start)
            isWholeBlock = found.count == bytes.trimmed.count
            return
        }
        return nil
    }

    /// Describes the picture by the figure's new name, if its old name was all that described it.
    /// Says whether that changed anything.
    mutating func followRename(to name: String) -> Bool {
        let old = HTMLTag.escaped(Self.description(ofFigure: shownName))
        let new = HTMLTag.escaped(Self.description(ofFigure: name))
        let index = attributes.firstIndex { $0.name == "alt" && $0.value == old }
        guard let index, old != new else { return false }
        attributes[index].value = new
        return true
    }

    /// A figure's name as the destination of a link in a catalog.
    static func catalogDestination(of name: String) -> String {
        encoded(PictureAddress(path: name).baseName)
    }

    /// The link in DocC's form, which finds the appearances and scales by itself.
    func catalogForm(name: String) -> String {
        let alternative = HTMLTag.unescaped(attributes.first { $0.name == "alt" }?.value ?? "")
        let escaped = alternative.map { character -> String in
            if character.isNewline {
                return " "
            }
            return "[]\\<`*".contains(character) ? "\\\(character)" : String(character)
        }
        return "![\(escaped.joined())](\(Self.catalogDestination(of: name)))"
    }

    /// The lines of a `<picture>`, or `nil` if a browser can show none of the files.
    func pictureForm(of pictures: FigurePictures) -> [String]? {
        let light = pictures.best(dark: false)
        let dark = pictures.best(dark: true)
        guard let main = light ?? dark else { return nil }
        var lines = ["<picture>"]
        if let dark, light != nil {
            let media = "(prefers-color-scheme: dark)"
            lines.append(#"  <source media="\#(media)" srcset="\#(Self.encoded(dark.path))">"#)
        }
        let width = max(1, pictures.width.rounded()).brief
        let others = attributes.map {
            #" \#($0.name)="\#($0.value.replacing("\"", with: "&quot;"))""#
        }
        lines.append(
            #"  <img src="\#(Self.encoded(main.path))" width="\#(width)"\#(others.joined())>"#
        )
        return lines + ["</picture>"]
    }

    private static func description(ofFigure name: String) -> String {
        String(PictureAddress(path: name).baseName.map { $0 == "-" || $0 == "_" ? " " : $0 })
    }

    private mutating func describe(_ attribute: String, as text: String) {
        attributes.append(HTMLTag.Attribute(name: attribute, value: HTMLTag.escaped(text)))
    }

    /// The offsets of the `<picture>` that holds one of the tags, if one does.
    private static func pictureElement(
        around index: Int,
        among tags: [HTMLTag],
        in bytes: [UInt8]
    ) -> Range<Int>? {
        let closingTag = "</picture>"
        guard let outer = tags[..<index].last(where: { $0.name != "source" }),
            outer.name == "picture",
            let closing = bytes.find(closingTag, from: outer.range.upperBound),
            closing >= tags[index].range.upperBound
        else { return nil }
        return outer.range.lowerBound..<closing + closingTag.utf8.count
    }

    /// A path with percent escapes for the ASCII characters that mean something in a link, an
    /// attribute or a `srcset`.
    private static func encoded(_ path: String) -> String {
        let pieces = path.unicodeScalars.map { scalar in
            let isLetter = !scalar.isASCII || scalar.properties.isAlphabetic
            let isPlain = isLetter || "0123456789-._~@/+".unicodeScalars.contains(scalar)
            return isPlain ? String(scalar) : String(format: "%%%02X", scalar.value)
        }
        return pieces.joined()
    }
}

/// The offsets within `![text](destination "title")`, which cmark does not give.
private struct InlineImage {
    let destination: Range<Int>
    let end: Int

    /// Fails unless the text starts with an image of that form.
    init?(startOf bytes: [UInt8]) {
        guard bytes.has("![", at: 0),
            let open = Self.end(ofGroupAt: 1, closer: .closeBracket, in: bytes),
            bytes.peek(open) == .openParenthesis,
            let end = Self.end(ofGroupAt: open, closer: .closeParenthesis, in: bytes)
        else { return nil }
        let start = bytes.skip(from: open + 1) { $0.isSpace }
        let stop =
            if bytes[start] == .less {
                bytes.skip(from: start) { $0 != .greater } + 1
            } else {
                bytes.skip(from: start) { !$0.isSpace }
            }
        destination = start..<min(stop, end - 1)
        self.end = end
    }

    /// The offset after the bracket that closes the one at `start`.
    private static func end(ofGroupAt start: Int, closer: UInt8, in bytes: [UInt8]) -> Int? {
        var offset = start
        var depth = 0
        var isInTitle = false
        while offset < bytes.count {
            let byte = bytes[offset]
            if byte == .quote, closer == .closeParenthesis {
                isInTitle.toggle()
            } else if byte == bytes[start], !isInTitle {
                depth += 1
            } else if byte == closer, !isInTitle {
                depth -= 1
            }
            offset += byte == .backslash ? 2 : 1
            if depth == 0 {
                return offset
            }
        }
        return nil
    }
}

extension Range<Int> {
    fileprivate func moved(by distance: Int) -> Range<Int> {
        lowerBound + distance..<upperBound + distance
    }
}
