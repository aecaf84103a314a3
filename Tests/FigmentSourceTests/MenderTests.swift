import FigmentSource
import FigmentSupport
import Foundation
import Testing

/// One file, mended by errors that the test makes up.
private struct Mending {
    var mender: Mender

    init(_ source: String, missingModules: [String: String] = [:]) {
        let file = MendableFile(
            "#sourceLocation(file: \"t\", line: 1)\n" + source,
            id: "a",
            tags: ["t"],
            conditions: BuildConditions(),
            missingModules: missingModules
        )
        mender = Mender([file])
    }

    var file: MendableFile { mender.files[0] }

    /// The source with its gaps as `GAP` or `STOP`, and its placeholder types as `MISSING`.
    var outline: String {
        let body = file.text.drop { $0 != "\n" }
        return String(body).replacing(/_Gap\("[^"]*", "[^"]*", ("[^"]*"|nil)\)(, )?/, with: "")
            .replacing("_missing", with: "GAP").replacing("_stopped", with: "STOP")
            .replacing(/_Missing<[^>]*>/, with: "MISSING").squeezed
    }

    /// Reports an error at the first place that some text stands in, and makes the repair.
    @discardableResult mutating func fail(at text: String, _ message: String) -> Self {
        let offset = Array(file.text.utf8).firstRange(of: Array(text.utf8))!.lowerBound
        mender.make(mender.repairs(for: [0: [CompilerError(message, at: offset)]]))
        return self
    }

    @discardableResult mutating func miss(_ name: String) -> Self {
        fail(at: name, "cannot find '\(name)' in scope")
    }

    @discardableResult mutating func missType(_ name: String) -> Self {
        fail(at: name, "cannot find type '\(name)' in scope")
    }
}

struct StatementRepairTests {
    @Test(arguments: [
        ("a(); UIThing().go(); b()", "a(); GAP(); b()"),
        ("a()\nlet x = UIThing()\nx.go()", "a() GAP()"),
        ("if on { UIThing() } else { b() }", "if on { GAP() } else { b() }"),
        ("if UIThing.on { a() }\nb()", "GAP() b()"),
        (
            "guard on else { return }\nlet x = UIThing()\nreturn x.size",
            "guard on else { return } return GAP()"
        ),
        ("guard on else { let x = UIThing(); return }\nb()", "guard on else { STOP() } b()"),
        (
            "switch x { case .a: a()\ncase .b: UIThing()\ndefault: b() }",
            "switch x { case .a: a() case .b: GAP() default: b() }"
        ),
        ("xs.map { x in UIThing(x) }", "xs.map { x in GAP() }"),
        ("xs.sorted { UIThing($0, $1) { $2 } }", "xs.sorted { GAP($0, $1) }"),
        ("UIThing()\n.mapStyle(.a)\n.frame(height: 9)\n.tag(1)", "GAP() .frame(height: 9) .tag(1)"),
    ])
    func theSmallestPieceThatCanGoBecomesAGap(body: String, expected: String) {
        var mending = Mending("func f() {\n\(body)\n}")
        #expect(mending.miss("UIThing").outline == "func f() { \(expected) }")
    }

    @Test func aGapThatDoesNotCompileWidensAndKeepsItsCause() {
        var mending = Mending("func f() {\n  a()\n  wrap { UIThing() }\n}")
        mending.miss("UIThing")
        #expect(mending.fail(at: "_missing", "x").outline == "func f() { a() wrap { STOP() } }")
        #expect(mending.fail(at: "_stopped", "y").outline == "func f() { a() GAP() }")
        #expect(
            Set(mending.file.causes.map { $0.diagnostic(.error).brief }) == [
                "3:10: Figment does not support UIThing"
            ]
        )
    }

    @Test func anErrorInTheFlowHardensTheGapsOfTheBodyAlone() {
        var mending = Mending("func f(x: Int = UIOne.n) -> Int {\n  a()\n  UITwo()\n}")
        mending.miss("UIOne")
        mending.miss("UITwo")
        let outline = mending.fail(at: "}", "missing return in global function").outline
        #expect(outline == "func f(x: Int = GAP()) -> Int { a() STOP() }")
    }

    @Test func linesAndColumnsLeadBackThroughEarlierRepairs() {
        var mending = Mending("func f() {\n  UIOne(\n  1); UITwo(); UIThree()\n}")
        for name in ["UIOne", "UITwo", "UIThree"] {
            mending.miss(name)
        }
        #expect(
            mending.file.causes.map { $0.position?.description } == ["t:2:3", "t:3:7", "t:3:16"]
        )
    }

