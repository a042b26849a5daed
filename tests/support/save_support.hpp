#pragma once

#include <nlohmann/json.hpp>

#include "random.hpp"
#include "sections.hpp"
#include "support.hpp"

namespace townsfolk::test {

using Bytes = std::vector<std::uint8_t>;

/// With a true checksum. `edit` may change a section, and drops it by giving it no name.
Bytes with_sections_edited(const Bytes& save, const std::function<void(SaveFile::Section&, Bytes&)>& edit);
/// As another version of the library would find it: with its durable sections alone.
Bytes without_resume(const Bytes& save);
std::string warnings_of(const World& world);

/// Where two documents differ, a line each. Numbers may be a thousandth apart.
std::string differences(const nlohmann::json& expected, const nlohmann::json& found,
                        const std::string& path = "");

/// A few roads, paths, areas, buildings and places are added, moved or taken away.
Level edited_at_random(Level level, Dice& dice);
Level shuffled(Level level, Dice& dice);

/// The longest that anybody who wants to move stays put while the world runs, in seconds.
double longest_hold_up(World& world, double seconds);
/// Those who are off it, but for the host's own bodies and those in flight.
std::vector<std::string> names_off_ground(const World& world);

}  // namespace townsfolk::test
