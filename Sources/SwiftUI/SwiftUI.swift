// The product FigmentSwiftUI: Figment's views under the name that a package's own source imports.
@_exported import FigmentViews
