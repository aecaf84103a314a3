import Figment
import FigmentFiles
import FigmentImaging

/// What one source says of how to draw and compare a figure, as overrides of the default options.
/// What it leaves unsaid, a weaker source may say.
package struct Settings: Codable, Sendable {
    /// From the weakest to the strongest, with no key twice.
    private var given: [GivenSetting] = []
    /// The folder that stands for the figure's main bundle. Only a project gives it.
    var bundle: String?
    /// The name of the project's accent colour, if that is not the usual one.
    var accentColorName: String?

    /// Whether the figure stands on a Markdown page.
    var isOnPage: Bool = false

    package init() {}

    /// Sets one setting from its values as the user wrote them. Paths are relative to `folder`.
    package mutating func set(
        _ key: SettingKey,
        to values: [String],
        in folder: String = ".",
        at position: SourcePosition? = nil
    ) throws(Diagnostic) {
        do throws(Diagnostic) {
            if (key == .size && has(.device)) || (key == .device && has(.size)) {
                throw .error(
                    "size and device cannot both be given in one place",
                    hint: "a device has its own size"
                )
            }
            let located = key.namesFolders ? try Self.folders(values, for: key, in: folder) : values
            replace(try GivenSetting(key, located))
        } catch {
            throw .error(error.message, at: position, hint: error.hint)
        }
    }

    /// These settings, with `weaker` filling their gaps.
    func over(_ weaker: Settings) -> Settings {
        var merged = weaker
        for setting in given {
            merged.replace(setting)
        }
        merged.bundle = bundle ?? weaker.bundle
        merged.accentColorName = accentColorName ?? weaker.accentColorName
        merged.isOnPage = isOnPage || weaker.isOnPage
        return merged
    }

    mutating func turnTasksOff() { assign(["off"], to: .tasks) }

    func has(_ key: SettingKey) -> Bool { given.contains { $0.key == key } }

    /// The default options, with these settings applied.
    var resolved: FigureOptions {
        var options = FigureOptions()
        for setting in given {
            setting.apply(&options)
        }
        options.drawing.bundle = bundle
        options.drawing.accentColorName = accentColorName
        // The panels of a strip are one picture, so none needs room to keep another's scale.
        let isStrip = options.sweep?.isAnimated == false
        options.drawing.reservesLabelRoom = isOnPage && !isStrip
        return options
    }

    private mutating func replace(_ setting: GivenSetting) {
        given.removeAll { $0.key == setting.key }
        given.append(setting)
    }

    /// Sets or removes a setting whose values come from Figment itself.
    private mutating func assign(_ values: [String]?, to key: SettingKey) {
        guard let values else { return given.removeAll { $0.key == key } }
        guard let setting = try? GivenSetting(key, values) else {
            preconditionFailure("Figment's own values for \(key) are valid")
        }
        replace(setting)
    }

    private static func folders(
        _ paths: [String],
        for key: SettingKey,
        in base: String
    ) throws(Diagnostic) -> [String] {
        let folders = paths.map { FilePath.join(base, $0) }
        if let missing = folders.first(where: { !Folder.exists($0) }) {
            throw .error("there is no folder \(missing.debugDescription) for \(key.rawValue)")
        }
        return folders
    }
}

/// What the planner and the run ask before a figure is drawn.
extension Settings {
    /// Whether they choose among a figure's pictures.
    var choosesPictures: Bool { has(.scale) || has(.device) || has(.appearance) || has(.format) }

    /// The size or the device, if they give either.
    var size: FigureSpace? { resolved.drawing.space }

    var appearances: [ColorScheme]? { resolved.appearances }

    package internal(set) var formats: [Format]? {
        get { has(.format) ? resolved.formats : nil }
        set { assign(newValue?.map(\.rawValue), to: .format) }
    }

    var assets: [String]? {
        get { has(.assets) ? resolved.drawing.assets : nil }
        set { assign(newValue, to: .assets) }
    }

    var placeholders: Bool { resolved.drawing.placeholders }

    package var tolerance: Tolerance { resolved.tolerance }

    /// Each picture that a figure gets, unless its traits say otherwise.
    var variants: [Variant] { resolved.variants }
}

extension Settings: Equatable {
    /// Settings are equal if they say the same, however they were spelled.
    package static func == (left: Settings, right: Settings) -> Bool {
        if left.isSpelled(like: right) {
            return true
        }
        let haveSameKeys = Set(left.given.map(\.key)) == Set(right.given.map(\.key))
        return haveSameKeys && left.resolved == right.resolved
    }

    /// The settings of a batch mostly are, and this is much quicker to tell.
    private func isSpelled(like other: Settings) -> Bool {
        given.elementsEqual(other.given) { $0.key == $1.key && $0.values == $1.values }
            && bundle == other.bundle && accentColorName == other.accentColorName
            && isOnPage == other.isOnPage
    }
}

/// One setting that has been read. It travels to a worker as its text, and is read again there.
private struct GivenSetting: Codable, Sendable {
    private enum CodingKeys: CodingKey {
        case key, values
    }

    let key: SettingKey
    let values: [String]
    let apply: FigureOptions.Override

    init(_ key: SettingKey, _ values: [String]) throws(Diagnostic) {
        guard key.isList || values.count == 1 else {
            throw .error("\(key.rawValue) takes one value")
        }
        self.key = key
        self.values = values
        apply = try key.override(from: SettingText(key: key, values: values))
    }

    init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: CodingKeys.self)
        try self.init(
            container.decode(SettingKey.self, forKey: .key),
            container.decode([String].self, forKey: .values)
        )
    }
}
