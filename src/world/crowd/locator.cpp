#include "locator.hpp"

#include "wording.hpp"

namespace townsfolk {

const Outing* Locator::outing_of_dog(PersonIndex owner) const {
    const std::array alone{owner};
    const Census& census = lives_.census();
    for (const PersonIndex member :
         census.is_resident(owner) ? census.household_of(owner).members() : alone) {
        const Index index = people_[member].outing;
        if (index != no_index && crowd_.outings()[index].dog_of == owner) return &crowd_.outings()[index];
    }
    // Its owner has moved away or is gone, which is rare.
    if (census.is_resident(owner)) return nullptr;
    const std::span<const Outing> all = crowd_.outings().all();
    const auto found = std::ranges::find(all, owner, &Outing::dog_of);
    return found == all.end() ? nullptr : &*found;
}

PlaceIndex Locator::indoors_at(PersonIndex who) const {
    const bool has_no_day = people_.is_numbered(who) && !crowd_.has_residents();
    return people_[who].at == no_place && has_no_day ? lives_.census().home_of(who) : people_[who].at;
}

std::optional<Whereabouts> Locator::whereabouts(std::string_view id) const {
    const auto indoors = [&](Whereabouts found, PlaceIndex place) {
        found.inside = places_.id_of(place);
        if (place != no_place) found.location = places_.doors().front_of(place).location();
        return found;
    };
    const std::optional<CrowdName> name = people_.find(id);
    if (!name) {
        const Guests* const guests = crowd_.guests().find(People::number_in(id));
        return guests == nullptr ? std::nullopt : std::optional(indoors({}, guests->place));
    }
    const Person& person = people_[name->who];
    if (!people_.is_of_crowd(name->who) || (name->is_dog ? person.is_dog_gone : person.is_gone))
        return std::nullopt;
    const PlaceIndex home = lives_.census().home_of(name->who);
    Whereabouts found{.home = places_.id_of(home), .work = places_.id_of(lives_.census().work_of(name->who))};
    const Outing* const outing = name->is_dog                ? outing_of_dog(name->who)
                                 : person.outing == no_index ? nullptr
                                                             : &crowd_.outings()[person.outing];
    if (outing == nullptr) return indoors(found, name->is_dog ? home : indoors_at(name->who));
    found.is_outdoors = !outing->goal.is_inside();
    if (!found.is_outdoors) found.inside = places_.id_of(outing->goal.place);
    const BodyIndex body = name->is_dog ? outing->dog : person.body;
    found.person = bodies_.id_of(body);
    // It has called in on its way, and keeps its body meanwhile.
    if (body != no_body && needs_.mind(body).is_inside) {
        const Actor& actor = needs_.actors()[body];
        found.is_outdoors = false;
        return indoors(found,
                       actor.runs[0].target.place != no_place ? actor.runs[0].target.place : actor.place);
    }
    Site site = body != no_body
                    ? movement_.site_of(body)
                    : crowd_.runner().site_of(static_cast<Index>(outing - crowd_.outings().all().data()));
    if (const auto spot = body == no_body ? surface_.nearest_spot(site) : std::nullopt) site = spot->site();
    found.location = site.location();
    return found;
}

std::optional<Site> Locator::rough_site_of(PersonIndex who) const {
    const Person& person = people_[who];
    if (person.body != no_body) return movement_.site_of(person.body);
    if (person.outing != no_index) return crowd_.outings().rough_site(person.outing, clock_.town_time());
    const PlaceIndex place = person.at != no_place ? person.at : lives_.census().home_of(who);
    return place == no_place ? std::nullopt : std::optional(places_.doors().front_of(place));
}

bool Locator::can_call_out(PersonIndex who, Site site, float metres) const {
    return people_[who].at == lives_.census().home_of(who) && can_fetch(who, site, metres);
}

bool Locator::can_fetch(PersonIndex who, Site site, float metres) const {
    const Person& person = people_[who];
    if (person.outing != no_index || person.at == no_place) return false;
    const Site door = places_.doors().front_of(person.at);
    return are_within(door, site, metres) && crowd_.views().is_near(door, -1) &&
           !crowd_.access().is_kept_in(person.at, {no_body, who});
}

std::vector<std::string> Locator::people_at(PlaceIndex place) const {
    std::vector<std::string> ids;
    for (PersonIndex who{0}; who < people_.size(); ++who) {
        const Person& person = people_[who];
        const Outing* const outing = person.outing == no_index ? nullptr : &crowd_.outings()[person.outing];
        const Run* const run = person.body == no_body ? nullptr : &needs_.actors()[person.body].runs.front();
        const bool is_in_with_body = run != nullptr && run->is_inside &&
                                     (run->target.place != no_place
                                          ? run->target.place
                                          : places_.doors().door_at(movement_.site_of(person.body))) == place;
        const bool is_in = outing == nullptr && person.sort == PersonSort::resident && !person.is_gone &&
                           indoors_at(who) == place &&
                           (crowd_.has_residents() || !people_.is_numbered(who) || person.at == no_place);
        if (is_in || is_in_with_body ||
            (outing != nullptr && (outing->is_staying || outing->goal.is_inside()) &&
             (outing->goal.place == place || outing->goal.seat == place)))
            ids.push_back(people_.name_of(who));
    }
    for (const Guests& guests : crowd_.guests().all()) {
        for (const std::uint32_t identity : guests.people) {
            if (guests.place == place && identity != 0) ids.push_back("#" + std::to_string(identity));
        }
    }
    return ids;
}

std::string Locator::purpose_of(const Visit& visit) const {
    const std::vector<Pastime>& pastimes = lives_.rules().pastimes;
    const auto pastime = std::ranges::find(pastimes, lives_.census().words()[visit.pastime], &Pastime::name);
    if (pastime != pastimes.end()) return " " + pastime->text;
    std::string role;
    append_spaced(role, needs_.vocabulary().roles[visit.role]);
    return role == "commuter"   ? " to work"
           : role == "civilian" ? " on an errand"
                                : " as " + with_article(role);
}

std::string Locator::describe_guest(std::string_view id) const {
    const Guests* const guests = crowd_.guests().find(People::number_in(id));
    if (guests == nullptr) return {};
    return "A visitor, at " + LifeWording(lives_.town(), no_person).called(guests->place) +
           purpose_of(guests->visit) + ", until about " + clock_text(guests->until) + ".";
}

std::string Locator::explain_guest(std::string_view id) const {
    const std::string sentence = describe_guest(id);
    return sentence.empty() ? "" : headed_line("Now", sentence);
}

std::string Locator::describe_visit(PersonIndex who) const {
    if (people_[who].outing == no_index) {
        std::string inside = describe_guest(people_.name_of(who));
        if (!inside.empty()) return inside;
        return people_[who].sort == PersonSort::visitor ? "Out of town; will come again."
               : indoors_at(who) != no_place            ? "At home; the crowd is full."
                                                        : "Out of town, with no home here.";
    }
    const Outing& outing = crowd_.outings()[people_[who].outing];
    const LifeWording words(lives_.town(), who);
    std::string with;
    for (const PersonIndex member : outing.members()) {
        if (member != who) with += (with.empty() ? ", with " : " and ") + words.called(member);
    }
    const Goal& goal = outing.goal;
    const std::string place = goal.place == no_place ? "" : words.called(goal.place);
    const std::optional<Site> site = rough_site_of(who);
    const std::string here = site ? words.vicinity(site->location().at) : "";
    if (outing.kind == OutingOf::fixed_mix)
        return "Out" + purpose_of(outing.visit) + (place.empty() ? here : " at " + place) + with +
               "; one of a crowd that has roles but no daily lives.";
    if (goal.then == OutingEnd::leave)
        return "A visitor who came" + purpose_of(outing.visit) + ", now on the way out of town" +
               (here.empty() ? "" : ",") + here + with + ".";
    return (outing.is_staying
                ? "A visitor, " + (place.empty() ? "in town" + here : "at " + place)
                : "A visitor, walking " + (place.empty() ? "into town" + here : "to " + place)) +
           purpose_of(outing.visit) + with +
           (outing.is_staying
                ? ", until about " + clock_text(static_cast<Seconds>(std::min(goal.until, last_town_time)))
                : "") +
           ".";
}

std::string Locator::explain_day(PersonIndex who, const Gist& gist) const {
    const auto now = static_cast<Seconds>(clock_.town_time());
    const LifeWording words(lives_.town(), who);
    const Agenda& agenda = lives_.agenda_of(who, now);
    if (agenda.empty())
        return headed_line("Now", lives_.census()[who].is_dead ? "Dead." : "Out of town, with no home here.");
    const Person& person = people_[who];
    const Outing* const outing = person.outing == no_index ? nullptr : &crowd_.outings()[person.outing];
    const Index current = crowd_.days().current_stay(who, agenda);
    const Stay& stay = agenda[current];
    std::string text;
    if (person.body != no_body && (gist.is_aside || is_engaged(needs_.actors()[person.body]))) {
        text = capitalised(gist.text) + "; " +
               (lives_.census()[who].sex == Sex::female ? "her day has her " : "his day has him ") +
               (now < stay.from ? "next " : "") + words.describe(stay) + ".";
    } else if (outing != nullptr && !outing->is_staying && !outing->goal.is_inside()) {
        text = words.walking_to(stay);
    } else if (const auto due =
                   std::ranges::find_if(agenda, [&](const Stay& one) { return one.until > now; });
               outing == nullptr && due != agenda.end() && due->place != person.at &&
               crowd_.access().is_kept_in(person.at, {no_body, who})) {
        text = "At " + words.called(person.at) + "; kept in, when the day has " +
               (lives_.census()[who].sex == Sex::female ? "her " : "him ") + words.describe(*due) + ".";
    } else if (person.at == stay.place) {
        text = words.staying(agenda, current, now);
    } else {
        const bool is_stranded = outing != nullptr && outing->is_staying && person.at == no_place;
        text = is_stranded ? "Out of doors, and will be " + words.describe(stay) + " once there is a way."
               : person.at == no_place ? "Away, and soon to be " + words.describe(stay) + "."
                                       : "At " + words.called(person.at) +
                                             (crowd_.is_locked_out(who, stay.place)
                                                  ? "; kept by a lock or an obstacle from being "
                                                  : "; about to set out, to be ") +
                                             words.describe(stay) + ".";
    }
    return headed_line("Now", text) + words.day(agenda, plan_day_of(now), current);
}

std::string Locator::explain(PersonIndex who, const Gist& gist) const {
    std::string doing = gist.text.empty() ? "" : headed_line("Now", capitalised(gist.text) + ".");
    if (!lives_.census().has(who)) return doing;
    lives_.forget_plans();
    std::string introduction = LifeWording(lives_.town(), who).introduction();
    if (!people_.is_of_crowd(who)) return introduction + doing;
    const Index index = people_[who].outing;
    const bool has_day = index != no_index ? crowd_.outings()[index].kind == OutingOf::residents
                                           : lives_.census().is_resident(who) &&
                                                 (crowd_.has_residents() || !people_.is_numbered(who));
    const Goal goal = index == no_index ? Goal{} : crowd_.outings()[index].goal;
    const std::string seat =
        !goal.is_inside()
            ? ""
            : headed_line("Inside", (goal.uses_place ? "Has a place at " : "Stands by ") +
                                        LifeWording(lives_.town(), who).called(goal.seat) + ".");
    const PlaceIndex inside = index == no_index || goal.is_inside() ? indoors_at(who) : no_place;
    const char* const kept_in = crowd_.access().is_inside_cut_off(inside, {no_body, who})
                                    ? "A lock or an obstacle keeps it from the door."
                                : crowd_.access().is_door_unsafe(inside, {no_body, who})
                                    ? "Stays in while there is a hazard at the door."
                                : crowd_.access().is_door_under_fire(inside)
                                    ? "Stays in while there is violence or a drawn weapon outside."
                                    : nullptr;
    return introduction +
           (has_day         ? explain_day(who, gist)
            : gist.is_aside ? doing + headed_line("Outing", describe_visit(who))
                            : headed_line("Now", describe_visit(who))) +
           seat + (kept_in == nullptr ? "" : headed_line("Way", kept_in));
}

}  // namespace townsfolk
