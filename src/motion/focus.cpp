#include "focus.hpp"

namespace townsfolk {
namespace {

/// People steer from this many metres beyond the range, which gives a heap the seconds that it takes to part.
constexpr float margin = 16;
/// A point may use up so much of that before people are sorted out again.
constexpr float drift_allowed = 4;
/// Round one that moves they start so many seconds sooner.
constexpr float warning = 3;
/// In metres a second. A point that seems to go faster has jumped.
constexpr float fastest_point = 100;
/// Walkers a square metre, off the paths. A throng is steered wherever it is, or it would pass a door all at
/// once, and stand at its goal in a heap that takes too long to part.
constexpr float throng_forms = 0.55F;
constexpr float throng_ends = 0.4F;
/// Those who stand are in nobody's way, and a small heap of them parts in time.
constexpr int standers_to_a_walker = 3;

}  // namespace

void Focus::set(std::span<const Fixed> cameras, float range) {
    cameras_.assign(cameras.begin(), cameras.end());
    range_ = range;
}

bool Focus::follow_points() {
    const std::size_t known = watched_.size();
    watched_.resize(cameras_.empty() ? 0 : cameras_.size() + players_.size());
    bool has_strayed = watched_.size() != known;
    for (std::size_t index = 0; index < watched_.size(); ++index) {
        Watched& point = watched_[index];
        const Fixed now = index < cameras_.size() ? cameras_[index] : players_[index - cameras_.size()];
        const float speed = length(offset(std::exchange(point.before, now), now)) / clock_.seconds;
        // It fades, since a host may move its camera less often than once a cycle.
        point.speed = std::max(point.speed * (1 - clock_.seconds / 2),
                               index < known && speed < fastest_point ? speed : 0);
        if (point.speed < 0.01F) point.speed = 0;
        has_strayed = has_strayed || length(offset(point.at, now)) + range_ + margin + warning * point.speed >
                                         point.reach + drift_allowed;
    }
    return has_strayed;
}

bool Focus::is_watched(Fixed at, float beyond) const {
    return watched_.empty() || std::ranges::any_of(watched_, [&](const Watched& point) {
               const Vec2 way = offset(point.at, at);
               return dot(way, way) <= square(point.reach + beyond);
           });
}

bool Focus::can_be_far(BodyIndex who) const {
    const Motion& motion = motions_[who];
    const Walk& walk = walkers_.walk(who);
    return motion.moved == Moved::by_mover && !walk.is_committed() && !walk.is_at_link() &&
           walk.speed <= fastest && !motion.is_in_flight;
}

void Focus::map_throngs() {
    throngs_.clear();
    for (BodyIndex who{0}; who < count_of(motions_); ++who) {
        const Motion& motion = motions_[who];
        const Intent& intent = walkers_.intent(who);
        const int weight = intent.speed > 0 ? standers_to_a_walker : 1;
        throngs_.add(motion.position, motion.layer,
                     motion.is_steered() && intent.link == no_index ? weight : 0);
    }
}

bool Focus::is_in_throng(BodyIndex who, float density) const {
    // Whoever is about to join one belongs to it too.
    constexpr std::array<Vec2, 5> round{{{0, 0}, {3, 3}, {3, -3}, {-3, 3}, {-3, -3}}};
    const Motion& motion = motions_[who];
    return walkers_.intents()[who].link == no_index && std::ranges::any_of(round, [&](Vec2 way) {
               return throngs_.density_at(moved(motion.position, way), motion.layer) >=
                      standers_to_a_walker * density;
           });
}

/// Only when they are about to be mapped can people become far.
void Focus::sort_out(BodyIndex who, bool is_mapped) {
    Coast& coast = walkers_.coast(who);
    Motion& motion = motions_[who];
    if (coast.is_far) {
        if (is_watched(motion.position, 0) || (is_mapped && is_in_throng(who, throng_forms))) coast = {};
    } else if (is_mapped && !is_watched(motion.position, drift_allowed) && !is_in_throng(who, throng_ends) &&
               can_be_far(who) && !walkers_.trip(who).is_making_way &&
               turns_.state_of(who) == TurnTaking::State::free) {
        coast.is_far = true;
        motion.meets_stander = false;
        walkers_.walk(who).sidestep_cycles = 0;
    }
}

void Focus::map_the_far() {
    far_.reserve(watched_.empty() ? 0 : static_cast<Index>(motions_.capacity()));
    for (BodyIndex who{0}; who < count_of(motions_); ++who) {
        if (walkers_.coast(who).is_far) far_.add(who, motions_[who].position, 0);
    }
    far_.finish();
}

void Focus::update(const ParallelFor& parallel_for) {
    if (cameras_.empty() && watched_.empty()) return;
    const bool is_new = watched_.empty() || cameras_.empty();
    const bool is_due = is_new || clock_.cycle % clock_.review_period() == 0;
    const bool sorts_all = follow_points() || is_due;
    if (sorts_all) {
        for (Watched& point : watched_) {
            point.at = point.before;
            point.reach = range_ + margin + warning * point.speed;
        }
    }
    if (is_due) map_throngs();
    for_each_chunk(parallel_for, count_of(motions_), [&](Index first, Index last) {
        for (BodyIndex who{first}; who < last; ++who) {
            // Only a new mode, which wakes it, can make someone unfit.
            if (Coast& coast = walkers_.coast(who); coast.is_far && coast.cycles == 0 && !can_be_far(who))
                coast = {};
            if (sorts_all) sort_out(who, is_due);
        }
    });
    if (is_due) map_the_far();
}

}  // namespace townsfolk
