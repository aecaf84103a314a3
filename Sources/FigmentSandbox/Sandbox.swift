import CRepeatable
import CSandbox
import Figment

/// Makes a worker's process the same for every picture, whatever was drawn in it before.
///
/// It is no defence against hostile code. All that leans on the internals of Swift's runtime or of
/// Foundation is in this module and its two C targets.
@MainActor package final class Sandbox {
    /// Objects that a picture's statics held are leaked. Past this many kibibytes of memory in use,
    /// a new worker is cheaper than the risk of running out.
    private static let memoryLimit: Int = 1 << 20

    private let scheduler: PictureScheduler = .shared
    private let hasLocale: Bool
    private var homeKeeper: HomeKeeper? = PrivateHome.current.map(HomeKeeper.init(of:))
    private let timeZone: TimeZone = .current
    /// The folder with an entry for each of this process's threads.
    private let threadFolder: Int32 = open("/proc/self/task", O_RDONLY | O_CLOEXEC)

    /// Takes over the process's executors and its locale, so a process can have only one.
    /// `willRunTasks` is called before a picture runs work that `tasks=off` would not.
    package init(willRunTasks: @escaping () -> Void) {
        hasLocale = ProcessConventions.adoptLocale()
        PictureScheduler.install()
        scheduler.willRunTasks = willRunTasks
        PrivateHome.removeOnTermination()
    }

    /// Starts a picture afresh. The calling thread must have the picture's conditions, and its work
    /// goes to the scheduler until `endPicture`.
    package func beginPicture(from library: FigureLibrary, options: RenderOptions) {
        Uptime.stop()
        figment_enroll_thread(.main)
        // `drand48` keeps its state in the C library, so it is seeded like the other sources.
        srand48(Int(truncatingIfNeeded: figment_conditions()?.pointee.arc4Stream ?? 0))
        Singletons.reset(bundlePath: options.bundle)
        scheduler.reset(runsTasks: options.runsTasks)
        library.resetVariables()
        homeKeeper?.tidy()
        if NSTimeZone.default != timeZone {
            NSTimeZone.default = timeZone
        }
        if !hasLocale {
            scheduler.notes.append(
                .note("Figment cannot set Locale.current with this version of Swift")
            )
        }
        if !library.canReset {
            scheduler.notes.append(
                .note("the figure's statics may keep what other figures put there")
            )
        }
    }

    /// Lets go of what the picture left, and gives what the figure should be told.
    package func endPicture() -> [Diagnostic] {
        // What is released here may run the figure's code, whose trap must not cost the next
        // figure.
        Singletons.reset(bundlePath: nil)
        scheduler.reset(runsTasks: false)
        figment_enroll_thread(.none)
        return exchange(&scheduler.notes, with: [])
    }

    /// Whether the process is no longer fit to draw in.
    package var isWornOut: Bool {
        var usage = rusage()
        getrusage(RUSAGE_SELF.rawValue, &usage)
        return scheduler.hasUnfinishedWork || usage.ru_maxrss > Self.memoryLimit
    }

    /// Whether threads are running that take no turns, and so may trap during another figure.
    package var hasStrayThreads: Bool {
        var status = stat()
        fstat(threadFolder, &status)
        // A folder has a link from its parent, one from itself, and one from each subfolder.
        let threads = Int(status.st_nlink) - 2
        return threads > 1 + scheduler.threadCount
    }

    /// Removes what the process would leave on disk.
    package func close() { PrivateHome.current?.remove() }
}
