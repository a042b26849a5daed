#include "homes.hpp"

#include <map>

namespace townsfolk::format1 {
namespace {

/// That release's dice for a resident: the first for its job, and the second for its hours.
class JobDice {
public:
    JobDice(std::uint64_t seed, Index resident, std::uint64_t nth = 1)
        : counter_(mix(mix(mix(seed + step * 10) + resident) + nth)) {}
    double fraction() { return static_cast<double>(mix(counter_ += step) >> 11U) * 0x1p-53; }
    Index below(Index count) { return static_cast<Index>(((mix(counter_ += step) >> 32U) * count) >> 32U); }

private:
    static constexpr std::uint64_t step = 0x9e3779b97f4a7c15ULL;
    static std::uint64_t mix(std::uint64_t value) {
        value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9ULL;
        value = (value ^ (value >> 27U)) * 0x94d049bb133111ebULL;
        return value ^ (value >> 31U);
    }

    std::uint64_t counter_;
};

std::uint64_t hilbert_order(Fixed at) {
    auto x = static_cast<std::uint32_t>((at.x >> 16) + 16'384);
    auto y = static_cast<std::uint32_t>((at.y >> 16) + 16'384);
    std::uint64_t order = 0;
    for (std::uint32_t half = 16'384; half > 0; half /= 2) {
        const bool is_east = (x & half) != 0;
        const bool is_north = (y & half) != 0;
        order = 4 * order + (is_east ? (is_north ? 2 : 3) : (is_north ? 1 : 0));
        if (is_north) continue;
        if (is_east) {
            x = ~x;
            y = ~y;
        }
        std::swap(x, y);
    }
    return order;
}

/// The homes or the workplaces, in the order in which they were dealt out.
class DoorList {
public:
    DoorList(const LevelPlaces& places, bool are_homes) : places_(places) {
        for (Index place = 0; place < count_of(places.all); ++place) {
            const PlaceInfo& info = places.all[place];
            fronts_.push_back(info.slots.empty() ? Fixed{} : to_fixed(info.slots.front().at));
            if (!info.slots.empty() &&
                (are_homes ? info.kind == "home" : info.kind == "work" || info.kind == "shop"))
                candidates_.push_back(place);
        }
        std::ranges::stable_sort(candidates_, {}, [&](Index door) {
            return are_homes ? static_cast<std::int64_t>(hilbert_order(fronts_[door])) : fronts_[door].x;
        });
        is_reached_.resize(places.all.size());
    }

    [[nodiscard]] std::span<const Index> candidates() const { return candidates_; }
    [[nodiscard]] Fixed front_of(Index door) const { return fronts_[door]; }
    [[nodiscard]] bool is_reached(Index door) const { return is_reached_[door]; }
    void toggle(std::span<const Index> doors) {
        for (const Index door : doors) is_reached_[door].flip();
    }

    /// A door that a patch took away gave its turns to the one before, and new ones had none while an old one
    /// was left.
    [[nodiscard]] std::vector<Index> dealt() const {
        const auto is_there = [&](Index door) { return !places_.all[door].id.empty(); };
        const auto is_old_and_there = [&](Index door) { return door < places_.founding && is_there(door); };
        std::vector<Index> doors = candidates_;
        std::erase_if(doors, [&](Index door) { return !is_reached_[door]; });
        const auto first = std::ranges::find_if(doors, is_old_and_there);
        Index last = first == doors.end() ? no_index : *first;
        std::erase_if(
            doors, [&](Index door) { return last != no_index ? door >= places_.founding : !is_there(door); });
        for (Index& door : doors) door = last = is_there(door) ? door : last;
        return doors;
    }

private:
    const LevelPlaces& places_;
    std::vector<Index> candidates_;
    std::vector<Fixed> fronts_;
    std::vector<bool> is_reached_;
};

Index home_among(std::span<const Index> homes, Index resident, std::size_t residents) {
    return homes.empty() ? no_index
                         : homes[static_cast<Index>(std::uint64_t{resident} * homes.size() / residents)];
}

Index work_among(std::span<const Index> works, const DoorList& doors, Index home, JobDice dice) {
    constexpr float usual_trip = 450;
    constexpr std::int32_t farthest = 900 * 8192;
    if (home == no_index || works.empty()) return no_index;
    const Fixed from = doors.front_of(home);
    const auto first_from = [&](std::int32_t x) {
        const auto x_of = [&](Index work) { return doors.front_of(work).x; };
        return static_cast<Index>(std::ranges::lower_bound(works, x, {}, x_of) - works.begin());
    };
    const Index first = std::min(first_from(from.x - farthest), count_of(works) - 1);
    const Index count = std::max(first + 1, first_from(from.x + farthest)) - first;
    const auto misfit = [&](Index work) {
        return std::abs(length(offset(from, doors.front_of(work))) - usual_trip);
    };
    Index best = works[first + dice.below(count)];
    for (int tries = 0; tries < 8 && misfit(best) > usual_trip * 0.8F; ++tries) {
        const Index other = works[first + dice.below(count)];
        if (misfit(other) < misfit(best)) best = other;
    }
    return best;
}

/// One who has not been out since the last skip is where its usual day has it.
bool is_at_work(const OldCrowd::Resident& resident, const OldCrowd& crowd, JobDice dice) {
    constexpr double hour = 3600;
    if (resident.came_in >= static_cast<float>(crowd.filled_at))
        return resident.is_at_work && crowd.town_time < resident.came_in + 14 * hour;
    const double since =
        std::fmod(crowd.town_time + 24 * hour - (7 + 2.5 * dice.fraction()) * hour, 24 * hour);
    return dice.fraction() < 0.6 && since < 9 * hour && resident.work != no_index;
}

/// A resident, and a door of its own.
using Sighting = std::pair<Index, Index>;

/// An outing with no place ends at a door of the resident's, and a commuter's began at the other.
std::vector<Sighting> sightings_at(const DoorList& doors, const OldCrowd& crowd) {
    constexpr std::size_t enough = 500;
    std::multimap<std::pair<int, int>, Index> by_front;
    for (const Index door : doors.candidates())
        by_front.emplace(std::pair(doors.front_of(door).x, doors.front_of(door).y), door);
    std::vector<Sighting> sightings;
    for (const OldCrowd::Outing& outing : crowd.outings) {
        if (outing.resident >= crowd.residents.size() || outing.place != no_index) continue;
        if (sightings.size() >= enough) break;
        const auto [first, last] = by_front.equal_range({outing.from.at.x, outing.from.at.y});
        if (std::ranges::count(doors.candidates(), outing.door) > 0) {
            sightings.emplace_back(outing.resident, outing.door);
        } else if (first != last && std::next(first) == last && outing.is_going_in) {
            sightings.emplace_back(outing.resident, first->second);
        }
    }
    return sightings;
}

/// Starts from what can be reached now. An edit cuts off or joins whole islands, so those are tried first.
/// False if the sightings leave it open.
bool find_reached(DoorList& doors, const LevelPlaces& places, const LevelClues& level,
                  std::span<const Sighting> sightings, const auto& door_of) {
    std::map<Index, std::vector<Index>> islands;
    for (const Index door : doors.candidates()) {
        const Index island = level.island_at(places.all[door].slots.front()).value_or(LevelClues::mainland);
        island == LevelClues::mainland ? doors.toggle({&door, 1}) : islands[island].push_back(door);
    }
    const auto count_misses = [&] {
        const std::vector<Index> dealt = doors.dealt();
        return std::ranges::count_if(
            sightings, [&](Sighting seen) { return door_of(dealt, seen.first) != seen.second; });
    };
    std::vector<std::vector<Index>> changes(1);
    for (const auto& [island, cut_off] : islands) {
        changes.front().insert(changes.front().end(), cut_off.begin(), cut_off.end());
        changes.push_back(cut_off);
    }
    for (const Index door : doors.candidates()) changes.push_back({door});
    // It is work on a file that may be forged, so it has an end.
    auto tries_left =
        static_cast<std::int64_t>(200'000'000 / (doors.candidates().size() + 20 * sightings.size() + 1));
    for (auto least = count_misses(); least > 0;) {
        const std::vector<Index>* best = nullptr;
        for (auto change = changes.begin(); change != changes.end() && least > 0 && --tries_left > 0;
             ++change) {
            doors.toggle(*change);
            if (const auto misses = count_misses(); misses < least) {
                least = misses;
                best = &*change;
            }
            doors.toggle(*change);
        }
        if (best == nullptr) break;
        doors.toggle(*best);
    }
    const auto is_ruled_out = [&](const auto& island) {
        doors.toggle(island.second);
        const bool misses = --tries_left > 0 && count_misses() > 0;
        doors.toggle(island.second);
        return misses;
    };
    return count_misses() == 0 && std::ranges::all_of(islands, is_ruled_out);
}

}  // namespace

void find_homes_and_jobs(const LevelPlaces& places, const LevelClues& level, bool is_same_ground,
                         std::uint64_t seed, OldCrowd& crowd, std::vector<Error>& losses) {
    std::vector<OldCrowd::Resident>& residents = crowd.residents;
    bool is_sure = true;
    const auto allot = [&](DoorList& doors, auto door, const auto& door_of) {
        const std::vector<Sighting> seen =
            is_same_ground ? std::vector<Sighting>{} : sightings_at(doors, crowd);
        is_sure = find_reached(doors, places, level, seen, door_of) && is_sure;
        const std::vector<Index> dealt = doors.dealt();
        for (Index resident = 0; resident < count_of(residents); ++resident)
            residents[resident].*door = door_of(dealt, resident);
    };
    DoorList homes(places, true);
    allot(homes, &OldCrowd::Resident::home, [&](std::span<const Index> dealt, Index resident) {
        return home_among(dealt, resident, residents.size());
    });
    DoorList works(places, false);
    allot(works, &OldCrowd::Resident::work, [&](std::span<const Index> dealt, Index resident) {
        return work_among(dealt, works, residents[resident].home, JobDice(seed, resident));
    });
    for (Index resident = 0; resident < count_of(residents); ++resident)
        residents[resident].is_at_work = is_at_work(residents[resident], crowd, JobDice(seed, resident, 2));
    if (is_same_ground || is_sure || residents.empty()) return;
    losses.push_back({.place = "residents",
                      .cause = "some may have other homes and jobs: a save of format 1 holds none, and too "
                               "few are outdoors to tell which doors could be reached in its own level"});
}

}  // namespace townsfolk::format1
