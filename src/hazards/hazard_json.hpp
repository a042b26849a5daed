#pragma once

#include "json_value.hpp"
#include "townsfolk/hazards.hpp"

namespace townsfolk {

/// The fault's place is the key as a file spells it.
Status check_zone(const Zone& zone);
Status check_new_artefact(const ArtefactDefinition& definition, std::span<const ArtefactDefinition> known);

Zone read_zone(const JsonValue& value, double units_per_metre);
std::vector<Zone> read_zones(const JsonValue& list, double units_per_metre);
/// A list, or an object with `zones` and perhaps `yDown`.
std::vector<Zone> read_zone_file(const JsonValue& root, double units_per_metre);
std::vector<ArtefactDefinition> read_artefacts(const Content& content, std::vector<Error>& faults);

}  // namespace townsfolk
