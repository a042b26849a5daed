#include "state.hpp"

namespace townsfolk {
namespace {

constexpr double landmark_range = 45;

}  // namespace

Onlookers::Onlookers(WorldState& world) : world_(world) {
    for (Index place = 0; place < count_of(world.ground.places); ++place) {
        if (is_gone(world.ground.places[place])) continue;
        const Point at = world.ground.places[place].at;
        landmarks_.add(place, Box{at - Point{landmark_range, landmark_range},
                                  at + Point{landmark_range, landmark_range}});
    }
    landmarks_.finish();
    found_.reserve(512);
    pending_.reserve(256);
}

void Onlookers::take_rules() {
    triggers_.clear();
    for (const Deed& deed : world_.standing.rules().deeds) {
        for (const auto& [cause, name] :
             {std::pair(Cause::activity, &deed.activity), std::pair(Cause::event, &deed.event),
              std::pair(Cause::line, &deed.line)}) {
            if (!name->empty()) triggers_.push_back({cause, world_.needs.word(*name), deed.topic});
        }
    }
}

void Onlookers::distrust_grid() {
    grid_is_good_from_ =
        world_.clock.ticks + static_cast<std::uint64_t>(world_.clock.ticks_per_second) / 4 + 1;
}

std::span<const PersonIndex> Onlookers::of(Site site, float range, Index most) {
    found_.clear();
    const auto consider = [&](Index who, Site here) {
        if (found_.size() >= most || !are_within(here, site, range)) return;
        const Mind& mind = world_.needs.mind(who);
        if (mind.is_present && !mind.is_inside && !mind.is_dead && world_.street.roles[mind.role].speaks &&
            world_.characters[who].self != no_index && world_.has_sight(here, site))
            found_.push_back(world_.characters[who].self);
    };
    for (const Player& player : world_.players) consider(player.who, Site::of(player.reported));
    const auto consider_other = [&](Index who, bool /*stands*/) {
        if (found_.size() < most && world_.player_at(who) == nullptr) consider(who, world_.where(who));
    };
    if (world_.clock.ticks < grid_is_good_from_) {
        for (Index who = 0; who < count_of(world_.movement.motions()); ++who) consider_other(who, false);
    } else {
        // The grid is up to two cycles old.
        world_.movement.neighbours().for_each_near(site.at, layer_bit(site.layer), range + 1.5F,
                                                   consider_other);
    }
    return found_;
}

std::span<const PersonIndex> Onlookers::of_body(Index who, Index most) {
    if (world_.needs.mind(who).is_inside) return {};
    return of(world_.exact_site(who), world_.standing.rules().witness_range, most);
}

Index Onlookers::landmark_at(Site site) const {
    Index best = no_index;
    double least = 1e30;
    for (const Index place : landmarks_.at(to_point(site.at))) {
        const PlaceInfo& info = world_.ground.places[place];
        const double away = distance(info.at, to_point(site.at));
        // A name says more than a kind, and one house is much like another.
        const double cost = away + (!info.name.empty() ? 0 : info.kind == "home" ? 60 : 20);
        if (away > landmark_range || cost >= least) continue;
        least = cost;
        best = place;
    }
    return best;
}

void Onlookers::append_landmark(std::string& text, Index place) const {
    const PlaceInfo* const info = world_.place_at(place);
    const auto& words = world_.standing.rules().place_words;
    const auto own = words.find(info == nullptr ? std::string_view() : info->kind);
    if (info != nullptr && !info->name.empty()) {
        text += info->name;
    } else if (own != words.end()) {
        text += own->second;
    } else if (info != nullptr) {
        append_spaced(text += "the ", info->kind);
    }
}

void Onlookers::witness(StandingChange change, Index who, Index by, bool is_deed, Index most) {
    change.who = world_.characters[who].self;
    change.by = by == no_index ? no_index : world_.characters[by].self;
    if (change.who == no_index) return;
    change.where = landmark_at(world_.exact_site(who));
    const std::span<const PersonIndex> audience = of_body(who, most);
    is_deed ? world_.standing.reputation().apply_deed(change, audience)
            : world_.standing.reputation().apply(change, audience);
}

void Onlookers::set_off(Cause cause, Name name, Index who, Index by) {
    constexpr Millis same_occasion = 15'000;
    for (const Trigger& trigger : triggers_) {
        if (trigger.name != name || trigger.cause != cause) continue;
        Character& character = world_.characters[cause == Cause::event && by != no_index ? by : who];
        if (character.last_deed == trigger.topic &&
            world_.clock.millis() < character.last_deed_at + same_occasion)
            continue;
        character.last_deed = trigger.topic;
        character.last_deed_at = world_.clock.millis();
        pending_.push_back(
            {world_.people.id_of(who), by == no_index ? PersonId{} : world_.people.id_of(by), trigger.topic});
    }
}

/// What is done with another is done to that other.
void Onlookers::hear(const Signal& signal) {
    if (signal.kind != SignalKind::started && signal.kind != SignalKind::event) return;
    const bool has_other = signal.target.person != no_index;
    set_off(signal.kind == SignalKind::started ? Cause::activity : Cause::event,
            signal.kind == SignalKind::started ? signal.activity : signal.step->name,
            has_other ? signal.target.person : signal.who, has_other ? signal.who : no_body);
}

void Onlookers::hear(Name category, Index listener) {
    if (listener != no_index) set_off(Cause::line, category, listener, no_index);
}

std::vector<SavedStreet::Deed> Onlookers::save() const {
    std::vector<SavedStreet::Deed> saved;
    for (const Pending& deed : pending_) saved.push_back({deed.who, deed.by, deed.topic});
    return saved;
}

void Onlookers::load(std::span<const SavedStreet::Deed> saved) {
    for (const SavedStreet::Deed& deed : saved) pending_.push_back({deed.who, deed.by, deed.what});
}

void Onlookers::tick() {
    // In a stampede each is noticed by only a few, and the work is spread over seconds.
    constexpr Index stampede = 24;
    const Index most = pending_.size() > stampede ? 12 : no_index;
    const std::size_t most_deeds = std::min<std::size_t>(pending_.size(), 3 + world_.people.count() / 600);
    std::size_t due = 0;
    for (std::size_t witnesses = 0; due < most_deeds && witnesses < 100 + 12 * most_deeds;) {
        const Pending& deed = pending_[due++];
        const std::vector<Deed>& deeds = world_.standing.rules().deeds;
        const auto rule = std::ranges::find(deeds, deed.topic, &Deed::topic);
        if (rule == deeds.end() || !world_.people.holds(deed.who)) continue;
        witness({.gain = rule->gain, .face = rule->face, .topic = deed.topic}, deed.who.index,
                world_.people.holds(deed.by) ? deed.by.index : no_index, true, most);
        witnesses += found_.size();
    }
    pending_.erase(pending_.begin(), pending_.begin() + static_cast<std::ptrdiff_t>(due));
}

}  // namespace townsfolk
