// The crowd, when its level has been edited or replaced.
#include "crowd.hpp"

namespace townsfolk {

std::vector<Crowd::Moves> Crowd::rehouse(std::span<const PlaceInfo> before) {
    std::vector<Moves> moves(before.size());
    for (Index number = 0; number < resident_count(); ++number) {
        Resident& resident = residents_[number];
        if (!doors_.is_home(resident.home)) {
            const bool had_one = resident.home < before.size() && !before[resident.home].slots.empty();
            if (had_one) ++moves[resident.home].lived;
            // Near where they were, they keep their neighbours.
            resident.home =
                had_one ? doors_.home_near(Site::of_slot(before[resident.home].slots.front())) : no_index;
            if (resident.home == no_index) resident.home = doors_.allot_home(number, resident_count());
        }
        if (!doors_.is_work(resident.work)) {
            if (resident.work < before.size()) ++moves[resident.work].worked;
            resident.work = doors_.allot_work(number, resident.home);
        }
    }
    for (Outing& outing : outings_) {
        if (outing.resident == no_index) continue;
        if (outing.door != no_index && !doors_.is_home(outing.door) && !doors_.is_work(outing.door))
            outing.door = residents_[outing.resident].home;
        if (outing.place != no_index &&
            (outing.place >= ground_.places.size() || ground_.places[outing.place].slots.empty())) {
            outing.place = no_index;
            if (!outing.is_going_in) outing.ends = town_time_;
        }
    }
    return moves;
}

void Crowd::fit_outings() {
    // Without bodies people go in straight lines, over whatever is there.
    constexpr double far_from_ground = 150;
    const auto is_engaged = [&](Index who) { return who != no_index && embodier_.is_engaged(who); };
    int surplus = outdoors() - most_out();
    for (Index index = count_of(outings_); index-- > 0;) {
        Outing& outing = outings_[index];
        if (outing.resident == no_index) continue;
        if (surplus > 0 && std::ranges::none_of(outing.bodies, is_engaged)) {
            surplus -= outing.people();
            finish(index);
            continue;
        }
        if (outing.has_bodies && outing.is_going_in) choose_door_within_reach(outing);
        if (outing.has_bodies) continue;
        const Index goal = outing.is_going_in ? outing.door : outing.place;
        const Site here = site_of(outing);
        Dice dice(seed_, Purpose::spawn, outing.resident, launches_);
        if (!ground_.surface.nearest_spot(here, far_from_ground)) {
            set_course(outing, ground_.patches.anywhere(ground_.surface, dice).site(), {});
        } else if (goal == no_index ? !ground_.surface.nearest_spot(outing.to, far_from_ground)
                                    : !are_within(outing.to, doors_.front_of(goal), 1)) {
            set_course(outing, here, {});
        }
    }
}

int Crowd::count_parted() const {
    return static_cast<int>(std::ranges::count_if(residents_, [&](const Resident& own) {
        return !own.is_gone && own.home != no_index && own.work != no_index &&
               doors_.island_of(own.home) != doors_.island_of(own.work);
    }));
}

std::optional<Site> Crowd::door_ahead_of(Index body) const {
    const Outing& outing = outings_[outing_of_body_[body]];
    return outing.is_going_in && outing.door != no_index ? std::optional(doors_.front_of(outing.door))
                                                         : std::nullopt;
}

}  // namespace townsfolk
