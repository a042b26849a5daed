// A market hall with a gallery. Recast builds its navmesh and DetourCrowd moves the people; Townsfolk is told
// only of the places.
#include <recastnavigation/DetourCrowd.h>

#include <cmath>
#include <iostream>
#include <map>
#include <townsfolk/world.hpp>
#include <utility>

#include "navmesh.hpp"

namespace {

using townsfolk::Answer;
using townsfolk::Destination;

constexpr float gallery = 4;

/// It rises from west to east.
Floor floor_between(float west, float south, float east, float north, float from, float to) {
    return {{{west, from, -south}, {east, to, -south}, {east, to, -north}, {west, from, -north}}};
}

Vertex vertex_of(townsfolk::Point point, float height) {
    return {static_cast<float>(point.x), height, static_cast<float>(-point.y)};
}

/// The game's side: an agent for each body.
class Agents {
public:
    explicit Agents(dtNavMesh& navmesh) { crowd_->init(200, 0.3F, &navmesh); }

    /// Gives agents to bodies that have come, and takes them from those that have gone.
    void keep_up_with(const townsfolk::World& world) {
        std::erase_if(agents_, [&](const auto& entry) {
            const bool has_gone = !world.body_of(townsfolk::person_of(entry.first));
            if (has_gone) crowd_->removeAgent(entry.second.index);
            return has_gone;
        });
        for (const townsfolk::Body& body : world.bodies()) {
            if (agents_.contains(townsfolk::entity_of(body.id))) continue;
            dtCrowdAgentParams shape{};
            shape.radius = 0.25F;
            shape.height = 1.8F;
            shape.maxAcceleration = 6;
            shape.collisionQueryRange = 3;
            shape.pathOptimizationRange = 10;
            shape.updateFlags =
                DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE | DT_CROWD_OPTIMIZE_VIS;
            const Vertex at = snapped({body.position, body.layer, body.height}).second;
            agents_[townsfolk::entity_of(body.id)].index = crowd_->addAgent(at.data(), &shape);
        }
    }

    /// False if there is no ground there.
    bool send(const townsfolk::DestinationEvent& order) {
        const auto found = agents_.find(townsfolk::entity_of(order.who));
        if (found == agents_.end()) return true;
        Agent& agent = found->second;
        agent.order = order;
        if (order.kind == Destination::Kind::stop) return crowd_->resetMoveTarget(agent.index);
        const auto [polygon, goal] = snapped(order.to);
        crowd_->getEditableAgent(agent.index)->params.maxSpeed = order.speed;
        return crowd_->requestMoveTarget(agent.index, polygon, goal.data());
    }

    void move(townsfolk::World& world, float seconds) {
        crowd_->update(seconds, nullptr);
        reports_.clear();
        for (const auto& [id, agent] : agents_) {
            const dtCrowdAgent& moved = *crowd_->getAgent(agent.index);
            const auto [x, height, z] = std::to_array(moved.npos);
            reports_.push_back({townsfolk::person_of(id), {x, -z}, height, height > gallery / 2 ? 1 : 0});
            if (agent.order.kind != Destination::Kind::go) continue;
            const float to_go =
                std::hypot(moved.targetPos[0] - x, (moved.targetPos[1] - height) / 4, moved.targetPos[2] - z);
            // DetourCrowd's agents jostle, and seldom get to the very spot.
            if (to_go < agent.order.tolerance + 0.4F) world.answer(agent.order.ticket, Answer::done);
            if (moved.targetState == DT_CROWDAGENT_TARGET_FAILED)
                world.answer(agent.order.ticket, Answer::failed);
        }
        world.report_bodies(reports_);
    }

private:
    struct Agent {
        int index = 0;
        Destination order;
    };

    /// The height picks the storey.
    [[nodiscard]] std::pair<dtPolyRef, Vertex> snapped(townsfolk::Location location) const {
        constexpr Vertex reach{30, 1.5F, 30};
        std::pair<dtPolyRef, Vertex> found;
        crowd_->getNavMeshQuery()->findNearestPoly(vertex_of(location.at, location.height).data(),
                                                   reach.data(), crowd_->getFilter(0), &found.first,
                                                   found.second.data());
        return found;
    }

    std::unique_ptr<dtCrowd, Freeing<dtFreeCrowd>> crowd_{dtAllocCrowd()};
    std::map<townsfolk::EntityId, Agent> agents_;
    std::vector<townsfolk::BodyReport> reports_;
};

townsfolk::Level places() {
    townsfolk::Level level;
    for (const int layer : {0, 1}) {
        const float height = gallery * static_cast<float>(layer);
        for (const double x : {25, 31, 37}) {
            level.places.push_back(
                {.kind = "bench", .at = {x, 19}, .facing = -90, .layer = layer, .height = height});
            level.places.push_back({.kind = x == 31 ? "atm" : "shop",
                                    .at = {x, 0.2},
                                    .facing = 90,
                                    .layer = layer,
                                    .height = height});
        }
    }
    for (const double y : {4, 10}) level.places.push_back({.kind = "home", .at = {0.2, y}, .facing = 0});
    return level;
}

}  // namespace

int main() {
    const NavMesh navmesh =
        build_navmesh({floor_between(0, 0, 40, 20, 0, 0), floor_between(6, 8, 20, 12, 0, gallery),
                       floor_between(20, 0, 40, 20, gallery, gallery)});
    auto world = townsfolk::World::create(
        {.level = places(), .people = 40, .moved_by = townsfolk::MovedBy::host_navigation});
    if (!navmesh || !world) return 1;

    Agents agents(*navmesh);
    std::array<int, 2> sitting{};
    int climbs = 0;
    int through_the_floor = 0;
    int stuck = 0;
    std::map<townsfolk::EntityId, int> storeys;
    for (int frame = 0; frame < 15 * 60 * 30; ++frame) {
        world->advance(1.0 / 30);
        agents.keep_up_with(*world);
        for (const townsfolk::DestinationEvent& order : world->events().destinations) {
            if (!agents.send(order)) world->answer(order.ticket, Answer::failed);
        }
        for (const townsfolk::SpeechEvent& line : world->events().speech) {
            const auto [speaker, listener] = std::pair(world->body_of(line.who), world->body_of(line.to));
            through_the_floor +=
                speaker && listener && std::abs(speaker->height - listener->height) > 3 ? 1 : 0;
        }
        for (const townsfolk::WalkEvent& event : world->events().walks)
            stuck += event.kind == townsfolk::WalkEvent::Kind::stuck ? 1 : 0;
        for (const townsfolk::Body& body : world->bodies()) {
            sitting.at(body.height > 2 ? 1 : 0) += world->text_of(body.animation) == "sit" ? 1 : 0;
            int& storey = storeys.try_emplace(townsfolk::entity_of(body.id), body.layer).first->second;
            climbs += std::exchange(storey, body.layer) < body.layer ? 1 : 0;
        }
        agents.move(*world, 1.0F / 30);
    }
    std::cout << "In 15 minutes people sat for " << sitting[0] / 30 << " s below and " << sitting[1] / 30
              << " s above, went up " << climbs << " times and were stuck " << stuck << " times. "
              << through_the_floor << " lines were said through the floor.\n";
    return sitting[0] > 0 && sitting[1] > 0 && climbs > 0 && through_the_floor == 0 ? 0 : 1;
}
