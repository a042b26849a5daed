#pragma once

#include "saved_world.hpp"
#include "saving.hpp"

// Format 1 is the memory of the first release, field by field. This folder turns it into durable records.
// It is frozen: it shares no type or rule with the simulation, and changes only when those records do.

namespace townsfolk::format1 {

/// The format left some things to be worked out from its level. These are what can be learnt from the level
/// that it is being loaded into, built in the order of its file as that release did.
struct LevelClues {
    struct Edge {
        Point from, to;
        double half_width = 0;
        int layer = 0;
    };
    static constexpr Index mainland = 0;

    /// As format 1 had it, and as it is to be in `SavedSettings` if that matches.
    std::uint64_t old_fingerprint = 0, fingerprint = 0;
    std::vector<Edge> edges{};
    /// A number for the connected ground at a slot; nothing if there is no ground there, or no level.
    std::function<std::optional<Index>(const Slot&)> island_at = [](const Slot&) { return std::nullopt; };
};

/// Each is false unless the fields are all that the format has.
bool read(const SaveReader& fields, SavedNeedsAlone& saved);
bool read(const SaveReader& fields, SavedSocial& saved);
bool read(const SaveReader& fields, SavedStanding& saved);
bool read(const SaveReader& fields, SavedHazards& saved);
bool read(const SaveReader& fields, SavedWorld& saved, const LevelClues& level, std::vector<Error>& losses);

}  // namespace townsfolk::format1
