import FigmentSupport

/// Changes a module's files until they compile, so that code which cannot compile costs only the
/// figures that run it. It knows nothing of the compiler but the errors that it is given, and the
/// same errors always lead to the same text.
package struct Mender: Sendable {
    /// Errors or repairs, by the index of their file.
    package typealias Errors = [Int: [CompilerError]]
    package typealias Repairs = [Int: [Repair]]

    package var files: [MendableFile]
    private let name: String?
    private var knowledge: Knowledge = Knowledge()

    package init(_ files: [MendableFile], module: String? = nil, importing others: [Mender] = []) {
        self.files = files
        name = module
        for other in others {
            knowledge.add(other.knowledge, ofImported: other.files, named: other.name)
        }
        for file in files {
            knowledge.add(file)
        }
    }

    /// Whether any of the errors is in something that other files can see.
    package func touchesDeclarations(_ errors: Errors) -> Bool {
        errors.contains { index, errors in
            errors.contains { error in
                let isInEntryPoint = files[index].entryPoint(at: error.offset) != nil
                let isInBody = Nesting(at: error.offset, in: files[index]).isInFunctionBody
                return error.origin == .crash || !(isInBody || isInEntryPoint)
            }
        }
    }

    /// The repairs to make for the errors of a run over the declarations alone.
    package func repairs(forDeclarations errors: Errors) -> Repairs {
        let candidates = candidates(for: errors.merging(errorsLeftToLinker, uniquingKeysWith: +))
        let all = candidates.values.joined().map(\.repair)
        let layer = all.map(\.layer).min()
        // What looks like a mistake often follows from a lack, and is gone by the next round.
        let hasLack = all.contains { $0.layer == layer && !$0.cause.isOwnMistake }
        return candidates.mapValues { candidates in
            let inLayer = candidates.map(\.repair).filter { $0.layer == layer }
            return Self.withoutOverlaps(inLayer.filter { !hasLack || !$0.cause.isOwnMistake })
        }
    }

    /// The repairs to make for the errors of a run that gave up on every hard expression. Only a
    /// missing library's name is to be believed there.
    package func repairs(forMissingNames errors: Errors) -> Repairs {
        let missing = errors.mapValues { errors in
            errors.filter { $0.message.missingValue?.first?.isUppercase == true }
        }
        return repairs(for: missing).mapValues { $0.filter { $0.cause.kind == .lack } }
    }

    /// The repairs to make for the errors of a run over whole files. Of the errors in one
    /// declaration only the most credible are repaired, since the others often follow from them.
    package func repairs(for errors: Errors) -> Repairs {
        candidates(for: errors)
            .mapValues { candidates in
                let best = Dictionary(candidates.map { ($0.owner, $0.rank) }, uniquingKeysWith: min)
                let due = candidates.filter { $0.rank == best[$0.owner] }
                return Self.withoutOverlaps(due.map(\.repair))
            }
    }

    package mutating func make(_ repairs: Repairs) {
        for (index, repairs) in repairs.sorted(by: { $0.key < $1.key }) where !repairs.isEmpty {
            files[index].make(repairs)
            for repair in repairs {
                for name in repair.lostNames {
                    knowledge.lostNames.insert(name, lostIn: files[index], for: repair.cause)
                }
            }
        }
    }

    /// A repair, with the first token of the declaration whose code it is in.
    private struct Candidate {
        /// From the most credible to the least.
        enum Rank: Comparable {
            case lack, mistake, vagueMistake
        }

        var repair: Repair
        var owner: Int?
        var isVague: Bool

        var rank: Rank {
            guard repair.cause.isOwnMistake else { return .lack }
            return isVague ? .vagueMistake : .mistake
        }
    }

    private func candidates(for errors: Errors) -> [Int: [Candidate]] {
        var candidates: [Int: [Candidate]] = [:]
        for (index, errors) in errors {
            let file = files[index]
            candidates[index] = errors.compactMap { error in
                let fault = Fault(error, in: file, knowing: knowledge)
                guard var repair = fault.repair else { return nil }
                repair.offset = error.offset
                let owner = fault.nesting.codeOwner?.head
                return Candidate(repair: repair, owner: owner, isVague: fault.message.isVague)
            }
        }
        return candidates
    }

    /// An outer repair swallows those inside it. Of two in one place, the better cause wins.
    private static func withoutOverlaps(_ repairs: [Repair]) -> [Repair] {
        let ranked = repairs.sorted { first, second in
            if first.claim.count != second.claim.count {
                return first.claim.count > second.claim.count
            }
            if first.cause.kind != second.cause.kind {
                return first.cause.kind < second.cause.kind
            }
            return first.offset < second.offset
        }
        var claimed: [Range<Int>] = []
        var chosen: [Repair] = []
        for repair in ranked where !claimed.contains(where: repair.claim.collides(with:)) {
            claimed.append(repair.claim)
            chosen.append(repair)
        }
        for index in chosen.indices {
            guard let shortcut = chosen[index].shortcut else { continue }
            if claimed.contains(where: shortcut.range.collides(with:)) {
                chosen[index].shortcut = nil
            } else {
                claimed.append(shortcut.range)
            }
        }
        return chosen.sorted { $0.offset < $1.offset }
    }
}

extension Range<Int> {
    /// Unlike `overlaps`, it counts an empty range, which is an insertion, that lies in the other.
    fileprivate func collides(with other: Range<Int>) -> Bool {
        lowerBound < other.upperBound && other.lowerBound < upperBound
    }
}
