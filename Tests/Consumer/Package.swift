// swift-tools-version: 6.3

// A user's package, which scripts/test-packaging copies to a scratch folder beside a git repository
// of Figment.

import PackageDescription

let swiftUI: Target.Dependency = .product(
    name: "FigmentSwiftUI",
    package: "figment",
    condition: .when(platforms: [.linux])
)

let package = Package(
    name: "Consumer",
    dependencies: [
        .package(url: "file://" + Context.packageDirectory + "/../figment", branch: "main")
    ],
    targets: [
        .target(name: "Palette", dependencies: [swiftUI], swiftSettings: [.swiftLanguageMode(.v5)]),
        .target(name: "Badges", dependencies: ["Palette", swiftUI]),
        .target(
            name: "Aliased",
            dependencies: [.product(name: "Figment", package: "figment")],
            swiftSettings: [.unsafeFlags(["-module-alias", "SwiftUI=FigmentViews"])]
        ),
        .target(name: "Bystander"),
        .testTarget(
            name: "BadgesTests",
            dependencies: ["Badges", .product(name: "FigmentTesting", package: "figment")]
        ),
    ]
)
