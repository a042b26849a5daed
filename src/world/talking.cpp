#include "state.hpp"

// The social system, fed from the world.

namespace townsfolk {
namespace {

/// Its quickest rhythm is the half second between greetings and between reactions.
constexpr Millis period = 500;

}  // namespace

void WorldState::label_everything() {
    social.gatherings().set_radius(5);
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
    open_air = social.label("the open air");
    // Now, so that speaking does not allocate.
    social.content().for_each_word([&](std::string_view text) { needs.word(text); });
}

SocialPerson WorldState::social_person(Index who) const {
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
    return person;
}

Label WorldState::terrain_of(const SocialPerson& person) const {
    const Index who = person_of(person.id).index;
    const bool sits =
        characters[who].activity_state != Label{} && needs.actors()[who].runs[0].slot != no_index;
    Label found = sits ? open_air : Label{};
    // Where terrains overlap, the smallest counts.
    double least = 1e30;
    terrain_grid.for_each_at(person.at, [&](Index index) {
        const Terrain& terrain = ground.terrains[index];
        const Point way = person.at - terrain.at;
        if (terrain.radius >= least || dot(way, way) > square(terrain.radius)) return;
        least = terrain.radius;
        found = terrain_labels[index];
    });
    return found;
}

void WorldState::tell_speech(const Utterance& speech) {
    const Name category = needs.word(speech.category);
    const std::string_view filled = speech.text.data() == speech.written.data() ? "" : speech.text;
    const Name written = needs.word(speech.written);
    journal.add_speech({journal.next(clock.elapsed(), person_of(speech.who)),
                        person_of(speech.to),
                        filled,
                        {},
                        category,
                        speech.duration_ms / 1000},
                       written, needs.word(speech.line_id));
    onlookers.hear(category, speech.to == 0 ? no_index : person_of(speech.to).index);
}

bool WorldState::can_say(Index who) const {
    const Mind& mind = needs.mind(who);
    return street.roles[mind.role].speaks && !mind.is_passive && !mind.is_inside &&
           social.limits().can_speak(social_person(who));
}

bool WorldState::say(Index who, Index to, Label category) {
    if (!can_say(who)) return false;
    const auto speech = social.barks().say_one_of(
        social_person(who), to == no_index ? SocialPerson{} : social_person(to), category);
    if (speech) tell_speech(*speech);
    return speech.has_value();
}

bool WorldState::are_enemies(Index who, Index other) const {
    return social.content().has_relations() &&
           social.content().relation(social_person(who).faction, social_person(other).faction) ==
               Relation::hostile;
}

Millis WorldState::speak(BodyIndex who, BodyIndex to, const Step& step, Name line) {
    if (!street.roles[needs.mind(who).role].speaks) return 0;
    const Vocabulary& words = needs.vocabulary();
    const SocialPerson listener = to == no_index ? SocialPerson{} : social_person(to);
    const auto category = social.content().labels().find(words.text_of(step.lines_of));
    const bool has_lines =
        step.lines_of != Name{} && category && social.content().has_lines(static_cast<Label>(*category));
    if (!has_lines && line == Name{}) return 0;
    const std::optional<Utterance> speech =
        has_lines
            ? social.barks().say_one_of(social_person(who), listener, static_cast<Label>(*category))
            : social.barks().say(social_person(who), listener, words.text_of(step.name), words.text_of(line));
    if (!speech) return 0;
    tell_speech(*speech);
    return static_cast<Millis>(speech->duration_ms);
}

Status WorldState::run(const SetRelation& command) {
    return social.content().set_relation(command.faction, command.other, command.relation);
}

Status WorldState::run(const AddLine& command) {
    if (needs.vocabulary().words.size() + 3 > Vocabulary::most_words)
        return Error{.cause = "there are too many lines"};
    Status added = social.content().add_line(command.category, command.text);
    if (added) social.content().for_each_word([&](std::string_view text) { needs.word(text); });
    return added;
}

/// Between remarks only those matter who might greet, be greeted, gather or fall silent.
void WorldState::list_talkers() {
    const auto reach =
        static_cast<float>(std::min(social.content().greeting_distance() + 1.5, max_coordinate));
    is_listed = is_sociable;
    if (social.is_remark_due()) std::ranges::fill(is_listed, 1);
    for (Index who = 0; who < count_of(is_sociable); ++who) {
        if (is_sociable[who] == 0 || !needs.mind(who).is_passive) continue;
        movement.neighbours().for_each_near(where(who).at, layer_bit(where(who).layer), reach,
                                            [&](Index other, bool /*stands*/) {
                                                if (other < is_listed.size()) is_listed[other] = 1;
                                            });
    }
    talkers.clear();
    for (Index who = 0; who < count_of(is_listed); ++who) {
        if (is_listed[who] == 0 || movement.motions()[who].moved == Moved::absent ||
            !street.roles[needs.mind(who).role].speaks)
            continue;
        SocialPerson& person = talkers.emplace_back(social_person(who));
        person.terrain = terrain_of(person);
    }
}

std::size_t WorldState::talk(Millis before) {
    // A tick after the half second, which is one of the lighter ones.
    const Millis offset = 1000 / clock.ticks_per_second + 1;
    if ((clock.millis() + period - offset) / period == (before + period - offset) / period) return 0;
    list_talkers();
    const NameTable& states = needs.vocabulary().states;
    for (Index state = 0; state < states.size(); ++state)
        social.lines().set_state(social.label(states[state]), needs.actors().states().has(state));
    social.lines().set_time_of_day(time_of_day(clock.town_time()));
    social.listen(talkers);
    for (const Utterance& speech : social.barks().speech()) tell_speech(speech);
    for (const EntityId who : social.limits().silenced())
        tell(person_of(who).index, WalkEvent::Kind::silenced);
    return talkers.size();
}

}  // namespace townsfolk
