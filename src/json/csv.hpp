#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace townsfolk {

using CsvRow = std::vector<std::string>;

struct CsvTable {
    /// Empty ones too, so that they are numbered as a spreadsheet shows them.
    std::vector<CsvRow> rows;
    /// The last row opens a quotation that the text does not close.
    bool ends_in_quotes = false;
};

/// RFC 4180, but with any line ending, rows of any length, and text allowed round a field's quotation marks.
CsvTable parse_csv(std::string_view text, char separator);

}  // namespace townsfolk