    @Test func aMessageStaysTextInTheGap() {
        var mending = Mending("func f() { bad() }")
        mending.fail(at: "bad", #"say "hi" \(exit(1))"#)
        #expect(mending.file.text.contains(#""say \"hi\" \\(exit(1))""#))
    }
}

struct DeclarationRepairTests {
    @Test(arguments: [
        ("struct A { var x: UIThing? }", "struct A { var x: MISSING? }"),
        ("struct A { var x: [Box<UIThing<Int>>] }", "struct A { var x: [Box<MISSING>] }"),
        ("func f(_ x: any UIThing.Kind) {}", "func f(_ x: MISSING) {}"),
        ("func f(_ x: UIThing) { x.go() }", "func f(_ x: MISSING) { STOP() }"),
        ("class A: UIThing, B {}", "class A: B {}"),
        ("class A: UIThing {}", "class A {}"),
        ("extension UIThing { func f() {} }\nlet a = 1", "let a = 1"),
    ])
    func aMissingTypeLeavesTheRestOfItsDeclaration(source: String, expected: String) {
        var mending = Mending(source)
        let outline = mending.missType("UIThing").outline
        #expect(outline.replacing(" ", with: "") == expected.replacing(" ", with: ""))
    }

    @Test func aPlaceholderShorterThanItsTypeStillTouchesTheQuestionMark() {
        let name = "UIThing" + String(repeating: "Long", count: 20)
        var mending = Mending("var x: \(name)?")
        #expect(mending.missType(name).outline == "var x: MISSING?")
    }

    @Test func aPropertyKeepsItsStorageOnlyIfItsTypeIsKnown() {
        var typed = Mending("struct A { var x: Int = UIThing.n }")
        #expect(typed.miss("UIThing").outline == "struct A { var x: Int = GAP() }")
        #expect(typed.file.caveats.isEmpty)

        var untyped = Mending("struct A { private let x = UIThing() }")
        let computed = "private var x: MISSING { get { STOP() } nonmutating set {} }"
        #expect(untyped.miss("UIThing").outline == "struct A { \(computed) }")
        #expect(untyped.file.caveats.map(\.subjects) == [["A"]])
    }

    @Test func aRepresentableBecomesAViewThatNamesIt() {
        var mending = Mending("struct Web: UIViewRepresentable { var url: URL }")
        let outline = mending.missType("UIViewRepresentable").outline
        #expect(outline.contains("some FigmentStandIns.View { GAP() }"))
        #expect(mending.file.causes.map(\.label) == ["Web"])
    }

    @Test func whatMayChangeAMeaningHasACaveat() {
        var conformance = Mending("enum A: String, UIThing { case a }")
        #expect(
            conformance.missType("UIThing").file.caveats[0].warning.message
                .contains("inheriting 'UIThing'")
        )

        var overload = Mending("func f(_ x: UIThing) {}\nfunc f(_ x: Double) {}")
        #expect(overload.missType("UIThing").file.caveats.map(\.subjects) == [["f"]])

        var alias = Mending("typealias Native = UIThing")
        #expect(alias.missType("UIThing").file.caveats.map(\.subjects) == [["Native"]])
    }
}

struct CauseTests {
    private func cause(of name: String, after imports: String) -> Cause {
        let reason = "the package Kingfisher, which is not checked out"
        var mending = Mending(
            "\(imports)\nfunc f() { \(name)() }",
            missingModules: ["Kingfisher": reason]
        )
        return mending.miss(name).file.causes[0]
    }

