// Some code that is right for iOS compiles here only in another spelling, which means the same.

extension Fault {
    /// The repair that writes the token of the error in that other spelling, if there is one.
    var respelling: Repair? {
        switch code[token] {
        case "ImageRenderer" where message.missingName == "ImageRenderer":
            // The library's own renderer has the plain name.
            respelling(token..<token + 1, as: "_ImageRenderer")
        case "FocusState" where isBareFocusBinding:
            // `FocusState.Binding` is an alias of `Binding`, and an alias infers no argument.
            respelling(token - 1..<token + 3, as: "@Binding")
        case "pi" where message.isAmbiguity && isImplicitMember:
            // Swift cannot always choose between `Double` and `CGFloat` here. Their values are equal.
            respelling(token - 1..<token + 1, as: "CGFloat.pi")
        default:
            nil
        }
    }

    private var isBareFocusBinding: Bool {
        code[token - 1] == "@" && code[token + 1] == "." && code[token + 2] == "Binding"
    }

    /// Whether the token follows a dot that has no name before it.
    private var isImplicitMember: Bool {
        code[token - 1] == "." && code[token - 2].utf8.last?.isWordPart != true
    }

    private func respelling(_ tokens: Range<Int>, as text: String) -> Repair {
        let cause = Cause.unsupported(code[token], at: nil)
        var repair = Repair(cause, replacing: code.offsets(tokens), with: text)
        repair.layer = .redeclaration
        repair.isHarmless = true
        return repair
    }
}
