#include "needs_system.hpp"

#include <utility>

#include "text.hpp"

namespace townsfolk {
namespace {

void report_losses(const NeedsContent& content, const Minds& minds, const Actors& actors,
                   std::span<const PlaceNeeds> places, std::vector<Error>& warnings) {
    const auto report = [&](const char* place, const NameTable& names, const auto& rules, const char* one,
                            const char* more, const auto& count_with) {
        for (Index number = 0; number < count_of(rules); ++number) {
            const auto count = rules[number].exists ? 0 : count_with(number);
            if (count == 0) continue;
            warnings.push_back({.place = place,
                                .cause = "\"" + std::string(names[number]) + "\" is gone; " +
                                         counted(static_cast<std::size_t>(count), one, more)});
        }
    };
    const auto people = [&](const auto& has) {
        int count = 0;
        for (BodyIndex who{0}; who < minds.size(); ++who) count += minds[who].is_present && has(who) ? 1 : 0;
        return count;
    };
    report("needs", content.vocabulary().needs, content.rules().needs, "who had it no longer does",
           "who had it no longer do",
           [&](Index need) { return people([&](BodyIndex who) { return minds[who].needs.has(need); }); });
    report("items", content.vocabulary().items, content.rules().items, "who has it gets nothing from it",
           "who have it get nothing from it",
           [&](Index item) { return people([&](BodyIndex who) { return actors[who].items.has(item); }); });
    report("objects", content.vocabulary().kinds, content.rules().kinds, "place of that kind offers nothing",
           "places of that kind offer nothing", [&](Index kind) {
               return static_cast<int>(std::ranges::count_if(places, [&](const PlaceNeeds& place) {
                   return place.kind == kind && !place.offers.empty();
               }));
           });
    report("roles", content.vocabulary().roles, content.rules().roles, "who had it stands idle",
           "who had it stand idle",
           [&](Index role) { return people([&](BodyIndex who) { return minds[who].role == role; }); });
}

}  // namespace

NeedsSystem::NeedsSystem(ActorEnvironment& environment, std::uint64_t seed, double town_time)
    : environment_(environment),
      clock_(town_time),
      actors_(rules().chains, environment, seed),
      minds_(rules(), actors_, clock_, seed),
      places_(rules(), actors_.layouts()),
      calls_(actors_, places_),
      chooser_(rules(), environment, clock_, actors_, minds_, places_, seed),
      reactions_(rules(), environment, actors_, minds_, chooser_),
      perception_(rules(), environment, actors_, places_, minds_, chooser_, seed) {}

Status NeedsSystem::set_content(const Content& content, std::vector<Error>& warnings) {
    if (Status set = content_.set(content, warnings); !set) return set;
    actors_.drop_stale([&](const Run& run) { return content_.is_stale(run); });
    content_.accept_changes();
    report_losses(content_, minds_, actors_, places_.all(), warnings);
    places_.list_all();
    refit_people();
    return {};
}

void NeedsSystem::refit_people() {
    minds_.add_new_needs();
    for (BodyIndex who{0}; who < minds_.size(); ++who) {
        if (!minds_[who].is_present) continue;
        minds_.refresh(who);
        const Index routine = actors_[who].routine;
        const bool is_own = routine == no_index || routine == chains::follow ||
                            (vocabulary().is_loose(routine) && rules().chains[routine].fingerprint != 0) ||
                            (routine == chains::rest && rules().roles[minds_[who].role].rests_at_goal);
        if (!is_own && routine != routine_of(who, false)) actors_.change_routine(who, routine_of(who, false));
        actors_.carry_on(who);
    }
}

void NeedsSystem::reserve(Index people) {
    minds_.reserve(people);
    perception_.reserve(people);
    actors_.reserve(people);
}

void NeedsSystem::add_person(BodyIndex who, Index role, std::optional<float> bravery, bool is_passive) {
    actors_.add(who, runs_routines_ && !is_passive ? rules().roles[role].routine : no_index);
    minds_.add(who, role, bravery, is_passive);
}

void NeedsSystem::remove_person(BodyIndex who) {
    minds_.remove(who);
    actors_.remove(who);
    calls_.drop_about(who);
}

void NeedsSystem::change_role(BodyIndex who, Index role) {
    minds_[who].role = role;
    minds_.refresh(who);
    actors_.change_routine(who, routine_of(who, false));
    actors_.carry_on(who);
}

NeedsSystem::Trappings NeedsSystem::trappings_of(BodyIndex who, bool with_role) const {
    Trappings found;
    const Index own = actors_[who].routine;
    for (const Index chain : {with_role ? rules().roles[minds_[who].role].routine : no_index,
                              vocabulary().is_loose(own) ? own : no_index}) {
        if (chain == no_index) continue;
        for (const Step& step : rules().chains[chain].steps) {
            if (step.act == Act::take) found.items.set(step.subject);
            if (step.act == Act::add_need || step.act == Act::remove_need) found.needs.set(step.subject);
            if (step.act == Act::add_offer || step.act == Act::remove_offer) found.offers.set(step.subject);
        }
    }
    return found;
}

void NeedsSystem::take_role(BodyIndex who, Index role) {
    const Trappings given_up = trappings_of(who, role != minds_[who].role);
    for (const Index item : given_up.items) actors_.set_item(who, item, false);
    minds_[who].role = role;
    minds_.restore_changes(who, minds_.details(who).needs.without(given_up.needs),
                           minds_.details(who).offers.without(given_up.offers));
}

Index NeedsSystem::routine_of(BodyIndex who, bool was_sent) const {
    const RoleRule& role = rules().roles[minds_[who].role];
    if (!runs_routines_ || minds_[who].is_passive) return no_index;
    return was_sent && role.rests_at_goal ? chains::rest : role.routine;
}

PlaceIndex NeedsSystem::add_object(std::string_view kind, const PlaceLayout& layout, const std::string& hours,
                                   PlaceIndex wanted) {
    const PlaceIndex place = actors_.add_place(layout, wanted);
    places_.add(place, content_.kind(kind), hours, actors_.now());
    return place;
}

void NeedsSystem::refit_objects(std::vector<Refit> refits) {
    std::ranges::sort(refits, {}, &Refit::place);
    std::vector<PlaceIndex> changed;
    std::vector<PlaceLayout> layouts;
    for (const auto& [place, kind_name, layout] : refits) {
        places_.unlist(place);
        const Index kind = content_.kind(kind_name);
        if (places_[place].kind == kind && actors_.layouts()[place].is_about_at(layout)) {
            actors_.nudge_place(place, layout);
            continue;
        }
        places_.set_kind(place, kind);
        places_.renew(place, actors_.now());
        changed.push_back(place);
        layouts.push_back(layout);
    }
    actors_.replace_places(changed, layouts);
    for (const Refit& refit : refits) places_.list(refit.place);
}

void NeedsSystem::remove_objects(std::span<const PlaceIndex> places) {
    for (const PlaceIndex place : places) {
        calls_.forget(place);
        places_.remove(place);
    }
    actors_.remove_places(places);
}

std::size_t NeedsSystem::advance(Millis now, double town_time) {
    clock_.advance(town_time, rules().timed_states, actors_);
    return actors_.advance(now);
}

}  // namespace townsfolk
