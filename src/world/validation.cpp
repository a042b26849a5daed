// Whether a loaded world is safe to run: each part by itself, and then what the parts say of each other.
#include "validation.hpp"

#include "state.hpp"

namespace townsfolk {
namespace {

bool is_person_valid(const WorldState& world, Index who) {
    const Mind& mind = world.needs.mind(who);
    const Moved moved = world.movement.motions()[who].moved;
    const Index self = world.characters[who].self;
    if (mind.is_present != world.people.holds(world.people.id_of(who))) return false;
    if (!mind.is_present) {
        return moved == Moved::absent && self == no_index && !world.crowd.has_body(who) &&
               !world.legs.has_company(who);
    }
    if (mind.is_passive != (moved == Moved::placed) || (mind.is_passive && world.crowd.has_body(who)))
        return false;
    const Index resident = self < world.standing.people().resident_count() ? self : no_index;
    return resident == world.crowd.resident_in(who) &&
           (self == no_index || (self < world.body_of_self.size() && world.body_of_self[self] == who));
}

}  // namespace

bool Register::is_valid() const {
    std::vector<Index> unused = free_;
    unused.insert(unused.end(), removed_.begin(), removed_.end());
    return names_.size() == generations_.size() && told_ <= removed_.size() &&
           are_distinct(unused, generations_.size(), [&](Index who) { return !holds(id_of(who)); });
}

bool Staging::is_valid() const {
    const StandingSystem& standing = world_.standing;
    const auto has_act = [&](const ActivePlan& plan) {
        return std::ranges::count(acts_, plan.id, &Act::id) == 1;
    };
    return std::ranges::all_of(standing.plans().all(), has_act);
}

bool Mingling::is_valid() const {
    const auto is_anyone = [&](const Passer& passer) {
        return is_none_or_below(passer.self, world_.standing.people().size());
    };
    return has_kept_up(slices_done_, world_.clock.millis()) && std::ranges::all_of(passers_, is_anyone);
}

bool Wariness::is_valid() const {
    return known_.size() == has_news_.size() && has_kept_up(slices_done_, world_.clock.millis());
}

bool WorldState::is_valid() const {
    const Index count = count_of(movement.motions());
    const bool are_parts_valid = people.is_valid() && people.size() == count && movement.is_valid() &&
                                 legs.is_valid() && needs.is_valid(count) && standing.is_valid() &&
                                 staging.is_valid() && mingling.is_valid() && wariness.is_valid() &&
                                 crowd.is_valid(count, needs.vocabulary().roles.size(), clock.millis());
    if (!are_parts_valid || characters.size() != count || body_of_self.size() != standing.people().size() ||
        standing.people().resident_count() != crowd.resident_count() ||
        std::abs(standing.now() - clock.town_time()) > 2)
        return false;
    const PlaceLayouts& layouts = needs.actors().layouts();
    const auto is_object = [&](const PlaceInfo& place) {
        const Index object = place.handle.index;
        return layouts.is_present(object) && layouts.handle_of(object) == place.handle &&
               needs.place_offers()[object].kind != no_index && places.find(place.handle) == &place;
    };
    const auto has_its_body = [&](Index self) {
        const Index who = body_of_self[self];
        return who == no_index || (who < count && characters[who].self == self);
    };
    const auto is_placed = [&](const Player& player) {
        return player.who < count && needs.mind(player.who).is_passive && needs.mind(player.who).is_present;
    };
    return for_all_below(count, [&](Index who) { return is_person_valid(*this, who); }) &&
           for_all_below(body_of_self.size(), has_its_body) && std::ranges::all_of(players, is_placed) &&
           std::ranges::all_of(places.all(), is_object);
}

}  // namespace townsfolk
