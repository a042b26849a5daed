#pragma once

#include "names.hpp"
#include "observer.hpp"
#include "scene.hpp"

// The answers to `Questions` of page/src/town.ts.

namespace townsfolk {

/// What they are answered from.
struct Sources {
    const World& world;
    const Observer& observer;
    PersonId player;
};

// map.cpp
Json map_of(const Level& level, const Scene& scene);
Json art_of(const TileArt& art);
Json places_of(const World& world);
/// What the content lets the page offer.
Json choices_in(const Content& content, const World& world);

// person.cpp
Result<Json> person_in(const Sources& town, const Request& request);
Json week_of(const World& world, const std::string& who);

// opinions.cpp
/// The strongest, and that of the player. `stories` are those of `knowledge_in`.
Json opinions_of(const Sources& town, EntityId who, const Json& stories);
Json plans_of(const Sources& town, const std::string& who);
/// `World::knowledge_of`, or an empty object.
Json knowledge_in(const World& world, const std::string& who);

// lookup.cpp
Result<Json> place_in(const Sources& town, const std::string& id);
Json search_in(const World& world, std::string_view text);

// society.cpp
Json stories_in(const Sources& town);
Json story_in(const Sources& town, std::uint32_t number);
/// Round `who`, or else round the town's best-liked leader.
Json acquaintances_in(const World& world, const std::string& who);

}  // namespace townsfolk
