#include "methods.hpp"

namespace townsfolk::godot {

#include "generated/api.inc"

bool read_definition(Reader& reader, const Variant& given, tf_world_definition& definition) {
    return reader.read(given, definition);
}

Variant array_for(std::span<const tf_event> events) {
    return variant_of(events.data(), events.size());
}

Variant object_for(tf_world* world) {
    return variant_of(world);
}

Variant dictionary_for(const tf_location& location) {
    return variant_of(location);
}

}  // namespace townsfolk::godot
