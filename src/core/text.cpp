#include "text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>
#include <vector>

namespace townsfolk {
namespace {

/// Two letters that have changed places are one edit.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> two_above = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        two_above.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j < row.size(); ++j) {
            row[j] = std::min({above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1), above[j] + 1, row[j - 1] + 1});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], two_above[j - 2] + 1);
        }
    }
    return row.back();
}

std::optional<int> parse_digits(std::string_view text) {
    unsigned value = 0;
    const char* const end = text.data() + text.size();
    if (text.empty() || text.size() > 2 || std::from_chars(text.data(), end, value).ptr != end)
        return std::nullopt;
    return static_cast<int>(value);
}

/// Takes digits with perhaps a point from the front. libc++ has no `from_chars` for these.
std::optional<double> take_decimal(std::string_view& text) {
    const std::string_view number = text.substr(0, text.find_first_not_of("0123456789."));
    const auto points = static_cast<std::size_t>(std::ranges::count(number, '.'));
    if (points > 1 || number.size() == points || number.size() > 40) return std::nullopt;
    double digits = 0;
    double divisor = 1;
    for (bool is_fraction = false; const char letter : number) {
        divisor *= is_fraction ? 10 : 1;
        is_fraction = is_fraction || letter == '.';
        if (letter != '.') digits = 10 * digits + (letter - '0');
    }
    text.remove_prefix(number.size());
    return digits / divisor;
}

}  // namespace

std::string to_text(double value) {
    if (std::isnan(value)) return "NaN";
    if (std::abs(value) >= 1e15) return value > 0 ? "a huge number" : "a huge negative number";
    const long long hundredths = std::llround(std::abs(value) * 100);
    std::string text = (value < 0 && hundredths > 0 ? "-" : "") + std::to_string(hundredths / 100);
    if (hundredths % 100 != 0) text += "." + std::to_string(hundredths / 10 % 10);
    if (hundredths % 10 != 0) text += std::to_string(hundredths % 10);
    return text;
}

std::string to_text(Point point) {
    return "[" + to_text(point.x) + ", " + to_text(point.y) + "]";
}

std::string out_of_range(Point point) {
    return "is " + to_text(point) + "; a position must be finite and within " + to_text(max_coordinate) +
           " m of the origin on each axis";
}

Error out_of_range(std::string_view place, double value, double low, double high) {
    return Error{
        .place = std::string(place),
        .cause = "is " + to_text(value) + "; it must be from " + to_text(low) + " to " + to_text(high)};
}

std::string item_name(std::string_view list, std::size_t index) {
    return std::string(list) + "[" + std::to_string(index) + "]";
}

std::string lower_case(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return result;
}

void append_spaced(std::string& text, std::string_view name) {
    for (const char letter : name) text += letter == '_' ? ' ' : letter;
}

std::string id_in_words(std::string_view id, std::string_view otherwise) {
    if (id.size() < 3 || id.find_first_of("0123456789#/@:.") != std::string_view::npos)
        return std::string(otherwise);
    std::string text = id.starts_with("the_") ? "" : "the ";
    append_spaced(text, id);
    return text;
}

std::string with_article(std::string_view name) {
    std::string text = name.find_first_of("aeiou") == 0 ? "an " : "a ";
    append_spaced(text, name);
    return text;
}

std::string counted(std::size_t count, std::string_view one, std::string_view more) {
    const std::string text =
        std::to_string(count).append(" ").append(count == 1 || more.empty() ? one : more);
    return count != 1 && more.empty() ? text + "s" : text;
}

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

std::optional<std::string_view> nearest_name(std::string_view name, std::span<const std::string_view> known) {
    std::optional<std::string_view> nearest;
    std::size_t least = name.size() < 4 ? 2 : 3;
    for (const std::string_view candidate : known) {
        constexpr std::size_t longest = 100;
        if (name.size() > longest || candidate.size() > name.size() + 2 || name.size() > candidate.size() + 2)
            continue;
        if (const std::size_t edits = edit_distance(lower_case(name), lower_case(candidate)); edits < least) {
            least = edits;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string did_you_mean(std::optional<std::string_view> name) {
    return name ? "; did you mean \"" + std::string(*name) + "\"?" : "";
}

std::string unknown_name(std::string_view what, std::string_view name,
                         std::span<const std::string_view> known) {
    std::string text = "unknown " + std::string(what) + " \"" + std::string(name) + "\"";
    if (const auto nearest = nearest_name(name, known)) return text + did_you_mean(nearest);
    constexpr std::size_t most_worth_listing = 24;
    if (known.size() > most_worth_listing) return text;
    for (std::size_t i = 0; i < known.size(); ++i)
        text.append(i == 0 ? "; use one of " : ", ").append(known[i]);
    return text;
}

std::optional<int> parse_clock_time(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos || text.size() != colon + 3) return std::nullopt;
    const auto hours = parse_digits(text.substr(0, colon));
    const auto minutes = parse_digits(text.substr(colon + 1));
    if (!hours || !minutes || *hours > 48 || *minutes > 59) return std::nullopt;
    return *hours * 60 + *minutes;
}

std::optional<double> parse_duration(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, double>, 6> units{
        {{"ms", 0.001}, {"min", 60}, {"s", 1}, {"m", 60}, {"h", 3600}, {"d", 86'400}}};
    const std::string plain = lower_case(text);
    std::string_view rest = trimmed(plain);
    if (rest.empty()) return std::nullopt;
    double seconds = 0;
    for (bool is_first = true; !rest.empty(); is_first = false) {
        const std::optional<double> amount = take_decimal(rest);
        if (!amount || *amount >= 1e10) return std::nullopt;
        rest = trimmed(rest);
        if (rest.empty() && is_first) return amount;
        const auto unit =
            std::ranges::find_if(units, [&](const auto& known) { return rest.starts_with(known.first); });
        if (unit == units.end()) return std::nullopt;
        seconds += *amount * unit->second;
        rest = trimmed(rest.substr(unit->first.size()));
    }
    return seconds;
}

std::optional<double> parse_time_of_day(std::string_view text) {
    const auto minutes = parse_clock_time(trimmed(text));
    if (!minutes || *minutes > 24 * 60) return std::nullopt;
    return *minutes * 60.0;
}

std::optional<std::size_t> parse_weekday(std::string_view word) {
    const std::string plain = lower_case(word);
    for (std::size_t day = 0; day < weekday_names.size() && plain.size() >= 2; ++day) {
        if (lower_case(weekday_names[day]).starts_with(plain)) return day;
    }
    return std::nullopt;
}

std::optional<double> parse_time_of_week(std::string_view text) {
    const std::size_t first_digit = std::min(text.find_first_of("0123456789"), text.size());
    const std::string_view word = trimmed(text.substr(0, first_digit));
    const auto day = word.empty() ? std::optional<std::size_t>(0) : parse_weekday(word);
    const auto time = parse_time_of_day(text.substr(first_digit));
    if (!day || !time) return std::nullopt;
    return static_cast<double>(*day) * 86'400 + *time;
}

std::int64_t time_to_read(std::string_view text) {
    const auto is_first_byte = [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80; };
    return std::max<std::int64_t>(2000, 80 * std::ranges::count_if(text, is_first_byte));
}

}  // namespace townsfolk
