#pragma once

#include <optional>
#include <vector>

#include "json_value.hpp"
#include "labels.hpp"

namespace townsfolk {

/// A word or a number. One that was never set is empty, and counts as false and as 0.
struct FactValue {
    std::string_view text{};
    std::optional<double> number{};

    static FactValue of(bool is_so) { return {is_so ? "true" : ""}; }
    [[nodiscard]] bool is_true() const {
        return number ? *number != 0 : !text.empty() && text != "false" && text != "0";
    }
};

/// What a world knows of a speaker, or with `listener_prefix` of a listener.
enum class PersonFact : std::uint8_t {
    id,
    role,
    job,
    faction,
    age,
    sex,
    tie,
    opinion,
    mood,
    fear,
    activity,
    state,
    resident,
    acquainted,
    housemate,
    going,
    place,
    partner,
    child,
    walking,
    work,
    plan,
    blame,
    dread
};
inline constexpr std::array<std::string_view, 24> person_facts{
    "id",    "role",    "job",      "faction", "age",      "sex",        "tie",       "opinion",
    "mood",  "fear",    "activity", "state",   "resident", "acquainted", "housemate", "going",
    "place", "partner", "child",    "walking", "work",     "plan",       "blame",     "dread"};
inline constexpr std::array<std::string_view, 5> moment_facts{"hour", "weekday", "listener", "story",
                                                              "gravity"};
struct NumberFact {
    std::string_view name;
    double least = 0, most = 0;
};
inline constexpr std::array<NumberFact, 8> number_facts{{{"blame", 0, 1e9},
                                                         {"dread", 0, 1e9},
                                                         {"gravity", 0, 1e9},
                                                         {"age", 0, 120},
                                                         {"opinion", -1e9, 1e9},
                                                         {"mood", -1, 1},
                                                         {"fear", 0, 1},
                                                         {"hour", 0, 23}}};
inline constexpr std::string_view listener_prefix = "listener.";
inline constexpr std::string_view speaker_prefix = "speaker.";

std::optional<double> fact_number_in(std::string_view text);
/// Without either prefix.
std::string_view bare_fact(std::string_view name);
/// Whether the library works it out, and nobody sets it.
bool is_built_in_fact(std::string_view name);

/// What a line asks of one fact.
struct FactCondition {
    enum class Test : std::uint8_t { is, below, at_most, above, at_least };

    Label fact{};
    Test test = Test::is;
    /// Any of them will do. `true` is met by whatever is set.
    std::vector<Label> values{};
    double number = 0;
    bool is_negated = false;
    /// It makes its line win over those with fewer.
    bool counts = true;

    [[nodiscard]] bool holds(const FactValue& value, const Labels& labels) const;
    friend auto operator<=>(const FactCondition&, const FactCondition&) = default;
};

/// From `{"age": ">=60", "job": ["smith", "miller"]}`, or from text such as `rain; age>=60;
/// job=smith|miller`.
std::vector<FactCondition> conditions_in(const JsonValue& value, Labels& labels);

}  // namespace townsfolk
