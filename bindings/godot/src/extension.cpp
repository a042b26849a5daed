#include "methods.hpp"

// Registers the classes: one for each C object, and `Tf` for the constants.

namespace townsfolk::godot {
namespace {

std::vector<Class> classes;
std::vector<Method> methods;
thread_local std::string last_fault;
thread_local bool prints_faults = true;

/// A call that fails prints why, and gives an error code or an empty value.
void run_method(void* own, GDExtensionClassInstancePtr instance, const GDExtensionConstVariantPtr* arguments,
                GDExtensionInt count, GDExtensionVariantPtr result, GDExtensionCallError* error) {
    constexpr int invalid_parameter = 31;
    const Method& method = *static_cast<const Method*>(own);
    error->error = GDEXTENSION_CALL_OK;
    Call call(static_cast<Instance*>(instance), arguments);
    if (count == std::ssize(method.parameters)) {
        method.run(call);
    } else {
        call.reader.fault = "it takes " + std::to_string(method.parameters.size()) + " arguments";
    }
    if (!call.reader.fault.empty()) {
        last_fault = std::string(method.owner) + "." + method.name + ": " + call.reader.fault;
        if (prints_faults) GODOT(PrintError, print_error)(last_fault.c_str(), method.name, "Townsfolk", 0, 0);
        call.result = *method.result.name == 0 ? Variant::of_int(invalid_parameter)
                                               : Variant::empty(method.result.type);
    } else if (const std::string_view name = method.name;
               name == "load" || name == "replace_level" || name == "reload") {
        ++call.instance->revision;
        call.instance->looks.clear();
    }
    GODOT(VariantNewCopy, variant_new_copy)(result, call.result.get());
}

void register_class(const char* name) {
    GDExtensionClassCreationInfo4 info{};
    info.is_exposed = 1;
    info.class_userdata = const_cast<char*>(name);
    info.create_instance_func = [](void* own, GDExtensionBool /*notifies*/) {
        static constexpr GDExtensionInstanceBindingCallbacks none{};
        void* const object =
            GODOT(ClassdbConstructObject, classdb_construct_object)(Text::name("RefCounted").get());
        auto* const instance = new Instance;
        GODOT(ObjectSetInstance, object_set_instance)(object, Text::name(static_cast<const char*>(own)).get(),
                                                      instance);
        GODOT(ObjectSetInstanceBinding, object_set_instance_binding)(object, engine.library, instance, &none);
        return object;
    };
    info.free_instance_func = [](void* /*own*/, GDExtensionClassInstancePtr given) {
        const std::unique_ptr<Instance> instance(static_cast<Instance*>(given));
        instance->dispose();
    };
    GODOT(ClassdbRegisterExtensionClass4, classdb_register_extension_class4)
    (engine.library, Text::name(name).get(), Text::name("RefCounted").get(), &info);
}

/// Every method takes its arguments as variants, so that it can say which is wrong.
void register_method(Method& method) {
    constexpr std::uint32_t usual_usage = 6;
    constexpr std::uint32_t any_variant = 1U << 17U;
    std::deque<Text> names;
    const auto name_of = [&](const char* text) {
        return names.emplace_back(GDEXTENSION_VARIANT_TYPE_STRING_NAME, text).get();
    };
    const Text no_hint = Text::string("");
    const auto describe = [&](const Shape& shape) {
        return GDExtensionPropertyInfo{
            shape.type,
            name_of(shape.name),
            name_of(shape.class_name),
            0,
            no_hint.get(),
            usual_usage | (shape.type == GDEXTENSION_VARIANT_TYPE_NIL ? any_variant : 0)};
    };
    GDExtensionPropertyInfo result = describe(method.result);
    std::vector<GDExtensionPropertyInfo> parameters;
    for (const Shape& shape : method.parameters) parameters.push_back(describe(shape));
    std::vector<GDExtensionClassMethodArgumentMetadata> metadata(parameters.size());
    GDExtensionClassMethodInfo info{};
    info.name = name_of(method.name);
    info.method_userdata = &method;
    info.call_func = run_method;
    info.method_flags = GDEXTENSION_METHOD_FLAG_VARARG |
                        (method.is_static ? GDEXTENSION_METHOD_FLAG_STATIC : GDEXTENSION_METHOD_FLAG_NORMAL);
    info.has_return_value = 1;
    info.return_value_info = &result;
    info.argument_count = static_cast<std::uint32_t>(parameters.size());
    info.arguments_info = parameters.data();
    info.arguments_metadata = metadata.data();
    GODOT(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method)(
        engine.library, name_of(method.owner), &info);
}

void give_events_among(Call& call) {
    std::uint64_t kinds = 0;
    const tf_event* first = nullptr;
    std::size_t count = 0;
    if (!call.read(kinds) || !call.check(tf_world_events(call.self<tf_world>(), &first, &count))) return;
    std::vector<tf_event> wanted;
    for (const tf_event& event : std::span(first, count)) {
        if ((kinds >> static_cast<unsigned>(event.kind) & 1U) != 0) wanted.push_back(event);
    }
    call.result = array_for(wanted);
}

/// Those that C lacks.
std::vector<Method> own_methods() {
    const Shape error{"", GDEXTENSION_VARIANT_TYPE_INT, ""};
    const Shape text{"out", GDEXTENSION_VARIANT_TYPE_STRING, ""};
    std::vector<Method> own{
        {constants_class,
         "last_error",
         true,
         {},
         text,
         [](Call& call) { call.give(last_fault.c_str()); },
         "Gives why the last call that failed did so."},
        {constants_class,
         "version",
         true,
         {},
         text,
         [](Call& call) { call.give(tf_version()); },
         "Gives the library's version, such as `0.2.0`."},
        {constants_class,
         "print_errors",
         true,
         {{"prints", GDEXTENSION_VARIANT_TYPE_BOOL, ""}},
         {"out", GDEXTENSION_VARIANT_TYPE_BOOL, ""},
         [](Call& call) {
             const bool before = prints_faults;
             if (call.read(prints_faults)) call.give(before);
         },
         "Sets whether a call that fails prints why, as it does at first. Gives whether it did before."},
        {"TfWorld",
         "revision",
         false,
         {},
         {"out", GDEXTENSION_VARIANT_TYPE_INT, ""},
         [](Call& call) { call.give(call.instance->revision); },
         "Gives a number that changes with each `load`, `replace_level` and `reload`, after which handles "
         "are to be looked up again."},
        {"TfWorld",
         "events_among",
         false,
         {{"kinds", GDEXTENSION_VARIANT_TYPE_INT, ""}},
         {"out", GDEXTENSION_VARIANT_TYPE_ARRAY, ""},
         give_events_among,
         "Gives those of `events` whose kinds' bits are set, such as `1 << Tf.EVENT_KIND_SPEECH`."}};
    for (const Class& made : generated_classes()) {
        own.push_back({made.name,
                       "dispose",
                       false,
                       {},
                       error,
                       [](Call& call) {
                           call.instance->dispose();
                           call.give();
                       },
                       "Frees it now, and not when its last reference goes. Any later call fails."});
    }
    return own;
}

void register_all(void* /*own*/, GDExtensionInitializationLevel level) {
    if (level == GDEXTENSION_INITIALIZATION_EDITOR) start_in_editor(classes, methods);
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    classes = generated_classes();
    classes.push_back({constants_class, "Townsfolk's constants, its version and its last error."});
    classes.push_back(
        {figures_class,
         "Animates the figures of a TownsfolkCrowd. It is for that node alone, and may change."});
    for (const Class& made : classes) register_class(made.name);
    methods = generated_methods();
    for (const std::vector<Method>& more : {own_methods(), drawing_methods()})
        methods.insert(methods.end(), more.begin(), more.end());
    for (Method& method : methods) register_method(method);
    for (const Constant& constant : constants()) {
        GODOT(ClassdbRegisterExtensionClassIntegerConstant, classdb_register_extension_class_integer_constant)
        (engine.library, Text::name(constants_class).get(), Text::name(constant.enumeration).get(),
         Text::name(constant.name).get(), constant.value, 0);
    }
}

void unregister_all(void* /*own*/, GDExtensionInitializationLevel level) {
    if (level == GDEXTENSION_INITIALIZATION_EDITOR) stop_in_editor();
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    for (const Class& made : classes)
        GODOT(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class)(
            engine.library, Text::name(made.name).get());
}

}  // namespace
}  // namespace townsfolk::godot

TF_API GDExtensionBool townsfolk_godot_start(GDExtensionInterfaceGetProcAddress find,
                                             GDExtensionClassLibraryPtr library,
                                             GDExtensionInitialization* start) {
    using namespace townsfolk::godot;
    engine = {find, library};
    *start = {GDEXTENSION_INITIALIZATION_SCENE, nullptr, register_all, unregister_all};
    return 1;
}
