#include "quality.hpp"

#include "floors.hpp"
#include "maths.hpp"

namespace townsfolk {

void QualityMeter::watch(const World& world) {
    for (const LinkEvent& event : world.events().links) {
        event.has_entered ? static_cast<void>(on_links_.insert(entity_of(event.who)))
                          : static_cast<void>(on_links_.erase(entity_of(event.who)));
    }
    if (world.ticks() < next_tick_) return;
    // Neither period is a multiple of the steering cycle, so every part of that is seen.
    next_tick_ = world.ticks() + (world.bodies().size() <= 500 ? 2 : 29);
    samples_.clear();
    for (const Body& body : world.bodies()) {
        // A player or a dummy is where the host puts it, and has no route.
        const bool is_off = !body.is_in_flight && !on_links_.contains(entity_of(body.id)) &&
                            !world.is_on_ground({body.position, body.layer, body.height}) &&
                            world.text_of(body.role) != "player" && world.text_of(body.role) != "dummy";
        samples_.push_back({body.id, body.position, body.layer, body.velocity,
                            world.intent_of(body.id).route_direction, is_off,
                            world.text_of(body.animation) == "sit" || world.text_of(body.role) == "dog",
                            body.height});
    }
    add(world.time(), samples_);
}

void QualityMeter::add(double time, const std::vector<Sample>& samples) {
    count_overlaps(samples);
    stuck_.start_sample(time);
    for (const Sample& sample : samples) {
        ++count_;
        sums_.off_ground += sample.is_off_ground ? 1 : 0;
        const bool wants_to_move = sample.route_direction != Vec2{};
        stuck_.add(sample.id, sample.position, wants_to_move);
        if (!wants_to_move) continue;
        ++wanting_;
        sums_.stuck += is_stuck(sample.id) ? 1 : 0;
        sums_.progress += dot(sample.velocity, sample.route_direction);
    }
}

void QualityMeter::count_overlaps(const std::vector<Sample>& samples) {
    constexpr double too_near = 0.45;
    // Rows a metre high, and eighths of a metre along each.
    constexpr std::uint64_t row = std::uint64_t{1} << 32U;
    constexpr std::uint64_t reach = 4;
    by_cell_.clear();
    for (Index index = 0; index < count_of(samples); ++index) {
        if (samples[index].may_overlap) continue;
        const Point at = samples[index].position + Point{2 * max_coordinate, 2 * max_coordinate};
        by_cell_.emplace_back(static_cast<std::uint64_t>(at.y) * row + static_cast<std::uint64_t>(at.x * 8),
                              index);
    }
    std::ranges::sort(by_cell_);
    std::vector<bool> overlaps(samples.size());
    auto above = by_cell_.begin();
    for (auto own = by_cell_.begin(); own != by_cell_.end(); ++own) {
        const auto test_up_to = [&](auto other, std::uint64_t last) {
            for (; other != by_cell_.end() && other->first <= last; ++other) {
                const Sample& a = samples[own->second];
                const Sample& b = samples[other->second];
                if (a.layer == b.layer && std::abs(a.height - b.height) < body_height &&
                    distance(a.position, b.position) < too_near)
                    overlaps[own->second] = overlaps[other->second] = true;
            }
        };
        test_up_to(own + 1, own->first + reach);
        while (above != by_cell_.end() && above->first < own->first + row - reach) ++above;
        test_up_to(above, own->first + row + reach);
    }
    sums_.overlap += static_cast<double>(std::count(overlaps.begin(), overlaps.end(), true));
}

Quality QualityMeter::quality() const {
    const double count = std::max(1.0, count_);
    return {sums_.overlap / count, sums_.off_ground / count, sums_.stuck / count,
            sums_.progress / std::max(1.0, wanting_)};
}

}  // namespace townsfolk
