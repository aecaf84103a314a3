import Figment
import Testing

@MainActor struct ResourceTitleTests {
    private let resource: LocalizedStringResource = "Tea"
    private let key: LocalizedStringKey = "Tea"

    @Test func aResourceTitlesAViewAsAKeyDoes() throws {
        #expect(try picture { Section(resource) {} } == picture { Section(key) {} })
        let link = try picture { NavigationLink(key, value: 1) }
        #expect(try picture { NavigationLink(resource, value: 1) } == link)
        #expect(try picture { NavigationLink(resource) { Color.red } } == link)
    }

    @Test func whatIsSpokenTakesAnyKindOfStringAndChangesNothing() throws {
        let spoken = try picture {
            Text(key).padding()
                .accessibilityLabel(resource).accessibilityValue(resource)
                .accessibilityHint(resource).help(resource)
                .accessibilityValue("\(0.5, specifier: "%.1f")")
                .accessibilityInputLabels([key]).accessibilityInputLabels(["a", "b"])
                .accessibilityCustomContent(key, key).accessibilityCustomContent("a", "b")
        }
        #expect(try spoken == picture { Text(key).padding() })
    }
}
