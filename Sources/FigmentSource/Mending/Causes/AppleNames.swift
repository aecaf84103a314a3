/// Names that Apple's frameworks are known to have. They turn the compiler's "cannot find" into
/// "Figment does not support". A name is looked up only once the compiler has missed it, so it does
/// no harm to list one that Figment has.
enum AppleNames {
    /// Whether a type, a function or an attribute is Apple's.
    static func isGlobal(_ name: String) -> Bool {
        // SwiftUI has many public types that start with an underscore, such as `_VariadicView`.
        let isUnderscored = name.first == "_" && name.dropFirst().first?.isUppercase == true
        return isUnderscored || hasFrameworkPrefix(name) || globals.contains(name)
    }

    /// Whether a name starts as those of the frameworks that SwiftUI brings along do.
    static func hasFrameworkPrefix(_ name: String) -> Bool {
        prefixes.contains { prefix in
            name.hasPrefix(prefix) && name.dropFirst(prefix.count).first?.isUppercase == true
        }
    }

    /// Whether a name is spelled as a library's types and C's constants and functions are.
    static func looksLikeLibraryName(_ name: String) -> Bool {
        let isCamelCase = name.prefix(2).allSatisfy(\.isLowercase) && !name.contains("_")
        return !isCamelCase && !name.hasPrefix("$") && !name.hasPrefix("_")
    }

    static func isFramework(_ module: String) -> Bool {
        Frameworks.isOnlyOnApple(module) || otherFrameworks.contains(module)
    }

    private static let prefixes: [String] = [
        "UI", "NS", "CG", "CA", "CI", "CL", "CT", "CF", "kCG", "kCA", "kCT", "kCF", "objc_",
        "AX", "URLSession",
    ]

    private static let otherFrameworks: Set<String> = Set(
        words: "AppKit Cocoa WatchKit PlaygroundSupport ServiceManagement Carbon IOKit"
    )

    private static let globals: Set<String> = Set(
        words: """
            AccessibilityFocusState ActionSheet AnimatableModifier
            AnyCancellable AnyPublisher App AsyncImage AsyncImagePhase Cancellable Chart ColorPicker
            ColorResource Commands ConcentricRectangle ContentUnavailableView ContextMenu
            ControlGroup CurrentValueSubject CustomAnimation DateComponentsFormatter DatePicker
            DisclosureGroup DocumentGroup DropDelegate DropInfo DropProposal EditButton
            EnvironmentalModifier FetchRequest FetchedResults FileDocument FocusedValue Form Future
            Gauge GlassEffectContainer GroupBox GroupBoxStyle HSplitView HTTPURLResponse IBAction
            IBOutlet ImagePaint ImageRenderer ImageResource Just KeyframeTimeline LabeledContent
            List ListFormatter LocalizedStringResource Logger Map MeasurementFormatter Menu
            MenuBarExtra MeshGradient Model Model3D MultiDatePicker NavigationLink NavigationPath
            NavigationSplitView NavigationStack NavigationView OutlineGroup PassthroughSubject
            PasteButton PhotosPicker Picker PreviewModifier ProgressView ProgressViewStyle Publisher
            Publishers Query RealityView RelativeDateTimeFormatter RenameButton Scene SceneView
            ScrollPosition SectionConfiguration SectionedFetchRequest SecureField Selector Settings
            Shader ShaderFunction ShaderLibrary ShareLink SharePreview Slider SpriteView Stepper
            SystemFormatStyle Tab TabView Table TableColumn TableRow TextAttribute TextEditor
            TextField TextFieldStyle TextRenderer TimeDataSource Toggle ToggleStyle ToolbarContent
            ToolbarItem ToolbarItemGroup Transferable URLCache URLRequest URLResponse URLSession
            UTType UndoManager VSplitView VideoPlayer WebView Widget WindowGroup XMLParser
            autoreleasepool
            """
    )

    /// Modifiers, environment values and other members.
    static let members: Set<String> = Set(
        words: """
            accessibilityChartDescriptor actionSheet autocapitalization autocorrectionDisabled
            backdrop backgroundExtensionEffect backgroundMaterial buttonSizing colorEffect
            containerBackground customAttribute dataTaskPublisher datePickerStyle
            disableAutocorrection disablesGroup distortionEffect fileExporter fileImporter fileMover
            formStyle gaugeStyle glass glassEffect glassEffectID glassProminent groupBoxStyle
            headerProminence indexViewStyle inspector invertsAlpha keyboardType
            labelIconToTitleSpacing labelReservedIconWidth labelsHidden layerEffect lineHeight
            listItemTint listStyle managedObjectContext menuIndicator menuOrder menuStyle
            modelContainer modelContext navigationBarItems navigationDestination
            navigationSplitViewStyle navigationTransition navigationViewStyle onDrag onDrop
            onScrollGeometryChange onScrollPhaseChange onScrollVisibilityChange
            perspectiveRotationEffect pickerStyle previewInterfaceOrientation progressViewStyle
            projectionEffect rotation3DEffect safeAreaBar searchCompletion searchScopes
            searchSuggestions searchable shadowAbove sink submitLabel symbolColorRenderingMode
            symbolVariableValueMode tabViewStyle tableStyle textContentType textEditorStyle
            textFieldStyle textInputAutocapitalization textRenderer textVariant tiledImage
            toggleStyle toolbar toolbarBackground toolbarColorScheme toolbarRole toolbarTitleMenu
            typesettingLanguage withCGContext attributedTextFormattingDefinition
            containerCornerOffset contentToolbar onScrollTargetVisibilityChange previewContext
            scrollInputBehavior sectionActions
            """
    )
}
