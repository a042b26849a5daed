#pragma once

#include "outing.hpp"
#include "places/places.hpp"
#include "street_rules.hpp"

namespace townsfolk {

/// How many are out in each role and at each place, against how many the hour asks for.
class RoleQuotas {
public:
    RoleQuotas(const Ground& ground, const Places& places, const StreetRules& street, const CrowdSize& size)
        : ground_(ground), places_(places), street_(street), size_(size) {}

    /// After the content has changed, or a load.
    void apply_content(std::span<const Outing> outings);
    /// Finds again where each role can be played.
    void list_places();
    void set_wanted(double town_time);

    /// `sign` is 1 to count its people in, and -1 to count them out.
    void count(const Outing& outing, int sign);
    void take_place(const Outing& outing);
    void leave_place(const Outing& outing);

    /// Calls `launch(role, room)` until enough are out, or it has been called so often. The role that is
    /// farthest behind its share goes next, so what one cannot fill the others make up.
    void top_up(int most_outings, const auto& launch) {
        double wanted = 0;
        for (const Count& count : counts_) wanted += count.wanted;
        for (; most_outings > 0; --most_outings) {
            const int room = static_cast<int>(std::floor(wanted + 0.5)) - outdoors();
            const auto next = std::ranges::min_element(counts_, {}, [](const Count& count) {
                return count.is_blocked ? 1e30 : (count.out + 0.5) / count.wanted;
            });
            if (room <= 0 || next->is_blocked) return;
            next->is_blocked = !launch(static_cast<Index>(next - counts_.begin()), room);
        }
    }

    [[nodiscard]] int outdoors() const;
    [[nodiscard]] int out_in(Index role) const { return counts_[role].out; }
    [[nodiscard]] int most_out() const { return size_.most_out(ground_.patches.area()); }
    [[nodiscard]] bool has_surplus(Index role) const;
    [[nodiscard]] std::span<const PlaceIndex> places_of(Index role) const { return places_of_role_[role]; }
    [[nodiscard]] bool has_vacancy(PlaceIndex place, Index role) const;
    /// Those that are wanted, and have no place to be played at.
    [[nodiscard]] std::vector<Index> roles_left_out() const;

    /// Once the outings of a load are counted: nobody sets out until the next second says who is wanted.
    void hold_until_next_second();
    [[nodiscard]] Index role_count() const { return count_of(counts_); }
    template <class A>
    void archive(A& a) {
        a(counts_, has_too_many_);
    }

private:
    /// People, for one role.
    struct Count {
        int out = 0;
        int going_in = 0;
        double wanted = 0;
        /// No outing could be started in this second.
        bool is_blocked = false;

        template <class A>
        void archive(A& a) {
            a(out, going_in, wanted, is_blocked);
            a.require(is_within(out, 0, 1e8) && is_within(going_in, 0, 1e8) &&
                      is_within(wanted, 0, 2 * CrowdSize::most_people));
        }
    };

    /// The outings that are played at a place.
    struct Visits {
        Index count = 0;
        bool is_staffed = false;
    };

    [[nodiscard]] double share_of(Index role, double town_time) const;

    const Ground& ground_;
    const Places& places_;
    const StreetRules& street_;
    const CrowdSize& size_;
    std::vector<std::vector<PlaceIndex>> places_of_role_;
    std::vector<bool> lacks_place_;
    std::vector<Visits> visits_;
    std::vector<Count> counts_;
    bool has_too_many_ = false;
};

}  // namespace townsfolk
