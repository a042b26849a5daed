#include "street_load.hpp"

#include "day_planner.hpp"

namespace townsfolk {
namespace {

/// How many would be out in each hour.
WeekHours expected_out(const Town& town, DayPlanner& planner) {
    constexpr Index samples = 300;
    const std::span<const Household> households = town.census.households();
    WeekHours out{};
    const float each = static_cast<float>(households.size()) / samples / seconds_an_hour;
    for (Index sample = 0; sample < 2 * samples; ++sample) {
        const Household& household =
            households[static_cast<Index>(std::uint64_t{sample / 2} * households.size() / samples)];
        const Seconds day = 7 * Seconds{sample} + (sample % 2 == 0 ? 2 : 5);
        for (const PersonIndex who : household.members()) {
            for (const Stay& stay : planner.agenda_of(who, day)) {
                const Period spell = period_of_day(day).within(
                    {stay.sets_out, stay.manner == Stay::Manner::indoors ? stay.from : stay.until});
                for (Seconds time = spell.from; time < spell.until;) {
                    const Seconds end = std::min(spell.until, (time / seconds_an_hour + 1) * seconds_an_hour);
                    out[week_hour_of(time)] += each * static_cast<float>(end - time);
                    time = end;
                }
            }
        }
    }
    return out;
}

}  // namespace

void fit_to_streets(const Town& town, DayPlanner& planner, const WeekHours& most_out) {
    constexpr int rounds = 3;
    constexpr float fewest = 0.1F;
    WeekHours kept;
    kept.fill(1);
    planner.set_kept(kept);
    for (int round = 0; round < rounds && !town.census.households().empty(); ++round) {
        const WeekHours out = expected_out(town, planner);
        for (std::size_t hour = 0; hour < kept.size(); ++hour) {
            if (out[hour] > 0) kept[hour] = std::clamp(kept[hour] * most_out[hour] / out[hour], fewest, 1.0F);
        }
        planner.set_kept(kept);
    }
}

}  // namespace townsfolk
