#include "state.hpp"

// The social system, fed from the world.

namespace townsfolk {
namespace {

/// Its quickest rhythm is the half second between greetings and between reactions.
constexpr Millis period = 500;

}  // namespace

void World::State::label_everything() {
    social.set_gathering_radius(5);
    const Vocabulary& words = needs.vocabulary();
    role_labels.clear();
    for (Index role = 0; role < count_of(street.roles); ++role) {
        role_labels.push_back({social.label(words.roles[role]), social.label(street.roles[role].faction),
                               social.label(street.roles[role].state)});
    }
    need_states.clear();
    for (const Need& need : needs.rules().needs) need_states.push_back(social.label(need.state));
    terrain_labels.clear();
    terrain_grid.clear();
    for (const Terrain& terrain : ground.terrains) {
        terrain_grid.add(count_of(terrain_labels), terrain.at, terrain.radius);
        terrain_labels.push_back(social.label(terrain.id));
    }
    terrain_grid.finish();
    // Now, so that speaking does not allocate.
    social.for_each_word([&](std::string_view text) { needs.word(text); });
}

SocialPerson World::State::social_person(Index who) const {
    const Mind& mind = needs.mind(who);
    const RoleLabels& role = role_labels[mind.role];
    const Site site = where(who);
    SocialPerson person{
        .id = entity_of(people.id_of(who)),
        .at = to_point(site.at),
        .layer = site.layer,
        .faction = characters[who].faction == Label{} ? role.faction : characters[who].faction,
        .state = characters[who].state == Label{} ? role.state : characters[who].state,
        .role = role.name,
        .is_alive = !mind.is_dead,
        .is_target = mind.is_passive};
    if (characters[who].activity_state != Label{}) person.state = characters[who].activity_state;
    // Where terrains overlap, the smallest counts.
    double least = 1e30;
    terrain_grid.for_each_at(person.at, [&](Index index) {
        const Terrain& terrain = ground.terrains[index];
        const Point way = person.at - terrain.at;
        if (terrain.radius >= least || dot(way, way) > square(terrain.radius)) return;
        least = terrain.radius;
        person.terrain = terrain_labels[index];
    });
    return person;
}

void World::State::tell_speech(const Speech& speech) {
    journal.pending().speech.push_back({journal.next(clock.elapsed(), person_of(speech.who)),
                                        person_of(speech.to),
                                        {},
                                        {},
                                        needs.word(speech.text),
                                        needs.word(speech.line_id),
                                        needs.word(speech.category),
                                        speech.duration_ms / 1000});
}

Millis World::State::speak(Index who, Index to, const Step& step, Name line) {
    if (!street.roles[needs.mind(who).role].speaks) return 0;
    const Vocabulary& words = needs.vocabulary();
    const SocialPerson listener = to == no_index ? SocialPerson{} : social_person(to);
    const auto category = social.labels().find(words.text_of(step.lines_of));
    const bool has_lines =
        step.lines_of != Name{} && category && social.has_lines(static_cast<Label>(*category));
    if (!has_lines && line == Name{}) return 0;
    const std::optional<Speech> speech =
        has_lines
            ? social.say_one_of(social_person(who), listener, static_cast<Label>(*category))
            : social.say(social_person(who), listener.id, words.text_of(step.name), words.text_of(line));
    if (!speech) return 0;
    tell_speech(*speech);
    return static_cast<Millis>(speech->duration_ms);
}

Status World::State::run(const SetRelation& command) {
    const Label faction = social.label(command.faction);
    social.set_relation(faction, social.label(command.other), command.relation);
    return {};
}

Status World::State::run(const AddLine& command) {
    if (needs.vocabulary().words.size() + 3 > Vocabulary::most_words)
        return Error{.cause = "there are too many lines"};
    social.add_line(command.category, command.text);
    label_everything();
    return {};
}

void World::State::talk(Millis before) {
    // A tick after the half second, which is one of the lighter ones.
    const Millis offset = 1000 / clock.ticks_per_second + 1;
    if ((clock.millis() + period - offset) / period == (before + period - offset) / period) return;
    talkers.clear();
    for (Index who = 0; who < count_of(movement.motions()); ++who) {
        if (movement.motions()[who].moved != Moved::no_body && street.roles[needs.mind(who).role].speaks)
            talkers.push_back(social_person(who));
    }
    const NameTable& states = needs.vocabulary().states;
    for (Index state = 0; state < states.size(); ++state)
        social.set_state(social.label(states[state]), needs.actors().states().has(state));
    social.set_time_of_day(clock.town_time() - 86'400 * std::floor(clock.town_time() / 86'400));
    social.listen(talkers);
    for (const Speech& speech : social.speech()) tell_speech(speech);
    for (const EntityId who : social.silenced()) tell(person_of(who).index, WalkEvent::Kind::silenced);
}

}  // namespace townsfolk
