import FigmentImaging
import FigmentLayout

/// Which pictures an outcome keeps.
struct Keeping {
    /// All three, unless the comparison passes.
    var evidence: Bool
    /// The difference picture, unless the comparison passes.
    var difference: Bool = false
    /// The difference picture even then.
    var differenceOfAPass: Bool = false

    var needsBitmaps: Bool { evidence || difference }
}

/// A reference and the picture that is held against it.
struct PicturePair {
    /// The comparison that decides: of the stills, or of the first frames that differ.
    private struct Match {
        var comparison: PixelComparison
        var difference: PixelDifference
        /// From 1.
        var frame: Int?
    }

    /// Exif's orientations, from 1.
    private static let orientations: [String] = [
        "upright", "mirrored", "upside down", "mirrored and upside down",
        "mirrored and turned left", "turned right", "mirrored and turned right", "turned left",
    ]

    let expected: PictureFile
    let actual: PictureFile
    let tolerance: Tolerance
    /// Pixels to a unit of the tolerance's regions.
    var scale: Double = 1

    /// `reference` is the path of the expected picture.
    func outcome(name: String, reference: String, keeping: Keeping) -> Outcome {
        let match = decisiveMatch
        var outcome = Outcome(name: name, reference: reference, difference: match.difference)
        if let frame = match.frame {
            outcome.summary = "in frame \(frame), \(outcome.summary)"
        } else if outcome.status == .passed, expected.frames.count != actual.frames.count {
            outcome.status = .changed
            outcome.summary =
                "the number of frames went from \(expected.frames.count) to \(actual.frames.count)"
        }
        let place = SourcePosition(path: reference)
        outcome.diagnostics = warnings(at: place)

        guard outcome.status == .passed ? keeping.differenceOfAPass : keeping.needsBitmaps else {
            return outcome
        }
        do {
            outcome.pictures = Outcome.Pictures()
            if keeping.evidence {
                outcome.pictures = try Outcome.Pictures(
                    expected: expected.data(),
                    actual: actual.data()
                )
            }
            outcome.pictures?.difference = Data(try PNG.encode(match.comparison.picture()))
        } catch {
            outcome.diagnostics.append(.warning(error.message, at: place))
        }
        return outcome
    }

    private var decisiveMatch: Match {
        let stills = compare(expected.bitmap, actual.bitmap)
        let isAnimated = expected.animation != nil || actual.animation != nil
        guard stills.difference.passes, isAnimated else { return stills }
        for (index, (before, after)) in zip(expected.frames, actual.frames).enumerated() {
            let match = compare(before, after, frame: index + 1)
            if !match.difference.passes {
                return match
            }
        }
        return stills
    }

    private func compare(_ before: Bitmap, _ after: Bitmap, frame: Int? = nil) -> Match {
        let comparison = PixelComparison(
            expected: before,
            actual: after,
            tolerance: tolerance,
            scale: scale
        )
        return Match(comparison: comparison, difference: comparison.difference(), frame: frame)
    }

    /// What would make a viewer show equal samples differently.
    private func warnings(at place: SourcePosition) -> [Diagnostic] {
        var warnings: [Diagnostic] = []
        func warn(of subject: String, _ here: String, _ there: String, hint: String) {
            if here != there {
                let message =
                    "the \(subject) differ: \(here) here, and \(there) in the other picture"
                warnings.append(.warning(message, at: place, hint: hint))
            }
        }
        warn(
            of: "colour profiles",
            expected.profile ?? "sRGB",
            actual.profile ?? "sRGB",
            hint: "samples are compared as stored, with no conversion"
        )
        warn(
            of: "orientations",
            Self.words(forOrientation: expected.orientation),
            Self.words(forOrientation: actual.orientation),
            hint: "pixels are compared as stored, with no turning"
        )
        return warnings
    }

    private static func words(forOrientation code: Int) -> String {
        orientations.indices.contains(code - 1) ? orientations[code - 1] : "number \(code)"
    }
}

extension Outcome {
    /// The outcome that a count of pixels decides.
    init(name: String, reference: String, difference: PixelDifference) {
        self.init(
            name: name,
            reference: reference,
            status: difference.passes ? .passed : .changed,
            summary: difference.summary,
            pixels: difference
        )
    }
}
