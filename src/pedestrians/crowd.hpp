#pragma once

#include <span>

#include "doors.hpp"
#include "scatter.hpp"
#include "street_rules.hpp"
#include "townsfolk/street.hpp"

namespace townsfolk {

/// Some of a household, out together in one role. Times are seconds of the town clock.
struct Outing {
    /// Three people and a dog.
    static constexpr Index most_members = 4;
    static constexpr Index dog = 3;

    Index household = no_index;
    Index role = 0;
    /// Where the role is played, and the door that the outing ends at.
    Index place = no_index;
    Index door = no_index;
    std::array<bool, most_members> is_member{};
    std::array<Index, most_members> bodies{no_index, no_index, no_index, no_index};
    bool has_bodies = false;
    bool is_going_in = false;
    /// Without bodies, it is somewhere on the straight line between these.
    Site from, to;
    double departs = 0;
    double arrives = 0;
    /// When it turns for its door; once going in, when it is overdue.
    double ends = 0;

    [[nodiscard]] int people() const {
        return static_cast<int>(std::count(is_member.begin(), is_member.begin() + dog, true));
    }

    template <class A>
    void archive(A& a) {
        a(household, role, place, door, is_member, bodies, has_bodies, is_going_in, from, to, departs,
          arrives, ends);
    }
};

/// A player, as the crowd needs to know it.
struct Watcher {
    Site site;
    Vec2 facing;
    View view;
};

/// What the crowd asks of the world.
class Embodier {
public:
    /// Gives the members bodies, and fills in `bodies`. `door` is the place that they come out of, if any.
    virtual void embody(Outing& outing, const Spot& spot, Index door) = 0;
    /// Takes a body from the street, unseen.
    virtual void disembody(Index who) = 0;
    virtual void send_in(Index who, Site door) = 0;
    [[nodiscard]] virtual bool is_going_in(Index who) const = 0;
    /// The host, or a duty, has it.
    [[nodiscard]] virtual bool is_engaged(Index who) const = 0;
    [[nodiscard]] virtual Site site_of(Index who) const = 0;
    [[nodiscard]] virtual Vec2 facing_of(Index who) const = 0;
    /// False for one that has been removed.
    [[nodiscard]] virtual bool has_place(Index place) const = 0;
    [[nodiscard]] virtual bool is_place_open(Index place) const = 0;

protected:
    ~Embodier() = default;
};

/// The town's residents. It keeps as many out as the hour asks for, and gives bodies to those near a player.
class Crowd {
public:
    struct Size {
        /// Out at the busiest hour.
        int people = 0;
        double in_company = 0;
        /// By role. If there are any, they hold at all hours, and nobody goes home.
        std::vector<double> fixed_shares;

        template <class A>
        void archive(A& a) {
            a(people, in_company, fixed_shares);
        }
    };

    /// The first three must outlive it.
    Crowd(const Ground& ground, const StreetRules& rules, Embodier& embodier, std::uint64_t seed)
        : ground_(ground),
          rules_(rules),
          embodier_(embodier),
          seed_(seed),
          doors_(ground, seed),
          is_staffed_(ground.places.size()) {}

    void set_size(Size size);
    /// After the rules have changed, or a load.
    void take_rules();

    /// Puts everybody where the hour would have them, as at the start and after a skip.
    void fill(double town_time, std::span<const Watcher> watchers);
    /// Gives bodies to all who are near a player at once, in view or not.
    void fill_round(std::span<const Watcher> watchers);
    /// `pace_of_clock` is the town clock's seconds in one that elapses.
    void tick(Millis now, double town_time, double pace_of_clock, std::span<const Watcher> watchers);

    /// A body has been removed. Someone who is `gone_for_good` never comes out again.
    void forget_body(Index who, bool is_gone_for_good);
    [[nodiscard]] bool has_body(Index who) const {
        return who < outing_of_body_.size() && outing_of_body_[who] != no_index;
    }

