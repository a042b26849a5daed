#include <fmt/os.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>
#include <memory>
#include <sstream>

#include "cases.hpp"
#include "geometry.hpp"
#include "random.hpp"

namespace townsfolk {
namespace {

/// Each walks straight along the pavement that it starts on, in the direction that has it keep right.
void write_starts(const std::filesystem::path& file, const Level& grid, int people) {
    const World world = value_of(World::create({.level = grid, .people = people, .roles = {{"idler"}}}));
    auto out = fmt::output_file(file.string());
    for (const Body& body : world.bodies()) {
        const auto line_of = [](const Path& path) { return Segment{path.points[0], path.points[1]}; };
        const Segment line = line_of(*std::ranges::min_element(
            grid.paths, {}, [&](const Path& path) { return line_of(path).distance_to(body.position); }));
        const Point middle = line.nearest(body.position);
        const Point ahead =
            line.direction() * (cross(line.direction(), body.position - middle) < 0 ? 1.0 : -1.0);
        out.print("{} {} {} {} {} {} {}\n", body.position.x, body.position.y, middle.x, middle.y, ahead.x,
                  ahead.y, std::max(0.7, Dice(1, Purpose::traits, body.id.index).bell(1.34, 0.26)));
    }
}

}  // namespace

Measurement measure_godot(const std::string& program, const Level& grid, int people, double seconds) {
    const auto starts =
        std::filesystem::temp_directory_path() / fmt::format("townsfolk-starts-{}.txt", getpid());
    write_starts(starts, grid, people);
    const std::string command = fmt::format("'{}' --headless --fixed-fps 30 -s '{}' -- '{}' {} 2>&1", program,
                                            TOWNSFOLK_GODOT_PEER, starts.string(), seconds);
    // NOLINTNEXTLINE(cert-env33-c): the program is the one that the user has named
    const std::unique_ptr<FILE, int (*)(FILE*)> output(popen(command.c_str(), "r"), pclose);
    std::string text;
    for (int letter = 0; output && (letter = std::fgetc(output.get())) != EOF;)
        text += static_cast<char>(letter);
    std::filesystem::remove(starts);
    Measurement result{.seconds_simulated = seconds, .quality = {}};
    const std::size_t found = text.find("measured ");
    std::string word;
    if (found == std::string::npos || !(std::istringstream(text.substr(found)) >> word >>
                                        result.nanoseconds_per_person_tick >> result.quality.progress))
        throw std::runtime_error("Godot gave no figure: " + text);
    return result;
}

}  // namespace townsfolk
