#include "state.hpp"

namespace townsfolk {
namespace {

constexpr Index slices = 30;
/// In metres from a zone's edge: where it is seen from, and where it is worth a warning.
constexpr double sight = 20;
constexpr double worth_warning = 80;

double metres_outside(const Zone& zone, Site site) {
    return distance(zone.at, to_point(site.at)) - zone.radius;
}

}  // namespace

void Wariness::index_zones() {
    const std::span<const Zone> zones = world_.hazards.zones();
    const std::array now{count_of(zones), zones.empty() ? 0 : world_.hazards.serial_of(count_of(zones) - 1)};
    if (std::exchange(indexed_, now) == now) return;
    in_sight_.clear();
    for (Index zone = 0; zone < count_of(zones); ++zone) {
        if (zones[zone].damage_per_second > 0)
            in_sight_.add(zone, zones[zone].at, zones[zone].radius + sight);
    }
    in_sight_.finish();
}

void Wariness::make_room() {
    known_.resize(world_.standing.people().size());
    has_news_.resize(known_.size());
}

void Wariness::tick() {
    const std::int64_t due = slices_due(world_.clock.millis());
    if (world_.hazards.zones().empty() && known_.empty()) slices_done_ = due;
    for (; slices_done_ < due; ++slices_done_) {
        index_zones();
        make_room();
        if (std::exchange(zones_seen_, indexed_) != indexed_) zones_changed_ = slices_done_;
        for (auto who = static_cast<Index>(slices_done_ % slices); who < count_of(world_.characters);
             who += slices) {
            if (const Index later = who + 4 * slices; later < count_of(world_.characters)) {
                prefetch(&world_.characters[later].self);
                prefetch(&world_.movement.motions()[later]);
            }
            look_round(who);
        }
    }
}

void Wariness::look_round(Index who) {
    const Index self = world_.characters[who].self;
    if (self == no_index || world_.movement.motions()[who].moved == Moved::absent) return;
    const Site here = world_.where(who);
    const Point point = to_point(here.at);
    if (in_sight_.may_hold(point)) {
        in_sight_.for_each_at(point, [&](Index index) {
            const Zone& zone = world_.hazards.zones()[index];
            const double away = metres_outside(zone, here);
            if (zone.layer != here.layer || away > sight ||
                std::ranges::count(known_[self], world_.hazards.serial_of(index)) > 0)
                return;
            if (away <= 0 || world_.has_sight(here, {to_fixed(point + unit(zone.at - point) * away),
                                                     here.layer, here.height}))
                learn(self, index, here);
        });
    }
    // What is learnt, and a zone that goes, count at once. Nerve and resistance can wait a few seconds.
    constexpr std::int64_t seconds_between = 4;
    if (has_news_[self] != 0 || slices_done_ < zones_changed_ + slices ||
        (slices_done_ / slices + who / slices) % seconds_between == 0 ||
        !world_.movement.navigator().dangers().knows_any(who))
        refresh(who);
    has_news_[self] = 0;
}

bool Wariness::learn(Index self, Index zone, Site site) {
    make_room();
    const HazardSystem& hazards = world_.hazards;
    const auto away = [&](std::uint32_t serial) {
        const Index other = serial == 0 ? no_index : hazards.zone_of(serial);
        return other == no_index ? 1e30 : metres_outside(hazards.zones()[other], site);
    };
    Known& known = known_[self];
    if (std::ranges::count(known, hazards.serial_of(zone)) > 0) return false;
    // The margin keeps two zones from taking turns at the last place.
    std::uint32_t& farthest = *std::ranges::max_element(known, {}, away);
    if (away(farthest) < metres_outside(hazards.zones()[zone], site) + 3) return false;
    farthest = hazards.serial_of(zone);
    has_news_[self] = 1;
    return true;
}

bool Wariness::warn(Index teller, Index listener, Site site) {
    if (!knows_any(teller)) return false;
    // A copy, since learning can move the table.
    const Known known = known_[teller];
    return std::ranges::any_of(known, [&](std::uint32_t serial) {
        const Index zone = serial == 0 ? no_index : world_.hazards.zone_of(serial);
        return zone != no_index && metres_outside(world_.hazards.zones()[zone], site) < worth_warning &&
               learn(listener, zone, site);
    });
}

bool Wariness::is_bold(Index who) const {
    const Character& character = world_.characters[who];
    return character.dares ||
           (character.self != no_index &&
            world_.standing.people().confidence(character.self) >= world_.standing.rules().bold);
}

Wariness::Avoided Wariness::avoided_by(Index who) const {
    Avoided avoided;
    avoided.fill(no_index);
    const Index self = world_.characters[who].self;
    if (!knows_any(self) || is_bold(who) || world_.needs.reactions().is_reacting_to(who, Shock::hazard))
        return avoided;
    std::array<std::string_view, 2> tags;
    const HazardEntity entity = world_.hazard_entity(who, tags);
    for (Index count = 0; const std::uint32_t serial : known_[self]) {
        const Index index = serial == 0 ? no_index : world_.hazards.zone_of(serial);
        if (index != no_index && world_.hazards.exposure(index, entity) > 0) avoided[count++] = index;
    }
    return avoided;
}

void Wariness::refresh(Index who) {
    const Index self = world_.characters[who].self;
    if (!knows_any(self) || world_.needs.mind(who).is_passive) return;
    const auto is_gone = [&](std::uint32_t serial) {
        return serial == 0 || world_.hazards.zone_of(serial) == no_index;
    };
    std::ranges::fill(std::ranges::remove_if(known_[self], is_gone), 0);
    Dangers dangers;
    for (const Index index : avoided_by(who)) {
        if (index == no_index) break;
        const Zone& zone = world_.hazards.zones()[index];
        dangers.add(
            {to_fixed(zone.at), static_cast<float>(zone.radius), static_cast<std::int8_t>(zone.layer)});
    }
    world_.movement.navigator().orders().avoid(who, dangers);
}

void Wariness::forget_all(Index self) {
    if (self < known_.size()) known_[self] = {};
}

std::optional<Site> Wariness::way_out(Site from) const {
    const Zone* const zone = world_.hazards.zone_at(to_point(from.at), from.layer);
    if (zone == nullptr) return from;
    const Point here = to_point(from.at);
    std::optional<Site> best;
    double least = 1e30;
    // Wider rings are for zones that overlap.
    for (const double beyond : {2.0, 7.0, 20.0, 50.0}) {
        const double radius = zone->radius + beyond;
        const int count = static_cast<int>(std::clamp(2 * radius, 16.0, 128.0));
        const Point turn = direction_at(360.0 / count);
        Point way = unit(here - zone->at);
        for (int step = 0; step < count; ++step, way = rotated(way, turn)) {
            const Point point = zone->at + way * radius;
            if (distance(point, here) - 3 >= least || !is_in_range(point)) continue;
            const auto spot = world_.ground.surface.nearest_spot(point, from.layer, 3.2 * radius / count + 1);
            if (!spot || spot->layer != from.layer) continue;
            const Point there = to_point(spot->at);
            if (distance(there, zone->at) < zone->radius + 1.3 ||
                world_.hazards.zone_at(there, from.layer) != nullptr)
                continue;
            // What cannot be walked to in a straight line is likely a good deal farther.
            const bool is_direct = world_.has_sight(from, {spot->at, from.layer, from.height}) &&
                                   world_.ground.surface.contains((here + there) * 0.5, from.layer);
            const double cost = distance(there, here) * (is_direct ? 1 : 3);
            if (cost >= least) continue;
            least = cost;
            best = {spot->at, spot->layer, from.height};
        }
        if (best) break;
    }
    return best;
}

void Wariness::hurt(Index who) {
    const Mind& mind = world_.needs.mind(who);
    Actors& actors = world_.needs.actors();
    if (mind.is_passive || world_.characters[who].dares || actors[who].runs[0].tier > Tier::danger ||
        world_.needs.reactions().is_reacting_to(who, Shock::hazard))
        return;
    // The bold press on, but even they do not stand about in it.
    if (is_bold(who) && world_.movement.navigator().walkers().trip(who).order != Order::stand) return;
    const std::optional<Site> exit = way_out(world_.where(who));
    if (!exit || !world_.needs.reactions().shock(who, Shock::hazard, *exit)) return;
    if (world_.hazards.zone_at(to_point(actors[who].post.at), actors[who].post.layer) != nullptr)
        actors.set_post(who, *exit);
    refresh(who);
}

std::vector<SavedKnownZones> Wariness::save() const {
    std::vector<SavedKnownZones> saved;
    for (Index self = 0; self < count_of(known_); ++self) {
        if (knows_any(self))
            saved.push_back({self, {known_[self].begin(), std::ranges::find(known_[self], 0U)}});
    }
    return saved;
}

bool Wariness::load(std::span<const SavedKnownZones> saved) {
    if (std::ranges::any_of(saved, [](const auto& own) { return own.zones.size() > Dangers::capacity; }))
        return false;
    for (const auto& [self, zones] : saved) {
        make_room();
        std::ranges::copy(zones, known_[self].begin());
    }
    return true;
}

std::string Wariness::explain(Index who) const {
    const Index self = world_.characters[who].self;
    std::string text;
    for (const std::uint32_t serial : knows_any(self) ? known_[self] : Known{}) {
        const Index zone = serial == 0 ? no_index : world_.hazards.zone_of(serial);
        if (zone != no_index)
            text += (text.empty() ? "Knows of     " : ", ") + world_.hazards.zones()[zone].id;
    }
    return text.empty()
               ? text
               : text + (is_bold(who) ? "; but is bold enough to go in\n" : "; keeps out unless immune\n");
}

}  // namespace townsfolk
