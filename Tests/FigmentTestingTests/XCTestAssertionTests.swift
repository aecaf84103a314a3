import FigmentTesting
import XCTest

final class XCTestAssertionTests: XCTestCase {
    func testAPlainSynchronousMethodCanAssert() {
        assertSnapshot(of: Bars(), appearance: .dark, background: .black, margin: 2)
        assertFrame(of: "second", in: Bars(), equals: CGRect(x: 24, y: 0, width: 20, height: 10))
    }
}
