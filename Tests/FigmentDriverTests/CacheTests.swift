import Foundation
import TestSupport
import Testing

@testable import FigmentDriver

struct CacheTrimmingTests {
    let scratch: Scratch
    let cache: Cache

    init() throws {
        scratch = try Scratch(["work/notes.txt": "mine", "photo.png": "mine"])
        cache = try Cache(scratch.root)
    }

    func date(_ path: String, hoursAgo hours: Double) throws {
        let date = Date(timeIntervalSinceNow: -3600 * hours)
        try FileManager.default.setAttributes([.modificationDate: date], ofItemAtPath: path)
    }

    func makeFolder(_ name: String, in area: Cache.Area, hoursAgo hours: Double) throws -> String {
        let path = cache.path(of: Digest([name]), in: area)
        try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
        try FileManager.default.createSymbolicLink(
            atPath: path + "/link",
            withDestinationPath: scratch.root
        )
        try date(path, hoursAgo: hours)
        return path
    }

    @Test func pastTheBudgetTheLongestUnusedGoButNoneUsedWithinTheHour() throws {
        let ages = ["now": 0, "recent": 0.5, "old": 2, "older": 3]
        for (name, hours) in ages {
            try cache.store([UInt8](repeating: 0, count: 1000), as: Digest([name]))
            try date(cache.path(of: Digest([name])), hoursAgo: hours)
        }
        func kept() -> [String] {
            ages.keys
                .filter { FileManager.default.fileExists(atPath: cache.path(of: Digest([$0]))) }
                .sorted()
        }
        cache.trim(budget: 3500)
        #expect(kept() == ["now", "old", "recent"])
        cache.trim(budget: 0)
        #expect(kept() == ["now", "recent"])
    }

    @Test func foldersExpireByTheirAreasAndNoLinkIsFollowed() throws {
        let folders = [
            try makeFolder("left", in: .work, hoursAgo: 2),
            try makeFolder("busy", in: .work, hoursAgo: 0),
            try makeFolder("old", in: .bundles, hoursAgo: 200),
            try makeFolder("old", in: .modules, hoursAgo: 200),
            try makeFolder("in use", in: .modules, hoursAgo: 200),
        ]
        try date(cache.marker(of: .figures), hoursAgo: 1)
        cache.trimIfDue(keeping: folders[4])
        #expect(folders.map(FileManager.default.fileExists) == [false, true, false, false, true])
        #expect(scratch.has("photo.png"))
    }

    @Test(arguments: [1.0, -1])
    func oneRunTrimsForThoseThatSoonFollow(hoursSinceLastTime: Double) throws {
        try date(cache.marker(of: .figures), hoursAgo: hoursSinceLastTime)
        var areKept: [Bool] = []
        for name in ["first", "second"] {
            let folder = try makeFolder(name, in: .work, hoursAgo: 2)
            cache.trimIfDue(keeping: "")
            areKept.append(FileManager.default.fileExists(atPath: folder))
        }
        #expect(areKept == [false, true])
    }

    @Test func whatFigmentDidNotMakeStays() throws {
        let strays = [
            "work/notes.txt", "work/" + Digest(["mine"]).hex, "figures/mine.so", "modules/core",
        ]
        for stray in strays {
            try scratch.write("mine", to: stray)
            try date(scratch.path(stray), hoursAgo: 1000)
        }
        try Cache(scratch.root).trim(budget: 0)
        #expect(strays.allSatisfy(scratch.has))
    }

    @Test func aDamagedEntryIsMissing() throws {
        let key = Digest(["a"])
        try cache.store([1, 2, 3], as: key)
        #expect(cache.bytes(of: key) == [1, 2, 3])
        try scratch.write(
            [9] + scratch.bytes("figures/" + key.hex).dropFirst(),
            to: "figures/" + key.hex
        )
        #expect(cache.bytes(of: key) == nil)
    }
}
