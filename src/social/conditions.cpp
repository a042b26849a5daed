#include "conditions.hpp"

#include <algorithm>

#include "quantities.hpp"
#include "text.hpp"

namespace townsfolk {
namespace {

/// Each that is not blank, trimmed.
void for_each_part(std::string_view text, std::string_view separators, const auto& visit) {
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(separators), text.size());
        if (const std::string_view part = trimmed(text.substr(0, end)); !part.empty()) visit(part);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
}

/// `wanted` may start with a sign, and may have several values with `|` between.
FactCondition condition_on(std::string_view fact, std::string_view wanted, const JsonValue& source,
                           Labels& labels) {
    FactCondition condition{.fact = labels.of(fact)};
    if (fact.empty() || fact.find_first_of("=<>!") != std::string_view::npos)
        source.fault(R"(must be like "rain", "!rain", "job=smith" or "age>=60")");
    const auto takes = [&](std::string_view sign) {
        const bool is_next = wanted.starts_with(sign);
        if (is_next) wanted = trimmed(wanted.substr(sign.size()));
        return is_next;
    };
    using enum FactCondition::Test;
    condition.is_negated = takes("!");
    condition.test = takes("<=")   ? at_most
                     : takes(">=") ? at_least
                     : takes("<")  ? below
                     : takes(">")  ? above
                                   : is;
    if (condition.test != is) {
        const std::optional<double> number = fact_number_in(wanted);
        if (!number)
            source.fault("\"" + std::string(wanted) + "\" is no number to compare \"" + std::string(fact) +
                         "\" with");
        condition.number = number.value_or(0);
        return condition;
    }
    if (!takes("==")) takes("=");
    for_each_part(wanted, "|", [&](std::string_view value) {  // As a spreadsheet writes them.
        const std::string plain = lower_case(value);
        condition.values.push_back(labels.of(plain == "true" || plain == "false" ? plain : value));
    });
    if (condition.values.empty()) condition.values = {labels.of("false")};
    return condition;
}

}  // namespace

std::optional<double> fact_number_in(std::string_view text) {
    const bool is_negative = text.starts_with('-');
    text.remove_prefix(is_negative ? 1 : 0);
    const std::optional<double> size =
        text.find_first_not_of("0123456789.") == std::string_view::npos ? parse_duration(text) : std::nullopt;
    return size && is_negative ? -*size : size;
}

std::string_view bare_fact(std::string_view name) {
    for (const std::string_view prefix : {listener_prefix, speaker_prefix}) {
        if (name.starts_with(prefix)) return name.substr(prefix.size());
    }
    return name;
}

bool is_built_in_fact(std::string_view name) {
    return std::ranges::count(person_facts, bare_fact(name)) + std::ranges::count(moment_facts, name) > 0;
}

bool FactCondition::holds(const FactValue& value, const Labels& labels) const {
    if (test == Test::is) {
        return is_negated != std::ranges::any_of(values, [&](Label label) {
                   const std::string_view wanted = labels.text_of(label);
                   if (wanted == "true") return value.is_true();
                   if (wanted == "false" || wanted == "0") return !value.is_true();
                   return value.number ? value.number == fact_number_in(wanted) : value.text == wanted;
               });
    }
    const std::optional<double> found = value.number         ? value.number
                                        : value.text.empty() ? 0
                                                             : fact_number_in(value.text);
    return is_negated != (found && (test == Test::below     ? *found < number
                                    : test == Test::at_most ? *found <= number
                                    : test == Test::above   ? *found > number
                                                            : *found >= number));
}

std::vector<FactCondition> conditions_in(const JsonValue& value, Labels& labels) {
    std::vector<FactCondition> conditions;
    if (value.is_object()) {
        for (const auto& [fact, wanted] : value.members()) {
            std::string either;
            for (const JsonValue& item : wanted.one_or_more())
                either.append(either.empty() ? "" : "|").append(fact_value_in(item));
            conditions.push_back(condition_on(fact, either, wanted, labels));
        }
        return conditions;
    }
    for (const JsonValue& item : value.one_or_more()) {
        const std::string text = item.text();
        for_each_part(text, ";,\n", [&](std::string_view part) {
            const std::size_t sign = part.find_first_of("=<>!", 1);
            const bool is_denied = sign == std::string_view::npos && part.starts_with('!');
            const std::string_view wanted = sign != std::string_view::npos ? part.substr(sign)
                                            : is_denied                    ? "false"
                                                                           : "true";
            conditions.push_back(
                condition_on(trimmed(part.substr(is_denied ? 1 : 0, sign)), wanted, item, labels));
        });
    }
    return conditions;
}

}  // namespace townsfolk
