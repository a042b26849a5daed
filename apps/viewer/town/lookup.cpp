#include <set>

#include "questions.hpp"

namespace townsfolk {
namespace {

/// The first few, and how many there are.
Json some_of(const World& world, const Result<std::vector<std::string>>& ids) {
    constexpr std::size_t most = 60;
    const auto all = ids ? std::span(*ids) : std::span<const std::string>();
    return {{"count", all.size()},
            {"first", list_of(all.first(std::min(most, all.size())), [&](const std::string& id) {
                 Json person = someone(world, id);
                 person["hasBody"] = static_cast<bool>(world.body_of(world.find_person(id)));
                 return person;
             })}};
}

/// What tells namesakes apart.
Json match_of(const World& world, const std::string& name) {
    const Result<Body> body = world.body_of(world.find_person(name));
    const Result<PersonRecord> record = world.lives().record_of(name);
    const Result<Whereabouts> found = world.whereabouts(name);
    Json match = someone(world, name);
    match.update({{"role", body ? world.text_of(body->role) : ""},
                  {"age", record ? Json(record->age) : Json()},
                  {"job", record ? record->job : ""},
                  {"home", record ? record->home : ""},
                  {"isDead", body && world.text_of(body->activity) == "dead"},
                  {"isOut", body || (found && found->is_outdoors)},
                  {"inside", found && !found->is_outdoors ? world.name_of(found->inside) : ""}});
    return match;
}

}  // namespace

Result<Json> place_in(const Sources& town, const std::string& id) {
    const World& world = town.world;
    const Result<PlaceId> place = world.find_place(id);
    if (!place) return place.error();
    const PlaceInfo& info = *place_with(world, id);
    const PlaceUse use = world.use_of(*place);
    Json slots = Json::array();
    for (std::size_t slot = 0; slot < info.slots.size(); ++slot)
        slots.push_back({{"at", json_of(info.slots[slot].at)}, {"who", someone(world, use.slots[slot])}});
    return Json{{"hours", info.hours},
                {"isOpen", world.is_open(*place)},
                {"isLocked", world.is_locked(id)},
                {"uses", town.observer.uses_by_hour(id)},
                {"offers", list_of(world.offers_of(*place), [&](Name need) { return world.text_of(need); })},
                {"slots", slots},
                {"queue", list_of(use.queue, [&](PersonId who) { return someone(world, who); })},
                {"inside", some_of(world, world.people_at(id))},
                {"living", some_of(world, world.lives().living_at(id))},
                {"working", some_of(world, world.lives().working_at(id))}};
}

Json search_in(const World& world, std::string_view text) {
    constexpr std::size_t most = 10;
    const std::string wanted = lower_case(trimmed(text));
    Json found = Json::array();
    std::set<std::string> names;
    const auto consider = [&](const std::string& name, std::string_view role) {
        if (found.size() >= most) return;
        std::string words = called(world, name) + " " + name + " ";
        append_spaced(words, role);
        if (const Result<PersonRecord> record = world.lives().record_of(name))
            append_spaced(words += " ", record->job);
        if (lower_case(words).find(wanted) != std::string::npos && names.insert(name).second)
            found.push_back(match_of(world, name));
    };
    // First the one of that very name, then those who are out.
    if (world.find_person(wanted) || world.identity_of(wanted) != 0) consider(wanted, {});
    for (const Body& body : world.bodies()) consider(world.name_of(body.id), world.text_of(body.role));
    for (const EntityId identity : world.standing().people()) consider(world.name_of_identity(identity), {});
    return found;
}

}  // namespace townsfolk
