import FigmentSupport
import Foundation
import TestSupport
import Testing

@testable import FigmentDriver

/// An app with a synchronised folder, a widget that shares one of its files, and a framework whose
/// files are listed.
private let project = """
    // !$*UTF8*$!
    { rootObject = ROOT; objects = {
    ROOT = { isa = PBXProject; mainGroup = MAIN; targets = (WIDGET, APP, KIT); developmentRegion = fr;
        buildConfigurationList = L0; packageReferences = (FAR); };
    MAIN = { isa = PBXGroup; sourceTree = "<group>"; children = (APPDIR, WIDGETDIR, KITDIR, CONFIG); };
    CONFIG = { isa = PBXFileReference; path = Base.xcconfig; sourceTree = SOURCE_ROOT; };
    APPDIR = { isa = PBXFileSystemSynchronizedRootGroup; path = App; exceptions = (E1, E2); };
    E1 = { target = APP; membershipExceptions = (Draft.swift, Info.plist); };
    E2 = { target = WIDGET; membershipExceptions = (Views/Shared.swift); };
    WIDGETDIR = { isa = PBXFileSystemSynchronizedRootGroup; path = Widget; };
    KITDIR = { isa = PBXGroup; path = kit; sourceTree = "<group>"; children = (K1, K2, STRINGS); };
    K1 = { isa = PBXFileReference; path = Kit.swift; sourceTree = "<group>"; };
    K2 = { isa = PBXFileReference; path = Lost.swift; sourceTree = "<group>"; };
    STRINGS = { isa = PBXVariantGroup; name = Localizable.strings; children = (DE); };
    DE = { isa = PBXFileReference; path = de.lproj/Localizable.strings; };
    B1 = { fileRef = K1; }; B2 = { fileRef = K2; }; B3 = { fileRef = STRINGS; };
    SOURCES = { isa = PBXSourcesBuildPhase; files = (B1, B2); };
    RESOURCES = { isa = PBXResourcesBuildPhase; files = (B3); };
    KIT = { isa = PBXNativeTarget; name = "Shop Kit"; buildPhases = (SOURCES, RESOURCES);
        productType = "com.apple.product-type.framework"; };
    APP = { isa = PBXNativeTarget; name = Shop; fileSystemSynchronizedGroups = (APPDIR);
        productType = "com.apple.product-type.application"; buildConfigurationList = L1;
        dependencies = (D1, D2); packageProductDependencies = (PRODUCT); };
    WIDGET = { isa = PBXNativeTarget; name = Widget; fileSystemSynchronizedGroups = (WIDGETDIR);
        productType = "com.apple.product-type.app-extension"; };
    D1 = { target = KIT; }; D2 = { target = WIDGET; };
    FAR = { isa = XCRemoteSwiftPackageReference; repositoryURL = "https://example.invalid/Far.git"; };
    PRODUCT = { productName = FarUI; package = FAR; };
    L0 = { buildConfigurations = (C0); }; L1 = { buildConfigurations = (RELEASE, C1); };
    C0 = { name = Debug; baseConfigurationReference = CONFIG; buildSettings = { SWIFT_VERSION = 5.0; }; };
    RELEASE = { name = Release; buildSettings = { SWIFT_ACTIVE_COMPILATION_CONDITIONS = FAST; }; };
    C1 = { name = Debug; buildSettings = {
        SWIFT_ACTIVE_COMPILATION_CONDITIONS = "$(inherited) OWN"; SWIFT_VERSION = 6.0;
        "OTHER_SWIFT_FLAGS[sdk=iphone*]" = "-D PHONE"; "OTHER_SWIFT_FLAGS[sdk=macosx*]" = "-DMAC";
        SWIFT_DEFAULT_ACTOR_ISOLATION = MainActor; MARKETING_VERSION = 2.1; INFOPLIST_FILE = App/Info.plist;
        ASSETCATALOG_COMPILER_GLOBAL_ACCENT_COLOR_NAME = Brand; }; };
    }; }
    """

private func makeProject(_ text: String = project) throws -> Scratch {
    try Scratch([
        "Shop.xcodeproj/project.pbxproj": text,
        "Base.xcconfig": "// Shared\nSWIFT_ACTIVE_COMPILATION_CONDITIONS = BASE // why\n",
        "App/Views/Home.swift": "#Preview { Color(.brand) }",
        "App/Views/Shared.swift": preview,
        "App/Draft.swift": preview,
        "App/Info.plist": "{ Motto = \"$(TARGET_NAME) forever\"; }",
        "App/Assets.xcassets/Brand.colorset/Contents.json": redColorSet,
        "Widget/Tile.swift": preview,
        "Widget/Assets.xcassets/Brand.colorset/Contents.json": redColorSet,
        "Kit/Kit.swift": "public let kit = 1",
        "Kit/de.lproj/Localizable.strings": "",
        "Pods/Other/Vendored.swift": preview,
    ])
}

