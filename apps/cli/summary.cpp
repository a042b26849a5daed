#include "summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

#include "json_text.hpp"
#include "text.hpp"

namespace townsfolk {
namespace {

constexpr double shortest_ms = 1e-5;
constexpr double bucket_ratio = 1.01;

std::map<std::string, int> places_by_kind(const World& world) {
    std::map<std::string, int> counts;
    for (const PlaceInfo& place : world.places()) ++counts[place.kind];
    return counts;
}

std::string listed(const std::map<std::string, int>& counts) {
    std::string text;
    for (const auto& [name, count] : counts)
        text += fmt::format("{}{} {}", text.empty() ? "" : ", ", count, name);
    return text.empty() ? "none" : text;
}

std::string duration_text(double seconds) {
    if (seconds < 120) return fmt::format("{:.3g} s", seconds);
    return seconds < 7200 ? fmt::format("{:.3g} min", seconds / 60) : fmt::format("{:.4g} h", seconds / 3600);
}

std::string describe_people(const World& world, const Tally& tally) {
    constexpr double longest_bar = 50;
    std::string text =
        fmt::format("People    {}{}\n", tally.roles().empty() ? "" : "at most ", listed(tally.roles()));
    if (const auto left_out = world.crowd().left_out; !left_out.empty())
        text += fmt::format("Left out  {}: the level has no place for them\n", fmt::join(left_out, ", "));
    const std::map<int, double> hours = tally.outdoors_by_hour();
    double most = 0;
    for (const auto& hour : hours) most = std::max(most, hour.second);
    if (hours.size() < 3 || most == 0) return text;
    std::string_view heading = "Outdoors";
    for (const auto& [hour, people] : hours) {
        text += fmt::format(
            "{:<10}{:02}:00 {:>7.{}f} {}\n", std::exchange(heading, ""), hour, people, most < 10 ? 1 : 0,
            std::string(static_cast<std::size_t>(std::lround(longest_bar * people / most)), '#'));
    }
    return text;
}

std::string describe_activities(const World& world, const Tally& tally) {
    constexpr std::size_t most_named = 3;
    std::string text;
    if (const auto starts = tally.starts(world); !starts.empty())
        text += fmt::format("Did       {}\n", listed(starts));
    if (!tally.mishaps().empty()) text += fmt::format("Cut short {}\n", listed(tally.mishaps()));
    if (const auto lines = tally.lines(world); !lines.empty())
        text += fmt::format("Said      {}\n", listed(lines));
    if (tally.damage > 0 || tally.artefacts > 0)
        text += fmt::format("Hazards   {:.0f} damage, {} artefacts\n", tally.damage, tally.artefacts);
    std::string_view heading = "Unused";
    for (const auto& [kind, ids] : tally.unused(world)) {
        text += fmt::format("{:<10}{} of {} {}: {}{}\n", std::exchange(heading, ""), ids.size(),
                            places_by_kind(world)[kind], kind,
                            fmt::join(std::span(ids).first(std::min(most_named, ids.size())), ", "),
                            ids.size() > most_named ? ", ..." : "");
    }
    return text;
}

std::string describe_society(const World& world) {
    constexpr std::size_t most_named = 4;
    const SocietySummary society = world.standing().summary(3);
    const auto named = [&](EntityId who) {
        const std::string id = world.name_of_identity(who);
        return id.starts_with('#') ? fmt::format("{} ({})", world.standing().called(who), id) : id;
    };
    std::string text;
    std::map<std::string, int> outcomes;
    for (const SocietySummary::PlanCount& plan : society.plans) {
        outcomes["succeeded"] += static_cast<int>(plan.succeeded);
        outcomes["failed"] += static_cast<int>(plan.failed);
    }
    if (!outcomes.empty())
        text += fmt::format("Plans     {}, of {}, near players or not\n", listed(outcomes),
                            counted(society.plans.size(), "kind"));
    std::string_view heading = "Leaders";
    for (const SocietySummary::Leader& leader : society.leaders)
        text += fmt::format("{:<10}{}, followed by {}\n", std::exchange(heading, ""), named(leader.who),
                            leader.followers);
    if (society.circle_count > 0)
        text += fmt::format("Circles   {} of three or more friends\n", society.circle_count);
    for (const std::vector<EntityId>& circle : society.circles) {
        std::vector<std::string> names;
        for (const EntityId who : std::span(circle).first(std::min(most_named, circle.size())))
            names.push_back(named(who));
        text += fmt::format(
            "          {}{}\n", fmt::join(names, ", "),
            circle.size() > most_named ? fmt::format(" and {} more", circle.size() - most_named) : "");
    }
    heading = "Stories";
    for (const SocietySummary::Story& story : society.stories)
        text +=
            fmt::format("{:<10}{} (known to {})\n", std::exchange(heading, ""), story.text, story.known_by);
    return text;
}

nlohmann::ordered_json society_as_json(const World& world) {
    using Ordered = nlohmann::ordered_json;
    const SocietySummary society = world.standing().summary();
    Ordered json{{"leaders", Ordered::array()},
                 {"circles", Ordered::array()},
                 {"stories", Ordered::array()},
                 {"plans", Ordered::object()}};
    for (const SocietySummary::Leader& leader : society.leaders)
        json["leaders"].push_back(
            {{"who", world.name_of_identity(leader.who)}, {"followers", leader.followers}});
    for (const std::vector<EntityId>& circle : society.circles) {
        Ordered& names = json["circles"].emplace_back(Ordered::array());
        for (const EntityId who : circle) names.push_back(world.name_of_identity(who));
    }
    for (const SocietySummary::Story& story : society.stories)
        json["stories"].push_back({{"text", story.text}, {"knownBy", story.known_by}});
    for (const SocietySummary::PlanCount& plan : society.plans)
        json["plans"][plan.name] = {{"succeeded", plan.succeeded}, {"failed", plan.failed}};
    return json;
}

}  // namespace

void StepTimes::add(double milliseconds) {
    const double bucket =
        std::log(std::max(milliseconds, shortest_ms) / shortest_ms) / std::log(bucket_ratio);
    ++buckets_[std::min(buckets_.size() - 1, static_cast<std::size_t>(bucket))];
    ++count_;
    sum_ += milliseconds;
    max_ = std::max(max_, milliseconds);
}

double StepTimes::p99() const {
    double below = 0;
    std::size_t bucket = 0;
    while (below < 0.99 * count_) below += static_cast<double>(buckets_[bucket++]);
    return std::min(max_, shortest_ms * std::pow(bucket_ratio, bucket));
}

std::string describe_level(const Level& level, const World& world) {
    const GroundSummary& ground = world.ground();
    std::vector<std::string> lines;
    if (!level.paths.empty() || !level.roads.empty()) {
        lines.push_back(fmt::format("{:.2f} km of path, {:.1f} % of it one network; {}, {} with signals",
                                    ground.path_length / 1000, 100 * ground.connected_share,
                                    counted(static_cast<std::size_t>(ground.crossings), "crossing"),
                                    ground.crossings_with_signals));
    }
    if (!lines.empty() || !level.areas.empty()) {
        lines.push_back(fmt::format("{}, {}; people keep {}", counted(level.areas.size(), "open area"),
                                    counted(level.buildings.size(), "building"),
                                    level.keep == Side::left ? "left" : "right"));
    }
    if (!level.mesh.triangles.empty()) {
        lines.push_back(fmt::format("a mesh of {}; {:.0f} square metres are lived on",
                                    counted(level.mesh.triangles.size() / 3, "triangle"), ground.area));
    }
    if (!level.gates.empty() || !level.links.empty())
        lines.push_back(counted(level.gates.size(), "gate") + ", " +
                        counted(level.links.size(), "off-mesh link"));
    std::string text = fmt::format("Ground    {}\n", fmt::join(lines, "\n          "));
    text += fmt::format("Places    {}\n", listed(places_by_kind(world)));
    return level.credit.empty() ? text : text + fmt::format("Map       {}\n", level.credit);
}

std::string describe_run(const World& world, const RunFigures& figures) {
    const auto minute = static_cast<std::uint64_t>(world.town_time() / 60);
    const Quality& quality = figures.quality;
    std::string text =
        fmt::format("Ran       {} ({} ticks), until {} {:02}:{:02}\n", duration_text(world.time()),
                    world.ticks(), weekday_names[minute / 60 / 24 % 7], minute / 60 % 24, minute % 60);
    text += describe_people(world, figures.tally);
    text += describe_activities(world, figures.tally) + describe_society(world);
    text += fmt::format(
        "Quality   overlap {:.3f} %, stuck {:.3f} %, off the ground {:.3f} %, progress {:.2f} m/s\n",
        100 * quality.overlap, 100 * quality.stuck, 100 * quality.off_ground, quality.progress);
    text += fmt::format(
        "Tick      mean {:.3f} ms, 99th percentile {:.3f} ms, worst {:.3f} ms; {:.0f} ns a person\n         ",
        figures.steps.mean(), figures.steps.p99(), figures.steps.max(),
        1e6 * figures.steps.mean() / std::max(1.0, figures.mean_bodies));
    const double total = std::max(1e-12, std::accumulate(figures.phases.begin(), figures.phases.end(), 0.0));
    for (std::size_t phase = 0; phase < figures.phases.size(); ++phase) {
        text += fmt::format("{} {} {:.0f} %", phase == 0 ? "" : ",", world.phase_times()[phase].name,
                            100 * figures.phases[phase] / total);
    }
    text += fmt::format("\nHash      {:016x}\n", world.hash());
    for (const auto& explanation : figures.explanations) text += "\n" + explanation.second;
    return text;
}

std::string run_as_json(const World& world, const RunFigures& figures) {
    const GroundSummary& ground = world.ground();
    const Quality& quality = figures.quality;
    const nlohmann::ordered_json json{
        {"ticks", world.ticks()},
        {"hash", fmt::format("{:016x}", world.hash())},
        {"bodies", figures.mean_bodies},
        {"stepMs",
         {{"mean", figures.steps.mean()}, {"p99", figures.steps.p99()}, {"max", figures.steps.max()}}},
        {"level",
         {{"pathKm", ground.path_length / 1000},
          {"connected", ground.connected_share},
          {"crossings", ground.crossings},
          {"places", places_by_kind(world)}}},
        {"quality",
         {{"overlap", quality.overlap},
          {"offGround", quality.off_ground},
          {"stuck", quality.stuck},
          {"progress", quality.progress}}},
        {"roles", figures.tally.roles()},
        {"leftOut", world.crowd().left_out},
        {"activities", figures.tally.starts(world)},
        {"unusedPlaces", figures.tally.unused(world)},
        {"society", society_as_json(world)},
        {"explain", figures.explanations}};
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace townsfolk
