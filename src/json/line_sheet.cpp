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

/// Writers may have columns of their own with names close to these, so a slip in one is only warned of.
constexpr std::array<std::string_view, 6> rule_columns{"if", "unless", "once", "rest", "sets", "answer"};

bool has_column(const CsvRow& row, std::string_view name) {
    return std::ranges::any_of(row,
                               [&](const std::string& field) { return lower_case(trimmed(field)) == name; });
}

/// Of lines, or of translations.
bool is_heading(const CsvRow& row) {
    return has_column(row, "category") ||
           (has_column(row, "id") && std::ranges::any_of(row, [](const std::string& field) {
                return lower_case(trimmed(field)).starts_with("text");
            }));
}

/// `text:de`, `text:de.perfect`, or `text.perfect` for the language that the content is written in.
bool is_translation(std::string_view column) {
    return column.starts_with("text:") || column.starts_with("text.");
}

/// Without the apostrophe that keeps a spreadsheet from taking it for a formula.
std::string_view unguarded(std::string_view value) {
    return value.starts_with('\'') && value.find_first_of("=+-@") == 1 ? value.substr(1) : value;
}

void add_translation(Json& line, std::string_view column, std::string_view value) {
    const std::size_t dot = std::min(column.find('.'), column.size());
    const std::string language(dot > 5 ? trimmed(column.substr(5, dot - 5)) : "");
    line["translations"][language][std::string(column.substr(std::min(dot + 1, column.size())))] =
        unguarded(value);
}

Result<CsvRow> heading_from(const CsvRow& row) {
    CsvRow heading;
    for (const std::string& field : row) {
        const std::string& name = heading.emplace_back(lower_case(trimmed(field)));
        // Writers keep columns of their own, such as notes; only a near miss is taken for a slip.
        const auto nearest = nearest_name(name, columns);
        if (name.size() > 3 && nearest && *nearest != name && name != "note" && !is_translation(name) &&
            std::ranges::count(rule_columns, name) == 0)
            return Error{.cause = unknown_name("column", name, columns)};
    }
    return heading;
}

void doubt_heading(const CsvRow& heading, const std::string& place, std::vector<Error>& doubts) {
    for (const std::string& name : heading) {
        const auto nearest = nearest_name(name, rule_columns);
        if (nearest && *nearest != name && name.starts_with(nearest->front()) &&
            std::ranges::count(columns, name) == 0)
            doubts.push_back(
                {.place = place, .cause = "passed over: " + unknown_name("column", name, rule_columns)});
    }
    if (!has_column(heading, "category") && std::ranges::none_of(heading, is_translation))
        doubts.push_back(
            {.place = place,
             .cause = R"(the sheet adds nothing: it has no "category", and no column such as "text:de")"});
}

/// A sheet with no categories only translates what is written elsewhere.
Result<Json> translations_from(const Json& lines) {
    Json translations = Json::object();
    for (const Json& line : lines) {
        if (!line.contains("translations")) continue;
        const std::string place = "row " + line["row"].dump();
        if (!line.contains("id")) return Error{.place = place, .cause = "has a translation, but no id"};
        const std::string id(unguarded(line["id"].get_ref<const std::string&>()));
        for (const auto& [language, forms] : line["translations"].get_ref<const Json::object_t&>()) {
            if (translations[language].contains(id))
                return Error{.place = place, .cause = "the id \"" + id + "\" is already in use"};
            translations[language][id] = forms;
        }
    }
    return Json{{"translations", std::move(translations)}};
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
    if (start.find_first_of("{[/<") == 0) return false;
    std::string_view rest = start;
    const char separator = take_separator(rest);
    return start.find("category") != std::string_view::npos ||
           std::ranges::any_of(parse_csv(rest, separator).rows, is_heading);
}

Result<Json> parse_line_sheet(std::string_view bytes, std::vector<Error>& doubts) {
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
            Result<CsvRow> names = heading_from(row);
            if (!names) return Error{.place = place, .cause = names.error().cause};
            heading = std::move(*names);
            doubt_heading(heading, place, doubts);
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
            if (is_translation(heading[column])) add_translation(line, heading[column], value);
            if (std::ranges::count(columns, heading[column]) +
                    std::ranges::count(rule_columns, heading[column]) >
                0)
                line[heading[column]] = tidied(heading[column], value);
        }
        lines.push_back(std::move(line));
    }
    if (!has_column(heading, "category")) return translations_from(lines);
    return Json{{"lines", std::move(lines)}};
}

}  // namespace townsfolk
