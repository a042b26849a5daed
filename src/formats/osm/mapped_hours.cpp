#include "mapped_hours.hpp"

#include "opening_hours.hpp"
#include "text.hpp"

namespace townsfolk {
namespace {

std::string readable_rules_of(const std::string& text) {
    std::string kept;
    std::string rule;
    bool is_quoted = false;
    for (const char letter : text + "; ") {
        is_quoted = is_quoted != (letter == '"');
        if (letter != ';' || is_quoted) {
            rule += letter;
            continue;
        }
        if (OpeningHours::parse("24/7;" + rule))
            kept += (kept.empty() ? "" : "; ") + std::string(trimmed(rule));
        rule.clear();
    }
    return kept;
}

}  // namespace

std::string MappedHours::take(const std::string& text) {
    if (const auto hours = OpeningHours::parse(text)) {
        if (!hours->doubt().empty()) note(hours->doubt(), text);
        return hours->is_always_open() ? "" : text;
    }
    std::string rest = readable_rules_of(text);
    const auto hours = OpeningHours::parse(rest);
    if (hours && !hours->is_always_open() && hours->is_ever_open()) {
        note("a rule that cannot be read is left out", text);
        return rest;
    }
    note(OpeningHours::taken_as_open, text);
    return {};
}

void MappedHours::note(std::string_view doubt, const std::string& text) {
    Tally& tally = doubts_[doubt];
    if (tally.places++ == 0) tally.example = text;
}

void MappedHours::report(std::vector<Error>& warnings) const {
    for (const auto& [doubt, tally] : doubts_) {
        warnings.push_back({.cause = "in the opening hours of " + counted(tally.places, "place") + ", " +
                                     std::string(doubt) + ": " + tally.example});
    }
}

}  // namespace townsfolk