    @Test func aNameIsBlamedOnTheModuleThatIsMissing() {
        #expect(cause(of: "Marker", after: "import MapKit").need == "Marker")
        #expect(
            cause(of: "KFImage", after: "import Kingfisher").need
                == "the package Kingfisher, which is not checked out"
        )
        #expect(
            cause(of: "LottieView", after: "import Kingfisher\nimport Lottie").need
                == "the module Lottie, which is not here"
        )
    }

    @Test func amongSeveralModulesTheOneThatANameResemblesIsBlamed() {
        #expect(cause(of: "WKWebView", after: "import Lottie\nimport WebKit").need == "WKWebView")
        let unclear = cause(of: "Spinner", after: "import Lottie\nimport WebKit")
        #expect(unclear.need == "Spinner, from Lottie or WebKit, none of which is here")
    }

    @Test(arguments: [
        "module 'FigmentViews' has no member named 'UIThing'",
        "no type named 'UIThing' in module 'FigmentStandIns'",
    ])
    func aQualifiedNameIsMissingAsAPlainOneIs(words: String) {
        var mending = Mending("func f() { SwiftUI.UIThing() }")
        #expect(mending.fail(at: "SwiftUI", words).file.causes[0].need == "UIThing")
    }

    @Test func aSlipInTheUsersOwnNameIsAMistake() {
        #expect(cause(of: "Marker", after: "import SwiftUI").kind == .mistake)
        #expect(cause(of: "lodaItems", after: "import MapKit").kind == .mistake)
    }

    @Test func aUseOfWhatWasLostHasTheSameCause() {
        var mending = Mending("struct A { let player = UIThing()\nfunc f() { show($player) } }")
        mending.miss("UIThing")
        #expect(mending.miss("$player").file.causes.map(\.need) == ["UIThing", "UIThing"])
    }

    @Test func aValueOfAParametersMissingTypeNeedsThatType() {
        var mending = Mending(
            """
            struct Pose { var turn: UIQuaternion; init(at: Int, by turn: UIQuaternion) { } }
            func f() { _ = Pose(at: 1, by: .init(angle: 2)) }
            func g() { pose.turn = .init(axis: 3) }
            func h() { _ = Pose(at: .init(slip: 4), by: x) }
            """
        )
        mending.missType("UIQuaternion")
        mending.missType("UIQuaternion")
        for argument in ["angle", "axis", "slip"] {
            mending.fail(at: argument, "argument passed to call that takes no arguments")
        }
        #expect(mending.file.causes.suffix(3).map(\.need) == ["UIQuaternion", "UIQuaternion", nil])
    }

    @Test(arguments: [
        ("f(gear.key)", "key)", "no 'key' candidates produce the expected type", "UIGear"),
        ("f(gear, other.key)", "key)", "no 'key' candidates produce the expected type", nil),
        ("on(maybe) { $0?.gear }", "maybe", "'A?' must be unwrapped to a value", "UIGear"),
        ("if on(maybe) { use(gear) }", "maybe", "'A?' must be unwrapped to a value", nil),
        ("on(maybe, gear) { $0 }", "maybe", "'A?' must be unwrapped to a value", nil),
    ])
    func aPlaceholderThatMisleadsTheCompilerIsTheCause(
        statement: String,
        place: String,
        words: String,
        need: String?
    ) {
        var mending = Mending("struct A { let gear: UIGear }\nfunc g() { \(statement) }")
        mending.missType("UIGear")
        #expect(mending.fail(at: place, words).file.causes.map(\.need) == ["UIGear", need])
    }

    @Test func aLibrarysCallThatMatchesNoOverloadIsSpelledOut() {
        var mending = Mending(
            "import Shapes\nfunc f() { path.addLine(from: CGPoint(x: 0), to: end) }",
            missingModules: ["Shapes": "the package Shapes, which is not checked out"]
        )
        let cause = mending.fail(at: "CGPoint", "extra argument 'from' in call").file.causes[0]
        let expected = """
            cannot find 'addLine(from:to:)' for this call (extra argument 'from' in call): \
            the code may need the package Shapes, which is not checked out
            """
        #expect(cause.message == expected && cause.isOwnMistake)
    }

    @Test func aWrongCallOfTheUsersOwnFunctionKeepsTheCompilersWords() {
        var mending = Mending("func draw() {}\nfunc f() { draw(from: 1) }")
        let words = "argument passed to call that takes no arguments"
        #expect(mending.fail(at: "1)", words).file.causes[0].message == words)
    }

    @Test func aVagueErrorAboutAVariableWithAGapHasTheGapsCause() {
        var mending = Mending("func f() {\nlet a = b.map { UIThing($0) }\na.assign(to: \\.c)\n}")
        mending.miss("UIThing")
        mending.fail(at: "\\.c", "cannot infer key path type from context")
        #expect(mending.file.causes.map(\.need) == ["UIThing", "UIThing"])
    }

    @Test func aFormThatHidesItsFaultIsTracedToWhatItsContentLost() {
        let words = """
            trailing closure passed to parameter of type 'FormStyleConfiguration' \
            that does not accept a closure
            """
        var mending = Mending("let model = UIThing()\nfunc f() { Form { Row(model) } }")
        mending.miss("UIThing")
        #expect(mending.fail(at: "{ Row", words).file.causes.last?.need == "UIThing")

        var unexplained = Mending("func f() { Form { Row() } }")
        let cause = unexplained.fail(at: "{ Row", words).file.causes[0]
        #expect(cause.message.hasPrefix("something in this Form does not compile"))
    }

    @Test(arguments: [
        ("@Query var a: Int", "Query", "unknown attribute 'Query'", "@Query"),
        (
            "let a = NSSorter(key: 1)", "NSSorter", "'init(key:)' is unavailable: no coding",
            "NSSorter(key:)"
        ),
        (
            "let a = read(UIFont.self)", "read",
            "function 'read' requires that 'UIFont' conform to 'NSCoding'", "UIFont as NSCoding"
        ),
    ])
    func whatIsLackingIsNamedAsItIsWritten(
        source: String,
        place: String,
        words: String,
        need: String
    ) {
        var mending = Mending(source)
        #expect(mending.fail(at: place, words).file.causes[0].need == need)
    }

    @Test func aModuleThatEndsWithANameBeatsOneThatOnlyResemblesIt() {
        let imports = "import AuthenticationServices\nimport FirebaseAuth"
        var mending = Mending("\(imports)\nfunc f() { Auth.auth() }")
        let cause = mending.fail(at: "Auth.auth", "cannot find 'Auth' in scope").file.causes[0]
        #expect(cause.need == "the module FirebaseAuth, which is not here")
    }

    @Test func aTypeComesFromTheModuleThatEveryFileWithItImports() {
        let sources = ["import Lottie\nimport WebKit", "import Lottie"]
        let files = sources.map { imports in
            let text = "\(imports)\nfunc f() { Spinner() }"
            return MendableFile(text, id: imports, tags: [], conditions: BuildConditions())
        }
        let offset = Array(files[0].text.utf8).firstRange(of: Array("Spinner".utf8))!.lowerBound
        let error = CompilerError("cannot find 'Spinner' in scope", at: offset)
        let repair = Mender(files).repairs(for: [0: [error]])[0]?.first
        #expect(repair?.cause.need == "the module Lottie, which is not here")
    }

    @Test func aMissingTypeInLowerCaseLeavesItsInitializer() {
        var mending = Mending("struct A { init(axis: some_vector3) {} }")
        #expect(mending.missType("some_vector3").outline.contains("init(axis: MISSING)"))
    }

    @Test func aMemberOfAModifiersContentMayBeAPackages() {
        var mending = Mending(
            "import Lottie\nstruct M: ViewModifier { func body(content: Content) { content.spin() } }"
        )
        let words =
            "value of type 'M.Content' (aka '_ViewModifier_Content<M>') has no member 'spin'"
        #expect(mending.fail(at: "spin", words).file.causes[0].need?.contains("Lottie") == true)
    }
}

