/// The key of a value that the focused view offers to others.
public protocol FocusedValueKey {
    /// The type of the value.
    associatedtype Value
}

/// The values that the focused view offers.
public struct FocusedValues {
    private var storage: [ObjectIdentifier: Any] = [:]

    /// The value for a key.
    public subscript<Key: FocusedValueKey>(key: Key.Type) -> Key.Value? {
        get { storage[ObjectIdentifier(key)] as? Key.Value }
        set { storage[ObjectIdentifier(key)] = newValue }
    }
}

/// A value that the focused view offers. No view has the focus in a figure, so it is `nil`.
@propertyWrapper public struct FocusedValue<Value>: DynamicProperty {
    /// Always `nil`.
    public var wrappedValue: Value? { nil }

    /// Names the value.
    public init(_ keyPath: KeyPath<FocusedValues, Value?>) {}

    /// Names the type of an observable object.
    public init(_ objectType: Value.Type) where Value: AnyObject & Observable {}
}

/// A binding that the focused view offers. No view has the focus in a figure, so it is `nil`.
@propertyWrapper public struct FocusedBinding<Value>: DynamicProperty {
    /// Always `nil`.
    public var wrappedValue: Value? {
        get { nil }
        nonmutating set {}
    }

    /// A binding to `nil`.
    public var projectedValue: Binding<Value?> { .constant(nil) }

    /// Names the binding.
    public init(_ keyPath: KeyPath<FocusedValues, Binding<Value>?>) {}
}

/// What a view takes the focus for.
public struct FocusInteractions: OptionSet, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    /// To be pressed.
    public static let activate: Self = Self(rawValue: 1 << 0)
    /// To be edited.
    public static let edit: Self = Self(rawValue: 1 << 1)
    /// Whatever suits the platform.
    public static let automatic: Self = [.activate, .edit]
}

/// When the default focus applies.
public enum DefaultFocusEvaluationPriority: Sendable {
    case automatic, userInitiated
}

// A figure is drawn at rest, with no focus ring, caret or keyboard.

extension View {
    /// Lets the view take the focus.
    public func focusable(
        _ isFocusable: Bool = true,
        interactions: FocusInteractions = .automatic
    ) -> some View { self }

    /// Ties the view's focus to a flag.
    public func focused(_ condition: Binding<Bool>) -> some View { self }

    /// Ties the view's focus to a value.
    public func focused<Value: Hashable>(
        _ binding: Binding<Value>,
        equals value: Value
    ) -> some View { self }

    /// Says which view takes the focus first.
    public func defaultFocus<Value: Hashable>(
        _ binding: Binding<Value>,
        _ value: Value,
        priority: DefaultFocusEvaluationPriority = .automatic
    ) -> some View { self }

    /// Hides the focus ring.
    public func focusEffectDisabled(_ disabled: Bool = true) -> some View { self }

    /// Offers a value while the view has the focus.
    public func focusedValue<Value>(
        _ keyPath: WritableKeyPath<FocusedValues, Value?>,
        _ value: Value?
    ) -> some View { self }

    /// Offers a value while the view's window is active.
    public func focusedSceneValue<Value>(
        _ keyPath: WritableKeyPath<FocusedValues, Value?>,
        _ value: Value?
    ) -> some View { self }

    /// Offers an object while the view has the focus.
    public func focusedObject(_ object: (some ObservableObject)?) -> some View { self }

    /// Offers an object while the view's window is active.
    public func focusedSceneObject(_ object: (some ObservableObject)?) -> some View { self }

    /// Offers an observable object while the view has the focus.
    public func focusedValue<T: AnyObject & Observable>(_ object: T?) -> some View { self }

    /// Offers an observable object while the view's window is active.
    public func focusedSceneValue<T: AnyObject & Observable>(_ object: T?) -> some View { self }
}
