import Figment

/// One of a figure's pictures, laid out.
struct LaidOutPicture {
    /// The picture, or the first frame of an animation.
    let figure: LaidOutFigure
    /// For an animation, each of its different frames, and the order in which they are shown.
    var animation: Flipbook?
}

/// The frames of a loop that goes to one end of a range and back.
struct Flipbook {
    /// How long each frame is shown, in seconds.
    static let frameDuration: Double = 0.08

    let frames: [LaidOutFigure]
    /// Indices into `frames`.
    let order: [Int]

    /// The loop starts at the end where the view is largest, since whatever cannot animate shows
    /// only the first frame.
    init(_ frames: [LaidOutFigure]) {
        self.frames = frames
        let areas = frames.map { $0.size.width * $0.size.height }
        let startsAtEnd = areas[areas.count - 1] > areas[0]
        let outward = startsAtEnd ? Array(frames.indices.reversed()) : Array(frames.indices)
        // Each end is shown twice in a row, so the movement rests there.
        order = outward + outward.reversed()
    }
}

/// Lays out the pictures of one job.
@MainActor struct PictureLayout {
    private let job: Job
    private let figure: LoadedFigure
    private let options: FigureOptions
    /// The parameters of each step of a sweep, or else the job's only ones.
    private var parameterSets: [String?: ParameterSet] = [:]
    /// What the figure's code has earned in notes and warnings.
    private(set) var diagnostics: [Diagnostic] = []
    private(set) var pathsRead: [String] = []

    init(_ job: Job, figure: LoadedFigure, options: FigureOptions) {
        self.job = job
        self.figure = figure
        self.options = options
    }

    /// The warnings about parameters that hold for all that has been laid out.
    var parameterWarnings: [Diagnostic] {
        let lists = parameterSets.values.map(\.warnings)
        return lists.first?.filter { warning in lists.allSatisfy { $0.contains(warning) } } ?? []
    }

    mutating func picture(_ variant: Variant, at instant: Date) throws(Diagnostic) -> LaidOutPicture
    {
        guard let sweep = options.sweep else {
            return LaidOutPicture(figure: try layOut(variant, at: instant))
        }
        if sweep.isAnimated, variant.format != .png {
            throw .error(
                "a sweep over a range is an animated PNG, and cannot be \(variant.format)",
                hint: "list the values to get a strip, as in width 160,240,360"
            )
        }
        let sheet = PanelSheet(try panels(of: sweep, variant, at: instant))
        guard sweep.isAnimated else { return LaidOutPicture(figure: sheet.strip) }
        let flipbook = Flipbook(sheet.animationFrames)
        return LaidOutPicture(figure: flipbook.frames[flipbook.order[0]], animation: flipbook)
    }

    /// The figure by itself, or at one step of its sweep.
    mutating func layOut(
        _ variant: Variant,
        at instant: Date,
        step: Sweep.Step? = nil
    ) throws(Diagnostic) -> LaidOutFigure {
        let renderOptions = renderOptions(for: variant)
        var layout = try makeLayout(renderOptions, at: instant, step: step)
        layout.explains = job.setup.sourceMap != nil
        layout.looksForCropping = job.setup.action == .render
        defer { diagnostics += figure.endPicture() }
        let laidOut = try layout.layOut { [figure] in figure.beginPicture(renderOptions) }
        pathsRead += laidOut.pathsRead
        return laidOut
    }

    /// The display name of each of a provider's views.
    mutating func displayNames(at instant: Date) throws(Diagnostic) -> [String?] {
        var renderOptions = renderOptions(for: options.variants[0])
        renderOptions.runsTasks = false
        let layout = try makeLayout(renderOptions, at: instant, step: nil)
        // What there is to say will be said when each view is drawn.
        defer { _ = figure.endPicture() }
        return try layout.displayNames { [figure] in figure.beginPicture(renderOptions) }
    }

    private mutating func panels(
        of sweep: Sweep,
        _ variant: Variant,
        at instant: Date
    ) throws(Diagnostic) -> [Panel] {
        func panels(whole: Bool) throws(Diagnostic) -> [Panel] {
            try sweep.steps(whole: whole)
                .map { step throws(Diagnostic) in
                    Panel(
                        try layOut(variant, at: instant, step: step),
                        caption: "\(sweep.name) \(step.text)"
                    )
                }
        }
        do {
            return try panels(whole: false)
        } catch {
            // Only the view knows whether its parameter is an `Int`, and it says so by failing.
            guard sweep.hasWholeEnds, sweep.quantity == .parameter(sweep.name) else { throw error }
            parameterSets = [:]
            return try panels(whole: true)
        }
    }

    private func renderOptions(for variant: Variant) -> RenderOptions {
        var renderOptions = options.options(for: variant)
        renderOptions.seed = job.seed ?? job.name
        if job.setup.yieldsSize {
            renderOptions.letTraitsChooseSpace()
        }
        if job.setup.yieldsAppearance {
            renderOptions.letTraitsChooseAppearance()
        }
        return renderOptions
    }

    private mutating func makeLayout(
        _ renderOptions: RenderOptions,
        at instant: Date,
        step: Sweep.Step?
    ) throws(Diagnostic) -> FigureLayout {
        var renderOptions = renderOptions
        var values = job.parameters
        switch options.sweep?.quantity {
        case .offered(let axis): renderOptions.sweptSize[axis] = step?.number.map { CGFloat($0) }
        case .parameter(let name): values[name] = step?.json ?? values[name]
        case nil: break
        }
        let parameters = parameterSets[step?.json] ?? ParameterSet(json: values)
        parameterSets[step?.json] = parameters

        var layout = try FigureLayout(renderOptions)
        layout.parameters = parameters
        layout.instant = instant
        return layout
    }
}
