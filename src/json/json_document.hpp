#pragma once

#include <functional>

#include "json_value.hpp"

namespace townsfolk {

/// Parses the text and has `read` go through it. Gives the first fault of either.
Status read_document(std::string_view text, const std::function<void(const JsonValue&)>& read);

}  // namespace townsfolk
