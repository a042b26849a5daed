#include "crowd.hpp"

#include <numeric>
#include <utility>

namespace townsfolk {
namespace {

constexpr Index slices = 30;
constexpr double hour = 3600;

}  // namespace

std::size_t Crowd::residents_for(const Size& size) {
    // A rush hour is many times as many people as are out at any moment of it.
    const std::size_t each = size.fixed_shares.empty() ? 8 : 2;
    return size.people == 0 ? 0 : static_cast<std::size_t>(size.people) * each + 8;
}

void Crowd::set_size(Size size) {
    size_ = std::move(size);
    // With room to spare, so that a patch which takes a few streets away sends nobody indoors.
    size_.densest = std::clamp(2 * size_.people / std::max(1e-9, ground_.patches.area()), 0.5, densest_crowd);
    residents_.resize(residents_for(size_));
    for (Index resident = 0; resident < resident_count(); ++resident) {
        residents_[resident].home = doors_.allot_home(resident, resident_count());
        residents_[resident].work = doors_.allot_work(resident, residents_[resident].home);
    }
    take_rules();
}

void Crowd::take_rules() {
    stride_ = static_cast<Index>(0.618 * resident_count()) + 1;
    while (!residents_.empty() && std::gcd(stride_, resident_count()) != 1) ++stride_;
    is_staffed_.assign(ground_.places.size(), 0);
    visitors_.assign(ground_.places.size(), 0);
    for (const Outing& outing : outings_) take_place(outing);
    counts_.resize(rules_.roles.size());
    places_of_role_.assign(rules_.roles.size(), {});
    lacks_place_.clear();
    for (Index role = 0; role < count_of(rules_.roles); ++role) {
        const std::vector<std::string>& kinds = rules_.roles[role].places;
        for (Index place = 0; !kinds.empty() && place < count_of(ground_.places); ++place) {
            if (doors_.can_reach(place) &&
                std::ranges::find(kinds, ground_.places[place].kind) != kinds.end())
                places_of_role_[role].push_back(place);
        }
        const std::string& wanted = rules_.roles[role].wants;
        lacks_place_.push_back(
            (!kinds.empty() && places_of_role_[role].empty()) ||
            (!wanted.empty() && std::ranges::none_of(ground_.places, [&](const PlaceInfo& place) {
                return place.kind == wanted && !is_gone(place);
            })));
    }
    const auto most = static_cast<std::size_t>(size_.people) + 16;
    outings_.reserve(most);
    free_.reserve(most);
    outing_of_body_.reserve(2 * most);
}

double Crowd::share_of(Index role) const {
    if (lacks_place(role) || rules_.roles[role].is_fixed) return 0;
    if (!is_fixed()) return rules_.roles[role].share.at(town_time_);
    return role < size_.fixed_shares.size() ? size_.fixed_shares[role] : 0;
}

std::vector<Index> Crowd::roles_left_out() const {
    std::vector<Index> roles;
    for (Index role = 0; size_.people > 0 && role < count_of(rules_.roles); ++role) {
        const bool is_wanted = is_fixed() ? role < size_.fixed_shares.size() && size_.fixed_shares[role] > 0
                                          : !rules_.roles[role].share.points.empty();
        if (is_wanted && lacks_place(role)) roles.push_back(role);
    }
    return roles;
}

int Crowd::outdoors() const {
    return std::accumulate(counts_.begin(), counts_.end(), 0,
                           [](int sum, const Count& count) { return sum + count.out; });
}

void Crowd::count(const Outing& outing, int sign) {
    counts_[outing.role].out += sign * outing.people();
    if (outing.is_going_in) counts_[outing.role].going_in += sign * outing.people();
}

void Crowd::take_place(const Outing& outing) {
    if (outing.place == no_index) return;
    if (rules_.roles[outing.role].is_one_per_place) is_staffed_[outing.place] = 1;
    ++visitors_[outing.place];
}

int Crowd::most_out() const {
    return static_cast<int>(std::min<double>(size_.people, size_.densest * ground_.patches.area()));
}

void Crowd::set_wanted() {
    double total = 0;
    for (Index role = 0; role < count_of(counts_); ++role) total += counts_[role].wanted = share_of(role);
    const double people = std::floor(most_out() * (is_fixed() ? 1 : rules_.out.at(town_time_)) + 0.5);
    int staying = 0;
    for (const Count& count : counts_) staying += count.out - count.going_in;
    has_too_many_ = staying > people;
    for (Count& count : counts_) {
        count.wanted *= total > 0 ? people / total : 0;
        count.is_blocked = count.wanted == 0;
    }
}

/// The role that is farthest behind its share goes next, so what one cannot fill the others make up.
void Crowd::top_up(int most_outings, Scatter* under_way) {
    double wanted = 0;
    for (const Count& count : counts_) wanted += count.wanted;
    for (; most_outings > 0; --most_outings) {
        const int room = static_cast<int>(std::floor(wanted + 0.5)) - outdoors();
        const auto next = std::ranges::min_element(counts_, {}, [](const Count& count) {
            return count.is_blocked ? 1e30 : (count.out + 0.5) / count.wanted;
        });
        if (room <= 0 || next->is_blocked) return;
        next->is_blocked = !launch(static_cast<Index>(next - counts_.begin()), room, under_way);
    }
}

bool Crowd::is_at_work(Index resident) const {
    const Resident& state = residents_[resident];
    if (state.came_in >= static_cast<float>(filled_at_))
        return state.is_at_work && town_time_ < state.came_in + 14 * hour;
    // It has not been out since the last skip, so it is where its usual day has it.
    Dice dice(seed_, Purpose::resident, resident, 2);
    const double starts = dice.between(7, 9.5) * hour;
    const double since = time_of_day(town_time_ - starts);
    return dice.chance(0.6) && since < 9 * hour && residents_[resident].work != no_index;
}

void Crowd::fill(double town_time, std::span<const Watcher> watchers) {
    watchers_ = watchers;
    town_time_ = town_time;
    for (Index index = 0; index < count_of(outings_); ++index) {
        const auto is_engaged = [&](Index who) { return who != no_index && embodier_.is_engaged(who); };
        if (outings_[index].resident != no_index && std::ranges::none_of(outings_[index].bodies, is_engaged))
            finish(index);
    }
    for (Resident& resident : residents_) resident.came_in = Resident{}.came_in;
    filled_at_ = town_time;
    set_wanted();
    Scatter scatter(ground_);
    top_up(std::numeric_limits<int>::max(), &scatter);
}

void Crowd::fill_round(std::span<const Watcher> watchers) {
    watchers_ = watchers;
    for (Index index = 0; index < count_of(outings_); ++index) {
        if (outings_[index].resident != no_index) consider_bodies(index, true);
    }
}

void Crowd::tick(Millis now, double town_time, double pace_of_clock, std::span<const Watcher> watchers) {
    watchers_ = watchers;
    town_time_ = town_time;
    if (residents_.empty()) return;
    const bool keeps_real_time = pace_of_clock <= 4;
    for (const std::int64_t due = slices_due(now); slices_done_ < due; ++slices_done_) {
        const auto slice = static_cast<Index>(slices_done_ % slices);
        if (slice == 0) set_wanted();
        // Enough to fill the town in three minutes of its clock.
        top_up(static_cast<int>(std::min(1e6, 1 + size_.people * std::max(1.0, pace_of_clock) / 5400)),
               nullptr);
        const Index each = (count_of(outings_) + slices - 1) / slices;
        for (Index index = slice * each; index < std::min((slice + 1) * each, count_of(outings_)); ++index) {
            if (outings_[index].resident != no_index && !(keeps_real_time && can_be_put_off(index)))
                visit(index);
        }
    }
}

void Crowd::forget_body(Index who, bool is_gone_for_good) {
    if (!has_body(who)) return;
    const Index index = std::exchange(outing_of_body_[who], no_index);
    Outing& outing = outings_[index];
    const auto member = static_cast<Index>(std::ranges::find(outing.bodies, who) - outing.bodies.begin());
    count(outing, -1);
    outing.bodies[member] = no_index;
    const Index resident = std::exchange(outing.members[member], no_index);
    count(outing, 1);
    (member == Outing::dog ? residents_[resident].is_dog_gone : residents_[resident].is_gone) =
        is_gone_for_good;
    if (member != Outing::dog) come_in(resident, outing.door);
    if (leader_of(outing) == no_index) finish(index);
}

void Crowd::come_in(Index resident, Index door) {
    Resident& state = residents_[resident];
    state.outing = no_index;
    state.came_in = static_cast<float>(town_time_);
    state.is_at_work = door != no_index && door == residents_[resident].work;
}

std::optional<Site> Crowd::rough_site_of(Index resident) const {
    if (const Index outing = residents_[resident].outing; outing != no_index)
        return site_of(outings_[outing]);
    const Index home = residents_[resident].home;
    return home == no_index ? std::nullopt : std::optional(doors_.front_of(home));
}

bool Crowd::can_call_out(Index resident, Site site, float metres, std::span<const Watcher> watchers) const {
    if (is_fixed() || residents_[resident].outing != no_index || home_of(resident) == no_index) return false;
    const Site door = doors_.front_of(home_of(resident));
    return are_within(door, site, metres) && is_near(door, -1, watchers) && !is_at_work(resident);
}

void Crowd::call_out(Index resident, Index role, std::span<const Watcher> watchers) {
    watchers_ = watchers;
    if (residents_[resident].outing == no_index) launch(role, 1, nullptr, resident);
}

std::optional<Whereabouts> Crowd::whereabouts(Index number) const {
    if (number == 0 || number > 2 * resident_count()) return std::nullopt;
    const Index resident = (number - 1) % resident_count();
    const bool is_dog = number > resident_count();
    if (is_dog ? residents_[resident].is_dog_gone : residents_[resident].is_gone) return std::nullopt;
    const auto handle = [&](Index place) {
        return usable(place) == no_index ? PlaceId{} : ground_.places[place].handle;
    };
    Whereabouts found{.home = handle(residents_[resident].home),
                      .work = handle(residents_[resident].work),
                      .person = {no_index, 0}};
    const Index index = residents_[resident].outing;
    const std::array<Index, Outing::most_members> members =
        index == no_index ? Outing{}.members : outings_[index].members;
    const auto member =
        is_dog ? Outing::dog : static_cast<Index>(std::ranges::find(members, resident) - members.begin());
    found.is_outdoors = index != no_index && members[member] == resident;
    if (found.is_outdoors) {
        found.person.index = outings_[index].bodies[member];
        found.location = (found.person.index == no_index ? site_of(outings_[index])
                                                         : embodier_.site_of(found.person.index))
                             .location();
    } else {
        found.inside = !is_dog && is_at_work(resident) ? found.work : found.home;
        if (found.inside != PlaceId{}) found.location = doors_.front_of(found.inside.index).location();
    }
    return found;
}

}  // namespace townsfolk
