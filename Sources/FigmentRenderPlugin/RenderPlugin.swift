import PackagePlugin

/// `swift package figment-render`.
@main struct RenderPlugin: CommandPlugin {
    func performCommand(context: PluginContext, arguments: [String]) throws {
        try Invocation(command: "render", context: context).run(arguments)
    }
}
