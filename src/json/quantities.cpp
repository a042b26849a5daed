#include "quantities.hpp"

#include <algorithm>

namespace townsfolk {
namespace {

constexpr double longest_time = 1e8;

}  // namespace

double seconds_in(const JsonValue& value) {
    double seconds = 0;
    if (value.is_text()) {
        const auto parsed = parse_duration(value.text());
        if (!parsed) value.fault(R"(must be seconds, or a length of time like "90s", "10m" or "4h")");
        seconds = parsed.value_or(0);
    } else {
        value.read(seconds);
    }
    if (const Status valid = check_range("", seconds, 0, longest_time); !valid) value.fault(valid.error());
    return std::clamp(seconds, 0.0, longest_time);
}

double amount_in(const JsonValue& value) {
    double amount = 0;
    value.read(amount);
    if (const Status valid = check_range("", amount, 0, max_coordinate); !valid) value.fault(valid.error());
    return amount;
}

Range range_in(const JsonValue& value, double (*read)(const JsonValue&)) {
    const std::vector<JsonValue> ends = value.is_list() ? value.items() : std::vector{value};
    if (ends.empty() || ends.size() > 2) {
        value.fault("must be one value, or [least, most]");
        return {};
    }
    const double low = read(ends.front());
    const Range range{low, ends.size() == 2 ? read(ends.back()) : low};
    if (range.low > range.high) value.fault("has its least above its most");
    return range;
}

void read_seconds(const JsonValue& object, std::string_view key, double& into) {
    if (const auto member = object.find(key)) into = seconds_in(*member);
}

void read_millis(const JsonValue& object, std::string_view key, Millis& into) {
    if (const auto member = object.find(key)) into = to_millis(seconds_in(*member));
}

void read_within(const JsonValue& object, std::string_view key, float& into, double low, double high) {
    if (!object.find(key)) return;
    double value = low;
    object.optional(key, value);
    if (const Status valid = check_range(key, value, low, high); !valid) object.fault(valid.error());
    into = static_cast<float>(std::clamp(value, low, high));
}

std::string fact_value_in(const JsonValue& value) {
    if (value.is_true() || value.is_false()) return value.dump();
    if (!value.is_number()) return value.text();
    std::string text = value.dump();
    if (text.ends_with(".0")) text.resize(text.size() - 2);
    return text;
}

}  // namespace townsfolk
