import Foundation
import TestSupport
import Testing

/// What the scripts do on other systems, whose package tools are played by small scripts.
struct SetupTests {
    private let scratch: Scratch

    init() throws { scratch = try Scratch() }

    /// Runs a command after the scripts' shared setup, with these tools first on the `PATH`.
    private func run(_ command: String, tools: [String: String]) async throws -> Ran {
        for (name, body) in tools {
            try scratch.write("#!/bin/sh\n\(body)\n", to: "bin/\(name)")
        }
        return try await scratch.shell(
            """
            chmod +x bin/* && PATH=$PWD/bin:$PATH
            source "$SCRIPTS/lib/setup.sh"
            \(command)
            """,
            environment: ["SCRIPTS": repository + "/scripts"]
        )
    }

    @Test func anOldHarfBuzzIsRefusedByName() async throws {
        let ran = try await run("check_harfbuzz", tools: ["pkg-config": "echo 2.7.4"])
        #expect(ran.status == 2)
        #expect(ran.errors.contains("needs HarfBuzz 4.0 or later, and this system has 2.7.4"))
    }

    @Test(arguments: ["4.0.0", "10.2.0"])
    func aNewerHarfBuzzIsAccepted(version: String) async throws {
        let ran = try await run("check_harfbuzz", tools: ["pkg-config": "echo \(version)"])
        #expect(ran.status == 0 && ran.errors == "")
    }

    @Test func aRenamedPackageCountsAsInstalled() async throws {
        let database = """
            echo 'installed libpoppler-glib8t64 libpoppler-glib8 (= 25.03.0-5), other '
            echo 'installed libheif1-extra  '
            echo 'config-files libwebp7  '
            """
        let ran = try await run(
            "missing_packages libpoppler-glib8 other libheif1 libwebp7",
            tools: ["dpkg-query": database]
        )
        #expect(ran.output == "libheif1\nlibwebp7\n")
    }

    @Test func aPackageAtAnotherVersionThanItsPinIsNamed() async throws {
        try scratch.write("# Pins\nlibcairo2 1.16.0\nlibpng16-16 1.18.4\n", to: "pins")
        let ran = try await run(
            #""$SCRIPTS/check-versions" pins"#,
            tools: ["dpkg-query": "echo 1.18.4", "apt-get": "exit 1"]
        )
        #expect(ran.status == 1)
        #expect(ran.errors == "figment: libcairo2 is 1.18.4, and not 1.16.0\n")
    }

    @Test func theSampleOfTheReadmeIsTheFileThatItsFirstCommandDraws() throws {
        let readme = try String(contentsOfFile: repository + "/README.md", encoding: .utf8)
        let file = repository + "/Fixtures/Forecast.swift"
        let sample = try String(contentsOfFile: file, encoding: .utf8)
        #expect(readme.contains("```swift\n\(sample)```"))
    }
}
