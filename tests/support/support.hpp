#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <functional>
#include <map>
#include <string>

#include "geometry.hpp"
#include "playback.hpp"
#include "quality.hpp"

namespace townsfolk::test {

using testing::HasSubstr;

World world_of(const WorldDefinition& definition);
Level street(double length, double width);
/// A square of open ground round the origin.
Level field(double side);
Ring rectangle(Point low, Point high);
PersonId add_walker(World& world, Point at, Point goal, bool leaves = false);
Point position_of(const World& world, PersonId who);

/// What was seen while a world ran.
struct Watched {
    Quality quality;
    /// When each person first arrived, by index.
    std::map<std::uint32_t, double> arrivals;
    std::map<WalkEvent::Kind, int> events;
    std::map<std::uint32_t, double> metres_walked;
};

Watched run_for(World& world, double seconds, const std::function<void()>& after_each_tick = {});

/// The least distance between two bodies on one layer.
double closest_pair(const World& world);

/// A folder that is removed with its files.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    std::filesystem::path write(const std::string& name, const std::string& content) const;
    [[nodiscard]] std::string read(const std::string& name) const;
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

inline std::filesystem::path project_file(const std::string& name) {
    return std::filesystem::path(TOWNSFOLK_SOURCE_DIR) / name;
}

Scene scene_from(const std::filesystem::path& file);

}  // namespace townsfolk::test