    /// Residents are numbered from 1.
    [[nodiscard]] Index resident_count() const { return count_of(households_) * Outing::most_members; }
    [[nodiscard]] Index resident_number(Index household, Index member) const {
        return member * count_of(households_) + household + 1;
    }
    /// Without its handles: places are by index, and `person.index` is the body or `no_index`.
    [[nodiscard]] std::optional<Whereabouts> whereabouts(Index resident) const;
    [[nodiscard]] int outdoors() const;
    [[nodiscard]] std::vector<Index> roles_left_out() const;

    template <class A>
    void archive(A& a) {
        a(size_, households_, outings_, free_, outing_of_body_, is_staffed_, counts_, has_too_many_, cursor_,
          launches_, slices_done_, town_time_, filled_at_);
    }

private:
    struct Household {
        Index outing = no_index;
        /// When it last came in, and whether at work.
        float came_in = -1e30F;
        bool is_at_work = false;
        std::array<bool, Outing::most_members> is_gone{};

        template <class A>
        void archive(A& a) {
            a(outing, came_in, is_at_work, is_gone);
        }
    };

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
        }
    };

    // crowd.cpp
    [[nodiscard]] bool is_fixed() const { return !size_.fixed_shares.empty(); }
    [[nodiscard]] double share_of(Index role) const;
    [[nodiscard]] bool lacks_place(Index role) const { return lacks_place_[role]; }
    void set_wanted();
    void top_up(int most_outings, Scatter* under_way);
    void count(const Outing& outing, int sign);
    [[nodiscard]] bool is_at_work(Index household) const;

    // launching.cpp
    bool launch(Index role, int room, Scatter* under_way);
    bool choose_place(Outing& outing, Dice& dice);
    bool choose_household(Outing& outing, Dice& dice);
    void choose_members(Outing& outing, int room, Dice& dice) const;
    [[nodiscard]] bool suits_district(Site site, Index role, Dice& dice) const;
    [[nodiscard]] std::optional<Spot> start_under_way(const Outing& outing, Index door, Scatter& scatter,
                                                      Dice& dice) const;
    [[nodiscard]] Index usable(Index place) const {
        return place != no_index && embodier_.has_place(place) ? place : no_index;
    }

    // outings.cpp
    void visit(Index index);
    [[nodiscard]] double time_due_in(const Outing& outing) const;
    void turn_for_door(Outing& outing);
    void set_course(Outing& outing, Site from, Vec2 heading);
    void give_bodies(Index index, const Spot& spot, Index door);
    void take_bodies(Outing& outing);
    void finish(Index index);
    void consider_bodies(Index index, bool is_in_plain_view_allowed);
    [[nodiscard]] Site site_of(const Outing& outing) const;
    [[nodiscard]] static Index leader_of(const Outing& outing);
    [[nodiscard]] bool is_near(Site site, float margin) const;
    [[nodiscard]] bool is_seen(Site site) const;
    [[nodiscard]] bool can_vanish(const Outing& outing) const;

    const Ground& ground_;
    const StreetRules& rules_;
    Embodier& embodier_;
    std::uint64_t seed_;
    Doors doors_;
    std::vector<std::vector<Index>> places_of_role_;
    std::vector<bool> lacks_place_;
    /// Only during a call.
    std::span<const Watcher> watchers_;

    Size size_;
    std::vector<Household> households_;
    std::vector<Outing> outings_;
    std::vector<Index> free_;
    std::vector<Index> outing_of_body_;
    std::vector<std::uint8_t> is_staffed_;
    std::vector<Count> counts_;
    bool has_too_many_ = false;
    /// Households take turns to go out.
    Index cursor_ = 0;
    std::uint64_t launches_ = 0;
    std::int64_t slices_done_ = 0;
    double town_time_ = 0;
    double filled_at_ = 0;
};

}  // namespace townsfolk
