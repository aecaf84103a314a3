// swift-tools-version: 6.0

import PackageDescription

let package: Package = Package(name: "Chips", targets: [.target(name: "Chips")])
