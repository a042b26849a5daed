// What someone is doing and why, put together from each system's lines.
#include "state.hpp"

namespace townsfolk {
namespace {

std::string called(const WorldState& world, Target target) {
    if (target.person != no_body) {
        const std::string id = world.bodies.name_of(target.person);
        std::string name;
        const bool has_name = world.lives.census().append_name(name, world.bodies[target.person].person);
        return has_name && name != id ? name + " (" + id + ")" : id;
    }
    if (const PlaceInfo* const place = world.places.at(target.place)) {
        const std::string id = place->kind + " \"" + place->id + "\"";
        return place->name.empty() ? id : place->name + " (" + id + ")";
    }
    if (!world.needs.actors().layouts().is_present(target.place)) return "a place that is gone";
    std::string kind = "a ";
    append_spaced(kind, world.needs.vocabulary().kinds[world.needs.place_offers()[target.place].kind]);
    return kind;
}

}  // namespace

Result<std::string> World::explain(PersonId who) const {
    if (!state_->bodies.holds(who)) return stale_handle();
    std::string text =
        state_->needs.explain(body_in(who), [&](Target target) { return called(*state_, target); });
    // Under the line that names it.
    text.insert(text.find('\n') + 1, state_->locator.explain(state_->bodies[body_in(who)].person));
    state_->rules.for_each([&](const WorldRule& rule) { text += rule.explain(body_in(who)); });
    if (identity_of(who) == 0) return text;
    text += *standing().explain(identity_of(who));
    const PersonIndex shown = state_->rules.opinion_acts.object_of(body_in(who));
    const Result<std::string> opinion =
        shown == no_person ? std::string()
                           : standing().explain(identity_of(who), state_->standing.people().id_of(shown));
    return !opinion || text.find(*opinion) != std::string::npos ? text : text + *opinion;
}

Result<std::string> World::explain_by_id(std::string_view who) const {
    if (const Result<PersonId> body = find_person(who)) return explain(*body);
    const std::string heading = std::string(who) + "\n";
    const PersonIndex person = state_->lives_in_town.find(who);
    if (person != no_person)
        return heading + state_->locator.explain(person) + *standing().explain(identity_of(who));
    if (const std::string guest = state_->locator.explain_guest(who); !guest.empty()) return heading + guest;
    if (whereabouts(who)) return heading + "Now          A dog, and with its household or at home.\n";
    return state_->lives.editor().person("who", who).error();
}

}  // namespace townsfolk
