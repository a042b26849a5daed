#pragma once

#include "output/warnings.hpp"
#include "people/bodies.hpp"
#include "services/roles.hpp"
#include "surface.hpp"

namespace townsfolk {

/// The paces that the host can ask for, in metres a second.
inline constexpr float slowest_pace = 0.1F;
inline constexpr float fastest_pace = 8;

/// It must be there, and no dog. `place` is the argument's name, for the error.
Result<PersonIndex> person_with_standing(const Bodies& bodies, const char* place, PersonId who);

Status check_resistances(std::span<const Resistance> resistances);

/// What several commands ask of their arguments.
class CommandChecks {
public:
    CommandChecks(const Surface& surface, const Bodies& bodies, const NeedsSystem& needs,
                  const StreetRules& street, Warnings& warnings)
        : surface_(surface), bodies_(bodies), needs_(needs), street_(street), warnings_(warnings) {}

    /// It must be there, and neither a player nor fixed to a post.
    [[nodiscard]] Status check_walker(PersonId who) const;
    /// It warns if that is more than a few steps away.
    Result<Spot> ground_near(const char* place, Location location);

private:
    const Surface& surface_;
    const Bodies& bodies_;
    const NeedsSystem& needs_;
    const StreetRules& street_;
    Warnings& warnings_;
};

/// With a body or without. Its error is at `place`.
Result<PersonIndex> person_called(const People& people, const char* place, std::string_view id);

}  // namespace townsfolk
