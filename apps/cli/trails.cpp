#include "picture.hpp"

namespace townsfolk {

void Trails::watch(const World& world) {
    constexpr std::size_t most_trails = 400;
    constexpr std::size_t most_samples = 2400;
    if (samples_ == 0) {
        const auto bodies = world.bodies();
        const std::size_t stride = 1 + bodies.size() / most_trails;
        for (std::size_t index = 0; index < bodies.size(); index += stride)
            trails_.push_back({bodies[index].id, bodies[index].role, {}});
    }
    if (world.time() < next_time_) return;
    next_time_ = world.time() + 0.25;
    // A long run is drawn from its last stretch: thinning would cut its corners.
    const bool is_full = ++samples_ % most_samples == 0;
    for (Trail& trail : trails_) {
        const Result<Body> body = world.body_of(trail.who);
        if (!body) continue;
        if (is_full && trail.points.size() > most_samples)
            trail.points.erase(trail.points.begin(), trail.points.end() - most_samples);
        trail.points.push_back(body->position);
    }
}

}  // namespace townsfolk