struct XcodeProjectTests {
    @Test func eachFileIsDrawnOnceInItsBestTarget() throws {
        let folder = try makeProject()
        let plan = folder.plan(".")
        #expect(plan.names == ["Home", "Shared", "Tile"])
        #expect(plan.figures.map(\.code.module.description.name) == ["Shop", "Shop", "Widget"])
        #expect(plan["Tile"]?.code.module.fileNames.prefix(2) == ["Shared.swift", "Tile.swift"])
        #expect(
            folder.messages(of: plan).map { $0.prefix { $0 != "\n" } } == [
                "Kit/Lost.swift: warning: the target Shop Kit lists this file, but it does not exist",
                "App/Draft.swift: note: not drawn: the file is not part of the target Shop",
                "note: the package Far is not checked out, and Figment never fetches",
            ]
        )
        #expect(
            folder.plan("Shop.xcodeproj") { $0.targets = ["Widget"] }.names == ["Shared", "Tile"]
        )
    }

    @Test func settingsAreThoseOfADebugBuildForTheSimulator() throws {
        let folder = try makeProject()
        let description = try #require(folder.plan("App/Views")["Home"]).code.module.description
        #expect(description.conditions.defines == ["DEBUG", "BASE", "OWN", "PHONE"])
        #expect(description.conditions.languageMode == 6 && description.isMainActorByDefault)
        #expect(description.dependencies.map(\.description.name) == ["Shop_Kit"])
        #expect(
            description.missingModules == ["FarUI": "the package Far, which is not checked out"]
        )
    }

    @Test func aFileNamedAloneHasItsOwnTargetsResources() throws {
        let folder = try makeProject()
        let figure = try #require(folder.plan("App/Views/Home.swift")["Home"])
        let bundle = try #require(figure.defaults.bundle)
        #expect(figure.defaults.assets == [folder.path("App/Assets.xcassets"), bundle])
        #expect(figure.defaults.accentColorName == "Brand")
        #expect(figure.code.module.text.contains("ColorResource(name: \"Brand\""))
        #expect(!figure.code.module.text.contains("extension Color {"))
        let info = Bundle(path: bundle)?.infoDictionary
        #expect(info?["CFBundleShortVersionString"] as? String == "2.1")
        #expect(info?["Motto"] as? String == "Shop forever")
        #expect(
            FileManager.default.fileExists(
                atPath: bundle + "/Shop_Kit.bundle/de.lproj/Localizable.strings"
            )
        )
    }

    @Test(arguments: [
        (String(project.prefix(500)), "project.pbxproj: error: the project is damaged: it is not"),
        (
            "{\n<<<<<<< HEAD\n",
            "project.pbxproj:2:1: error: the project is damaged: it holds a merge"
        ),
        ("{ objects = {}; }", "it has no root object"),
        (project.replacing("KIT = {", with: "KAT = {"), "lists a target that it does not describe"),
    ])
    func damageIsNamed(text: String, message: String) throws {
        let folder = try makeProject(text)
        let plan = folder.plan(".")
        #expect(plan.names.isEmpty)
        #expect(folder.messages(of: plan).first?.contains(message) == true)
    }

    @Test func namesakesInOneFolderGoUnderTheirModules() throws {
        let folder = try makeProject()
        try folder.write(preview, to: "Widget/Home.swift")
        let plan = folder.plan(".") { $0.output = folder.path("out") }
        #expect(plan.names == ["Shop/Home", "Shared", "Widget/Home", "Tile"])
    }

    @Test(arguments: ["App/Models", "App/Libraries/Shared/Models"])
    func aPackageInASynchronizedFolderIsAModuleOfItsOwn(package: String) throws {
        let folder = try makeProject(
            project.replacing("productName = FarUI; package = FAR;", with: "productName = Models;")
        )
        let manifest = """
            // swift-tools-version: 6.0
            import PackageDescription
            let package = Package(
                name: "Models",
                products: [.library(name: "Models", targets: ["Models"])],
                targets: [.target(name: "Models")]
            )
            """
        try folder.write(manifest, to: package + "/Package.swift")
        try folder.write("public struct Order {}", to: package + "/Sources/Models/Order.swift")
        let module = try #require(folder.plan("App/Views")["Home"]).code.module
        #expect(module.description.dependencies.map(\.description.name) == ["Shop_Kit", "Models"])
        #expect(module.description.missingModules.isEmpty)
        #expect(!module.fileNames.contains("Order.swift"))
    }

    @Test func groupsThatHoldOneAnotherDoNotHang() throws {
        let folder = try makeProject(project.replacing("(K1, K2,", with: "(MAIN, KITDIR, K1, K2,"))
        #expect(folder.plan(".").names == ["Home", "Shared", "Tile"])
    }
}
