import PackagePlugin

/// `swift package figment-check`.
@main struct CheckPlugin: CommandPlugin {
    func performCommand(context: PluginContext, arguments: [String]) throws {
        try Invocation(command: "check", context: context).run(arguments)
    }
}
