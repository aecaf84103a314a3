import FigmentComparison
import FigmentImaging
import FigmentLayout
import TestSupport
import Testing

struct PictureStoreTests {
    let scratch: Scratch
    let store: PictureStore

    init() throws {
        scratch = try Scratch(["a.swift": "", "b.swift": ""])
        store = PictureStore(folder: scratch.path("out"), input: "../a.swift")
        _ = try store.write(drawn(picture()), as: "a.png")
    }

    var replaced: [String] { scratch.list("out/.figment/replaced") }

    @Test func itsOwnPictureIsReplacedWithoutAWord() throws {
        let stored = try store.write(drawn(blotted), as: "a.png")
        #expect(stored.isWritten && stored.notes.isEmpty && replaced.isEmpty)
    }

    @Test func theSmallestFileReplacesALargerOneOfTheSamePixelsOnce() throws {
        var slope = drawn(picture(60, 60) { x, y in .grey(UInt8(x * y % 251)) })
        _ = try store.write(slope, as: "a.png")
        let quickCount = try scratch.bytes("out/a.png").count
        slope.effort = .smallest
        #expect(try store.write(slope, as: "a.png").isWritten)
        #expect(try scratch.bytes("out/a.png").count < quickCount)
        #expect(try !store.write(slope, as: "a.png").isWritten)
        slope.effort = .quick
        #expect(try !store.write(slope, as: "a.png").isWritten)
        #expect(store.judge(slope, as: "a.png").status == .passed && replaced.isEmpty)
    }

    @Test func everyEditedPictureIsKeptUnderANameOfItsOwn() throws {
        for text in ["first", "second"] {
            try scratch.write(text, to: "out/a.png")
            let notes = try store.write(drawn(picture()), as: "a.png").notes
            #expect(notes.first?.message.contains("had been changed") == true)
        }
        #expect(
            try replaced.map { try scratch.text("out/.figment/replaced/" + $0) } == [
                "second", "first",
            ]
        )
    }

    @Test func aCheckSaysWhenItIsTheReferenceThatWasEdited() throws {
        try scratch.write(blotted, to: "out/a.png")
        let note = store.judge(drawn(picture()), as: "a.png").explanation?.note
        #expect(note?.hasSuffix("the reference has been edited") == true)
    }

    @Test func aPictureThatWasCompressedAgainIsStillItsOwn() throws {
        _ = try store.write(drawn(picture { x, _ in x == 0 ? .black : .clear }), as: "a.png")
        let unseen = Pixel(red: 9, green: 9, blue: 9, alpha: 0)
        try scratch.write(picture { x, _ in x == 0 ? .black : unseen }, to: "out/a.png")
        #expect(try store.write(drawn(blotted), as: "a.png").notes.isEmpty)
    }

    @Test(arguments: [("../b.swift", 1), ("..", 0)])
    func anotherInputClashesUnlessItTakesInTheFirst(input: String, notes: Int) throws {
        let other = PictureStore(folder: store.folder, input: input)
        #expect(try other.write(drawn(blotted), as: "a.png").notes.count == notes)
    }

    @Test func aLinkIsMovedAsideAndWhatItLedToStays() throws {
        try FileManager.default.createSymbolicLink(
            atPath: scratch.path("out/b.png"),
            withDestinationPath: scratch.path("b.swift")
        )
        #expect(try store.write(drawn(blotted), as: "b.png").notes.count == 1)
        #expect(try replaced == ["b.png"] && scratch.text("b.swift").isEmpty)
    }

    @Test func theInstantIsKeptForAsLongAsThePixels() throws {
        func write(_ bitmap: Bitmap, at seconds: Double) throws -> Double? {
            var picture = drawn(bitmap)
            picture.instant = Date(timeIntervalSince1970: seconds)
            _ = try store.write(picture, as: "clock.png")
            return store.recordedInstant(of: "clock.png")?.timeIntervalSince1970
        }
        #expect(
            try [write(picture(), at: 10), write(picture(), at: 20), write(blotted, at: 30)] == [
                10, 10, 30,
            ]
        )
    }

    @Test func aDifferencePictureKeepsWhatWasInItsWay() throws {
        try scratch.write("mine", to: "out/d.png")
        try scratch.write(blotted, to: "new.png")
        let diff = Diff(output: scratch.path("out/d.png"))
        #expect(
            diff.files(scratch.path("out/a.png"), scratch.path("new.png")).diagnostics.count == 1
        )
        #expect(diff.files(scratch.path("new.png"), scratch.path("new.png")).diagnostics.isEmpty)
        #expect(replaced == ["d.png"])
    }
}
