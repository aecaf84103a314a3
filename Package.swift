// swift-tools-version: 6.3

import CompilerPluginSupport
import PackageDescription

/// System libraries, and the little C that Swift cannot say. Pixel loops are optimised in debug
/// builds too, since that is how users' snapshot tests are built.
let systemTargets: [Target] = [
    .systemLibrary(name: "CCairo", pkgConfig: "cairo"),
    .systemLibrary(name: "CCSV"),
    .systemLibrary(name: "CDeflate"),
    .systemLibrary(name: "CHarfBuzz", pkgConfig: "harfbuzz"),
    .systemLibrary(name: "CHyphen"),
    .systemLibrary(name: "CLibPNG", pkgConfig: "libpng"),
    .systemLibrary(name: "CMark"),
    .target(name: "CCodecs", dependencies: ["CCairo"]),
    .target(name: "CJPEG", linkerSettings: [.linkedLibrary("jpeg")]),
    // Pango's pkg-config file asks for -pthread, of which SwiftPM would warn on every build.
    .target(
        name: "CPango",
        dependencies: ["CHarfBuzz"],
        cSettings: [.unsafeFlags(["-I/usr/include/pango-1.0"])],
        linkerSettings: [.linkedLibrary("glib-2.0")]
    ),
    .target(name: "CPixels", cSettings: [.unsafeFlags(["-O3", "-ffp-contract=off"])]),
    .target(
        name: "CPNG",
        dependencies: ["CLibPNG", "CDeflate", "CPixels"],
        cSettings: [.unsafeFlags(["-O3"])],
        linkerSettings: [.linkedLibrary("isal")]
    ),
    .target(name: "CProcess"),
    .target(name: "CRepeatable"),
    .target(
        name: "CSandbox",
        dependencies: ["CRepeatable"],
        cSettings: [.unsafeFlags(["-fblocks"])],
        linkerSettings: [.linkedLibrary("BlocksRuntime"), .linkedLibrary("dispatch")]
    ),
]

/// Each module imports only those above it.
let swiftTargets: [Target] = [
    .macro(name: "FigmentMacros"),
    .target(name: "FigmentSupport"),
    .target(name: "FigmentCombine"),
    .target(name: "FigmentDrawing", dependencies: ["FigmentSupport"]),
    .target(name: "FigmentFiles", dependencies: ["FigmentSupport"]),
    // Checks of exclusive access are a fifth of layout's time. Debug builds, and so the tests,
    // keep them.
    .target(
        name: "FigmentLayout",
        dependencies: ["FigmentDrawing"],
        swiftSettings: [
            .unsafeFlags(["-enforce-exclusivity=unchecked"], .when(configuration: .release))
        ]
    ),
    .target(name: "FigmentLocalization", dependencies: ["FigmentSupport"]),
    .target(name: "FigmentMarkdown", dependencies: ["FigmentDrawing", "CMark"]),
    // The views link FigmentMarkdown but never import it, so that a figure loads no C module.
    .target(
        name: "FigmentViews",
        dependencies: [
            "FigmentCombine", "FigmentLayout", "FigmentLocalization", "FigmentMacros",
            "FigmentMarkdown",
        ]
    ),
    .target(name: "FigmentAnnotations", dependencies: ["FigmentLayout"]),
    .target(
        name: "FigmentImaging",
        dependencies: ["FigmentDrawing", "CPNG", "CDeflate", "CJPEG", "CCodecs", "CPixels"]
    ),
    .target(
        name: "FigmentText",
        dependencies: ["FigmentFiles", "FigmentImaging", "CHarfBuzz", "CHyphen", "CPango"]
    ),
    .target(name: "FigmentAssets", dependencies: ["FigmentFiles", "FigmentImaging"]),
    .target(name: "FigmentPainter", dependencies: ["FigmentImaging", "CCairo", "CPixels"]),
    .target(
        name: "FigmentComparison",
        dependencies: ["FigmentFiles", "FigmentImaging", "FigmentLayout"],
        resources: [
            .embedInCode("Reports/Page/report.css"), .embedInCode("Reports/Page/report.js"),
        ]
    ),
    .target(name: "FigmentSource", dependencies: ["FigmentSupport", "CCSV", "CMark"]),
    .target(
        name: "Figment",
        dependencies: [
            "FigmentAnnotations", "FigmentAssets", "FigmentPainter", "FigmentText", "FigmentViews",
            "CRepeatable",
        ]
    ),
    .target(name: "FigmentStandIns", dependencies: ["FigmentCombine", "FigmentViews"]),
    .target(name: "SwiftUI", dependencies: ["FigmentViews"]),
    .target(name: "FigmentSandbox", dependencies: ["Figment", "CSandbox"]),
    .target(name: "FigmentTesting", dependencies: ["Figment", "FigmentComparison"]),
    .target(
        name: "FigmentDriver",
        dependencies: [
            "Figment", "FigmentComparison", "FigmentSandbox", "FigmentSource", "FigmentStandIns",
            "CProcess",
        ]
    ),
    // Compiled figures are loaded into this executable, and find Figment's symbols in it.
    .executableTarget(
        name: "FigmentCLI",
        dependencies: ["FigmentDriver"],
        linkerSettings: [.unsafeFlags(["-Xlinker", "--export-dynamic"])]
    ),
    .executableTarget(name: "FigmentFuzz", dependencies: ["FigmentDriver", "CDeflate"]),
]

