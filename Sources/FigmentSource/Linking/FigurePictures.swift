import Foundation

/// What is at the end of a link on a page.
package enum LinkedFile: Equatable, Sendable {
    case missing
    /// A picture that Figment wrote of this figure.
    case recorded(figure: String)
    /// A picture that Figment wrote of a figure that its input no longer has.
    case leftOver
    case foreign
}

/// The files that were written for a figure, for a page to link to.
package struct FigurePictures: Sendable {
    package struct File: Sendable {
        /// The path from the page's folder.
        package var path: String
        package var isDark: Bool
        package var scale: Double

        package init(path: String, isDark: Bool, scale: Double) {
            self.path = path
            self.isDark = isDark
            self.scale = scale
        }
    }

    /// The name that the figure is drawn under, which need not be its name on the page.
    package var name: String
    package var files: [File]
    /// The width in points.
    package var width: Double

    /// With no `name`, the figure is named as its first file is.
    package init(name: String? = nil, files: [File], width: Double) {
        self.name = name ?? PictureAddress(path: files.first?.path ?? "").baseName
        self.files = files
        self.width = width
    }

    /// The finest picture of an appearance that a browser can show.
    func best(dark: Bool) -> File? {
        files.filter { $0.isDark == dark && !$0.path.hasSuffix(".pdf") }.max { $0.scale < $1.scale }
    }

    /// Whether the link leads to where the figure's pictures are, at any scale and in any format.
    /// A bare name is DocC's way of saying so.
    func isDestination(of link: PictureAddress) -> Bool {
        if link.isBareName {
            return link.baseName == PictureAddress(path: name).baseName
        }
        return link.isRelative && files.contains { PictureAddress(path: $0.path).stem == link.stem }
    }

    /// Where its pictures would be if it had another name.
    func paths(ifNamed other: String) -> [String] {
        files.map { file in
            let address = PictureAddress(path: file.path)
            let fileName = file.path.split(separator: "/").last ?? ""
            let folder = file.path.dropLast(fileName.count)
            return folder + other + fileName.dropFirst(address.baseName.count)
        }
    }

    /// Whether the link seems to lead to a published copy of the figure's pictures.
    func isPublished(at link: PictureAddress) -> Bool {
        !link.isRelative
            && files.contains { file in
                let stem = PictureAddress(path: file.path).stem
                return stem.count > 1 && link.stem.reversed().starts(with: stem.reversed())
            }
    }
}

/// Where a picture is, as a link or a path says.
struct PictureAddress {
    private static let extensions: [String] = [".png", ".svg", ".pdf", ".jpg", ".webp"]

    /// Without a query, a fragment or percent escapes.
    let path: String

    init(path: String) { self.path = path }

    init(link: String) {
        let escaped = String(link.prefix { $0 != "?" && $0 != "#" })
        path = escaped.removingPercentEncoding ?? escaped
    }

    /// Whether it is a path from the page, and not a URL or a path from the root of a site.
    var isRelative: Bool { !path.hasPrefix("/") && !path.contains("://") }

    /// Whether it is a name with no folder, appearance, scale or extension.
    var isBareName: Bool { path == baseName }

    /// The name by which DocC knows the picture: no folder, appearance, scale or extension.
    var baseName: String {
        let file = path.split(separator: "/").last ?? ""
        let name = file.prefix { $0 != "~" && $0 != "@" }
        let suffix = Self.extensions.first(where: name.hasSuffix) ?? ""
        return String(name.dropLast(suffix.count))
    }

    /// Its folders, and then its base name.
    var stem: [String] {
        let folders = path.split(separator: "/").dropLast().filter { $0 != "." }
        return folders.map(String.init) + [baseName]
    }
}
