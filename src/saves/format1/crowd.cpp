#include "crowd.hpp"

namespace townsfolk::format1 {
namespace {

OldCrowd::Outing read_outing(Input& in) {
    return {.resident = in.u32(),
            .role = in.u32(),
            .place = in.u32(),
            .door = in.u32(),
            .members = {in.u32(), in.u32(), in.u32(), in.u32()},
            .bodies = {in.u32(), in.u32(), in.u32(), in.u32()},
            .has_bodies = in.flag(),
            .is_going_in = in.flag(),
            .from = in.site(),
            .to = in.site(),
            .departs = in.f64(),
            .arrives = in.f64(),
            .ends = in.f64()};
}

SavedOuting converted(const OldCrowd::Outing& old, OutingOf kind, double now) {
    constexpr double longest_left = 600;
    constexpr double never_ends = 1e30;
    SavedOuting outing;
    for (std::size_t member = 0; member < 3; ++member) {
        if (old.members[member] != no_index)
            outing.members.push_back({old.members[member], old.bodies[member]});
    }
    outing.dog = old.bodies.back();
    if (!old.has_bodies || outing.dog != no_index) outing.dog_of = old.members.back();
    outing.kind = kind;
    outing.role = outing.goal.role = outing.visit.role = old.role;
    outing.has_bodies = old.has_bodies;
    outing.is_staying = true;
    outing.goal.place = old.place;
    outing.goal.site = outing.to = old.to;
    outing.goal.due = now;
    outing.goal.until = old.is_going_in               ? now
                        : kind == OutingOf::fixed_mix ? never_ends
                                                      : std::min(old.ends, now + longest_left);
    outing.from = old.from;
    outing.departs = old.departs;
    outing.arrives = std::min(old.arrives, now + 86'400);
    return outing;
}

}  // namespace

OldCrowd read_crowd(Input& in, SavedCrowd::Size& size) {
    OldCrowd crowd;
    size.people = in.i32();
    size.in_company = in.f64();
    Index role = 0;
    size.fixed_shares = in.list([&] { return SavedCrowd::Share{role++, in.f64()}; });
    size.bodies_need_a_player = in.flag();
    crowd.residents = in.list([&] {
        in.skip(4);  // its outing
        return OldCrowd::Resident{
            .came_in = in.f32(), .is_at_work = in.flag(), .is_gone = in.flag(), .is_dog_gone = in.flag()};
    });
    crowd.outings = in.list([&] { return read_outing(in); });
    // What follows from the outings.
    for (const int bytes_each : {4, 4, 1, 4, 17}) in.skip_list(bytes_each);
    in.skip(1);
    size.next_out = in.u32();
    in.skip(16);
    crowd.town_time = in.f64();
    crowd.filled_at = in.f64();
    return crowd;
}

void convert_crowd(const OldCrowd& old, SavedWorld& saved) {
    std::vector<SavedWhereabouts>& people = saved.crowd.people.records;
    for (const OldCrowd::Resident& resident : old.residents) {
        const Index who = count_of(people);
        people.push_back({.sort = PersonSort::resident,
                          .is_gone = resident.is_gone,
                          .is_dog_gone = resident.is_dog_gone,
                          .at = {},
                          .wakes = no_index});
        SavedRecord& record = saved.lives.records.records.emplace_back();
        record.sex = Sex::female;
        record.pace = 1;
        if (resident.is_gone) continue;
        record.work = resident.work;
        if (saved.crowd.size.fixed_shares.empty() || resident.is_at_work)
            people.back().at = resident.is_at_work ? resident.work : resident.home;
        saved.lives.households.records.push_back({resident.home, {}, {}, {who}});
    }
    people.resize(std::max(people.size(), saved.standing.people.size()), {.at = {}, .wakes = no_index});
    const bool has_homes = std::ranges::any_of(
        old.residents, [](const OldCrowd::Resident& one) { return one.home != no_index; });
    const OutingOf kind = !saved.crowd.size.fixed_shares.empty() ? OutingOf::fixed_mix
                          : has_homes                            ? OutingOf::residents
                                                                 : OutingOf::visitors;
    for (const OldCrowd::Outing& outing : old.outings) {
        if (outing.resident != no_index)
            saved.crowd.outings.records.push_back(converted(outing, kind, old.town_time));
    }
    for (const SavedOuting& outing : saved.crowd.outings.records) {
        for (const SavedOuting::Member& member : outing.members) {
            if (member.who < people.size()) people[member.who].at = no_index;
        }
    }
    saved.lives.settings.kept.fill(1);
}

}  // namespace townsfolk::format1
