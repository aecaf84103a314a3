/// The errors that only follow from an earlier repair, and so have its cause.
extension CauseFinder {
    /// The cause of the repair that took away something that the message names.
    var namedLoss: Cause? {
        // A missing name or member says more than the types round it.
        if let name = message.blamedName, let cause = firstLost(blaming: [name]) {
            return cause
        }
        return firstLost(among: message.quotedWords)
    }

    /// The cause of a repair in the same statement, or in the type round it.
    var nearbyCause: Cause? {
        let isAboutName = message.missingName != nil || message.missingMember != nil
        if let item = nesting.levels.last?.item, !isAboutName, let cause = cause(in: item.tokens) {
            return cause
        }
        // A type that has lost its superclass or a protocol has lost their members too.
        let mayBeInherited =
            message.missingName != nil || message.isAboutOverride || message.text.contains("super")
        guard mayBeInherited else { return nil }
        return firstLost(among: nesting.typeNames.map(Repair.inheritanceKey))
    }

    /// The vaguer the message, the further from its place its cause is looked for.
    private func cause(in statement: Range<Int>) -> Cause? {
        let names = code.outsideBraces(statement).map { code[$0] }
        if let cause = lostExpectedType(in: statement) ?? firstLost(among: names) {
            return cause
        }
        if let cause = misleadingPlaceholder(in: statement) {
            return cause
        }
        guard message.isVague || message.isAboutFlow || message.isAboutResult else { return nil }
        if let cause = file.firstGap(in: statement) ?? gapInLocalVariable(among: Set(names)) {
            return cause
        }
        return message.isBaffled ? firstLost(among: statement.map { code[$0] }) : nil
    }

    /// The error is in an argument or an assigned value whose type has become a placeholder, as
    /// `.init(angle: 0)` is in `Pose(rotation: .init(angle: 0))`.
    private func lostExpectedType(in statement: Range<Int>) -> Cause? {
        var keys = code.calls(around: token, in: statement)
            .compactMap { call in
                let argument = call.arguments.first { $0.tokens.contains(token) }
                return argument.map { Repair.parameterKey($0.label, of: call.callee) }
            }
        if let value = code.value(of: statement), value.contains(token) {
            keys.append(Repair.assignmentKey(to: code[value.lowerBound - 2]))
        }
        return firstLost(blaming: keys)
    }

    /// The error is about a member of a variable whose type has become a placeholder. Or a closure
    /// uses such a variable, and the compiler blames an optional that is passed beside the closure.
    private func misleadingPlaceholder(in statement: Range<Int>) -> Cause? {
        var suspects: [Int] = []
        if message.isAboutTypeOfMember, code[token - 1] == "." {
            suspects = [token - 2]
        } else if message.isAboutUnwrapping {
            suspects = Array(trailingClosure(in: statement) ?? 0..<0)
        }
        return firstLost(blaming: suspects.map { Repair.assignmentKey(to: code[$0]) })
    }

    /// The inside of the closure that trails the call whose argument the error is in.
    private func trailingClosure(in statement: Range<Int>) -> Range<Int>? {
        guard let call = code.calls(around: token, in: statement).first else { return nil }
        let brace = code.after(call.opening)
        return code.closures(in: statement).contains(brace) ? code.inside(brace) : nil
    }

    /// A variable with a gap in its initial value may have been given another type.
    private func gapInLocalVariable(among names: Set<String>) -> Cause? {
        let blocks = nesting.levels.reversed().filter { !$0.role.holdsDeclarations }
        let earlier = blocks.flatMap {
            code.items(in: $0.block.lowerBound..<$0.item.tokens.lowerBound)
        }
        let used = earlier.filter { $0.kind == .variable && !names.isDisjoint(with: $0.names) }
        return used.lazy.compactMap { file.firstGap(in: $0.tokens) }.first
    }

    private func firstLost(blaming names: [String]) -> Cause? {
        names.lazy.compactMap { knowledge.lostNames.cause(ofBlamed: $0, in: file) }.first
    }

    private func firstLost(among names: [String]) -> Cause? {
        names.lazy.compactMap { knowledge.lostNames.cause(ofNearby: $0, in: file) }.first
    }
}
