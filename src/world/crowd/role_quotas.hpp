#pragma once

#include "limits.hpp"
#include "outing.hpp"
#include "places/places.hpp"
#include "street_rules.hpp"

namespace townsfolk {

/// How many are out, against how many the hour asks for. What residents leave over is shared among the roles.
class RoleQuotas {
public:
    RoleQuotas(const Ground& ground, const Places& places, const StreetRules& street, const CrowdSize& size)
        : ground_(ground), places_(places), street_(street), size_(size) {}

    /// Finds again where each role can be played: after the content or the places have changed, or a load.
    void list_places();
    /// `share` is of the busiest hour's crowd. With `has_residents`, some roles are theirs alone.
    void set_wanted(double town_time, double share, bool has_residents);

    /// `sign` is 1 to count its people in, and -1 to count them out.
    void count(const Outing& outing, int sign);

    /// Calls `launch(role, room)` until enough are out, or it has been called so often. The role that is
    /// farthest behind its share goes next, so what one cannot fill the others make up.
    void top_up(int most_outings, const auto& launch) {
        for (; most_outings > 0 && !counts_.empty(); --most_outings) {
            const auto next = std::ranges::min_element(counts_, {}, [](const Count& count) {
                return count.is_blocked ? 1e30 : (count.out + 0.5) / count.share;
            });
            if (room() <= 0 || next->is_blocked) return;
            next->is_blocked = !launch(static_cast<Index>(next - counts_.begin()), room());
        }
    }

    [[nodiscard]] int outdoors() const { return outdoors_; }
    [[nodiscard]] int room() const { return wanted_ - outdoors_; }
    [[nodiscard]] int wanted() const { return wanted_; }
    [[nodiscard]] int out_in(Index role) const { return counts_[role].out; }
    [[nodiscard]] int most_out() const { return size_.most_out(ground_.patches.area()); }
    /// Whether fewer walk in company than the crowd is to have.
    [[nodiscard]] bool lacks_company() const { return in_company_ + 1 < size_.in_company * (outdoors_ + 2); }
    /// Whether those who stay in it are to leave.
    [[nodiscard]] bool has_surplus(Index role) const;
    [[nodiscard]] std::span<const PlaceIndex> places_of(Index role) const { return places_of_role_[role]; }
    [[nodiscard]] bool has_vacancy(PlaceIndex place, bool is_for_one) const;
    /// Those that are wanted, and have no place to be played at.
    [[nodiscard]] std::vector<Index> roles_left_out() const;

    [[nodiscard]] Index role_count() const { return count_of(counts_); }
    /// What is not counted afresh in a load. Without it, nobody sets out until the next second.
    template <class A>
    void archive(A& a) {
        a(wanted_);
        a.require(is_within(wanted_, 0, CrowdSize::most_people));
        Index roles = role_count();
        a(roles);
        a.require(roles <= 2 * most_roles);
        counts_.resize(std::max<std::size_t>(role_count(), std::min<std::size_t>(roles, 2 * most_roles)));
        for (Count& count : std::span(counts_).first(std::min(roles, role_count())))
            a(count.share, count.is_blocked);
    }

private:
    /// People who are no residents on their own days, for one role.
    struct Count {
        int out = 0;
        /// From 0 to 1.
        double share = 0;
        /// No outing could be started in this second.
        bool is_blocked = true;
    };

    [[nodiscard]] double weight_of(Index role, double town_time, bool has_residents) const;

    const Ground& ground_;
    const Places& places_;
    const StreetRules& street_;
    const CrowdSize& size_;
    std::vector<std::vector<PlaceIndex>> places_of_role_;
    std::vector<bool> lacks_place_;
    /// By place: how many outings stay there, or are on their way to.
    std::vector<int> stays_;
    std::vector<Count> counts_;
    int wanted_ = 0;
    int outdoors_ = 0, residents_ = 0, leaving_ = 0, in_company_ = 0;
};

}  // namespace townsfolk
