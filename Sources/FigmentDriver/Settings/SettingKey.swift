import Figment
import FigmentImaging

/// A setting's one name as an option, a manifest key and a marker key.
///
/// To add a setting, give `RenderOptions` a property, and add a case here. The compiler then asks
/// for its help and for how its text is read.
package enum SettingKey: String, CaseIterable, Codable, Sendable {
    case size, device, bezel, scale, appearance, background, margin
    case locale, direction
    case typeSize = "type-size"
    case timeZone = "time-zone"
    case now, tasks, placeholders
    case palette, lint, annotate, guides, sweep, format, quality, compression, assets, fonts
    case threshold
    case maxPixels = "max-pixels"
    case ignore
    case includeAntialiasing = "include-antialiasing"

    /// Whether it can have several values.
    package var isList: Bool {
        [.scale, .appearance, .lint, .annotate, .guides, .format, .assets, .fonts, .ignore]
            .contains(self)
    }

    /// Whether it bears on comparing, and not on drawing.
    package var isForComparing: Bool {
        [.threshold, .maxPixels, .ignore, .includeAntialiasing].contains(self)
    }

    /// Whether its values are folders.
    var namesFolders: Bool { self == .assets || self == .fonts }

    /// Reads the setting's text as a change to a figure's options.
    func override(from text: SettingText) throws(Diagnostic) -> FigureOptions.Override {
        switch self {
        case .size: assign(try text.size(), to: \.drawing.size)
        case .device: assign(try text.device(), to: \.drawing.device)
        case .bezel: assign(try text.flag(), to: \.drawing.bezel)
        case .scale: assign(try text.scales(), to: \.scales)
        case .appearance: assign(try text.appearances(), to: \.appearances)
        case .background: assign(try text.background(), to: \.drawing.background)
        case .margin: assign(try text.margin(), to: \.drawing.margin)
        case .locale: assign(try text.locale(), to: \.drawing.locale)
        case .direction: assign(try text.direction(), to: \.drawing.direction)
        case .typeSize: assign(try text.choice(among: .allCases), to: \.drawing.typeSize)
        case .timeZone: assign(try text.timeZone(), to: \.drawing.timeZone)
        case .now: assign(try text.date(), to: \.now)
        case .tasks: assign(try text.flag(), to: \.drawing.runsTasks)
        case .placeholders: assign(try text.flag(), to: \.drawing.placeholders)
        case .palette: assign(try text.choice(among: .allCases), to: \.drawing.palette)
        case .lint: assign(try text.lint(), to: \.drawing.lint)
        case .annotate: assign(try text.annotations(), to: \.drawing.annotations)
        case .guides: assign(try text.items(), to: \.drawing.guides)
        case .sweep: assign(try Sweep(text), to: \.sweep)
        case .format: assign(try text.formats(), to: \.formats)
        case .quality: assign(try text.quality(), to: \.quality)
        case .compression: assign(try text.choice(among: .allCases), to: \.compression)
        case .assets: assign(text.values, to: \.drawing.assets)
        case .fonts: assign(text.values, to: \.drawing.fonts)
        case .threshold:
            assign(try Tolerance.threshold(parsing: text.word), to: \.tolerance.threshold)
        case .maxPixels:
            assign(try Tolerance.allowance(parsing: text.word), to: \.tolerance.maxPixels)
        case .ignore: assign(try text.regions(), to: \.tolerance.ignoredRegions)
        case .includeAntialiasing: assign(try text.flag(), to: \.tolerance.includesAntialiasing)
        }
    }

    private func assign<Value: Sendable>(
        _ value: Value,
        to property: any WritableKeyPath<FigureOptions, Value> & Sendable
    ) -> FigureOptions.Override {
        { $0[keyPath: property] = value }
    }
}

extension SettingKey {
    /// How the command's help describes a setting.
    package struct Help {
        /// What its value looks like, or `nil` if as an option it takes none.
        package let value: String?
        package let meaning: String

        fileprivate init(_ value: String?, _ meaning: String) {
            self.value = value
            self.meaning = meaning
        }
    }

    package var help: Help {
        switch self {
        case .size:
            Help(
                "WxH",
                "the size offered, in points: 300x200, 300x, x200, or x for the ideal (393x759)"
            )
        case .device:
            Help("NAME", "draw a whole screen, such as iphone-16 or ipad-pro-11-landscape")
        case .bezel: Help(nil, "draw the device's frame, status bar and home indicator")
        case .scale: Help("N,...", "pixels to the point, \(RenderOptions.scaleRangeText) (2)")
        case .appearance: Help("NAME", "light, dark or both (light)")
        case .background:
            Help("COLOUR", "clear, system, a system colour's name or #rrggbb[aa] (clear)")
        case .margin:
            Help("POINTS", "room around the view, or auto to show all that is painted (0)")
        case .locale: Help("NAME", "the language and region, such as de or pt-BR (en-US)")
        case .direction: Help("NAME", "ltr or rtl (that of the locale)")
        case .typeSize: Help("NAME", "the Dynamic Type size, from xSmall to accessibility5 (large)")
        case .timeZone: Help("NAME", "the time zone, such as Europe/Berlin (UTC)")
        case .now: Help("DATE", "where the figure's clock stands, such as 2026-03-04T09:41")
        case .tasks: Help("on|off", "whether tasks run before the picture is taken (on)")
        case .placeholders:
            Help(nil, "draw a labelled box for a view that needs what Figment lacks")
        case .palette: Help("NAME", "whose system colours: ios18 or ios26 (ios18)")
        case .lint: Help("KIND,...", "warn of any of truncation, overflow and cropping")
        case .annotate: Help("KIND,...", "any of guides, frames, sizes and spacing")
        case .guides:
            Help("NAME,...", "with --annotate guides, draw only the guides of these names")
        case .sweep:
            Help(
                "'NAME VALUES'",
                "a strip for 'width 160,240,360', an animation for 'width 160...360'"
            )
        case .format: Help("NAME", "png, jpeg, webp, svg or pdf (png)")
        case .quality: Help("N", "of a JPEG or WebP file, from 1 to 100 (85)")
        case .compression: Help("NAME", "of a PNG file: quick, or smallest and slow (quick)")
        case .assets:
            Help("DIR", "a folder or .xcassets of images and colours (the input's folder)")
        case .fonts: Help("DIR", "a folder of fonts, searched before the default ones")
        case .threshold: Help("T", "compare perceptually, from 0 to 1, as pixelmatch does (exact)")
        case .maxPixels: Help("N[%]", "allow so many pixels to differ")
        case .ignore: Help("X,Y,W,H", "leave a region out of the comparison")
        case .includeAntialiasing: Help(nil, "with a threshold, count antialiased pixels too")
        }
    }
}
