#pragma once

#include "clock.hpp"
#include "json_value.hpp"

// Times and amounts as content spells them. Those that take a key leave `into` as it is if that is absent.

namespace townsfolk {

struct Range {
    double low = 0;
    double high = 0;
};

/// A number, or text like "90s" or "4h".
double seconds_in(const JsonValue& value);
/// Any amount from 0 up, such as metres.
double amount_in(const JsonValue& value);
/// One value, or `[least, most]`.
Range range_in(const JsonValue& value, double (*read)(const JsonValue&));

void read_seconds(const JsonValue& object, std::string_view key, double& into);
void read_millis(const JsonValue& object, std::string_view key, Millis& into);
void read_within(const JsonValue& object, std::string_view key, float& into, double low, double high);

/// A word, a number or a truth value, as `Facts` keeps it.
std::string fact_value_in(const JsonValue& value);

}  // namespace townsfolk