let plugins: [Target] = [
    .plugin(
        name: "FigmentRenderPlugin",
        capability: .command(
            intent: .custom(
                verb: "figment-render",
                description: "Draws SwiftUI figures as pictures."
            ),
            permissions: [
                .writeToPackageDirectory(
                    reason: "Figment writes the pictures beside their sources."
                )
            ]
        ),
        dependencies: ["FigmentCLI"],
        path: "Sources/FigmentRenderPlugin"
    ),
    .plugin(
        name: "FigmentCheckPlugin",
        capability: .command(
            intent: .custom(
                verb: "figment-check",
                description: "Compares SwiftUI figures with their pictures."
            )
        ),
        dependencies: ["FigmentCLI"],
        path: "Sources/FigmentCheckPlugin"
    ),
]

/// Each test target, and the modules that it tests.
let tested: KeyValuePairs<String, [Target.Dependency]> = [
    "FigmentViewsTests": ["FigmentViews"],
    "FigmentCombineTests": ["FigmentCombine"],
    "FigmentStandInsTests": ["Figment", "FigmentStandIns"],
    "FigmentImagingTests": ["FigmentImaging"],
    "FigmentAssetsTests": ["Figment"],
    "FigmentPainterTests": ["FigmentPainter"],
    "FigmentComparisonTests": ["FigmentComparison", "Figment"],
    "FigmentSourceTests": ["FigmentSource"],
    "FigmentLocalizationTests": ["FigmentLocalization"],
    "FigmentTextTests": ["Figment"],
    "FigmentAnnotationsTests": ["Figment"],
    "FigmentTests": ["Figment"],
    "FigmentDriverTests": ["FigmentDriver"],
    "CommandTests": ["FigmentImaging"],
]

let testTargets: [Target] =
    tested.map { .testTarget(name: $0, dependencies: $1 + ["TestSupport"]) } + [
        .testTarget(
            name: "FigmentTestingTests",
            dependencies: ["FigmentTesting", "TestSupport"],
            exclude: ["__Snapshots__"]
        ),
        .target(name: "TestSupport", path: "Tests/TestSupport"),
    ]

/// SwiftPM builds all that a plugin depends on a second time, so `scripts/test` leaves them out.
let hasPlugins: Bool = Context.environment["FIGMENT_WITHOUT_PLUGINS"] == nil

/// Swift Build finds a plugin's tool only as a product that has the name of its target.
let pluginTool: Product = .executable(name: "FigmentCLI", targets: ["FigmentCLI"])

let pluginProducts: [Product] =
    plugins.map { .plugin(name: $0.name, targets: [$0.name]) } + [pluginTool]

let package: Package = Package(
    name: "Figment",
    products: [
        .executable(name: "figment", targets: ["FigmentCLI"]),
        .library(name: "Figment", targets: ["Figment"]),
        .library(name: "FigmentTesting", targets: ["FigmentTesting"]),
        .library(name: "FigmentStandIns", targets: ["FigmentStandIns"]),
        .library(name: "FigmentSwiftUI", targets: ["SwiftUI"]),
    ] + (hasPlugins ? pluginProducts : []),
    targets: systemTargets + swiftTargets + testTargets + (hasPlugins ? plugins : [])
)
