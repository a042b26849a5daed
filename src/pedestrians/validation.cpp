// Whether a loaded crowd is safe to run.
#include "validation.hpp"

#include "crowd.hpp"

namespace townsfolk {

bool Crowd::is_outing_valid(Index index) const {
    const Outing& outing = outings_[index];
    if (outing.resident == no_index) return !outing.has_bodies;
    const auto is_member_valid = [&](Index member) {
        const Index resident = outing.members[member];
        const Index body = outing.bodies[member];
        if (resident == no_index) return body == no_index;
        if (resident >= resident_count() || (body != no_index) != outing.has_bodies) return false;
        if (outing.has_bodies && (!has_body(body) || outing_of_body_[body] != index ||
                                  std::ranges::count(outing.bodies, body) > 1))
            return false;
        return member == Outing::dog ||
               (residents_[resident].outing == index &&
                std::ranges::count(std::span(outing.members).first(Outing::dog), resident) == 1);
    };
    return outing.resident < resident_count() && outing.role < counts_.size() &&
           outing.departs <= town_time_ && is_none_or_below(outing.place, ground_.places.size()) &&
           is_none_or_below(outing.door, ground_.places.size()) && outing.members != Outing{}.members &&
           for_all_below(Outing::most_members, is_member_valid);
}

bool Crowd::is_valid(Index people, Index roles, Millis now) const {
    if (residents_.size() != residents_for(size_) || counts_.size() > roles ||
        outing_of_body_.size() > people ||
        (!residents_.empty() && (cursor_ >= resident_count() || !has_kept_up(slices_done_, now))) ||
        !for_all_below(outings_.size(), [&](Index index) { return is_outing_valid(index); }))
        return false;
    const auto is_in = [&](Index outing, Index number, auto list) {
        return outing == no_index || (outing < outings_.size() && outings_[outing].resident != no_index &&
                                      std::ranges::count(outings_[outing].*list, number) > 0);
    };
    return for_all_below(residents_.size(),
                         [&](Index who) { return is_in(residents_[who].outing, who, &Outing::members); }) &&
           for_all_below(outing_of_body_.size(),
                         [&](Index who) { return is_in(outing_of_body_[who], who, &Outing::bodies); }) &&
           are_distinct(free_, outings_.size(),
                        [&](Index index) { return outings_[index].resident == no_index; });
}

Index Crowd::resident_in(Index body) const {
    if (!has_body(body)) return no_index;
    const Outing& outing = outings_[outing_of_body_[body]];
    const auto member = static_cast<Index>(std::ranges::find(outing.bodies, body) - outing.bodies.begin());
    return member == Outing::dog ? no_index : outing.members[member];
}

}  // namespace townsfolk
