// swift-format-ignore: AlwaysUseLowerCamelCase
/// The time that means at once.
public let CHHapticTimeImmediate: TimeInterval = 0

/// What a device can play. As in the simulator, that is nothing.
public struct CHHapticDeviceCapability: Sendable {
    /// Always false.
    public let supportsHaptics: Bool = false
    /// Always false.
    public let supportsAudio: Bool = false
}

/// The player of one pattern.
public final class CHHapticPatternPlayer: Sendable {
    /// Would start the pattern.
    public func start(atTime time: TimeInterval) throws {}

    /// Would stop the pattern.
    public func stop(atTime time: TimeInterval) throws {}
}

/// Core Haptics' link to the motor. It plays nothing, and never calls a handler.
public final class CHHapticEngine {
    /// Why an engine would have stopped.
    public enum StoppedReason: Int, Sendable {
        case audioSessionInterrupt = 1
        case applicationSuspended, idleTimeout, notifyWhenFinished, engineDestroyed
        case gameControllerDisconnect
        case systemError = -1
    }

    /// What would run if the system stopped the engine.
    public var stoppedHandler: (StoppedReason) -> Void = { _ in }
    /// What would run if the system reset the engine.
    public var resetHandler: () -> Void = {}
    /// Whether it would leave sounds out.
    public var playsHapticsOnly: Bool = false
    /// Whether it would stop when idle.
    public var isAutoShutdownEnabled: Bool = false

    /// Makes an engine.
    public init() throws {}

    /// What the device can play.
    public static func capabilitiesForHardware() -> CHHapticDeviceCapability {
        CHHapticDeviceCapability()
    }

    /// Would wake the motor.
    public func start() throws {}

    /// Would let the motor sleep.
    public func stop(completionHandler: (((any Error)?) -> Void)? = nil) {}

    /// A player that plays nothing.
    public func makePlayer(with pattern: CHHapticPattern) throws -> CHHapticPatternPlayer {
        CHHapticPatternPlayer()
    }
}
