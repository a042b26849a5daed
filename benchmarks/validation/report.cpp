#include <fmt/format.h>
#include <algorithm>

#include <fstream>
#include <iostream>

#include "experiments.hpp"
#include "plot.hpp"

namespace townsfolk {
namespace {

/// None of these was used to fit the defaults.
constexpr std::array<std::uint64_t, 5> seeds{3001, 2002, 2003, 2004, 3005};

class Report {
public:
    /// Runs `experiment(built, seed)`, which gives a point of the chart, for every seed.
    template <class Experiment>
    void add(Chart& chart, const std::string& name, Chart::Measured measured, Built built,
             Experiment experiment) {
        double least = 1e9;
        double most = 0;
        for (const std::uint64_t seed : seeds) {
            const Point result = experiment(built, seed);
            (built == Built::of_paths ? chart.on_paths : chart.on_open_ground).push_back(result);
            least = std::min(least, result.y);
            most = std::max(most, result.y);
        }
        const bool holds =
            least >= measured.at.y - measured.tolerance && most <= measured.at.y + measured.tolerance;
        all_hold_ = all_hold_ && holds;
        if (built == Built::of_paths) chart.measured.push_back(measured);
        fmt::print("{:<34}{:<13}measured {:.2f} ± {:.2f}   simulated {:.2f} to {:.2f}   {}\n", name,
                   built == Built::of_paths ? "paths" : "open ground", measured.at.y, measured.tolerance,
                   least, most, holds ? "ok" : "OUTSIDE");
    }

    /// For what has a bound and no measured value. `experiment(built, seed)` must be at least `least`.
    void require(const std::string& name, double least, const auto& experiment) {
        for (const Built built : {Built::of_paths, Built::of_areas}) {
            std::array<double, seeds.size()> results{};
            std::ranges::transform(seeds, results.begin(),
                                   [&](std::uint64_t seed) { return experiment(built, seed); });
            const auto [lowest, highest] = std::ranges::minmax(results);
            all_hold_ = all_hold_ && lowest >= least;
            fmt::print("{:<34}{:<13}at least {:.2f}          simulated {:.2f} to {:.2f}   {}\n", name,
                       built == Built::of_paths ? "paths" : "open ground", least, lowest, highest,
                       lowest >= least ? "ok" : "OUTSIDE");
        }
    }

    [[nodiscard]] bool all_hold() const { return all_hold_; }

private:
    bool all_hold_ = true;
};

Chart corridor_chart(Report& report) {
    Chart chart{"Corridor, 1.8 m wide", "people per m²", "speed, m/s", {3.5, 1.6}, {0.5, 0.4}, {}, {}, {}};
    for (const SpeedAtDensity measured : measured_speeds) {
        for (const Built ground : {Built::of_paths, Built::of_areas}) {
            report.add(chart, fmt::format("speed at {:.2f} per m², m/s", measured.density),
                       {{measured.density, measured.speed}, 0.1}, ground,
                       [&](Built built, std::uint64_t seed) {
                           const SpeedAtDensity result = walk_corridor(measured.density, built, seed);
                           return Point{result.density, result.speed};
                       });
        }
    }
    return chart;
}

Chart exit_chart(Report& report) {
    Chart chart{"Exit", "width, m", "people per metre and second", {1.6, 3}, {0.4, 0.5}, {}, {}, {}};
    for (const Point measured : {Point{0.7, 2.32}, Point{1.2, 1.94}}) {
        for (const Built ground : {Built::of_paths, Built::of_areas}) {
            report.add(chart, fmt::format("flow through {} m, per m and s", measured.x),
                       {measured, 0.15 * measured.y}, ground, [&](Built built, std::uint64_t seed) {
                           return Point{measured.x, exit_flow(measured.x, built, seed)};
                       });
        }
    }
    return chart;
}

void check_streams(Report& report) {
    report.require("two ways at 1 per m², lane order", 0.8,
                   [](Built built, std::uint64_t seed) { return walk_both_ways(1, built, seed).order; });
    report.require("two ways at 1 per m², m/s", 0.9,
                   [](Built built, std::uint64_t seed) { return walk_both_ways(1, built, seed).speed; });
    report.require("crossing at 1.5, share across", 1, [](Built built, std::uint64_t seed) {
        return cross_streams(1.5, built, seed).share_across;
    });
    report.require("crossing at 1.5, slowest, m/s", 0.15, [](Built built, std::uint64_t seed) {
        return 4 / cross_streams(1.5, built, seed).longest;
    });
}

Chart company_chart(Report& report) {
    Chart chart{"Companions",
                "width of the street, m",
                "median distance to the nearest, m",
                {7, 1.2},
                {1, 0.2},
                {},
                {},
                {}};
    constexpr double nearest = 0.68;
    constexpr double farthest = 0.87;
    for (const double width : {3.0, 4.0, 6.0}) {
        report.add(chart, fmt::format("companions on {} m, m apart", width),
                   {{width, (nearest + farthest) / 2}, (farthest - nearest) / 2}, Built::of_paths,
                   [&](Built, std::uint64_t seed) { return Point{width, companion_spacing(width, seed)}; });
    }
    return chart;
}

}  // namespace
}  // namespace townsfolk

int main(int argc, char** argv) {
    try {
        using namespace townsfolk;
        Report report;
        const std::string svg = plot({corridor_chart(report), exit_chart(report), company_chart(report)});
        check_streams(report);
        if (argc > 1 && !(std::ofstream(argv[1]) << svg << std::flush))
            throw std::runtime_error(std::string("cannot write ") + argv[1]);
        return report.all_hold() ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        return 1;
    }
}
