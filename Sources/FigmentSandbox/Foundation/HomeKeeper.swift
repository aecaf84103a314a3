import Figment

/// Empties a worker's home whenever a picture has put something in it.
///
/// A folder's date changes when an entry comes or goes, so a date of zero shows that none has. The
/// folders are held open, since looking them up for every picture would be slow.
struct HomeKeeper {
    private let home: PrivateHome
    private var descriptors: [Int32] = []

    init(of home: PrivateHome) {
        self.home = home
        emptyHome()
    }

    mutating func tidy() {
        if !descriptors.allSatisfy(Self.isUntouched) {
            emptyHome()
        }
    }

    private mutating func emptyHome() {
        for descriptor in descriptors {
            close(descriptor)
        }
        home.empty()
        descriptors = home.folders.map { open($0, O_RDONLY | O_DIRECTORY | O_CLOEXEC) }
        for descriptor in descriptors {
            futimes(descriptor, [timeval(), timeval()])
        }
    }

    private static func isUntouched(_ descriptor: Int32) -> Bool {
        var status = stat()
        return fstat(descriptor, &status) == 0 && status.st_mtim.tv_sec == 0
    }
}
