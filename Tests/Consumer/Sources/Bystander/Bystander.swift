// Stands for a dependency that has extras for Apple's platforms, and does not ask for Figment.
#if canImport(SwiftUI)
    #warning("the bystander sees SwiftUI")
#endif
