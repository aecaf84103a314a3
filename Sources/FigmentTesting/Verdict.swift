import Figment
import Testing
import XCTest

/// What an assertion has to tell the test framework.
struct Verdict {
    /// A picture to attach to the test.
    struct File {
        var name: String
        var bytes: [UInt8]
    }

    /// Why it failed, or `nil` if it passed.
    var failure: String?
    var warnings: [Diagnostic] = []
    var attachments: [File] = []

    /// Tells whichever framework is running the test.
    func deliver(fileID: StaticString, filePath: StaticString, line: UInt, column: UInt) {
        func log(_ diagnostic: Diagnostic) {
            FileHandle.standardError.write(Data("\(filePath):\(line): \(diagnostic)\n".utf8))
        }
        guard Test.current != nil else {
            // XCTest on Linux has neither warnings nor attachments.
            for warning in warnings {
                log(warning)
            }
            if let failure {
                XCTFail(failure, file: filePath, line: line)
            }
            return
        }
        let place = SourceLocation(
            fileID: "\(fileID)",
            filePath: "\(filePath)",
            line: Int(line),
            column: Int(column)
        )
        for file in attachments {
            Attachment.record(file.bytes, named: file.name, sourceLocation: place)
        }
        for warning in warnings {
            if warning.severity == .warning {
                Issue.record("\(warning.description)", severity: .warning, sourceLocation: place)
            } else {
                log(warning)
            }
        }
        if let failure {
            Issue.record("\(failure)", sourceLocation: place)
        }
    }
}
