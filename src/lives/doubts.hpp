#pragma once

#include "day_planner.hpp"

namespace townsfolk {

/// Each entry must name a place or a kind of place.
Status check_places(const Town& town, const Schedule& schedule);

/// What is legal but suspect in the content's schedules and jobs.
std::vector<Error> doubts_about_content(const Town& town);
/// The same in a resident's own schedule and job.
std::vector<Error> doubts_about_resident(const Town& town, PersonIndex who);

}  // namespace townsfolk
