#include "methods.hpp"

namespace townsfolk::godot {
namespace {

constexpr const char* plugin_class = "TfEditorPlugin";

/// With the headers' backquotes as Godot's markup.
std::string as_help(std::string_view text) {
    std::string help;
    for (bool is_code = false; const char letter : text) {
        switch (letter) {
            case '`': help += std::exchange(is_code, !is_code) ? "[/code]" : "[code]"; break;
            case '<': help += "&lt;"; break;
            case '&': help += "&amp;"; break;
            default: help += letter;
        }
    }
    return help;
}

std::string type_of(const Shape& shape) {
    if (*shape.class_name != 0) return shape.class_name;
    if (shape.type == GDEXTENSION_VARIANT_TYPE_NIL) return "Variant";
    const Text name = Text::string("");
    GODOT(VariantGetTypeName, variant_get_type_name)(shape.type, name.get());
    return Variant::of(GDEXTENSION_VARIANT_TYPE_STRING, name.get()).text();
}

void load_help(const Class& shown, std::span<const Method> methods) {
    std::string xml = std::string("<class name=\"") + shown.name +
                      R"(" inherits="RefCounted"><brief_description>)" + as_help(shown.help) +
                      "</brief_description><description>" + as_help(shown.help) + "</description><methods>";
    for (const Method& method : methods) {
        if (std::string_view(method.owner) != shown.name) continue;
        xml += std::string("<method name=\"") + method.name + "\" qualifiers=\"vararg" +
               (method.is_static ? " static" : "") + "\"><return type=\"" + type_of(method.result) + "\"/>";
        for (int index = 0; const Shape& parameter : method.parameters)
            xml += "<param index=\"" + std::to_string(index++) + "\" name=\"" + parameter.name +
                   "\" type=\"" + type_of(parameter) + "\"/>";
        xml += "<description>" + as_help(method.help) + "</description></method>";
    }
    xml += "</methods></class>";
    reinterpret_cast<GDExtensionsInterfaceEditorHelpLoadXmlFromUtf8Chars>(
        engine.find("editor_help_load_xml_from_utf8_chars"))(xml.c_str());
}

/// An `EditorPlugin` whose whole behaviour is the add-on's script.
void* make_plugin(void* /*own*/, GDExtensionBool /*notifies*/) {
    void* const plugin =
        GODOT(ClassdbConstructObject, classdb_construct_object)(Text::name("EditorPlugin").get());
    GODOT(ObjectSetInstance, object_set_instance)(plugin, Text::name(plugin_class).get(), &engine);
    const Variant path = Variant::of_text("res://addons/townsfolk/editor/plugin.gd");
    const Variant script = Variant::singleton("ResourceLoader").call("load", &path);
    Variant::of(GDEXTENSION_VARIANT_TYPE_OBJECT, static_cast<const void*>(&plugin))
        .call("set_script", &script);
    return plugin;
}

}  // namespace

void start_in_editor(std::span<const Class> classes, std::span<const Method> methods) {
    for (const Class& shown : classes) load_help(shown, methods);
    GDExtensionClassCreationInfo4 info{};
    info.create_instance_func = make_plugin;
    info.free_instance_func = [](void* /*own*/, GDExtensionClassInstancePtr /*instance*/) {};
    GODOT(ClassdbRegisterExtensionClass4, classdb_register_extension_class4)
    (engine.library, Text::name(plugin_class).get(), Text::name("EditorPlugin").get(), &info);
    GODOT(EditorAddPlugin, editor_add_plugin)(Text::name(plugin_class).get());
}

void stop_in_editor() {
    GODOT(EditorRemovePlugin, editor_remove_plugin)(Text::name(plugin_class).get());
    GODOT(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class)(
        engine.library, Text::name(plugin_class).get());
}

}  // namespace townsfolk::godot
