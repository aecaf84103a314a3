import FigmentViews
import TestSupport
import Testing

@MainActor struct TranslationTests {
    let scratch: Scratch

    init() throws {
        scratch = try Scratch([
            "de.lproj/Localizable.strings": """
            "Continue" = "Fortfahren";
            "%@ gave %lld" = "%2$lld von **%1$@**";
            "%lld%% done" = "%lld %% fertig";
            "%.1f km" = "%.2f Kilometer";
            "Hi %@" = "Hallo %2$@";
            "title" = "Titel";
            """,
            "de.lproj/Other.strings": #""Continue" = "Weiter";"#,
            "ru.lproj/Localizable.stringsdict": """
            { "%lld files" = { NSStringLocalizedFormatKey = "%#@n@";
                n = { one = "%lld файл"; few = "%lld файла"; other = "%lld файлов"; }; }; }
            """,
            "Kit.bundle/de.lproj/Localizable.strings": #""Continue" = "Los";"#,
        ])
    }

    /// Runs code as if a figure in the locale were being drawn.
    func inFigure<Result>(_ locale: String, _ body: () throws -> Result) rethrows -> Result {
        Translator.current = Translator(
            locale: Locale(identifier: locale),
            mainBundlePath: scratch.root
        )
        defer { Translator.current = Translator() }
        return try body()
    }

    @Test func aTextIsLookedUpInItsTableAndItsBundle() throws {
        let kit = Bundle(path: scratch.path("Kit.bundle"))
        let stored = "Continue"
        let rendering = try inFigure("de") {
            try Rendering {
                Text("Continue")
                Text("Continue", tableName: "Other")
                Text("Continue", bundle: kit)
                Text(LocalizedStringKey(stored))
                Text(stored)
                Text("Continue").environment(\.locale, Locale(identifier: "en"))
            }
        }
        #expect(rendering.strings == ["Fortfahren", "Weiter", "Los", "Fortfahren", stored, stored])
    }

    @Test func aTranslationMovesStylesAndPrintsItsArguments() throws {
        let german = Locale(identifier: "de")
        let translated = try inFigure("de") {
            try picture {
                Text("\(Text("Ann").italic()) gave \(1200)").environment(\.locale, german)
            }
        }
        #expect(
            try translated == picture { Text(verbatim: "1.200 von ") + Text("Ann").italic().bold() }
        )
        #expect(inFigure("de") { String(localized: "\(40)% done") } == "40 % fertig")
        #expect(
            inFigure("de") { String(localized: "\(1.5, specifier: "%.1f") km") } == "1,50 Kilometer"
        )
    }

    @Test func anArgumentThatIsNotThereIsAWarning() {
        inFigure("de") {
            #expect(String(localized: "Hi \("Ann")") == "Hallo (null)")
            #expect(Translator.current.warnings.count == 1)
        }
    }

    @Test func aResourceHasADefaultValueAndMayHaveItsOwnLanguage() {
        var resource = LocalizedStringResource("title", defaultValue: "Title")
        #expect(inFigure("en") { String(localized: resource) } == "Title")
        resource.locale = Locale(identifier: "de")
        #expect(inFigure("en") { String(localized: resource) } == "Titel")
        #expect(inFigure("de") { String(localized: "title", defaultValue: "Title") } == "Titel")
    }

    @Test func pluralsFollowTheLanguageHoweverTheyAreAskedFor() throws {
        let bundle = try #require(Bundle(path: scratch.root))
        inFigure("ru") {
            #expect(String(localized: "\(21) files") == "21 файл")
            let format = bundle.localizedString(
                forKey: "%lld files",
                value: nil,
                table: "Localizable"
            )
            #expect(Translator.current.warnings.count == 1)
            #expect(String(format: Translator.current.format(format, for: [3]), 3) == "3 файла")
            #expect(Translator.current.warnings == [])
            #expect(bundle.localizedString(forKey: "none", value: "v", table: nil) == "v")
        }
    }

    @Test func aBundleReadsItsCatalogWhenGivenNoValueAndNoTable() throws {
        let bundle = try #require(Bundle(path: scratch.root))
        let none: String? = nil
        inFigure("de") {
            #expect(bundle.localizedString(forKey: "title", value: nil, table: nil) == "Titel")
            #expect(bundle.localizedString(forKey: "title", value: none, table: none) == "Titel")
        }
    }

    @Test func numbersAreGroupedAsTheirLocaleGroupsThem() {
        #expect(inFigure("en_IN") { String(localized: "\(12_345_678)") } == "1,23,45,678")
        #expect(inFigure("ar_EG") { String(localized: "\(1234)") } == "١٬٢٣٤")
    }

    @Test func anEnglishNounAgreesWithItsNumber() throws {
        let rendering = try Rendering {
            Text("^[\(1) cup](inflect: true) and ^[\(2) large \("berry")](inflect: true)")
        }
        #expect(rendering.strings == ["1 cup and 2 large berries"])
        #expect(rendering.warnings == [])
    }
}
