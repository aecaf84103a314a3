/// A value in the user defaults.
///
/// Each picture starts with empty defaults of its own, in memory. Properties with one key share a
/// value, and under the `figment` command they share it with `UserDefaults` too.
@propertyWrapper public struct AppStorage<Value>: DynamicProperty {
    private let key: String
    private let initial: Value
    private nonisolated(unsafe) var suite: PictureDefaults?

    /// Has a value until one is stored.
    public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil) {
        self.key = key
        initial = wrappedValue
        // Any other store is a real one of the process, which no picture may depend on or change.
        suite = store as? PictureDefaults
    }

    /// Is `nil` until a value is stored.
    public init(_ key: String, store: UserDefaults? = nil) where Value: ExpressibleByNilLiteral {
        self.init(wrappedValue: nil, key, store: store)
    }

    /// The stored value, or else the first one.
    public var wrappedValue: Value {
        get {
            let stored = defaults.object(forKey: key)
            return stored.flatMap { StoredValue.decode($0, as: Value.self) } ?? initial
        }
        nonmutating set { defaults.set(StoredValue.encode(newValue), forKey: key) }
    }

    /// A binding to the value.
    public var projectedValue: Binding<Value> {
        Binding(get: { wrappedValue }, set: { wrappedValue = $0 })
    }

    @MainActor public mutating func _install(in context: _BuildContext) {
        suite = suite ?? context.environment[DefaultSuiteKey.self]
    }

    private var defaults: PictureDefaults { suite ?? PictureDefaults.suite(named: nil) }
}

extension AppStorage: Sendable where Value: Sendable {}

/// A scene's saved value. It is kept as `AppStorage` keeps one.
public typealias SceneStorage = AppStorage

private enum DefaultSuiteKey: EnvironmentKey {
    static var defaultValue: PictureDefaults? { nil }
}

extension View {
    /// Sets the defaults of the `@AppStorage` properties inside that name none themselves.
    public func defaultAppStorage(_ store: UserDefaults) -> some View {
        adjusting { $0.environment[DefaultSuiteKey.self] = store as? PictureDefaults }
    }
}

/// How a property's value is kept in the defaults: `nil` as no value, and an enumeration as its raw
/// value.
private enum StoredValue {
    static func encode(_ value: Any) -> Any? {
        if let optional = value as? any StorableOptional {
            return optional.encoded
        }
        return (value as? any RawRepresentable)?.rawValue ?? value
    }

    static func decode<Value>(_ stored: Any, as type: Value.Type) -> Value? {
        if let optional = type as? any StorableOptional.Type {
            return optional.decoding(stored).flatMap { $0 as? Value }
        }
        if let value = stored as? Value {
            return value
        }
        guard let representable = type as? any RawRepresentable.Type else { return nil }
        return decode(stored, asRawValueOf: representable) as? Value
    }

    private static func decode<Value: RawRepresentable>(
        _ stored: Any,
        asRawValueOf type: Value.Type
    ) -> Any? {
        (stored as? Value.RawValue).flatMap(Value.init(rawValue:))
    }
}

private protocol StorableOptional {
    var encoded: Any? { get }
    static func decoding(_ stored: Any) -> Any?
}

extension Optional: StorableOptional {
    fileprivate var encoded: Any? { flatMap { StoredValue.encode($0) } }

    fileprivate static func decoding(_ stored: Any) -> Any? {
        StoredValue.decode(stored, as: Wrapped.self)
    }
}
