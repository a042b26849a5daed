#include "packaged.hpp"

#include <dlfcn.h>
#include <fmt/format.h>

#include <stdexcept>

#include "cases.hpp"
#include "rush_hour.hpp"
#include "townsfolk/level_file.hpp"
#include "townsfolk/townsfolk.h"

namespace townsfolk {
namespace {

#define FROM_LIBRARY(function) reinterpret_cast<decltype(&(function))>(dlsym(library_, #function))

/// 10,000 people in a world of one copy of the C library.
class LoadedWorld {
public:
    /// With no role, it is the everyday mix.
    LoadedWorld(const std::string& file, const Level& level, const char* role)
        : library_(dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL)) {
        if (library_ == nullptr) throw std::runtime_error(dlerror());
        const tf_amount everybody{role, 1};
        tf_world_definition town;
        FROM_LIBRARY(tf_world_definition_default)(&town, sizeof town);
        FROM_LIBRARY(tf_level_parse)(to_json(level).c_str(), &town.level);
        town.people = 10'000;
        town.start_time = 8.5 * 3600;
        town.roles = &everybody;
        town.roles_count = role == nullptr ? 0 : 1;
        if (FROM_LIBRARY(tf_world_create)(&town, &world_) != TF_STATUS_OK)
            throw std::runtime_error(FROM_LIBRARY(tf_last_error)());
        FROM_LIBRARY(tf_level_destroy)(town.level);
    }
    LoadedWorld(const LoadedWorld&) = delete;
    LoadedWorld& operator=(const LoadedWorld&) = delete;
    ~LoadedWorld() { FROM_LIBRARY(tf_world_destroy)(world_); }

    double time_a_second() {
        const auto step = FROM_LIBRARY(tf_world_step);
        return seconds_taken([&] {
            for (int tick = 0; tick < 30; ++tick) step(world_);
        });
    }

private:
    void* library_;
    tf_world* world_ = nullptr;
};

void compare_packaged_in(std::string_view name, const std::string& library, const Level& level,
                         const char* role, double seconds) {
    LoadedWorld own(TOWNSFOLK_C_LIBRARY, level, role);
    LoadedWorld packaged(library, level, role);
    double own_time = 0;
    double packaged_time = 0;
    for (int second = -10; second < seconds; ++second) {
        if (second == 0) own_time = packaged_time = 0;
        own_time += own.time_a_second();
        packaged_time += packaged.time_a_second();
    }
    fmt::print("  {}: {:.2f} ms a tick against {:.2f}, which is {:.2f} times (target: at most 1.1)\n", name,
               packaged_time / seconds / 0.03, own_time / seconds / 0.03, packaged_time / own_time);
}

}  // namespace

void compare_packaged(const std::string& library, double seconds) {
    fmt::print("{} against this build's C library, 10,000 people\n", library);
    compare_packaged_in("walking on grid-dense", library, grid_level(5, 4), "walker", seconds);
    compare_packaged_in("all systems in a generated town", library, town_for(10'000), nullptr, seconds);
    fmt::print("\n");
}

}  // namespace townsfolk
