#include "methods.hpp"

// Registers the classes: one for each C object, and `Tf` for the constants.

namespace townsfolk::godot {
namespace {

constexpr const char* constants_class = "Tf";
std::vector<Method> methods;
thread_local std::string last_fault;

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
        GODOT(PrintError, print_error)(last_fault.c_str(), method.name, "Townsfolk", 0, 0);
        call.result = *method.result.name == 0 ? Variant::of_int(invalid_parameter)
                                               : Variant::empty(method.result.type);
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

void register_all(void* /*own*/, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    methods = generated_methods();
    methods.push_back(crowd_buffer_method());
    methods.push_back({constants_class,
                       "last_error",
                       true,
                       {},
                       {"out", GDEXTENSION_VARIANT_TYPE_STRING, ""},
                       [](Call& call) { call.give(last_fault.c_str()); }});
    methods.push_back(
        {constants_class, "version", true, {}, {"out", GDEXTENSION_VARIANT_TYPE_STRING, ""}, [](Call& call) {
             call.give(tf_version());
         }});
    register_class(constants_class);
    for (const char* const name : class_names()) {
        register_class(name);
        methods.push_back(
            {name, "dispose", false, {}, {"", GDEXTENSION_VARIANT_TYPE_INT, ""}, [](Call& call) {
                 call.instance->dispose();
                 call.give();
             }});
    }
    for (Method& method : methods) register_method(method);
    for (const Constant& constant : constants()) {
        GODOT(ClassdbRegisterExtensionClassIntegerConstant, classdb_register_extension_class_integer_constant)
        (engine.library, Text::name(constants_class).get(), Text::name(constant.enumeration).get(),
         Text::name(constant.name).get(), constant.value, 0);
    }
}

void unregister_all(void* /*own*/, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    const auto unregister = GODOT(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class);
    for (const char* const name : class_names()) unregister(engine.library, Text::name(name).get());
    unregister(engine.library, Text::name(constants_class).get());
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
