#include "holdings.hpp"

#include <cmath>

#include "townsfolk/level_file.hpp"

namespace townsfolk::test {
namespace {

using nlohmann::json;

constexpr std::array<const char*, 5> some_needs{"sit", "use_atm", "buy", "toilet", "wait_for_bus"};

double rounded(double value) {
    return std::round(value * 1e4) / 1e4;
}

template <class T>
json pair_of(Vector2<T> vector) {
    return {rounded(vector.x), rounded(vector.y)};
}

json zones_and_artefacts(const auto& owner) {
    json held{{"zones", json::object()}, {"artefacts", json::array()}};
    for (const Zone& zone : owner.zones()) {
        held["zones"][zone.id] = {zone.type,          pair_of(zone.at),
                                  zone.radius,        zone.damage_per_second,
                                  zone.max_artefacts, zone.expires_at_ms.value_or(-1),
                                  zone.spares};
    }
    for (const Artefact& artefact : owner.artefacts())
        held["artefacts"].push_back(
            {artefact.instance, artefact.definition, artefact.zone, pair_of(artefact.at)});
    return held;
}

json body_in(const World& world, const Body& body) {
    json held{{"handle", {body.id.index, body.id.generation}},
              {"identity", world.identity_of(body.id)},
              {"role", world.text_of(body.role)},
              {"at", pair_of(body.position)},
              {"layer", body.layer},
              {"height", rounded(body.height)},
              {"activity", world.text_of(body.activity)},
              {"animation", world.text_of(body.animation)},
              {"gesture", world.text_of(body.gesture)},
              {"carried", world.text_of(body.carried)},
              {"gaze", world.name_of(body.gaze)},
              {"inFlight", body.is_in_flight},
              {"movedBy", static_cast<int>(body.moved_by)},
              {"fear", rounded(world.fear_of(body.id))},
              {"leader", world.name_of(world.leader_of(body.id))}};
    for (const char* const need : some_needs) {
        if (const Result<float> urgency = world.urgency_of(body.id, need))
            held["urgencies"].push_back(rounded(*urgency));
    }
    std::vector<const Zone*> avoided;
    world.zones_avoided_by(body.id, avoided);
    for (const Zone* const zone : avoided) held["avoids"].push_back(zone->id);
    if (const Destination to = world.destination_of(body.id); to.kind == Destination::Kind::go)
        held["destination"] = pair_of(to.to.at);
    return held;
}

json place_in(const World& world, const PlaceInfo& place) {
    json held{{"handle", {place.handle.index, place.handle.generation}},
              {"kind", place.kind},
              {"at", pair_of(place.at)}};
    const PlaceUse use = world.use_of(place.handle);
    for (const PersonId who : use.slots) held["slots"].push_back(world.name_of(who));
    for (const PersonId who : use.queue) held["queue"].push_back(world.name_of(who));
    for (const Name offer : world.offers_of(place.handle)) held["offers"].push_back(world.text_of(offer));
    return held;
}

json records_in(const LivesView& lives) {
    json held;
    for (const std::string& id : lives.residents()) {
        const PersonRecord record = *lives.record_of(id);
        held[id] = {record.name,      record.age,  record.sex,  record.looks,
                    record.household, record.home, record.work, record.job};
        const std::vector<TieInfo> ties = *lives.ties_of(id);
        for (const TieInfo& tie : ties) held[id].push_back({tie.kind, tie.other});
    }
    return held;
}

}  // namespace

json holdings_of(const StandingView& standing) {
    json held{{"plans", json::array()}};
    for (const EntityId who : standing.people()) {
        json& person = held["people"][std::to_string(who)];
        const Feelings feelings = *standing.feelings_of(who);
        person = {{"called", standing.called(who)},
                  {"feelings", {rounded(feelings.confidence), rounded(feelings.mood), feelings.temper}}};
        for (const Opinion& opinion : standing.opinions_of(who)) {
            json& row = person["opinions"][std::to_string(opinion.of)];
            row = {rounded(opinion.respect), rounded(opinion.leadership), rounded(opinion.mentor),
                   rounded(opinion.lackey)};
            for (const Reason& reason : standing.reasons(who, opinion.of))
                row.push_back({reason.what, reason.time, reason.retellings});
        }
    }
    for (const PlanUnderWay& plan : standing.plans())
        held["plans"].push_back(
            {plan.id, plan.name, plan.members, plan.invited, plan.target, plan.is_public});
    const SocietySummary summary = standing.summary(1000);
    for (const SocietySummary::Story& story : summary.stories)
        held["stories"][std::to_string(story.number)] = story.known_by;
    for (const SocietySummary::PlanCount& count : summary.plans)
        held["outcomes"][count.name] = {count.succeeded, count.failed};
    return held;
}

json holdings_of(const World& world) {
    json held = zones_and_artefacts(world);
    held["clock"] = {world.ticks(), rounded(world.town_time())};
    held["outdoors"] = world.crowd().outdoors;
    held["hostData"] = std::vector(world.loaded_host_data().begin(), world.loaded_host_data().end());
    for (const char* const state : {"rain", "night", "regatta"}) held["states"][state] = world.is_on(state);
    for (const Body& body : world.bodies()) held["bodies"][world.name_of(body.id)] = body_in(world, body);
    for (const PlaceInfo& place : world.places()) held["places"][place.id] = place_in(world, place);
    for (const EntityId identity : world.standing().people()) {
        const std::string name = world.name_of_identity(identity);
        if (const Result<Whereabouts> found = world.whereabouts(name)) {
            held["residents"][name] = {{"home", world.name_of(found->home)},
                                       {"work", world.name_of(found->work)},
                                       {"inside", world.name_of(found->inside)}};
        }
    }
    for (std::size_t crossing = 0; crossing < world.crossings().size(); ++crossing) {
        const CrossingInfo& info = world.crossings()[crossing];
        if (info.has_signals)
            held["green"][std::to_string(std::lround(info.from.x))] = world.is_green(crossing);
    }
    held["standing"] = holdings_of(world.standing());
    return held;
}

json holdings_of(const Hazards& hazards) {
    return zones_and_artefacts(hazards);
}

json lives_held_by(const World& world) {
    json held{{"records", records_in(world.lives())}};
    for (const std::string& id : world.lives().residents())
        held["storiesKnown"][id] = json::parse(*world.knowledge_of(id))["stories"].size();
    const Renown renown = *world.reputation_of("Robin");
    held["renown"] = {rounded(renown.regard), renown.known_by, renown.blamed_by};
    for (const ObstacleDefinition& obstacle : world.obstacles())
        held["obstacles"][obstacle.id] = {pair_of(obstacle.at), obstacle.radius, obstacle.blocks_sight};
    for (const char* const id : {"west-gate", "ladder"}) held["locked"][id] = world.is_locked(id);
    return held;
}

json holdings_of(const Lives& lives) {
    json held = records_in(lives.view());
    held["ada"].push_back(lives.whereabouts("ada")->at);
    return held;
}

json holdings_of(Needs& needs) {
    json held;
    for (EntityId who = 1; who <= 6; ++who) {
        for (const char* const need : some_needs) {
            const Result<float> urgency = needs.urgency_of(who, need);
            if (urgency) held["urgencies"][std::to_string(who)].push_back(rounded(*urgency));
        }
    }
    needs.update(0, {});
    for (const NeedsEvent& event : needs.events()) {
        held["events"].push_back({event.kind, event.who, event.with, needs.text_of(event.activity),
                                  needs.text_of(event.name), pair_of(event.at.at), event.ticket});
    }
    return held;
}

json holdings_of(Social& social) {
    json held;
    social.update(600, neighbours(social));
    for (const Speech& speech : social.events().speech) {
        if (speech.to != 0) held["greets"][std::to_string(speech.who)] = speech.category;
    }
    return held;
}

WorldDefinition harbour(const std::filesystem::path& fixtures) {
    WorldDefinition definition{.level = *read_level(fixtures / "harbour/level.json")};
    definition.content.add_file(fixtures / "harbour/content.json");
    return definition;
}

WorldDefinition hamlet(const std::filesystem::path& fixtures) {
    WorldDefinition definition{.level = *read_level(fixtures / "hamlet/level.json")};
    for (const char* const file : {"hamlet/content.json", "hamlet/lines.csv"})
        definition.content.add_file(fixtures / file);
    return definition;
}

Level yard() {
    Level level;
    level.mesh = {.vertices = {{{0, 0}, 0},
                               {{30, 0}, 3},
                               {{30, 10}, 3},
                               {{0, 10}, 0},
                               {{0, 0}, 5},
                               {{8, 0}, 5},
                               {{8, 10}, 5},
                               {{0, 10}, 5}},
                  .triangles = {0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7}};
    level.gates = {{.id = "gate", .from = {{20, -1}, 0, 2}, .to = {{20, 11}, 0, 2}}};
    level.links = {{.id = "ladder", .from = {{9, 5}, 0, 0.9F}, .to = {{7, 5}, 0, 5}, .seconds = 10}};
    return level;
}

Level with_homes_changed(Level harbour) {
    std::erase_if(harbour.places, [](const Place& place) { return place.id == "north-94"; });
    harbour.places.insert(harbour.places.begin(), {.id = "newbuild", .kind = "home", .at = {55, 40}});
    return harbour;
}

std::vector<SocialPerson> neighbours(Social& social) {
    std::vector<SocialPerson> people{{.id = 9, .faction = social.label("crew"), .is_target = true}};
    for (EntityId id = 1; id <= 5; ++id)
        people.push_back({.id = id, .at = {1, 0}, .faction = social.label("fishers")});
    return people;
}

}  // namespace townsfolk::test
