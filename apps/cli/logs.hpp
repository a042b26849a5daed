#pragma once

#include "output_file.hpp"
#include "townsfolk/world.hpp"

namespace townsfolk {

void write_residents(OutputFile& file, const World& world);
void write_opinions(OutputFile& file, const World& world);

void write_trace_header(OutputFile& file);
/// Quoted where CSV needs it, and marked as text where a spreadsheet would take it for a formula.
std::string csv_field(std::string_view text);

/// One CSV row for each body.
void write_trace(OutputFile& file, const World& world);
/// One line of JSON for each event of the last step.
void write_events(OutputFile& file, const World& world);

}  // namespace townsfolk
