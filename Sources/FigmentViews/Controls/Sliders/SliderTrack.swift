/// The track and the knob of a slider.
struct SliderTrack: View {
    let fraction: CGFloat
    let stepCount: Double?

    @Environment(\.look.slider) private var metrics: SliderMetrics
    @Environment(\.isEnabled) private var isEnabled: Bool
    @Environment(\.hidesSliderKnob) private var hidesKnob: Bool

    private static let height: CGFloat = 31
    /// Recorded: the track lies a little below the middle of the frame.
    private static let trackCenter: CGFloat = 16
    /// With more steps than this, their ticks would run together.
    private static let maximumTickedSteps: Double = 40
    private static let tickSize: CGFloat = 3

    var body: some View {
        GeometryReader { slider in
            if hidesKnob {
                // An estimate: with no knob to make room for, the fill runs from end to end.
                let length = max(0, slider.size.width - 2 * metrics.trackInset)
                track(filledTo: metrics.trackInset + (fraction * length).rounded())
            } else {
                trackWithKnob(width: slider.size.width)
            }
        }
        .fillingWidth(height: Self.height)
    }

    private func trackWithKnob(width: CGFloat) -> some View {
        let travel = max(0, width - metrics.knob.width)
        let knobStart = (fraction * travel).rounded()
        return ZStack(alignment: .topLeading) {
            track(filledTo: knobStart + metrics.knob.width / 2)
            ticks(along: travel)
            knob.padding(.leading, knobStart).padding(.top, metrics.knobTop)
        }
    }

    private func track(filledTo end: CGFloat) -> some View {
        HStack(spacing: 0) {
            Capsule()
                .fill(.tint)
                .opacity(isEnabled ? 1 : 0.5)
                .frame(width: end - metrics.trackInset)
            Capsule().fill(metrics.emptyColor)
        }
        .frame(height: metrics.trackThickness)
        .padding(.horizontal, metrics.trackInset)
        .padding(.top, Self.trackCenter - metrics.trackThickness / 2)
    }

    @ViewBuilder private func ticks(along travel: CGFloat) -> some View {
        if metrics.showsTicks, let stepCount, (1...Self.maximumTickedSteps).contains(stepCount) {
            ForEach(0...Int(stepCount), id: \.self) { step in
                let center = metrics.knob.width / 2 + travel * Double(step) / stepCount
                Circle()
                    .fill(Color(.tertiaryLabel))
                    .frame(width: Self.tickSize, height: Self.tickSize)
                    .padding(.leading, center - Self.tickSize / 2)
                    .padding(.top, Self.trackCenter + metrics.trackThickness + 1)
            }
        }
    }

    /// Its two shadows are derived from a recording. Each falls from the knob alone.
    private var knob: some View {
        let shadow = Color.black.opacity(0.12)
        return ZStack {
            Capsule().fill(.white).shadow(color: shadow, radius: 6, y: 6)
            Capsule().fill(.white).shadow(color: shadow, radius: 2, y: 0.5)
        }
        .frame(width: metrics.knob.width, height: metrics.knob.height)
    }
}

private enum HidesSliderKnobKey: EnvironmentKey {
    static let defaultValue: Bool = false
}

extension EnvironmentValues {
    fileprivate var hidesSliderKnob: Bool {
        get { self[HidesSliderKnobKey.self] }
        set { self[HidesSliderKnobKey.self] = newValue }
    }
}

extension View {
    /// Shows or hides the knobs of the sliders inside.
    public func sliderThumbVisibility(_ visibility: Visibility) -> some View {
        environment(\.hidesSliderKnob, visibility == .hidden)
    }
}
