#include "line_sheet.hpp"

#include <algorithm>
#include <array>

#include "csv.hpp"
#include "files.hpp"
#include "limits.hpp"
#include "text.hpp"

namespace townsfolk {
namespace {

constexpr std::array<std::string_view, 9> columns{"id",    "category", "text",    "role", "faction",
                                                  "hours", "when",     "opinion", "mood"};

bool is_heading(const CsvRow& row) {
    return std::ranges::any_of(
        row, [](const std::string& field) { return lower_case(trimmed(field)) == "category"; });
}

/// Undoes what spreadsheets and writers do to the library's own words. Names of the user's keep their case.
std::string tidied(std::string_view column, std::string_view value) {
    std::string text(value);
    if (const std::size_t dash = text.find("–"); column == "hours" && dash != std::string::npos)
        return text.replace(dash, std::string_view("–").size(), "-");
    const std::string plain = lower_case(text.substr(0, text.find(':')));
    const bool is_built_in =
        plain.starts_with("greeting_") || plain.starts_with("remark_") || plain.starts_with("campfire_");
    return column == "category" && is_built_in ? text.replace(0, plain.size(), plain) : text;
}

/// Excel may name it in a first line; otherwise it is the one that gives the earliest heading.
char take_separator(std::string_view& text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of("\r\n")));
    if (text.starts_with("sep=") && text.size() > 4) {
        const char named = text[4];
        text.remove_prefix(5);
        return named;
    }
    return std::ranges::min(std::array{',', ';', '\t', '|'}, {}, [&](char separator) {
        const std::vector<CsvRow> rows = parse_csv(text.substr(0, 2000), separator).rows;
        const auto heading =
            std::ranges::find_if(rows, [](const CsvRow& row) { return row.size() > 1 && is_heading(row); });
        return heading == rows.end() ? text.size() : static_cast<std::size_t>(heading - rows.begin());
    });
}

}  // namespace

bool is_line_sheet(std::string_view bytes) {
    const std::string text = lower_case(to_utf8(bytes.substr(0, 1000)));
    const std::string_view start = trimmed(text);
    return start.find_first_of("{[/<") != 0 && start.find("category") != std::string_view::npos;
}

Result<Json> parse_line_sheet(std::string_view bytes) {
    // A field can be one byte, and costs many more once split.
    constexpr std::uint64_t largest_sheet = 16 * mebibyte;
    if (bytes.size() > largest_sheet) return Error{.cause = too_large(largest_sheet)};
    const std::string whole = to_utf8(bytes);
    std::string_view text = whole;
    const char separator = take_separator(text);
    const auto [rows, ends_in_quotes] = parse_csv(text, separator);
    if (ends_in_quotes)
        return Error{.place = "row " + std::to_string(rows.size()),
                     .cause = "a quotation mark is never closed"};
    if (std::ranges::none_of(rows, is_heading)) return Error{.cause = "no row has the heading \"category\""};
    CsvRow heading;
    Json lines = Json::array();
    for (std::size_t number = 1; const CsvRow& row : rows) {
        const std::string place = "row " + std::to_string(number++);
        if (std::ranges::all_of(row, [](const std::string& field) { return trimmed(field).empty(); }))
            continue;
        if (heading.empty() && !is_heading(row)) continue;
        if (heading.empty()) {
            for (const std::string& field : row) {
                const std::string& name = heading.emplace_back(lower_case(trimmed(field)));
                // Writers keep columns of their own, such as notes; only a near miss is taken for a slip.
                const auto nearest = nearest_name(name, columns);
                if (name.size() > 3 && nearest && *nearest != name && name != "note")
                    return Error{.place = place, .cause = unknown_name("column", name, columns)};
            }
            continue;
        }
        Json line{{"row", number - 1}};
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string_view value = trimmed(row[column]);
            if (value.empty()) continue;
            if (column >= heading.size())
                return Error{
                    .place = place,
                    .cause = "has more fields than the heading; put a text with a separator in it in quotes"};
            if (std::ranges::find(columns, heading[column]) != columns.end())
                line[heading[column]] = tidied(heading[column], value);
        }
        lines.push_back(std::move(line));
    }
    return Json{{"lines", std::move(lines)}};
}

}  // namespace townsfolk
