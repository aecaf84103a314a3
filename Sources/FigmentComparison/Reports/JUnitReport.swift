import FigmentLayout

extension Report {
    /// How every JUnit file of Figment's starts, by which it is known for one.
    static let junitOpening: String = junitDeclaration + "\n<testsuites name=\"figment "
    private static let junitDeclaration: String = #"<?xml version="1.0" encoding="UTF-8"?>"#

    /// The report as JUnit XML, with a test case for each picture.
    package var junit: String {
        let failures = outcomes.count(where: \.status.isAcceptable)
        let totals = Markup.attributes([
            "name": title,
            "tests": String(outcomes.count),
            "failures": String(failures),
            "errors": String(count(.failed)),
        ])
        let remedy = remedy
        var lines = [Self.junitDeclaration, "<testsuites\(totals)>", "  <testsuite\(totals)>"]
        lines += distinctlyNamed.outcomes.map { "    " + $0.testCase(remedy: remedy) }
        lines += ["  </testsuite>", "</testsuites>", ""]
        return lines.joined(separator: "\n")
    }
}

extension Outcome {
    fileprivate func testCase(remedy: String?) -> String {
        let place = explanation?.findings.compactMap(\.source).first ?? position
        let attributes: Markup.Attributes = [
            "classname": "figment",
            "name": name,
            "file": place?.path,
            "line": place?.line.map(String.init),
        ]
        if status == .passed, details.isEmpty {
            return "<testcase\(Markup.attributes(attributes))/>"
        }
        return Markup.element("testcase", attributes, holding: verdict(remedy: remedy))
    }

    private func verdict(remedy: String?) -> String {
        guard status != .passed else {
            return Markup.element("system-err", text: details.joined(separator: "\n"))
        }
        var story = [summary] + details
        if let remedy, status.isAcceptable {
            story.append("To accept the changes, run: \(remedy)")
        }
        return Markup.element(
            status == .failed ? "error" : "failure",
            ["type": status.rawValue, "message": summary],
            text: story.joined(separator: "\n")
        )
    }
}
