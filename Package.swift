// swift-tools-version: 6.2

import PackageDescription

let package: Package = Package(
    name: "Figment",
    targets: [
        .target(name: "FigmentDrawing"),
        .target(name: "FigmentFiles", dependencies: ["FigmentDrawing"]),
        .target(name: "FigmentLayout", dependencies: ["FigmentDrawing"]),
        .target(name: "FigmentImaging", dependencies: ["FigmentDrawing"]),
    ]
)
