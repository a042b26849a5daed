#include "day_watch.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace townsfolk {
namespace {

constexpr double hour = 3600;
constexpr double whole_day = 24 * hour;

constexpr std::array<std::array<double, 24>, 2> counted{
    {{.04, .02, .01, .01, .01, .03, .14, .42, .89, .49, .30, .33,
      .53, .55, .45, .48, .68, 1.0, .61, .37, .28, .24, .17, .11},
     {.16, .11, .07, .05, .03, .02, .03, .05, .09, .14, .21, .27,
      .35, .39, .41, .42, .40, .40, .38, .33, .29, .25, .23, .19}}};

Point spot_of(const World& world, PlaceId place) {
    return std::ranges::find(world.places(), place, &PlaceInfo::handle)->at;
}

}  // namespace

double DayFigures::correlation_on(int day) const {
    const std::array<double, 24>& theirs = counted[day % 7 < 5 ? 0 : 1];
    std::array<double, 24> ours{};
    for (int nth = 0; nth < 24; ++nth)
        ours[static_cast<std::size_t>(nth)] = hours.at(24 * day + nth).outdoors;
    const auto spread = [](const auto& one, const auto& other) {
        return std::inner_product(one.begin(), one.end(), other.begin(), 0.0) -
               std::accumulate(one.begin(), one.end(), 0.0) *
                   std::accumulate(other.begin(), other.end(), 0.0) / 24;
    };
    return spread(ours, theirs) / std::sqrt(spread(ours, ours) * spread(theirs, theirs));
}

DayWatch::DayWatch(const World& world) : next_sample_(world.town_time()), planned_until_(world.town_time()) {
    for (const std::string& id : world.lives().residents()) {
        residents_.insert(id);
        if (const PlaceId place = world.whereabouts(id)->inside; place != PlaceId{}) inside_[id] = place;
    }
}

void DayWatch::note_oddity(const World& world, const std::string& text) {
    if (figures_.oddities.size() < 12)
        figures_.oddities.push_back("at " + std::to_string(world.town_time() / hour) + " h, " + text);
}

void DayWatch::note(const World& world, const WalkEvent& event) {
    using Kind = WalkEvent::Kind;
    const std::string id = world.name_of(event.who);
    if (event.kind == Kind::vanished) ++figures_.vanishings;
    if (event.kind == Kind::boarded || event.kind == Kind::vanished || event.kind == Kind::appeared)
        inside_.erase(id);
    if (event.kind == Kind::went_inside) {
        ++figures_.entries;
        inside_[id] = event.place;
    }
    if (event.kind != Kind::came_out) return;
    ++figures_.exits;
    figures_.exits_of_residents += residents_.contains(id) ? 1 : 0;
    const auto before = inside_.extract(id);
    if (before.empty() || before.mapped() == event.place) return;
    ++figures_.wrong_doors;
    note_oddity(world, id + " went in at " + world.name_of(before.mapped()) + " and came out of " +
                           world.name_of(event.place));
}

void DayWatch::sample(const World& world) {
    DayFigures::Hour& now = figures_.hours[static_cast<int>(world.town_time() / hour)];
    ++now.samples;
    std::set<std::uint32_t> in_company;
    for (const Body& body : world.bodies()) {
        const std::string_view role = world.text_of(body.role);
        if (role == "dog") continue;
        const std::string id = world.name_of(body.id);
        ++now.outdoors;
        now.residents += residents_.contains(id) ? 1 : 0;
        if (const PersonId leader = world.leader_of(body.id); leader != PersonId{})
            in_company.insert({body.id.index, leader.index});
        if (role != "shopkeeper") continue;
        ++figures_.keepers;
        const PlaceId shop = world.whereabouts(id)->work;
        const Point way = shop == PlaceId{} ? Point{1e9, 0} : spot_of(world, shop) - body.position;
        // A door that is cut off is come at from some way away.
        if (std::hypot(way.x, way.y) <= 60) continue;
        ++figures_.stray_keepers;
        note_oddity(world, "a shopkeeper is astray:\n" + *world.explain(body.id));
    }
    now.in_company += static_cast<double>(in_company.size());
}

void DayWatch::check_appointments(const World& world) {
    constexpr double allowed = 600;
    const double now = world.town_time();
    if (now >= planned_until_) {
        planned_until_ = (std::floor((now - 4 * hour) / whole_day) + 1) * whole_day + 4 * hour;
        for (const std::string& id : residents_) {
            const Result<std::vector<StayInfo>> day = world.lives().day_of(id, now);
            for (const StayInfo& stay : day ? *day : std::vector<StayInfo>{}) {
                const bool is_due =
                    (stay.purpose == "work" || stay.purpose == "schedule") && stay.sets_out > now;
                if (is_due && stay.from - stay.sets_out > 1 && stay.until > stay.from + allowed + 60)
                    appointments_.emplace(stay.from + allowed, std::pair(id, stay.place));
            }
        }
    }
    for (; !appointments_.empty() && appointments_.begin()->first <= now;
         appointments_.erase(appointments_.begin())) {
        const auto& [id, place] = appointments_.begin()->second;
        const Result<Whereabouts> found = world.whereabouts(id);
        if (!found) continue;
        ++figures_.appointments;
        const bool is_there = found->is_outdoors ? std::ranges::count(*world.people_at(place), id) > 0
                                                 : world.name_of(found->inside) == place;
        is_there ? static_cast<void>(++figures_.on_time)
                 : note_oddity(world, "late for " + place + ":\n" + *world.explain_by_id(id));
    }
}

void DayWatch::watch(const World& world) {
    for (const WalkEvent& event : world.events().walks) note(world, event);
    check_appointments(world);
    if (world.town_time() < next_sample_) return;
    next_sample_ += 120;
    sample(world);
}

DayFigures DayWatch::figures() const {
    DayFigures figures = figures_;
    for (auto& [number, own] : figures.hours) {
        for (double* const sum : {&own.outdoors, &own.residents, &own.in_company}) *sum /= own.samples;
    }
    return figures;
}

std::array<double, 5> household_shares(const World& world) {
    std::map<int, std::size_t> sizes;
    for (const std::string& id : world.lives().residents()) ++sizes[world.lives().record_of(id)->household];
    std::array<double, 5> shares{};
    for (const auto& [household, size] : sizes)
        shares[std::min<std::size_t>(size, 5) - 1] += 1.0 / static_cast<double>(sizes.size());
    return shares;
}

double share_in_same_place(const World& one, const World& other) {
    const std::vector<std::string> ids = one.lives().residents();
    const auto same = std::ranges::count_if(ids, [&](const std::string& id) {
        const Whereabouts here = *one.whereabouts(id);
        const Whereabouts there = *other.whereabouts(id);
        const Point way = here.location.at - there.location.at;
        return here.is_outdoors && there.is_outdoors ? std::hypot(way.x, way.y) < 100
                                                     : here.inside == there.inside;
    });
    return static_cast<double>(same) / static_cast<double>(ids.size());
}

}  // namespace townsfolk
