#pragma once

#include <map>
#include <string>
#include <vector>

#include "townsfolk/world.hpp"

namespace townsfolk {

/// How often each activity happened and how it ended, and which places were used.
class Tally {
public:
    /// Call it after every step.
    void watch(const World& world);

    [[nodiscard]] std::map<std::string, int> starts(const World& world) const;
    /// By reason, leaving out `done`.
    [[nodiscard]] std::map<std::string, int> mishaps() const;
    /// By kind, the ids of the places that offer something and that nobody set out for.
    [[nodiscard]] std::map<std::string, std::vector<std::string>> unused(const World& world) const;

private:
    std::map<Name, int> starts_;
    std::map<Ending, int> endings_;
    /// By a place's index, the generation that was last used.
    std::vector<std::uint32_t> used_;
};

}  // namespace townsfolk
