import FigmentSupport

/// Writes the markers and links of a page's figures, which must be given in the page's order.
struct LinkWriter {
    private(set) var editor: PageEditor
    private(set) var warnings: [Diagnostic] = []
    private let page: MarkdownPage
    private let inCatalog: Bool
    private let lookUp: (String) -> LinkedFile
    /// The pictures that the page shows already, by their base names.
    private let shown: [String: [PictureAddress]]

    private var text: SourceText { page.text }

    init(_ page: MarkdownPage, inCatalog: Bool, lookUp: @escaping (String) -> LinkedFile) {
        self.page = page
        self.inCatalog = inCatalog
        self.lookUp = lookUp
        editor = PageEditor(page.text)
        shown = Dictionary(grouping: page.shownPictures, by: \.baseName)
    }

    /// Puts a marker above the figure's block, or throws a warning if its name cannot be in one.
    mutating func mark(_ placed: MarkdownPage.PlacedFigure) throws(Diagnostic) {
        let figure = placed.plan.figure
        guard let marker = Marker.text(naming: figure.name) else {
            throw .warning(
                "'\(figure.name)' cannot be a marker's name",
                at: figure.position,
                hint: "rename the page, or write the markers yourself"
            )
        }
        let block = page.blocks[placed.block]
        let start = text.range(ofLine: block.line).lowerBound + block.column - 1
        editor.replace(start..<start, with: [marker, ""], alignedWith: block)
    }

    /// Brings the link below the figure's block up to date, or adds one if the page has none.
    mutating func link(_ placed: MarkdownPage.PlacedFigure, to pictures: FigurePictures) {
        let block = page.blocks[placed.block]
        let next = page.blocks.dropFirst(placed.block + 1).first
        let existing = next.flatMap { next in
            PictureLink(in: next, of: text) { address, isInPictureElement in
                isOwn(address, of: pictures)
                    || (isInPictureElement && isStale(address, of: pictures))
                    || isOfFormerName(address, of: pictures, inOwnForm: isInPictureElement)
            }
        }
        if existing == nil, isShownElsewhere(pictures) {
            return
        }
        var link = existing ?? PictureLink(name: pictures.name)
        let hasNewWords = link.followRename(to: pictures.name)
        guard let pictureElement = link.pictureForm(of: pictures) else {
            let message = "a page cannot show a PDF, so '\(pictures.name)' is not linked"
            return warnings.append(.warning(message, at: placed.plan.figure.position))
        }
        let lines = inCatalog ? [link.catalogForm(name: pictures.name)] : pictureElement
        guard let next, existing != nil else {
            return insert(lines, below: block, showing: pictures.name)
        }
        if inCatalog, hasNewWords, link.destination != nil {
            editor.replace(link.range, with: lines, alignedWith: next)
        } else if inCatalog, let destination = link.destination {
            let name = PictureLink.catalogDestination(of: pictures.name)
            editor.replace(destination, with: [name], alignedWith: next)
        } else if !inCatalog || link.isWholeBlock {
            // Markdown's form would be plain text among the author's HTML.
            refresh(link, in: next, with: lines)
        }
    }

    // MARK: Whose link it is

    /// Whether a link leads to a picture of this figure, and not merely to one of the same name.
    private func isOwn(_ address: PictureAddress, of pictures: FigurePictures) -> Bool {
        guard address.baseName == PictureAddress(path: pictures.name).baseName else { return false }
        // DocC finds a file by its name alone, wherever in the catalog it is.
        let isFoundByName = inCatalog && address.stem.count == 1
        if isFoundByName || pictures.isDestination(of: address) {
            return true
        }
        return address.isRelative && lookUp(address.path) == .recorded(figure: pictures.name)
    }

    /// Whether a link has the figure's name and leads nowhere, as when the output folder has moved.
    private func isStale(_ address: PictureAddress, of pictures: FigurePictures) -> Bool {
        let hasName = address.baseName == PictureAddress(path: pictures.name).baseName
        return hasName && address.isRelative && lookUp(address.path) == .missing
    }

    /// Whether a link was written for this block before its figure was renamed. It then leads to a
    /// picture that no figure makes any more, or to where that was before it was pruned.
    private func isOfFormerName(
        _ address: PictureAddress,
        of pictures: FigurePictures,
        inOwnForm isInPictureElement: Bool
    ) -> Bool {
        guard address.isRelative, !isShownElsewhere(pictures) else { return false }
        let formerPaths = pictures.paths(ifNamed: address.baseName)
        if inCatalog, address.isBareName {
            return formerPaths.contains { lookUp($0) == .leftOver }
        }
        guard isInPictureElement else { return false }
        let isAnotherFigure = page.figures.contains { $0.name == address.baseName }
        let wasPruned = formerPaths.contains(address.path) && !isAnotherFigure
        let file = lookUp(address.path)
        return file == .leftOver || (file == .missing && wasPruned)
    }

    private func isShownElsewhere(_ pictures: FigurePictures) -> Bool {
        let namesakes = shown[PictureAddress(path: pictures.name).baseName] ?? []
        return namesakes.contains { isOwn($0, of: pictures) || pictures.isPublished(at: $0) }
    }

    // MARK: Editing

    private mutating func insert(
        _ lines: [String],
        below block: MarkdownBlock,
        showing name: String
    ) {
        guard block.hasClosingFence else {
            let message = "'\(name)' is not linked, since its block has no closing fence"
            return warnings.append(.warning(message, at: block.position))
        }
        let end = text.range(ofLine: block.lastLine).upperBound
        editor.replace(end..<end, with: [""] + lines + separator(after: block), alignedWith: block)
    }

    private mutating func refresh(
        _ link: PictureLink,
        in block: MarkdownBlock,
        with lines: [String]
    ) {
        let blockEnd = text.range(ofLine: block.lastLine).upperBound
        let isLastInBlock = text.bytes[link.range.upperBound..<blockEnd].allSatisfy(\.isSpace)
        if block.kind == .html {
            editor.replace(link.range, with: lines, alignedWith: block)
        } else if isLastInBlock, lines.count > 1 {
            let range = link.range.lowerBound..<blockEnd
            editor.replace(range, with: lines + separator(after: block), alignedWith: block)
        } else {
            // On one line the picture stays a part of its paragraph, and a caption after it stays
            // Markdown.
            let line = lines.map { $0.drop { $0 == " " } }.joined()
            editor.replace(link.range, with: [line], alignedWith: block)
        }
    }

    /// A blank line, if the line after a block would otherwise run on from a link.
    private func separator(after block: MarkdownBlock) -> [String] {
        let isNextBlank = text.line(block.lastLine + 1).allSatisfy { $0.isSpace || $0 == .greater }
        return block.endsItem || isNextBlank ? [] : [""]
    }
}