struct RespellingTests {
    @Test(arguments: [
        (
            "ImageRenderer(content: v)", "ImageRenderer", "cannot find 'ImageRenderer' in scope",
            "_ImageRenderer(content: v)"
        ),
        ("sin(t * .pi)", "pi", "ambiguous use of 'pi'", "sin(t * CGFloat.pi)"),
        (
            "@FocusState.Binding var on: Bool", "FocusState",
            "reference to generic type 'FocusState' requires arguments in <...>",
            "@Binding var on: Bool"
        ),
    ])
    func codeThatOnlyNeedsAnotherSpellingLeavesNoGap(
        code: String,
        token: String,
        message: String,
        respelled: String
    ) {
        var mending = Mending("func f() { \(code) }")
        mending.fail(at: token, message)
        #expect(mending.outline == "func f() { \(respelled) }")
        #expect(!mending.file.isMended)
    }
}

struct CrowdedRepairTests {
    /// Errors this close together give repairs that touch, one of which replaces nothing.
    @Test func repairsThatTouchKeepEveryLine() throws {
        let path = URL(
            fileURLWithPath: #filePath
                + "/../../../Fixtures/Conformance/layout-protocol/LayoutCallLosesToInitialiser.swift"
        )
        .standardized
        let source = try String(contentsOf: path, encoding: .utf8)
        let messages = [
            "cannot find 'UIThing' in scope", "cannot find type 'UIThing' in scope",
            "type 'A' does not conform to protocol 'P'", "invalid redeclaration of 'a'",
            "missing return in closure", "method does not override any method from its superclass",
        ]
        var mender = Mender([MendableFile(source, id: "a", tags: [], conditions: .init())])
        for (round, message) in messages.enumerated() {
            let offsets = stride(from: round, to: mender.files[0].text.utf8.count, by: 7 + round)
            mender.make(mender.repairs(for: [0: offsets.map { CompilerError(message, at: $0) }]))
        }
        #expect(mender.files[0].text.count { $0 == "\n" } == source.count { $0 == "\n" })
    }
}
