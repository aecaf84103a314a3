import FigmentViews
import Testing

/// Shows a box for each width that its content hands up.
private struct Collecting<Content: View>: View {
    @ViewBuilder var content: Content

    var body: some View {
        Primitive { context, list in
            var context = context
            let widths = context.collect(CGFloat.self)
            let inner = context.children(of: content, along: nil).nodes
            let bar = HStack(spacing: 0) {
                ForEach(widths.values, id: \.self) { Box("bar\(Int($0))", $0, 1) }
            }
            let outer = context.sibling(1).children(of: bar, along: nil).nodes
            list.append(VStackLayout(spacing: 0).node(children: outer + inner, in: context.node))
        }
    }
}

extension View {
    fileprivate func handingUp(width: CGFloat) -> some View { handingUp { _ in width } }
}

@MainActor struct LifetimeTests {
    @Test func aViewThatLeavesAndReturnsStartsAfreshAndAppearsAgain() throws {
        struct Growing: View {
            @State var width: CGFloat = 0
            let step: CGFloat
            var body: some View { Box("box", width, 1).onAppear { width += step } }
        }
        struct Switching: View {
            @State var stage = 0
            var body: some View {
                VStack {
                    if stage != 1 {
                        Growing(step: stage == 0 ? 100 : 1)
                    }
                    Box().onChange(of: stage, initial: true) { stage = min(stage + 1, 2) }
                }
            }
        }
        #expect(try layOut { Switching() }.widths("box") == [1])
    }

    @Test func onlyAViewThatLeavesDisappears() throws {
        struct Leaving: View {
            @State var isShown = true
            @State var width: CGFloat = 1
            var body: some View {
                if isShown {
                    Box().onAppear { isShown = false }.onDisappear { width += 10 }
                }
                Box("box", width, 1).onDisappear { width += 100 }
            }
        }
        #expect(try layOut { VStack { Leaving() } }.widths("box") == [11])
    }

    @Test func valuesTravelUpInOnePassInnerBeforeOuter() throws {
        let runs = Counter()
        let laid = try layOut {
            Collecting { VStack { Counted(runs: runs).handingUp(width: 3) }.handingUp(width: 5) }
        }
        #expect(laid["bar5"][0] - laid["bar3"][0] == 3 && runs.count == 1)
    }

    @Test func theNearestCollectorKeepsTheValue() throws {
        let laid = try layOut { Collecting { Collecting { Box().handingUp(width: 3) } } }
        #expect(laid.tree.views.count { $0.name == "bar3" } == 1)
    }

    @Test func aValueFromAViewBuiltDuringLayoutArrivesAndFollowsTheState() throws {
        struct Late: View {
            @State var width: CGFloat = 3
            var body: some View {
                GeometryReader { _ in Box().handingUp(width: width) }.onAppear { width = 7 }
            }
        }
        let laid = try layOut(20, 20) { Collecting { Late() } }
        #expect(laid.widths("bar3", "bar7") == [nil, 7] && laid.warnings.isEmpty)
    }
}

@MainActor struct AppearanceActionTests {
    private struct Growing: View {
        @State private var width: CGFloat = 1

        var body: some View {
            Box("a", width, 1).modifier(_AppearanceActionModifier(appear: { width = 5 }))
        }
    }

    @Test func theModifierBehindOnAppearRunsItsAction() throws {
        #expect(try layOut { Growing() }.size.width == 5)
    }
}
