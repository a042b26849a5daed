#include "json_text.hpp"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "files.hpp"

namespace townsfolk {
namespace {

std::string place_at(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    return "line " + std::to_string(std::ranges::count(before, '\n') + 1) + ", column " +
           std::to_string(before.size() - before.find_last_of('\n'));
}

/// Does what the parser does not: blanks trailing commas, and finds repeated keys and runaway sizes. It takes
/// the parser's own lexer, since the SAX interface tells of neither commas nor places.
Status prepare(std::string& text) {
    using nlohmann::detail::input_adapter;
    using Lexer = nlohmann::detail::lexer<Json, decltype(input_adapter(text))>;
    using enum Lexer::token_type;
    Lexer lexer(input_adapter(text), true);

    std::vector<std::set<std::string>> keys;
    std::string last_string;
    std::size_t comma = std::string::npos;
    std::size_t values = 0;
    // What the lexer cannot read is left for the parser to explain.
    for (auto previous = uninitialized, token = lexer.scan(); token != end_of_input && token != parse_error;
         previous = std::exchange(token, lexer.scan())) {
        const std::size_t at = lexer.get_position().chars_read_total - 1;
        const auto fault = [&](std::string cause) {
            return Error{.place = place_at(text, at), .cause = std::move(cause)};
        };
        const bool opens = token == begin_array || token == begin_object;
        if (token == value_string) {
            last_string = lexer.get_token_string();
        } else if (opens) {
            keys.emplace_back();
            if (keys.size() > deepest_nesting) return fault("lists and objects are nested more than 64 deep");
        } else if ((token == end_array || token == end_object) && !keys.empty()) {
            keys.pop_back();
            if (comma != std::string::npos) text[comma] = ' ';
        } else if (token == name_separator && previous == value_string && !keys.empty() &&
                   !keys.back().insert(last_string).second) {
            return fault("the key " + last_string + " is given twice");
        }
        if ((opens || token == value_separator) && ++values > most_values)
            return fault("this value " + one_too_many(most_values));
        const bool may_trail =
            token == value_separator && previous != begin_array && previous != begin_object;
        comma = may_trail ? at : std::string::npos;
    }
    return {};
}

std::string cause_of(const std::string& message, std::string_view text, std::size_t offset) {
    if (offset >= text.size()) return "the JSON ends too soon; the file may be cut off";
    const std::string_view rest = text.substr(offset - std::min<std::size_t>(offset, 1));
    for (const std::string_view word : {"NaN", "nan", "Infinity", "inf"}) {
        if (rest.substr(0, word.size() + 1).find(word) != std::string_view::npos)
            return std::string(word) + " is not allowed; numbers must be finite";
    }
    const std::size_t detail = message.find(" - ");
    return "not valid JSON: " + message.substr(detail == std::string::npos ? 0 : detail + 3, 160);
}

/// Hears of the first fault without an exception, which many hosts build without.
struct FaultListener final : nlohmann::json_sax<Json> {
    bool null() override { return true; }
    bool boolean(bool) override { return true; }
    bool number_integer(number_integer_t) override { return true; }
    bool number_unsigned(number_unsigned_t) override { return true; }
    bool number_float(number_float_t, const string_t&) override { return true; }
    bool string(string_t&) override { return true; }
    bool binary(binary_t&) override { return true; }
    bool start_object(std::size_t) override { return true; }
    bool key(string_t&) override { return true; }
    bool end_object() override { return true; }
    bool start_array(std::size_t) override { return true; }
    bool end_array() override { return true; }

    bool parse_error(std::size_t byte, const std::string& token, const Json::exception& error) override {
        constexpr int number_overflow = 406;
        const std::size_t offset = byte > 0 ? byte - 1 : 0;
        fault = error.id == number_overflow
                    ? Error{.place = place_at(text, byte - token.size()),
                            .cause = token + " is too large; numbers must be finite"}
                    : Error{.place = place_at(text, offset), .cause = cause_of(error.what(), text, offset)};
        return false;
    }

    std::string_view text;
    Error fault;
};

}  // namespace

Result<Json> parse_json(std::string_view bytes) {
    if (bytes.size() > largest_text) return Error{.cause = too_large(largest_text)};
    std::string text = to_utf8(bytes);
    if (const Status prepared = prepare(text); !prepared) return prepared.error();
    Json parsed = Json::parse(text, nullptr, false, true);
    if (!parsed.is_discarded()) return parsed;
    FaultListener listener;
    listener.text = text;
    Json::sax_parse(text, &listener, Json::input_format_t::json, true, true);
    return listener.fault;
}

std::string json_string(std::string_view text) {
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace townsfolk
