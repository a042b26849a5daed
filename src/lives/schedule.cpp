#include "schedule.hpp"

#include <algorithm>

#include "json_document.hpp"

namespace townsfolk {

bool Circumstances::follow_from(const Circumstances& other) const {
    const auto are_among = [](const auto& some, const auto& all) {
        return std::ranges::all_of(some, [&](const auto& one) { return std::ranges::count(all, one) > 0; });
    };
    return are_among(when, other.when) && are_among(unless, other.unless) && are_among(facts, other.facts);
}

OpeningHours read_hours(const JsonValue& value) {
    const std::size_t faults = value.fault_count();
    const std::string text = value.text();
    const std::optional<OpeningHours> parsed = OpeningHours::parse(text);
    if (!parsed && value.fault_count() == faults)
        value.fault("\"" + text + R"(" cannot be read; write hours like "Mo-Fr 08:00-12:00,13:00-17:00")");
    return parsed.value_or(OpeningHours{});
}

void read_circumstances(const JsonValue& object, const ScheduleChecks& checks, Circumstances& into) {
    for (const auto& [key, states] : {std::pair("when", &into.when), std::pair("unless", &into.unless)}) {
        const auto names = object.find(key);
        if (!names) continue;
        states->clear();
        for (const JsonValue& name : names->one_or_more()) {
            if (checks.state && name.is_text()) checks.state(name);
            states->push_back(name.text());
        }
    }
    const auto facts = object.find("if");
    if (!facts) return;
    into.facts.clear();
    for (const auto& [name, value] : facts->members()) into.facts.emplace_back(name, fact_value_in(value));
}

Doing read_doing(const JsonValue& value, const ScheduleChecks& checks) {
    if (!value.is_text() && !value.is_list()) {
        value.fault("must be a need's name, or a list of steps");
        return {};
    }
    if (checks.doing) checks.doing(value);
    return value.is_text() ? Doing{value.text(), {}} : Doing{{}, value.dump()};
}

Schedule read_schedule(const JsonValue& list, const ScheduleChecks& checks) {
    constexpr std::size_t most_entries = 200;
    Schedule schedule;
    for (const JsonValue& item : list.items()) {
        if (schedule.size() == most_entries) {
            item.fault("is one entry too many; a schedule can have " + std::to_string(most_entries));
            break;
        }
        if (!item.is_object_of(schedule_keys)) continue;
        ScheduleEntry& entry = schedule.emplace_back();
        entry.source = item.remark({});
        const auto given = item.find("hours");
        entry.hours = given ? read_hours(*given) : OpeningHours::parse("").value_or(OpeningHours{});
        item.required("at", entry.at);
        if (const auto doing = item.find("do")) entry.doing = read_doing(*doing, checks);
        read_circumstances(item, checks, entry.circumstances);
    }
    return schedule;
}

Result<Schedule> parse_schedule(std::string_view json, const ScheduleChecks& checks) {
    Schedule schedule;
    const Status read = read_document(
        json, [&](const JsonValue& list) { schedule = read_schedule(list.at_place("schedule"), checks); });
    if (read) return schedule;
    const Error& fault = read.error();
    if (fault.place.starts_with("schedule")) return fault;
    return Error{.place = "schedule", .cause = fault.message()};
}

}  // namespace townsfolk
