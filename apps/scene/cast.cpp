#include "cast.hpp"

#include <algorithm>

#include "text.hpp"

namespace townsfolk {
namespace {

/// These two return the id.
Result<std::string> add_own(World& world, const Scene::Person& person) {
    PersonDefinition definition = person.definition;
    definition.companion = world.find_person(person.with);
    if (!person.with.empty() && definition.companion == PersonId{}) {
        return Error{.place = "with",
                     .cause = world.whereabouts(person.with)
                                  ? "\"" + person.with + "\" is not out of doors"
                                  : "nobody listed earlier is called \"" + person.with + "\""};
    }
    definition.place = world.find_place(person.place);
    if (!person.place.empty() && definition.place == PlaceId{})
        return Error{.place = "place", .cause = unknown_place(person.place, world)};
    const Result<PersonId> added = world.add_person(definition);
    return added ? Result<std::string>(world.name_of(*added)) : added.error();
}

Result<std::string> add_resident(World& world, const ResidentDefinition& resident,
                                 const PersonDefinition& rest) {
    Result<std::string> id = world.add_resident(resident);
    const Status sent = id && rest.goal ? world.send_to(world.find_person(*id),
                                                        {*rest.goal, rest.goal_layer, rest.goal_height})
                                        : Status{};
    return sent ? id : sent.error();
}

void add_ties(World& world, const Scene& scene, std::size_t index, std::vector<Error>& faults) {
    std::vector<std::string_view> ids;
    for (const TieInfo& tie : scene.people[index].ties) {
        const Status tied = world.set_tie(scene.people[index].definition.name, tie.other, tie.kind);
        if (tied) continue;
        ids.clear();
        for (const Scene::Person& person : scene.people) ids.emplace_back(person.definition.name);
        const bool is_known = world.identity_of(tie.other) != 0;
        // One who is listed, and was refused, has a fault of its own.
        if (!is_known && std::ranges::count(ids, tie.other) > 0) continue;
        faults.push_back({scene.scene_file, item_name("people", index) + ".ties." + tie.other,
                          is_known ? tied.error().cause : unknown_name("person", tie.other, ids)});
    }
}

}  // namespace

Error within(const std::string& file, const std::string& place, const Error& error) {
    return {file, place + (error.place.empty() ? "" : "." + error.place), error.cause};
}

std::string unknown_place(const std::string& id, const World& world) {
    std::vector<std::string_view> ids;
    for (const PlaceInfo& place : world.places()) ids.emplace_back(place.id);
    return unknown_name("place", id, ids);
}

void add_cast(World& world, const Scene& scene, std::vector<Error>& faults, std::vector<Error>& warnings) {
    std::vector<std::string> ids;
    for (const Scene::Person& person : scene.people) {
        const std::string& file = person.is_from_map ? scene.level_file : scene.scene_file;
        const std::string place = person.is_from_map ? "spawn point \"" + person.definition.name + "\""
                                                     : item_name("people", ids.size());
        const std::size_t known_warnings = world.warnings().size();
        const Result<std::string> id = person.resident
                                           ? add_resident(world, *person.resident, person.definition)
                                           : add_own(world, person);
        if (!id) faults.push_back(within(file, place, id.error()));
        for (const Error& warning : world.warnings().subspan(known_warnings))
            warnings.push_back(within(file, place, warning));
        ids.push_back(id ? *id : "");
    }
    for (std::size_t index = 0; index < ids.size(); ++index) {
        if (!ids[index].empty()) add_ties(world, scene, index, faults);
        const Result<std::vector<Error>> doubts = world.lives().doubts_about(ids[index]);
        for (const Error& doubt : doubts ? *doubts : std::vector<Error>{})
            warnings.push_back(
                doubt.file.empty() ? within(scene.scene_file, item_name("people", index), doubt) : doubt);
    }
    std::ranges::copy(world.lives().find_doubts(), std::back_inserter(warnings));
}

}  // namespace townsfolk
