/// Reads how much of the current thread's stack is left. Stacks grow downward.
enum StackGauge {
    /// Room for users' code, and for libraries, below the deepest level of layout.
    private static let reserve: UInt = 192 << 10

    /// About where the top of the stack is now.
    @inline(never) static var position: UInt {
        var marker: UInt8 = 0
        return withUnsafeMutablePointer(to: &marker) { UInt(bitPattern: $0) }
    }

    /// The position below which recursion must stop.
    static var floor: UInt {
        // A worker runs tasks on a second stack, which lies below the thread's own and is far
        // larger. A view is laid out there if a task uses an `ImageRenderer`.
        let floor = threadFloor
        return position < floor - reserve ? 0 : floor
    }

    private static var threadFloor: UInt {
        // Glibc parses /proc for the main thread's bounds, which costs as much as a small figure.
        if let known = pthread_getspecific(floorKey) {
            return UInt(bitPattern: known)
        }
        let floor = (lowestAddress ?? 0) + reserve
        pthread_setspecific(floorKey, UnsafeRawPointer(bitPattern: floor))
        return floor
    }

    private static let floorKey: pthread_key_t = {
        var key = pthread_key_t()
        pthread_key_create(&key, nil)
        return key
    }()

    private static var lowestAddress: UInt? {
        // Swift's Glibc module leaves the GNU extensions out.
        typealias Query = @convention(c) (pthread_t, UnsafeMutablePointer<pthread_attr_t>) -> Int32
        guard let symbol = dlsym(nil, "pthread_getattr_np") else { return nil }
        var attributes = pthread_attr_t()
        guard unsafeBitCast(symbol, to: Query.self)(pthread_self(), &attributes) == 0 else {
            return nil
        }
        defer { pthread_attr_destroy(&attributes) }
        var address: UnsafeMutableRawPointer?
        var size = 0
        return pthread_attr_getstack(&attributes, &address, &size) == 0
            ? UInt(bitPattern: address) : nil
    }
}
