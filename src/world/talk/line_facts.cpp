#include "line_facts.hpp"

#include "calendar.hpp"

namespace townsfolk {

FactValue LineFacts::value(BodyIndex speaker, BodyIndex listener, std::string_view name) const {
    constexpr std::array<std::string_view, 7> weekdays{"Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"};
    if (name == "weekday") return {weekdays[weekday_of(day_of(static_cast<Seconds>(clock_.town_time())))]};
    const bool is_listeners = name.starts_with(listener_prefix);
    const BodyIndex who = is_listeners ? listener : speaker;
    if (who == no_body) return {};
    const std::string_view bare = bare_fact(name);
    const auto known = static_cast<std::size_t>(std::ranges::find(person_facts, bare) - person_facts.begin());
    if (known == person_facts.size()) return {lives_.town().facts.value(bodies_[who].person, bare)};
    if (static_cast<PersonFact>(known) == PersonFact::id)
        return {ids_[is_listeners ? 1 : 0] = bodies_.name_of(who)};
    return of_person(who, is_listeners ? speaker : listener, static_cast<PersonFact>(known));
}

FactValue LineFacts::of_person(BodyIndex who, BodyIndex other, PersonFact fact) const {
    const Labels& labels = social_.content().labels();
    const PersonIndex person = bodies_[who].person;
    const Run& run = needs_.actors()[who].runs[0];
    switch (fact) {
        case PersonFact::role: return {labels.text_of(profiles_.of(who).role)};
        case PersonFact::faction: return {labels.text_of(profiles_.of(who).faction)};
        case PersonFact::state: return {labels.text_of(profiles_.of(who).state)};
        case PersonFact::fear: return {.number = needs_.mind(who).fear_at(clock_.millis())};
        case PersonFact::activity:
            return {needs_.vocabulary().text_of(needs_.actors().look_of(who).activity)};
        case PersonFact::acquainted: return FactValue::of(other != no_body && are_acquainted(who, other));
        case PersonFact::going: return {kind_of(destination_of(who))};
        case PersonFact::place:
            return {kind_of(run.slot != no_index ? run.target.place
                                                 : places_.landmarks().at(movement_.site_of(who)))};
        case PersonFact::blame:
        case PersonFact::dread: {
            const Acquaintance known = person == no_person
                                           ? Acquaintance{}
                                           : standing_.opinions().earned(person, bodies_.person_in(other));
            return {.number = fact == PersonFact::blame ? known.blame : known.dread};
        }
        case PersonFact::walking: return FactValue::of(length(movement_.motions()[who].velocity) > 0.2F);
        case PersonFact::work: return {kind_of(work_of(person))};
        case PersonFact::plan:
            return {plan_of(person) == no_index ? "" : standing_.topics()[plan_of(person)]};
        case PersonFact::partner: return FactValue::of(kin_of(who, "partner", other) != no_person);
        case PersonFact::child: return FactValue::of(kin_of(who, "child", other) != no_person);
        case PersonFact::mood: return {.number = person == no_person ? 0 : standing_.people().mood(person)};
        case PersonFact::opinion:
            return {.number = person == no_person || bodies_.person_in(other) == no_person
                                  ? 0
                                  : standing_.opinions().regard(person, bodies_[other].person)};
        default: return of_record(person, bodies_.person_in(other), fact);
    }
}

FactValue LineFacts::of_record(PersonIndex who, PersonIndex other, PersonFact fact) const {
    const Census& census = lives_.census();
    if (!census.has(who)) return {};
    const Record& record = census[who];
    switch (fact) {
        case PersonFact::job: return {census.words()[record.job]};
        case PersonFact::age: return {.number = record.age};
        case PersonFact::sex: return {record.sex == Sex::female ? "female" : "male"};
        case PersonFact::resident: return FactValue::of(record.is_resident());
        case PersonFact::housemate:
            return FactValue::of(record.is_resident() && census.is_resident(other) &&
                                 census[other].household == record.household);
        default: {
            const auto tie = std::ranges::find(record.ties, other, &Tie::other);
            return {tie == record.ties.end() ? "" : census.words()[tie->kind]};
        }
    }
}

std::array<const Facts::Values*, 3> LineFacts::set_facts(BodyIndex speaker, BodyIndex listener) const {
    const auto& all = lives_.town().facts.all();
    const auto of = [&](PersonIndex who) {
        const auto found = all.find(who);
        return found == all.end() ? nullptr : &found->second;
    };
    return {of(no_person), of(bodies_.person_in(speaker)), of(bodies_.person_in(listener))};
}

std::string_view LineFacts::kind_of(PlaceIndex place) const {
    const PlaceInfo* const info = places_.at(place);
    return info == nullptr ? std::string_view() : info->kind;
}

bool LineFacts::is_child(BodyIndex who) const {
    constexpr int grown_up = 15;
    return lives_.census().has(bodies_[who].person) && lives_.census()[bodies_[who].person].age < grown_up;
}

bool LineFacts::are_acquainted(BodyIndex who, BodyIndex other) const {
    const PersonIndex one = bodies_[who].person;
    const PersonIndex two = bodies_[other].person;
    if (one == no_person || two == no_person) return false;
    // To have heard of someone is not to know them; to have had dealings is.
    const Acquaintance* const known = standing_.opinions().memory_of(one).find(two);
    return locomotion_.leader_of(who) == locomotion_.leader_of(other) ||
           (known != nullptr && known->liking() != 0) || of_record(one, two, PersonFact::tie).is_true() ||
           of_record(one, two, PersonFact::housemate).is_true();
}

PlaceIndex LineFacts::destination_of(BodyIndex who) const {
    const PersonIndex person = bodies_[who].person;
    if (person == no_person || people_[person].outing == no_index) return no_place;
    const Outing& outing = crowd_.outings()[people_[person].outing];
    return outing.is_staying || places_.at(outing.goal.place) == nullptr ? no_place : outing.goal.place;
}

Index LineFacts::plan_of(PersonIndex who) const {
    if (who == no_person || !standing_.people().is_committed(who)) return no_index;
    for (const ActivePlan& plan : standing_.plans().all()) {
        if (plan.members.has(who) && plan.target == no_person) return plan.topic;
    }
    return no_index;
}

PersonIndex LineFacts::kin_of(BodyIndex who, std::string_view tie, BodyIndex but) const {
    const Census& census = lives_.census();
    for (const Tie& own : census.ties_of(bodies_[who].person)) {
        // Nobody asks after someone who is walking beside them.
        const BodyIndex body = people_.body_of(own.other);
        const bool is_here =
            body != no_body && (body == but || locomotion_.leader_of(body) == locomotion_.leader_of(who));
        if (census.words()[own.kind] == tie && !census[own.other].is_dead && !is_here) return own.other;
    }
    return no_person;
}

}  // namespace townsfolk
