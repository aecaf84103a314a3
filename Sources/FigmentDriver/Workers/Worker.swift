import CProcess
import Figment
import FigmentFiles
import FigmentSandbox

/// The process that runs users' code. It takes jobs and gives replies on descriptor 3 until that is
/// closed.
@MainActor package final class Worker {
    /// The argument that makes the executable a worker.
    package nonisolated static let argument: String = "--worker"

    private nonisolated static let channel: Int32 = 3

    private let sandbox: Sandbox = Sandbox(willRunTasks: { Worker.send(.runsTasks) })
    private var libraries: [String: FigureLibrary] = [:]

    package static func serve() -> Never {
        // A program that a figure starts must not hold the channel open after the worker has died.
        _ = fcntl(channel, F_SETFD, FD_CLOEXEC)
        // A file too large for its limit is then an error like a full disk, and not a crash.
        signal(SIGXFSZ, SIG_IGN)
        figment_keep_freed_memory()
        figment_use_ordinary_thread_stacks()
        MissingCode.stop = stop(atMissingCode:)

        let worker = Worker()
        // With no job yet the driver is compiling, and the time is free.
        if !hasJobs {
            WarmUp.draw()
        }
        var wire = Wire()
        while Subprocess.drain(channel, into: &wire.incoming, once: true) {
            guard let jobs = try? wire.takeJobs() else {
                preconditionFailure("the driver sends whole jobs")
            }
            for job in jobs {
                worker.answer(job)
            }
        }
        worker.sandbox.close()
        _exit(0)
    }

    private static var hasJobs: Bool {
        var watched = pollfd(fd: channel, events: Int16(POLLIN), revents: 0)
        return poll(&watched, 1, 0) > 0
    }

    private func answer(_ job: Job) {
        let reply = run(job)
        let health = health
        Self.send(.reply(reply, health))
        if health == .retired {
            _exit(0)
        }
    }

    private var health: WorkerHealth {
        if sandbox.isWornOut {
            return .retired
        }
        return sandbox.hasStrayThreads ? .hasStrayThreads : .clean
    }

    private func run(_ job: Job) -> Reply {
        do throws(Diagnostic) {
            let library = try library(at: job.library)
            var runner = JobRunner(job, figure: try LoadedFigure(job, from: library, in: sandbox))
            return runner.run()
        } catch {
            return Reply(diagnostics: [error])
        }
    }

    private func library(at path: String) throws(Diagnostic) -> FigureLibrary {
        if let loaded = libraries[path] {
            return loaded
        }
        let library = try FigureLibrary(path: path)
        libraries[path] = library
        return library
    }

    /// Deals with running code that has come to a part which could not be compiled. A task waits
    /// there. Anything else cannot go on, so the figure fails and the process ends.
    private nonisolated static func stop(atMissingCode cause: Diagnostic) -> Never {
        let note = Diagnostic.note("a task waits here: \(cause.message)", at: cause.position)
        DeferredWork.scheduler?.waitForever(note: note)
        guard Thread.isMainThread else {
            // The figure started this thread by itself, and it may wait as a task would.
            while true {
                pause()
            }
        }
        send(.reply(Reply(diagnostics: [cause]), .retired))
        _exit(0)
    }

    private nonisolated static func send(_ message: WorkerMessage) {
        figment_flush_output()
        File.write(Wire.message(message), to: channel)
    }
}
