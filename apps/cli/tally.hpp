#pragma once

#include <map>
#include <string>
#include <vector>

#include "townsfolk/world.hpp"

namespace townsfolk {

/// How often each activity happened and how it ended, which places were used, and who was out when.
class Tally {
public:
    /// Call it after every step.
    void watch(const World& world);

    [[nodiscard]] std::map<std::string, int> starts(const World& world) const;
    /// By reason, leaving out `done`.
    [[nodiscard]] std::map<std::string, int> mishaps() const;
    /// By kind, the ids of the places that offer something and that nobody set out for.
    [[nodiscard]] std::map<std::string, std::vector<std::string>> unused(const World& world) const;

    /// How many people were seen in each role, at the most.
    [[nodiscard]] const std::map<std::string, int>& roles() const { return roles_; }
    /// The mean number of the crowd outdoors, for each hour of the day that was run.
    [[nodiscard]] std::map<int, double> outdoors_by_hour() const;

    /// Lines by category, and what hazards did.
    [[nodiscard]] std::map<std::string, int> lines(const World& world) const;
    double damage = 0;
    int artefacts = 0;

private:
    void note_use(PlaceId place);

    void count_people(const World& world);

    std::map<std::string, int> roles_;
    /// By hour, a sum and its number of samples.
    std::map<int, std::pair<double, double>> outdoors_;
    std::map<Name, int> starts_;
    std::map<Name, int> lines_;
    std::map<Ending, int> endings_;
    /// By a place's index, the generation that was last used.
    std::vector<std::uint32_t> used_;
};

}  // namespace townsfolk
