#pragma once

#include <functional>

#include "json_value.hpp"

namespace townsfolk {

/// Parses the text and has `read` go through it. Gives the first fault of either.
Status read_document(std::string_view text, const std::function<void(const JsonValue&)>& read);

/// One system's part of a save of alife-sdk's: the whole kernel's, one with a key for each system, or its
/// own.
inline JsonValue alife_state_in(const JsonValue& save, std::string_view plugin) {
    const auto plugins = save.find("plugins");
    if (plugins && !plugins->find(plugin)) plugins->fault("has no \"" + std::string(plugin) + "\"");
    const JsonValue own = plugins.value_or(save).find(plugin).value_or(save);
    return own.find("state").value_or(own);
}

}  // namespace townsfolk
