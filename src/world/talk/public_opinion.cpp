#include "public_opinion.hpp"

#include "text.hpp"

namespace townsfolk {

/// Someone with no home is counted where it stands.
bool PublicOpinion::lives_in(PersonIndex who, const Terrain& terrain) const {
    const PlaceInfo* const home = places_.at(lives_.census().home_of(who));
    if (home == nullptr && people_[who].body == no_body) return false;
    return distance(home != nullptr ? home->at : to_point(movement_.site_of(people_[who].body).at),
                    terrain.at) <= terrain.radius;
}

std::string PublicOpinion::sentence_of(PersonIndex knower, RememberedEvent event) {
    if (event.is(RememberedEvent::to_self)) event.by = std::exchange(event.of, knower);
    std::string text;
    slots_.append_story(text,
                        {.speaker = no_person, .story = event, .language = social_.content().language()});
    return text;
}

Result<Renown> PublicOpinion::of(PersonIndex who, std::string_view faction, std::string_view district) {
    const auto terrain = std::ranges::find(ground_.terrains, district, &Terrain::id);
    if (!district.empty() && terrain == ground_.terrains.end()) {
        std::vector<std::string_view> ids;
        for (const Terrain& one : ground_.terrains) ids.emplace_back(one.id);
        return Error{.place = "district", .cause = unknown_name("terrain", district, ids)};
    }
    struct Cause {
        float weight = 0;
        PersonIndex knower;
        const RememberedEvent* event = nullptr;
    };
    std::map<std::uint32_t, Cause> causes;
    const Opinions& opinions = standing_.opinions();
    Renown renown;
    for (PersonIndex other{0}; other < people_.size(); ++other) {
        const BodyIndex body = people_[other].body;
        const bool is_alive = body != no_body ? !needs_.mind(body).is_dead : lives_.census().is_living(other);
        if (other == who || !is_alive || !standing_.people().is_present(other) ||
            standing_.people().is_player(other))
            continue;
        if ((!faction.empty() && allegiances_.faction_of(other) != faction) ||
            (!district.empty() && !lives_in(other, *terrain)))
            continue;
        ++renown.people;
        const float regard = opinions.regard(other, who);
        if (regard == 0) continue;
        ++renown.known_by;
        renown.regard += squashed(regard);
        renown.blamed_by += opinions.blames(other, who) ? 1 : 0;
        for (const RememberedEvent& event : opinions.memory_of(other).events()) {
            const bool is_wrong = event.is(RememberedEvent::wrong);
            if (event.story != 0 && (event.subject() == who || (!is_wrong && event.by == who)))
                causes[event.story] = {
                    causes[event.story].weight + std::abs((is_wrong ? event.face : event.gain) + event.face),
                    other, &event};
        }
    }
    renown.regard /= std::max(1, renown.known_by);
    std::vector<Cause> weightiest;
    weightiest.reserve(causes.size());
    for (const auto& cause : causes) weightiest.push_back(cause.second);
    std::ranges::stable_sort(weightiest, std::greater{}, &Cause::weight);
    for (const Cause& cause : std::span(weightiest).first(std::min<std::size_t>(3, weightiest.size())))
        renown.reasons += sentence_of(cause.knower, *cause.event) + "\n";
    return renown;
}

}  // namespace townsfolk
