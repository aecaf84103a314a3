import FigmentFiles
import FigmentLayout

/// Every figure of a run with its variants side by side, as `render --report` shows them.
package struct Gallery {
    package struct Picture {
        var path: String
        var variant: String?
        var isDark: Bool
        var scale: Double
        /// In points.
        var size: CGSize

        package init(path: String, variant: String?, isDark: Bool, scale: Double, size: CGSize) {
            self.path = path
            self.variant = variant
            self.isDark = isDark
            self.scale = scale
            self.size = size
        }

        var format: String { FilePath.suffix(of: path) }

        var caption: String {
            guard isDark else { return variant ?? "default" }
            guard let variant, variant != "dark" else { return "dark" }
            return variant + ", dark"
        }
    }

    private struct Key: Hashable {
        var name: String
        var position: SourcePosition?
    }

    private struct Entry {
        var key: Key
        var pictures: [Picture] = []
        var diagnostics: [Diagnostic] = []
    }

    private var entries: [Entry] = []
    private var indices: [Key: Int] = [:]

    package init() {}

    var figureCount: Int { entries.count }

    var pictureBytes: Int {
        entries.flatMap(\.pictures).reduce(0) { $0 + ((try? File.size(of: $1.path)) ?? 0) }
    }

    /// Adds the pictures of a figure or of one of its variants, which share its name and position.
    package mutating func add(
        _ pictures: [Picture],
        of name: String,
        at position: SourcePosition?,
        saying diagnostics: [Diagnostic]
    ) {
        let key = Key(name: name, position: position)
        let index = indices[key] ?? entries.count
        if index == entries.count {
            indices[key] = index
            entries.append(Entry(key: key))
        }
        entries[index].pictures += Self.finest(of: pictures)
        entries[index].diagnostics += diagnostics.filter { $0.severity != .note }
    }

    func page(shelf: inout PictureShelf) throws(Diagnostic) -> String {
        var deck = CardDeck()
        var sections: [String: Int] = [:]
        var contents: [String] = []
        for entry in entries {
            let file = Self.published(entry.key.position?.path ?? "")
            if sections[file] == nil {
                let number = deck.addSection(heading: Markup.element("h2", text: file))
                sections[file] = number
                contents.append(
                    Markup.element(
                        "a",
                        ["href": "#section-\(number)"],
                        text: FilePath.stem(of: file)
                    )
                )
            }
            let facts = CardDeck.Facts(
                section: sections[file] ?? 0,
                status: entry.pictures.isEmpty ? "failed" : "drawn"
            )
            deck.addCard(facts, holding: try Self.card(of: entry, shelf: &shelf))
        }
        let pictureCount = entries.reduce(0) { $0 + $1.pictures.count }
        let tally = "\(entries.count.counted("figure")), \(pictureCount.counted("picture"))"
        let header =
            Markup.element("h1", holding: "Gallery " + Markup.element("small", text: tally))
            + Markup.element(
                "nav",
                ["aria-label": "Files"],
                holding: contents.joined(separator: " ")
            )
        let body = [
            Markup.element("header", holding: header),
            PageFrame.controls([variantChoices], hint: ""),
            deck.markup(shelf: &shelf),
        ]
        return PageFrame.page(title: "Gallery: \(tally)", body: body)
    }

    private var variantChoices: String {
        let variants = entries.flatMap(\.pictures).map { $0.variant ?? "" }.uniqued()
        guard variants.count > 1 else { return "" }
        let choices = variants.map { name in
            PageFrame.choice(
                "checkbox",
                name: "variant",
                value: name,
                label: name.isEmpty ? "default" : name,
                isOn: true
            )
        }
        return Markup.element("fieldset", ["aria-label": "Variants"], holding: choices.joined())
    }

    private static func card(
        of entry: Entry,
        shelf: inout PictureShelf
    ) throws(Diagnostic) -> String {
        var heading = entry.key.name.markupEscaped
        if var position = entry.key.position {
            position.path = published(position.path)
            heading += " " + Markup.element("small", text: position.fileAndLine)
        }
        var figures = ""
        for picture in entry.pictures {
            figures += try figure(of: picture, shelf: &shelf)
        }
        let findings = entry.diagnostics.map {
            Markup.element("pre", text: "\($0.severity): \($0.message)")
        }
        return Markup.element("h3", holding: heading)
            + Markup.element("div", ["class": "variants"], holding: figures) + findings.joined()
    }

    private static func figure(
        of picture: Picture,
        shelf: inout PictureShelf
    ) throws(Diagnostic) -> String {
        let bytes = try File.read(picture.path, limit: PictureFile.byteLimit)
        let address = shelf.address(of: Data(bytes), as: picture.format)
        let name = FilePath.name(of: picture.path)
        let width = picture.size.width.brief
        let height = picture.size.height.brief
        let content =
            if picture.format == "pdf" {
                Markup.element("a", ["download": name, "href": address], text: name)
            } else {
                // An address needs no escaping.
                #"<img loading="lazy" width="\#(width)" height="\#(height)" style="--points: \#(width)" "#
                    + #"alt="\#(name.markupEscaped)" src="\#(address)">"#
            }
        let caption =
            picture.caption.markupEscaped + " "
            + Markup.element("small", text: "\(width)×\(height)")
        let attributes: Markup.Attributes = [
            "data-variant": picture.variant ?? "", "class": picture.isDark ? "dark" : "light",
        ]
        return Markup.element(
            "figure",
            attributes,
            holding: Markup.element("figcaption", holding: caption) + content
        )
    }

    /// For each appearance, the picture of the largest scale, and a PDF only for want of another.
    private static func finest(of pictures: [Picture]) -> [Picture] {
        let showable = pictures.filter { $0.format != "pdf" }
        let candidates = showable.isEmpty ? pictures : showable
        return [false, true]
            .compactMap { isDark in
                candidates.filter { $0.isDark == isDark }.max { $0.scale < $1.scale }
            }
    }

    /// A path from the working folder, since a published page should not tell where the project
    /// lay.
    private static func published(_ path: String) -> String {
        path.hasPrefix("/") ? FilePath.relative(path, from: ".") : FilePath.normalized(path)
    }
}
