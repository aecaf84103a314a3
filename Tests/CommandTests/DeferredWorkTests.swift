import Foundation
import Testing

private let source = #"""
    /// Shows whether a value has become what is wanted, once some work has been started on it.
    struct After: View {
        let wanted: String
        let start: @MainActor (Binding<String>) -> Void
        @State var value = ""
        init(_ wanted: String, _ start: @escaping @MainActor (Binding<String>) -> Void) {
            self.wanted = wanted
            self.start = start
        }
        var body: some View { Expect(value, wanted).onAppear { start($value) } }
    }
    actor Counter { var count = 0; func add() -> Int { count += 1; return count } }
    func double(_ number: Int) async -> Int { number * 2 }

    #Preview("task") {
        @Previewable @State var value = 0
        Expect(value, 42).task { value = await double(21) }
    }
    #Preview("chained") {
        @Previewable @State var step = 0
        Expect(step, 3).task(id: step) { if step < 3 { step += 1 } }
    }
    #Preview("cancelled") {
        @Previewable @State var isShown = true
        @Previewable @State var outcome = ""
        Expect(outcome, "cancelled").task { isShown = false }.background {
            if isShown {
                Color.clear.task {
                    do { try await Task.sleep(for: .seconds(9)) } catch { outcome = "cancelled" }
                }
            }
        }
    }
    #Preview("spawned") { After("a") { value in Task { @MainActor in value.wrappedValue = "a" } } }
    #Preview("queued") { After("abc") { value in
        DispatchQueue.main.async { value.wrappedValue += "a" }
        DispatchQueue.main.asyncAfter(deadline: .now()) { value.wrappedValue += "b" }
        DispatchQueue.global().async { DispatchQueue.main.sync { value.wrappedValue += "c" } }
    } }
    #Preview("delayed") { After("before") { value in
        DispatchQueue.main.asyncAfter(deadline: .now() + 0.000001) { value.wrappedValue = "late" }
        Timer.scheduledTimer(withTimeInterval: 0, repeats: false) { _ in value.wrappedValue = "late" }
        Task {
            value.wrappedValue = "before"
            try await Task.sleep(nanoseconds: 1)
            value.wrappedValue = "late"
        }
        Task {
            try await Task.sleep(until: .now + .milliseconds(1))
            value.wrappedValue = "late"
        }
    } }
    #Preview("structured") { After("6 2 123") { value in Task {
        let counter = Counter()
        async let first = counter.add()
        async let second = counter.add()
        let last = await max(first, second)
        let sum = await withTaskGroup(of: Int.self) { group in
            for number in 0...2 { group.addTask { await double(number) } }
            return await group.reduce(0, +)
        }
        var digits = ""
        let stream = AsyncStream<Int> { for digit in 1...3 { $0.yield(digit) }; $0.finish() }
        for await digit in stream {
            digits += String(digit)
        }
        value.wrappedValue = "\(sum) \(last) \(digits)"
    } } }
    #Preview("group") { After("12!") { value in
        let group = DispatchGroup()
        let queue = DispatchQueue(label: "serial")
        queue.async(group: group) { value.wrappedValue += "1" }
        queue.async(group: group, flags: .barrier) {
            dispatchPrecondition(condition: .onQueue(queue))
            value.wrappedValue += Thread.isMainThread ? "main" : "2"
        }
        group.notify(queue: .main) { value.wrappedValue += "!" }
    } }
    #Preview("operation") { After("ab") { value in
        let queue = OperationQueue()
        queue.addOperation {
            value.wrappedValue += "a"
            OperationQueue.main.addOperation { value.wrappedValue += "b"; _ = queue }
        }
    } }
    #Preview("sleeper") { After("awake") { value in
        DispatchQueue.global().async {
            value.wrappedValue = "awake"
            Thread.sleep(forTimeInterval: 0.001)
            value.wrappedValue = "late"
        }
    } }
    #Preview("blocked") { After("ab") { value in
        let done = DispatchSemaphore(value: 0)
        DispatchQueue.global().async { sleep(1000); value.wrappedValue += "a"; done.signal() }
        done.wait()
        let queue = DispatchQueue(label: "serial")
        var letter = ""
        queue.async { letter = "b" }
        value.wrappedValue += queue.sync { letter }
    } }
    #Preview("conditioned") { After("abc") { value in
        let queue = OperationQueue()
        queue.addOperation { sleep(1000); value.wrappedValue += "a" }
        queue.waitUntilAllOperationsAreFinished()
        let condition = NSCondition()
        DispatchQueue.global().async { condition.withLock { value.wrappedValue += "b"; condition.signal() } }
        condition.withLock { while value.wrappedValue != "ab" { condition.wait() } }
        value.wrappedValue += "c"
    } }
    #Preview("looping") { After("ran") { value in
        RunLoop.current.run(until: Date() + 0.01)
        value.wrappedValue = "ran"
    } }
    #Preview("endless") { After("on") { value in Task {
        value.wrappedValue = "on"
        while true { await Task.yield() }
    } } }
    #Preview("trapping") { After("") { value in Task {
        value.wrappedValue = "started"
        fatalError("no server")
    } } }
    #Preview("guilty") { After("") { _ in
        Thread.detachNewThread {
            while !FileManager.default.fileExists(atPath: "next-has-begun") { usleep(1000) }
            fatalError("late")
        }
    } }
    #Preview("innocent") { After("") { _ in
        if FileManager.default.fileExists(atPath: "next-has-begun") { return }
        _ = FileManager.default.createFile(atPath: "next-has-begun", contents: nil)
        pause()
    } }

    struct Slow: PreviewModifier {
        static func makeSharedContext() async throws -> Int {
            try await Task.sleep(for: .seconds(60))
            return 7
        }
        func body(content: Content, context: Int) -> some View { content.lineSpacing(CGFloat(context)) }
    }
    struct Plain: PreviewModifier {
        func body(content: Content, context: Void) -> some View { content.lineLimit(3) }
    }
    #Preview("modified", traits: .modifier(Slow()), .modifier(Plain())) {
        @Previewable @Environment(\.lineSpacing) var spacing
        @Previewable @Environment(\.lineLimit) var limit
        Expect("\(spacing) \(limit ?? 0)", "7.0 3")
    }
    """#

struct DeferredWorkTests {
    private static let drawn = Task { try await SelfChecks(source) }

    @Test(arguments: ["task", "chained", "spawned", "queued", "structured", "group", "operation"])
    func workThatNeedsNoTimeIsDoneBeforeThePicture(name: String) async throws {
        try await Self.drawn.value.expectMet(name)
    }

    @Test(arguments: ["delayed", "sleeper"]) func sleepsAndTimersNeverEnd(name: String) async throws
    {
        try await Self.drawn.value.expectMet(name)
    }

    @Test func aTaskIsCancelledWhenItsViewLeaves() async throws {
        try await Self.drawn.value.expectMet("cancelled")
    }

    @Test(arguments: ["blocked", "conditioned", "looping"])
    func timePassesForAMainThreadThatIsBlocked(name: String) async throws {
        try await Self.drawn.value.expectMet(name)
    }

    @Test func aTaskThatNeverRestsCostsANote() async throws {
        let checks = try await Self.drawn.value
        try checks.expectMet("endless")
        #expect(checks.ran.errors.contains("still busy after 100,000 steps"))
    }

    @Test func aTaskThatTrapsLeavesThePictureWithoutTasks() async throws {
        let checks = try await Self.drawn.value
        try checks.expectMet("trapping")
        #expect(
            checks.ran.errors.contains(
                "tasks=off, since with its tasks the code trapped: Fatal error: no server"
            )
        )
        #expect(checks.ran.status == 0, "\(checks.ran.errors)")
    }

    @Test func aTaskCanRenderAView() async throws {
        let checks = try await SelfChecks(
            """
            #Preview("rendering") {
                @Previewable @State var width: CGFloat = 0
                Expect(width, 7).task {
                    let renderer = ImageRenderer(content: Color.red.frame(width: 7, height: 3))
                    width = renderer.uiImage?.size.width ?? 0
                }
            }
            """
        )
        try checks.expectMet("rendering")
    }

    @Test func aLateTrapIsNotBlamedOnTheNextFigure() async throws {
        try await Self.drawn.value.expectMet("innocent")
    }

    @Test func previewModifiersGetTheirContextsAndWrapThePreview() async throws {
        try await Self.drawn.value.expectMet("modified")
    }

    @Test func withTasksOffNothingThatWasPutOffRuns() async throws {
        let checks = try await SelfChecks(
            """
            #Preview("early") {
                @Previewable @State var value = 0
                Expect(value, 1).task { value = 2 }.onAppear {
                    value = 1
                    Task { value = 3 }
                    DispatchQueue.main.async { value = 4 }
                }
            }
            """,
            arguments: ["--tasks", "off"]
        )
        try checks.expectMet("early")
    }
}
