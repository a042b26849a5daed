#include <array>
#include <utility>

#include "navigator.hpp"

namespace townsfolk {
namespace {

/// Crowds are looked for this many metres ahead, and not at all within the second distance of the aim.
constexpr float farthest_look = 18;
constexpr float nearest_aim = 8;
/// People a square metre above which a crowd holds up someone who crosses it.
constexpr float loose = 0.9F;

/// The sines of the angles by which someone may bear off.
constexpr std::array<float, 3> bearings{0.35F, 0.7F, 0.95F};

}  // namespace

void Navigator::map_crowds() {
    crowds_.clear();
    for (Index who = 0; who < count_of(walks_); ++who) {
        const Motion& motion = motions_[who];
        if (walks_[who].leg != Leg::on_link && motion.moved != Moved::no_body)
            crowds_.add(motion.position, motion.layer);
    }
}

/// How many metres of free walking it is as slow as, to cross the crowd on a line.
float Navigator::delay_on(const Motion& from, Vec2 line) const {
    constexpr std::array<float, 3> shares{0.25F, 0.6F, 1};
    float delay = 0;
    for (const float share : shares)
        delay += square(
            std::max(0.0F, crowds_.density_at(moved(from.position, line * share), from.layer) - loose));
    return delay * length(line) * (2.0F / shares.size());
}

/// On open ground people go round a thick crowd. If all went straight, every crossing of streams would grow
/// into a jam.
void Navigator::skirt_crowds(Index who) {
    Walk& walk = walks_[who];
    const Motion& motion = motions_[who];
    const float before = std::exchange(walk.lane, 0.0F);
    const Vec2 to_aim = offset(motion.position, walk.aim);
    const float to_go = length(to_aim);
    if (to_go < nearest_aim || ground_.surface.open().areas().count() == 0) return;
    const Vec2 straight = to_aim * std::min(0.6F, farthest_look / to_go);
    float least = delay_on(motion, straight);
    if (least < 0.5F) return;
    // A crowd at the goal, or at the mouth of a path, is a queue and has to be joined.
    const bool must_reach_aim = walk.leg == Leg::last || graph_.nodes[trips_[who].node].mouth > 0;
    if (must_reach_aim && crowds_.density_at(walk.aim, motion.layer) > 2 * loose) return;

    const float first_side = before > 0 ? 1 : before < 0 ? -1 : kept_side_;
    for (const float side : {first_side, -first_side}) {
        for (const float bearing : bearings) {
            const Vec2 line = borne_off(straight, side * bearing);
            // Changing sides costs a little, so that nobody dithers.
            float cost = length(line) + length(to_aim - line) - to_go + (side == first_side ? 0.0F : 1.5F);
            if (cost >= least) break;
            cost += delay_on(motion, line);
            if (cost >= least) continue;
            if (!ground_.surface.is_clear(
                    {to_point(motion.position), to_point(moved(motion.position, line * 0.4F))}, motion.layer))
                continue;
            least = cost;
            walk.lane = side * bearing;
        }
    }
}

}  // namespace townsfolk
