#pragma once

#include "json_text.hpp"

namespace townsfolk {

/// Whether the text is a spreadsheet of lines, and not JSON.
bool is_line_sheet(std::string_view bytes);

/// The content that a spreadsheet stands for: `{"lines": [...]}`, each with the `row` that it came from.
/// With no column of categories it is `{"translations": {...}}`.
Result<Json> parse_line_sheet(std::string_view bytes, std::vector<Error>& doubts);

}  // namespace townsfolk
