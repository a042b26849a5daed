// The crowd, to and from its durable records.
#include "crowd.hpp"

namespace townsfolk {

void Crowd::save(SavedCrowd& saved) const {
    saved.size = {size_.people, size_.densest, size_.in_company, {},        size_.bodies_need_a_player,
                  cursor_,      launches_,     town_time_,       filled_at_};
    for (Index role = 0; role < count_of(size_.fixed_shares); ++role)
        saved.size.fixed_shares.push_back({role, size_.fixed_shares[role]});
    saved.residents.make_each(residents_.size(), [this](Index number, SavedResident& record) {
        const Resident& own = residents_[number];
        record = {own.home, own.work, own.came_in, own.is_at_work, own.is_gone, own.is_dog_gone};
    });
    saved.outings.make_each(outings_.size(), [this](Index number, SavedOuting& record) {
        const Outing& own = outings_[number];
        record = {own.resident,    own.role, own.place, own.door,    {},          {},      own.has_bodies,
                  own.is_going_in, own.from, own.to,    own.departs, own.arrives, own.ends};
        std::copy(own.members.begin(), own.members.end(), record.members.begin());
        std::copy(own.bodies.begin(), own.bodies.end(), record.bodies.begin());
    });
}

bool Crowd::load(const SavedCrowd& saved, Index bodies, Millis now) {
    size_ = {
        saved.size.people, saved.size.in_company, {}, saved.size.bodies_need_a_player, saved.size.densest};
    for (const auto& [role, weight] : saved.size.fixed_shares) {
        size_.fixed_shares.resize(std::max(count_of(size_.fixed_shares), role + 1));
        size_.fixed_shares[role] = weight;
    }
    cursor_ = saved.size.next_out;
    launches_ = saved.size.outings;
    town_time_ = saved.size.town_time;
    filled_at_ = saved.size.filled_at;
    slices_done_ = slices_due(now);
    residents_.reserve(saved.residents.size());
    for (const SavedResident& own : saved.residents.records)
        residents_.push_back(
            {own.home, own.work, no_index, own.came_in, own.is_at_work, own.is_gone, own.is_dog_gone});
    outing_of_body_.assign(bodies, no_index);
    outings_.resize(saved.outings.size());
    for (Index index = 0; index < count_of(outings_); ++index) {
        const SavedOuting& own = saved.outings.records[index];
        if (own.resident == no_index) {
            free_.push_back(index);
            continue;
        }
        if (own.resident >= resident_count()) return false;
        Outing& outing = outings_[index];
        outing = {own.resident,    own.role, own.place, own.door,    {},          {},      own.has_bodies,
                  own.is_going_in, own.from, own.to,    own.departs, own.arrives, own.ends};
        for (Index member = 0; member < Outing::most_members; ++member) {
            const Index resident = outing.members[member] = own.members[member];
            const Index body = outing.bodies[member] = own.bodies[member];
            if (member != Outing::dog && resident < resident_count()) residents_[resident].outing = index;
            if (body != no_index) outing_of_body_[body] = index;
        }
        counts_.resize(std::max(count_of(counts_), outing.role + 1));
        count(outing, 1);
    }
    // Nobody sets out until the next second says who is wanted.
    for (Count& role : counts_) role = {role.out, role.going_in, static_cast<double>(role.out), true};
    return true;
}

}  // namespace townsfolk
