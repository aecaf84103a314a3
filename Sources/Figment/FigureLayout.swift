import FigmentAnnotations
import FigmentPainter

/// Turns a view and its options into a figure that is ready to paint.
@MainActor package struct FigureLayout {
    /// Paint that reaches less far outside, in points, is a glyph's or a hairline's edge, and
    /// nobody misses it.
    private static let noticeableOverflow: CGFloat = 1

    private let options: RenderOptions
    /// The values of the view's `@Parameter` properties.
    package var parameters: ParameterSet?
    /// Whether the frames carry source positions and rules.
    package var explains: Bool = false
    /// Whether to find out if paint is cut off, which costs a little, even without `lint`.
    package var looksForCropping: Bool = false
    /// Where the clock stands if the options do not say. With neither, it is the real clock.
    package var instant: Date?

    package init(_ options: RenderOptions) throws(Diagnostic) {
        try options.validate()
        self.options = options
    }

    /// The present, to the whole second that a record keeps.
    package nonisolated static var present: Date {
        Date(timeIntervalSince1970: Date().timeIntervalSince1970.rounded(.down))
    }

    /// Lays out the view that `makeView` gives. It may be called twice, and must then start afresh.
    package func layOut(_ makeView: () -> any View) throws(Diagnostic) -> LaidOutFigure {
        // A view's traits are known only once it is built. Few views have any, so the first attempt
        // assumes that this one has none.
        let assumed = Framing(options)
        let first = FigureSession(options, framing: assumed, instant: instant)
        let settled = try settle(makeView(), in: first)
        let framing = Framing(options, traits: settled.preview)
        if framing == assumed {
            return try figure(of: settled, in: first)
        }
        _ = consume settled
        _ = consume first

        let second = FigureSession(options, framing: framing, instant: instant)
        return try figure(of: settle(makeView(), in: second), in: second)
    }

    /// The display name of each view of the provider whose previews `makeView` gives.
    package func displayNames(_ makeView: () -> any View) throws(Diagnostic) -> [String?] {
        let session = FigureSession(options, framing: Framing(options), instant: instant)
        return try ProviderViews.displayNames(of: makeView(), in: environment(of: session))
    }

    private func environment(of session: borrowing FigureSession) -> EnvironmentValues {
        var environment = session.environment
        environment.parameters = parameters
        return environment
    }

    private func settle(
        _ view: some View,
        in session: borrowing FigureSession
    ) throws(Diagnostic) -> SettledView {
        let framing = session.framing
        let screen = view.onScreen(
            of: framing.device,
            bezel: options.bezel,
            ground: options.background
        )
        return try SettledView(
            screen,
            environment: environment(of: session),
            proposal: framing.proposal
        )
    }

    private func figure(
        of settled: borrowing SettledView,
        in session: borrowing FigureSession
    ) throws(Diagnostic) -> LaidOutFigure {
        let framing = session.framing
        let drawing = Drawing(
            size: settled.size,
            scale: framing.scale,
            list: try settled.displayList()
        )
        let frames = settled.frames(explains: explains || !options.lint.isEmpty)
        var figure = LaidOutFigure(drawing: drawing, frames: frames, framing: framing)

        if options.bezel, let device = framing.device {
            figure.add(margin: .points(device.bezelWidth))
        }
        figure.add(margin: options.margin)
        if looksForCropping || options.lint.contains(.cropping) {
            figure.isCropped = (figure.overflow?.greatest ?? 0) >= Self.noticeableOverflow
        }
        figure.background = options.background?.rgba(in: session.environment) ?? .clear
        if !options.annotations.isEmpty {
            figure.annotate(with: annotator(for: figure, in: session))
        }

        figure.warnings += settled.warnings + session.warnings + findings(about: figure)
        figure.fonts = session.typesetter.fontNames
        figure.pathsRead = session.pathsRead
        figure.assetDigests = session.assetDigests
        if session.clockWasRead, options.now == nil {
            figure.readInstant = instant
        }
        return figure
    }

    private func annotator(
        for figure: LaidOutFigure,
        in session: borrowing FigureSession
    ) -> Annotator {
        var annotator = Annotator(
            kinds: options.annotations,
            isDark: figure.framing.appearance == .dark,
            background: figure.background,
            typesetter: session.typesetter
        )
        annotator.guideNames = options.guides
        annotator.reservesLabelRoom = options.reservesLabelRoom
        return annotator
    }

    /// What the options ask to be told of the figure, and what is amiss with the options for it.
    private func findings(about figure: LaidOutFigure) -> [Diagnostic] {
        var findings: [Diagnostic] = []
        // `inspect` says these of every figure by itself.
        if options.lint.contains(.truncation), !explains {
            findings += Inspection(figure.frames).truncationWarnings
        }
        if options.lint.contains(.overflow), !explains {
            findings += Inspection(figure.frames).overflowWarnings
        }
        if options.lint.contains(.cropping), figure.isCropped {
            findings.append(
                .warning(
                    "paint falls outside the picture and is cut off",
                    hint: "margin=auto shows it"
                )
            )
        }
        if options.bezel, options.device == nil, options.fallback.device == nil,
            figure.framing.device == nil
        {
            findings.append(
                .note("there is no bezel without a device", hint: "set device=iphone-16")
            )
        }
        return findings
    }
}
