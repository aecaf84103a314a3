// The system draws these pickers, so one that is presented is an error.

extension View {
    /// Does nothing while it is not presented.
    public func fileImporter(
        isPresented: Binding<Bool>,
        allowedContentTypes: [UTType],
        onCompletion: @escaping (Result<URL, any Error>) -> Void
    ) -> some View { filePicker(isPresented: isPresented.wrappedValue) }

    /// Does nothing while it is not presented.
    public func fileImporter(
        isPresented: Binding<Bool>,
        allowedContentTypes: [UTType],
        allowsMultipleSelection: Bool,
        onCompletion: @escaping (Result<[URL], any Error>) -> Void,
        onCancellation: @escaping () -> Void = {}
    ) -> some View { filePicker(isPresented: isPresented.wrappedValue) }

    /// Does nothing while it is not presented.
    public func fileExporter<Document>(
        isPresented: Binding<Bool>,
        document: Document?,
        contentType: UTType,
        defaultFilename: String? = nil,
        onCompletion: @escaping (Result<URL, any Error>) -> Void
    ) -> some View { filePicker(isPresented: isPresented.wrappedValue) }

    /// Does nothing while it is not presented.
    public func fileExporter<Document>(
        isPresented: Binding<Bool>,
        document: Document?,
        contentTypes: [UTType] = [],
        defaultFilename: String? = nil,
        onCompletion: @escaping (Result<URL, any Error>) -> Void,
        onCancellation: @escaping () -> Void = {}
    ) -> some View { filePicker(isPresented: isPresented.wrappedValue) }

    /// Does nothing while it is not presented.
    public func fileExporter(
        isPresented: Binding<Bool>,
        documents: some Collection,
        contentType: UTType,
        onCompletion: @escaping (Result<[URL], any Error>) -> Void
    ) -> some View { filePicker(isPresented: isPresented.wrappedValue) }

    /// Does nothing while it is not presented.
    public func fileExporter(
        isPresented: Binding<Bool>,
        documents: some Collection,
        contentTypes: [UTType] = [],
        onCompletion: @escaping (Result<[URL], any Error>) -> Void,
        onCancellation: @escaping () -> Void = {}
    ) -> some View { filePicker(isPresented: isPresented.wrappedValue) }

    /// Does nothing while it is not presented.
    public func fileExporter<Item: Transferable>(
        isPresented: Binding<Bool>,
        item: Item?,
        contentTypes: [UTType] = [],
        defaultFilename: String? = nil,
        onCompletion: @escaping (Result<URL, any Error>) -> Void,
        onCancellation: @escaping () -> Void = {}
    ) -> some View { filePicker(isPresented: isPresented.wrappedValue) }

    /// Does nothing while it is not presented.
    public func fileExporter(
        isPresented: Binding<Bool>,
        items: some Collection<some Transferable>,
        contentTypes: [UTType] = [],
        onCompletion: @escaping (Result<[URL], any Error>) -> Void,
        onCancellation: @escaping () -> Void = {}
    ) -> some View { filePicker(isPresented: isPresented.wrappedValue) }

    /// Does nothing while it is not presented.
    public func fileMover(
        isPresented: Binding<Bool>,
        file: URL?,
        onCompletion: @escaping (Result<URL, any Error>) -> Void,
        onCancellation: @escaping () -> Void = {}
    ) -> some View { filePicker(isPresented: isPresented.wrappedValue) }

    /// Does nothing while it is not presented.
    public func fileMover(
        isPresented: Binding<Bool>,
        files: some Collection<URL>,
        onCompletion: @escaping (Result<[URL], any Error>) -> Void,
        onCancellation: @escaping () -> Void = {}
    ) -> some View { filePicker(isPresented: isPresented.wrappedValue) }

    private func filePicker(isPresented: Bool) -> some View {
        presentingSystemScreen("file picker", isPresented: isPresented)
    }
}
