import FigmentSupport
import TestSupport
import Testing

@testable import FigmentDriver

struct InstallationTests {
    private let header = "BC Swift version 6.3.1 (swift-6.3.1-RELEASE)"
    private let platformFile = "x86_64-unknown-linux-gnu.swiftmodule"

    @Test(arguments: [("figment", "Modules"), ("figment-tool", "Modules-tool")])
    func aNativeBuildKeepsItsModulesInAFolder(executable: String, modules: String) throws {
        let build = try Scratch([
            "\(modules)/FigmentViews.swiftmodule": "",
            "\(modules)/FigmentDrawing.swiftmodule": header,
        ])
        let installation = try Installation(executable: build.path(executable))
        #expect(installation.modules == build.path(modules))
        #expect(installation.macros == build.path("FigmentMacros-tool"))
        #expect(installation.swiftVersion == "Swift version 6.3.1")
    }

    @Test func swiftBuildKeepsThemBesideTheExecutable() throws {
        let build = try Scratch([
            "FigmentViews.swiftmodule/\(platformFile)": "",
            "FigmentDrawing.swiftmodule/\(platformFile)": header,
        ])
        let installation = try Installation(executable: build.path("figment"))
        #expect(installation.modules == build.root)
        #expect(installation.macros == build.path("FigmentMacros"))
        #expect(installation.swiftVersion == "Swift version 6.3.1")
    }

    @Test func aModuleThatSwiftBuildRewritesChangesTheIdentity() throws {
        let views = "FigmentViews.swiftmodule/\(platformFile)"
        let build = try Scratch([views: "old"])
        let before = try Installation(executable: build.path("figment")).identity
        try build.write("rewritten", to: views)
        #expect(try Installation(executable: build.path("figment")).identity != before)
    }

    @Test func anExecutableThatWasMovedAloneSaysSo() throws {
        let folder = try Scratch()
        let error = #expect(throws: Diagnostic.self) {
            try Installation(executable: folder.path("figment"))
        }
        #expect(error?.message == "Figment's Swift modules are missing")
    }
}
