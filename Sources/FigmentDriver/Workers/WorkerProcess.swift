import FigmentSandbox
import FigmentSupport

/// The driver's end of one worker.
final class WorkerProcess {
    /// Room for the deepest nesting allowed, in unoptimised code.
    private static let stackBytes: Int = 512 << 20
    /// How much of the end of its output is kept, to find a trap's message in.
    private static let outputTailBytes: Int = 16 << 10
    /// Half of what a pipe holds.
    private static let talkativeBytes: Int = 32 << 10
    /// What figures' code finds in its environment.
    private static let variables: [String: String?] = [
        // Sets and dictionaries then have the same order in every run.
        "SWIFT_DETERMINISTIC_HASHING": "1",
        "XCODE_RUNNING_FOR_PREVIEWS": "1",
    ]

    let conventions: ProcessConventions
    /// The jobs that it has been sent and has not answered. It is at work on the first.
    private(set) var assigned: [Int] = []
    /// When it started on that one.
    private(set) var started: ContinuousClock.Instant = .now
    /// Whether that one has begun to run its tasks.
    private(set) var isRunningTasks: Bool = false
    /// The state that the job before left it in.
    private(set) var health: WorkerHealth = .clean

    /// How much it had sent and printed when it was last attended to.
    private var bytesLastTaken: Int = 0
    private let process: Subprocess
    private let channel: Int32
    private let home: PrivateHome
    private var wire: Wire = Wire()
    private var outgoing: [UInt8] = []
    private var isPrinting: Bool = true
    private var outputTail: [UInt8] = []

    init(conventions: ProcessConventions) throws(Diagnostic) {
        let sockets = try SocketPair(for: Installation.executable)
        defer { close(sockets.far) }
        do {
            home = try PrivateHome.make()
            process = try Self.start(conventions: conventions, home: home, channel: sockets.far)
        } catch {
            close(sockets.near)
            throw error
        }
        self.conventions = conventions
        channel = sockets.near
    }

    deinit {
        process.stop()
        close(channel)
        home.remove()
    }

    /// Whether it says so much that it would have to wait if the driver did not listen.
    var isTalkative: Bool { bytesLastTaken >= Self.talkativeBytes }

    /// What to wait on.
    var descriptors: [pollfd] {
        let channelEvents = outgoing.isEmpty ? POLLIN : POLLIN | POLLOUT
        // `poll` passes over a negative descriptor.
        let output = isPrinting ? process.output : -1
        return [
            pollfd(fd: channel, events: Int16(channelEvents), revents: 0),
            pollfd(fd: output, events: Int16(POLLIN), revents: 0),
        ]
    }

    func assign(_ job: Job, number: Int) {
        if assigned.isEmpty {
            started = .now
        }
        assigned.append(number)
        outgoing += wire.message(job)
    }

    /// Sends as much as the worker can take now.
    func flush() {
        guard !outgoing.isEmpty else { return }
        let sent = outgoing.withUnsafeBytes {
            send(channel, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL))
        }
        if sent > 0 {
            outgoing.removeFirst(sent)
        }
    }

    /// What it has printed since this was last called.
    func takeOutput() -> [UInt8] {
        var bytes: [UInt8] = []
        isPrinting = Subprocess.drain(process.output, into: &bytes)
        bytesLastTaken += bytes.count
        if !bytes.isEmpty {
            outputTail = (outputTail + bytes).suffix(Self.outputTailBytes)
        }
        return bytes
    }

    /// Hands over the replies that have arrived, and says whether the worker is still there.
    func receive(_ deliver: (_ job: Int, Reply) -> Void) -> Bool {
        let isOpen = Subprocess.drain(channel, into: &wire.incoming)
        bytesLastTaken = wire.incoming.count
        for message in wire.takeWorkerMessages() {
            // A figure's code can write to the channel too, and then nothing on it can be trusted.
            guard let message, !assigned.isEmpty else { return false }
            switch message {
            case .runsTasks:
                isRunningTasks = true
            case .reply(let reply, let newHealth):
                deliver(assigned.removeFirst(), reply)
                health = newHealth
                isRunningTasks = false
                started = .now
            }
        }
        return isOpen
    }

    /// Ends it, and says why it had stopped answering.
    func crashDiagnostic() -> Diagnostic {
        // A dying process closes the channel a moment before its status is known.
        let deadline = ContinuousClock.now + .seconds(1)
        while !process.hasEnded, ContinuousClock.now < deadline {
            Thread.sleep(forTimeInterval: 0.002)
        }
        let output = String(decoding: outputTail, as: UTF8.self)
        return Crash.diagnostic(ending: process.stop(), outputTail: output)
    }

    private static func start(
        conventions: ProcessConventions,
        home: PrivateHome,
        channel: Int32
    ) throws(Diagnostic) -> Subprocess {
        var variables = variables
        variables.merge(conventions.variables) { _, new in new }
        variables.merge(home.variables) { _, new in new }
        do {
            return try Subprocess(
                Installation.executable,
                [Worker.argument],
                variables: variables,
                channel: channel,
                stack: stackBytes,
                memory: Limits.memoryBytes
            )
        } catch {
            home.remove()
            throw error
        }
    }
}
