#include "crowd_avoidance.hpp"

#include <array>

namespace townsfolk {
namespace {

/// Crowds are looked for this many metres ahead, and not at all within the second distance of the aim.
constexpr float farthest_look = 18;
constexpr float nearest_aim = 8;
/// People a square metre above which a crowd holds up someone who crosses it.
constexpr float loose = 0.9F;

/// The sines of the angles by which someone may veer.
constexpr std::array<float, 3> veer_sines{0.35F, 0.7F, 0.95F};

}  // namespace

void CrowdAvoidance::map_crowds(const Walkers& walkers, std::span<const Motion> motions) {
    if (!has_open_ground()) return;
    crowds_.clear();
    for (BodyIndex who{0}; who < count_of(motions); ++who) {
        if (walkers.coast(who).is_far) continue;
        const Motion& motion = motions[who];
        // Nobody who is absent is on a link.
        const bool counts =
            (walkers.walk(who).mode() != WalkMode::on_link) != (motion.moved == Moved::absent);
        crowds_.add(motion.position, storey_of(motion), static_cast<int>(counts));
    }
}

/// How many metres of free walking it is as slow as, to cross the crowd on a line.
float CrowdAvoidance::delay_on(const Motion& from, Vec2 line) const {
    constexpr std::array<float, 3> shares{0.25F, 0.6F, 1};
    float delay = 0;
    for (const float share : shares)
        delay += square(
            std::max(0.0F, crowds_.density_at(moved(from.position, line * share), storey_of(from)) - loose));
    return delay * length(line) * (2.0F / shares.size());
}

float CrowdAvoidance::choose_veer(BodyIndex who, const Motion& motion, const StraightWalk& walk,
                                  bool must_reach_aim) const {
    const Vec2 to_aim = offset(motion.position, walk.aim);
    const float to_go = length(to_aim);
    if (to_go < nearest_aim || !has_open_ground()) return 0;
    const Vec2 straight = to_aim * std::min(0.6F, farthest_look / to_go);
    float least = delay_on(motion, straight);
    if (least < 0.5F) return 0;
    if (must_reach_aim && crowds_.density_at(walk.aim, storey_of(motion)) > 2 * loose) return 0;

    float best = 0;
    const float first_side = walk.veer > 0 ? 1 : walk.veer < 0 ? -1 : sign_of(ground_.keep);
    for (const float side : {first_side, -first_side}) {
        for (const float sine : veer_sines) {
            const Vec2 line = veered(straight, side * sine);
            // Changing sides costs a little, so that nobody dithers.
            float cost = length(line) + length(to_aim - line) - to_go + (side == first_side ? 0.0F : 1.5F);
            if (cost >= least) break;
            cost += delay_on(motion, line);
            if (cost >= least) continue;
            const Segment start{to_point(motion.position), to_point(moved(motion.position, line * 0.4F))};
            if (!ground_.surface.is_clear(start, motion.floor()) ||
                walkable_.obstacles.first_in_way(start, motion.floor(), {who}, Walkable::clearance) !=
                    no_index)
                continue;
            least = cost;
            best = side * sine;
        }
    }
    return best;
}

}  // namespace townsfolk
