// Core Haptics' descriptions of what to play. They keep nothing, since nothing is played.

/// A quality of one event.
public final class CHHapticEventParameter: Sendable {
    /// Makes a parameter.
    public init(parameterID: CHHapticEvent.ParameterID, value: Float) {}
}

/// One tap, buzz or sound.
public final class CHHapticEvent: Sendable {
    /// What kind of event it is.
    public enum EventType: Sendable {
        case hapticTransient, hapticContinuous, audioContinuous, audioCustom
    }

    /// Which quality a parameter sets.
    public enum ParameterID: Sendable {
        case hapticIntensity, hapticSharpness, attackTime, decayTime, releaseTime, sustained
        case audioVolume, audioPitch, audioPan, audioBrightness
    }

    /// Makes an event.
    public init(
        eventType: EventType,
        parameters: [CHHapticEventParameter],
        relativeTime: TimeInterval,
        duration: TimeInterval = 0
    ) {}
}

/// A change to a pattern while it plays.
public final class CHHapticDynamicParameter: Sendable {
    /// Which quality changes.
    public enum ID: Sendable {
        case hapticIntensityControl, hapticSharpnessControl, audioVolumeControl, audioPitchControl
    }

    /// Makes a change.
    public init(parameterID: ID, value: Float, relativeTime: TimeInterval) {}
}

/// A gradual change to a pattern while it plays.
public final class CHHapticParameterCurve: Sendable {
    /// A value that the curve passes through.
    public final class ControlPoint: Sendable {
        /// Makes a point.
        public init(relativeTime: TimeInterval, value: Float) {}
    }

    /// Makes a curve.
    public init(
        parameterID: CHHapticDynamicParameter.ID,
        controlPoints: [ControlPoint],
        relativeTime: TimeInterval
    ) {}
}

/// Events to be played together.
public final class CHHapticPattern: Sendable {
    /// Makes a pattern with sudden changes.
    public init(events: [CHHapticEvent], parameters: [CHHapticDynamicParameter]) throws {}

    /// Makes a pattern with gradual changes.
    public init(events: [CHHapticEvent], parameterCurves: [CHHapticParameterCurve]) throws {}
}
