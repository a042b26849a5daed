// What someone is doing and why, put together from each system's lines.
#include "state.hpp"
#include "wording.hpp"

namespace townsfolk {
namespace {

/// Without the id by which it is asked for.
std::string name_in(const WorldState& world, BodyIndex body) {
    const BodyRecord& record = world.bodies[body];
    std::string name;
    if (record.dog_of != no_person) {
        world.standing.people().append_called(name, record.dog_of);
        return name + "'s dog";
    }
    if (record.person != no_person) world.standing.people().append_called(name, record.person);
    return name.empty() ? world.bodies.name_of(body) : name;
}

std::string with_id(const std::string& name, std::string_view id) {
    return name == id ? name : name + " (" + std::string(id) + ")";
}

std::string called(const WorldState& world, Target target, bool shows_id) {
    if (target.person != no_body) {
        const std::string name = name_in(world, target.person);
        return shows_id ? with_id(name, world.bodies.name_of(target.person)) : name;
    }
    if (world.places.at(target.place) != nullptr)
        return LifeWording(world.lives.town(), no_person).called(target.place);
    if (!world.needs.actors().layouts().is_present(target.place)) return "a place that is gone";
    return with_article(world.needs.vocabulary().kinds[world.needs.place_offers()[target.place].kind]);
}

Naming naming_for(const WorldState& world, PersonIndex who, bool shows_ids) {
    const Census& census = world.lives.census();
    return {[&world, shows_ids](Target target) { return called(world, target, shows_ids); },
            [&world](Site site) {
                return LifeWording(world.lives.town(), no_person).vicinity(site.location().at);
            },
            census.has(who) ? census[who].sex : Sex::unset};
}

}  // namespace

Result<std::string> World::explain(PersonId who) const {
    if (!state_->bodies.holds(who)) return stale_handle();
    const PersonIndex person = state_->bodies[body_in(who)].person;
    std::string text = state_->needs.explain(body_in(who), naming_for(*state_, person, true));
    const Gist gist = state_->needs.gist(body_in(who), naming_for(*state_, person, false));
    // Under the line that names it.
    text.insert(text.find('\n') + 1, state_->locator.explain(person, gist));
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
    const PersonIndex person = state_->lives_in_town.find(who);
    if (person != no_person)
        return with_id(standing().called(identity_of(who)), who) + "\n" +
               state_->locator.explain(person, {}) + *standing().explain(identity_of(who));
    if (const std::string guest = state_->locator.explain_guest(who); !guest.empty())
        return with_id("A visitor", who) + "\n" + guest;
    if (whereabouts(who))
        return with_id("A dog", who) + "\n" + headed_line("Now", "A dog, and with its household or at home.");
    return state_->lives.editor().person("who", who).error();
}

}  // namespace townsfolk
