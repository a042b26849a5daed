#include "checks.hpp"
#include "doubts.hpp"
#include "lives_system.hpp"
#include "townsfolk/lives.hpp"
#include "wording.hpp"

namespace townsfolk {
namespace {

StayInfo info_on(const Stay& stay, const Town& town, PersonIndex who) {
    return {std::string(town.places.id_of(stay.place)),
            std::string(stay.purpose()),
            LifeWording(town, who).describe(stay),
            static_cast<double>(stay.sets_out),
            static_cast<double>(stay.from),
            static_cast<double>(stay.until),
            stay.manner == Stay::Manner::indoors};
}

}  // namespace

std::vector<std::string> LivesView::residents() const {
    return view_->ids_of(view_->census().residents_that([](PersonIndex /*who*/) { return true; }));
}

Result<PersonRecord> LivesView::record_of(std::string_view who) const {
    const Result<PersonIndex> row = view_->editor().person("who", who);
    if (!row) return row.error();
    const Census& census = view_->census();
    const Record& record = census[*row];
    return PersonRecord{std::string(who),
                        LifeWording(view_->town(), *row).called(*row),
                        record.age,
                        record.sex,
                        record.looks,
                        record.pace,
                        record.is_resident() ? static_cast<int>(record.household) + 1 : 0,
                        std::string(view_->places().id_of(census.home_of(*row))),
                        std::string(view_->places().id_of(record.work)),
                        std::string(census.words()[record.job])};
}

Result<std::vector<TieInfo>> LivesView::ties_of(std::string_view who) const {
    const Result<PersonIndex> row = view_->editor().person("who", who);
    if (!row) return row.error();
    std::vector<TieInfo> ties;
    for (const Tie& tie : view_->census().ties_of(*row))
        ties.push_back(
            {view_->town().environment.id_of(tie.other), std::string(view_->census().words()[tie.kind])});
    return ties;
}

Result<std::vector<StayInfo>> LivesView::day_of(std::string_view who, double town_time) const {
    const Result<PersonIndex> row = view_->editor().resident("who", who);
    if (!row) return row.error();
    if (const Status valid = check_range("town_time", town_time, 0, last_town_time); !valid)
        return valid.error();
    const auto time = static_cast<Seconds>(town_time);
    const Period day = period_of_day(plan_day_of(time));
    std::vector<StayInfo> stays;
    for (Stay stay : view_->agenda_of(*row, time)) {
        if (stay.until <= day.from || stay.sets_out >= day.until) continue;
        // What lies beyond is another day's to say.
        if (stay.from < day.from) stay.sets_out = stay.from = day.from;
        stay.until = std::max(stay.from, std::min(stay.until, day.until));
        stays.push_back(info_on(stay, view_->town(), *row));
    }
    return stays;
}

Result<StayInfo> LivesView::next_stay(std::string_view who) const {
    const Result<PersonIndex> row = view_->editor().resident("who", who);
    if (!row) return row.error();
    const Seconds now = view_->town().environment.now();
    for (Seconds time = now; time <= now + 7 * seconds_a_day; time += seconds_a_day) {
        const Agenda& agenda = view_->agenda_of(*row, time);
        for (std::size_t nth = 1; nth < agenda.size(); ++nth) {
            const Stay& stay = agenda[nth];
            const bool is_of_day =
                plan_day_of(stay.sets_out) == plan_day_of(time) || (time == now && stay.sets_out <= now);
            if (is_of_day && stay.from > now && stay.place != agenda[nth - 1].place)
                return info_on(stay, view_->town(), *row);
        }
    }
    return Error{.place = "who", .cause = "\"" + std::string(who) + "\" goes nowhere in the coming week"};
}

Result<std::vector<std::string>> LivesView::living_at(std::string_view place) const {
    const Result<PlaceIndex> row = view_->places().named("place", place);
    if (!row) return row.error();
    const Census& census = view_->census();
    return view_->ids_of(census.residents_that([&](PersonIndex who) { return census.home_of(who) == *row; }));
}

Result<std::vector<std::string>> LivesView::working_at(std::string_view place) const {
    const Result<PlaceIndex> row = view_->places().named("place", place);
    if (!row) return row.error();
    const Census& census = view_->census();
    return view_->ids_of(census.residents_that([&](PersonIndex who) { return census[who].work == *row; }));
}

std::vector<Error> LivesView::find_doubts() const {
    return doubts_about_content(view_->town());
}

Result<std::vector<Error>> LivesView::doubts_about(std::string_view who) const {
    const Result<PersonIndex> row = view_->editor().resident("who", who);
    if (!row) return row.error();
    return doubts_about_resident(view_->town(), *row);
}

}  // namespace townsfolk
