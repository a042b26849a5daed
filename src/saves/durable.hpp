#pragma once

#include "format1/format1.hpp"
#include "saved_world.hpp"
#include "sections.hpp"

// Reading the durable content of a save of any format. What comes back refers only to rows that it has.

namespace townsfolk {

Result<SavedNeedsAlone> read_needs(const SaveFile& file);
Result<SavedSocial> read_social(const SaveFile& file);
Result<SavedStanding> read_standing(const SaveFile& file);
Result<SavedHazards> read_hazards(const SaveFile& file);
Result<SavedLivesAlone> read_lives(const SaveFile& file);
/// `level` is for format 1, and `losses` gets what could not be taken from that.
Result<SavedWorld> read_world(const SaveFile& file, const format1::LevelClues& level,
                              std::vector<Error>& losses);

}  // namespace townsfolk
