#pragma once

#include <nlohmann/json.hpp>
#include <string_view>

#include "townsfolk/result.hpp"

namespace townsfolk {

using Json = nlohmann::json;

/// JSON as people write it: any common encoding, comments, trailing commas. A key given twice is an error.
Result<Json> parse_json(std::string_view bytes);

/// The text as a JSON string.
std::string json_string(std::string_view text);

}  // namespace townsfolk
