#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>

#include "townsfolk/needs.hpp"
#include "townsfolk/world.hpp"

// What a save holds, as far as the first release's API can tell. It is stored beside each fixture.

namespace townsfolk::test {

nlohmann::json holdings_of(const World& world);
nlohmann::json holdings_of(const StandingView& standing);
nlohmann::json holdings_of(const Hazards& hazards);
nlohmann::json holdings_of(const Lives& lives);
/// What only the second release has: residents, what they know, and what the game has put down.
nlohmann::json lives_held_by(const World& world);
/// These two show what they hold only in the next update, which this makes.
nlohmann::json holdings_of(Needs& needs);
nlohmann::json holdings_of(Social& social);

/// The level and the content that the stored worlds were made with.
WorldDefinition harbour(const std::filesystem::path& fixtures);
/// The same for the world that is lived in. For format 2 and later.
WorldDefinition hamlet(const std::filesystem::path& fixtures);
/// With one home pulled down and another built.
Level with_homes_changed(Level harbour);
/// A sloping mesh with a gate across it, and a ladder to a loft. For format 2 and later.
Level yard();
/// Five round a player.
std::vector<SocialPerson> neighbours(Social& social);

}  // namespace townsfolk::test
