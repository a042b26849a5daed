#include "network.hpp"

#include <fmt/format.h>

#include <deque>

#include "cases.hpp"
#include "townsfolk/snapshots.hpp"
#include "townsfolk/twins.hpp"

namespace townsfolk {
namespace {

struct Traffic {
    double simulating = 0;
    double serving = 0;
    double bytes = 0;
    double twins = 0;
    double snapshots = 0;
};

/// Ten snapshots a second, acknowledged 200 ms later. The first two seconds are left out.
Traffic serve(World& world, std::span<const Interest> interests) {
    struct Link {
        ClientId id;
        Twins twins;
        std::deque<std::vector<std::uint8_t>> acknowledgements;
    };
    SnapshotServer server;
    std::vector<Link> links(interests.size());
    for (Link& link : links) link.id = server.add_client();
    Traffic traffic;
    for (int tick = 1; tick <= 32 * 30; ++tick) {
        if (tick == 60) traffic = {};
        traffic.simulating += seconds_taken([&] { world.step(); });
        traffic.serving += seconds_taken([&] { server.watch(world); });
        for (std::size_t index = 0; tick % 3 == 0 && index < links.size(); ++index) {
            Link& link = links[index];
            std::span<const std::uint8_t> bytes;
            traffic.serving += seconds_taken([&] {
                if (link.acknowledgements.size() == 2)
                    server.acknowledge(link.id, link.acknowledgements.front());
                bytes = value_of(server.write(link.id, world, interests[index]));
            });
            if (link.acknowledgements.size() == 2) link.acknowledgements.pop_front();
            link.twins.receive(bytes);
            link.acknowledgements.emplace_back(link.twins.acknowledgement().begin(),
                                               link.twins.acknowledgement().end());
            traffic.bytes += static_cast<double>(bytes.size());
            traffic.twins += static_cast<double>(link.twins.advance(0.1).size());
            ++traffic.snapshots;
        }
    }
    return traffic;
}

double bytes_for_each(const std::string& role) {
    World world = value_of(World::create({.level = grid_level(1, 1), .people = 200, .roles = {{role}}}));
    const Traffic traffic = serve(world, std::array{Interest{.centre = {40, 40}}});
    return traffic.bytes / traffic.twins;
}

}  // namespace

void compare_snapshots() {
    fmt::print("Snapshots, ten a second, acknowledged after 200 ms\n");
    fmt::print(
        "  {:.2f} bytes for a body that walks (target: at most 6), {:.2f} for one that stands (under 1)\n",
        bytes_for_each("walker"), bytes_for_each("idler"));

    World world = value_of(
        World::create({.level = generate_town({12, 12}), .people = 10'000, .start_time = 17.5 * 3600}));
    std::vector<Interest> interests;
    for (int row = 0; row < 8; ++row) {
        for (int column = 0; column < 8; ++column)
            interests.push_back({.centre = {150 + 90.0 * column, 150 + 90.0 * row}, .range = 66});
    }
    const Traffic traffic = serve(world, interests);
    fmt::print("  64 clients who see {:.0f} each cost {:.2f} times the simulation of {} (target: under 1)\n",
               traffic.twins / traffic.snapshots, traffic.serving / traffic.simulating,
               world.bodies().size());

    fmt::print("\n");
}

}  // namespace townsfolk
