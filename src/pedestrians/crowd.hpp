#pragma once

#include <span>

#include "doors.hpp"
#include "saved_crowd.hpp"
#include "scatter.hpp"
#include "street_rules.hpp"
#include "townsfolk/street.hpp"
#include "validation.hpp"

namespace townsfolk {

/// A resident and its companions, out together in one role. Times are seconds of the town clock.
struct Outing {
    /// Three people and a dog.
    static constexpr Index most_members = 4;
    static constexpr Index dog = 3;

    /// Whose door it is from.
    Index resident = no_index;
    Index role = 0;
    /// Where the role is played, and the door that the outing ends at.
    Index place = no_index;
    Index door = no_index;
    /// Residents; for the dog, its owner.
    std::array<Index, most_members> members{no_index, no_index, no_index, no_index};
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
        return static_cast<int>(dog - std::count(members.begin(), members.begin() + dog, no_index));
    }

    template <class A>
    void archive(A& a) {
        a(resident, role, place, door, members, bodies, has_bodies, is_going_in, from, to, departs, arrives,
          ends);
        a.require(is_within(departs, 0, 1e16) && is_within(arrives, 0, 1e17));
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
    /// Whether its day, or a plan, would keep a resident indoors now.
    [[nodiscard]] virtual bool would_stay_in(Index resident) const = 0;
    /// Someone that it would like to go out with, or `no_index`. Friends come in the first tries.
    [[nodiscard]] virtual Index companion_for(Index resident, int tries, Dice& dice) const = 0;

protected:
    ~Embodier() = default;
};

/// The town's residents. It keeps as many out as the hour asks for, and gives bodies to those near a player.
class Crowd {
public:
    static constexpr int most_people = 4'000'000;

    struct Size {
        /// Out at the busiest hour.
        int people = 0;
        double in_company = 0;
        /// By role. If there are any, they hold at all hours, and nobody goes home.
        std::vector<double> fixed_shares;
        bool bodies_need_a_player = false;
        /// The most to the square metre, for when the level is replaced by a smaller one.
        double densest = 0;

        template <class A>
        void archive(A& a) {
            a(people, in_company, fixed_shares, bodies_need_a_player, densest);
            a.require(is_within(people, 0, most_people) && is_within(densest, 0, densest_crowd) &&
                      is_within(in_company, 0, 1) && std::ranges::all_of(fixed_shares, [](double share) {
                          return is_within(share, 0, 1e18);
                      }));
        }
    };

    /// The first three must outlive it.
    Crowd(const Ground& ground, const StreetRules& rules, Embodier& embodier, std::uint64_t seed)
        : ground_(ground), rules_(rules), embodier_(embodier), seed_(seed), doors_(ground, seed) {}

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

    /// Names are numbered from 1: first the residents, and then the dog that each may have.
    [[nodiscard]] Index resident_count() const { return count_of(residents_); }
    [[nodiscard]] Index number_of(const Outing& outing, Index member) const {
        return outing.members[member] + 1 + (member == Outing::dog ? resident_count() : 0);
    }
    [[nodiscard]] bool is_fixed() const { return !size_.fixed_shares.empty(); }
    [[nodiscard]] bool all_have_bodies(bool has_players) const {
        return !has_players && !size_.bodies_need_a_player;
    }
    [[nodiscard]] Index home_of(Index resident) const { return usable(residents_[resident].home); }
    /// Where it is if outdoors, and otherwise the front of its home, if it has one.
    [[nodiscard]] std::optional<Site> rough_site_of(Index resident) const;
    /// Whether it is at home, within `metres` of a site, and would have a body on coming out.
    [[nodiscard]] bool can_call_out(Index resident, Site site, float metres,
                                    std::span<const Watcher> watchers) const;
    void call_out(Index resident, Index role, std::span<const Watcher> watchers);
    /// Calls `visit(resident, site)` for one slice of the outings that have no bodies.
    void for_each_far(Index slice, Index slices, const auto& visit) const {
        for (Index index = slice; index < count_of(outings_); index += slices) {
            const Outing& outing = outings_[index];
            for (Index member = 0; outing.resident != no_index && !outing.has_bodies && member < Outing::dog;
                 ++member) {
                if (outing.members[member] != no_index) visit(outing.members[member], site_of(outing));
            }
        }
    }
    /// Without its handles: places are by index, and `person.index` is the body or `no_index`.
    [[nodiscard]] std::optional<Whereabouts> whereabouts(Index number) const;
    [[nodiscard]] int outdoors() const;
    /// At the busiest hour, as far as the ground has room.
    [[nodiscard]] int most_out() const;
    [[nodiscard]] int people() const { return size_.people; }
    /// The door that a body's outing has turned for, if it has.
    [[nodiscard]] std::optional<Site> door_ahead_of(Index body) const;
    [[nodiscard]] std::vector<Index> roles_left_out() const;

    // saving.cpp
    /// It makes its records as they are written, so it must outlive `saved`.
    void save(SavedCrowd& saved) const;
    /// Into a new crowd. False if it cannot be true; otherwise `rehouse` must follow.
    bool load(const SavedCrowd& saved, Index bodies, Millis now);
    template <class A>
    void archive_resume(A& a) {
        a(free_, counts_, has_too_many_, slices_done_);
    }

    // rehousing.cpp
    /// Of a door that is gone.
    struct Moves {
        int lived = 0;
        int worked = 0;
    };
    /// Finds other doors for those whose own are gone, given the places that there were. By those places.
    std::vector<Moves> rehouse(std::span<const PlaceInfo> before);
    /// After the level has changed: those without bodies take new courses, and any too many go in.
    void fit_outings();
    /// Residents with no way between home and work, as an edit that cuts the town in two leaves them.
    [[nodiscard]] int count_parted() const;

    [[nodiscard]] bool is_valid(Index people, Index roles, Millis now) const;
    /// `no_index` for a dog, and for a body that is not of the crowd.
    [[nodiscard]] Index resident_in(Index body) const;

    template <class A>
    void archive(A& a) {
        a(size_, residents_, outings_, cursor_, launches_, town_time_, filled_at_);
        archive_resume(a);
        a.require(is_within(town_time_, 0, 1e16) && is_within(filled_at_, 0, 1e16));
    }

private:
    struct Resident {
        /// Places, or `no_index` in a level without such doors.
        Index home = no_index;
        Index work = no_index;
        Index outing = no_index;
        /// When it last came in, and whether at work.
        float came_in = -1e30F;
        bool is_at_work = false;
        bool is_gone = false;
        bool is_dog_gone = false;

        template <class A>
        void archive(A& a) {
            a(home, work, outing, came_in, is_at_work, is_gone, is_dog_gone);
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
            a.require(is_within(out, 0, 1e8) && is_within(going_in, 0, 1e8) &&
                      is_within(wanted, 0, 2 * most_people));
        }
    };

    // crowd.cpp
    static std::size_t residents_for(const Size& size);
    void come_in(Index resident, Index door);
    [[nodiscard]] double share_of(Index role) const;
    [[nodiscard]] bool lacks_place(Index role) const { return lacks_place_[role]; }
    void set_wanted();
    void top_up(int most_outings, Scatter* under_way);
    void count(const Outing& outing, int sign);
    void take_place(const Outing& outing);
    [[nodiscard]] bool is_at_work(Index resident) const;

    // validation.cpp
    [[nodiscard]] bool is_outing_valid(Index index) const;

    // launching.cpp
    bool launch(Index role, int room, Scatter* under_way, Index called = no_index);
    bool choose_place(Outing& outing, Dice& dice);
    bool choose_resident(Outing& outing, Dice& dice);
    void choose_members(Outing& outing, int room, Dice& dice) const;
    [[nodiscard]] bool suits_district(Site site, Index role, Dice& dice) const;
    [[nodiscard]] std::optional<Spot> start_under_way(const Outing& outing, Index door, Scatter& scatter,
                                                      Dice& dice) const;
    [[nodiscard]] std::optional<Spot> start_afresh(const Outing& outing, Index door, Dice& dice) const;
    [[nodiscard]] Index usable(Index place) const {
        return place != no_index && embodier_.has_place(place) ? place : no_index;
    }

    // outings.cpp
    void visit(Index index);
    [[nodiscard]] double time_due_in(const Outing& outing) const;
    void turn_for_door(Outing& outing);
    /// For one with bodies. In a town that has been cut in two, its own door may be on the other side.
    void choose_door_within_reach(Outing& outing);
    void send_in(Outing& outing);
    void set_course(Outing& outing, Site from, Vec2 heading);
    void give_bodies(Index index, const Spot& spot, Index door);
    void take_bodies(Outing& outing);
    void finish(Index index);
    void consider_bodies(Index index, bool is_in_plain_view_allowed);
    [[nodiscard]] Site site_of(const Outing& outing) const;
    [[nodiscard]] static Index leader_of(const Outing& outing);
    [[nodiscard]] bool is_near(Site site, float margin) const { return is_near(site, margin, watchers_); }
    [[nodiscard]] bool is_near(Site site, float margin, std::span<const Watcher> watchers) const;
    [[nodiscard]] bool is_seen(Site site) const;
    [[nodiscard]] bool can_be_put_off(Index index) const;
    [[nodiscard]] bool can_vanish(const Outing& outing) const;

    const Ground& ground_;
    const StreetRules& rules_;
    Embodier& embodier_;
    std::uint64_t seed_;
    Doors doors_;
    std::vector<std::vector<Index>> places_of_role_;
    std::vector<bool> lacks_place_;
    /// From one turn to the next, so that neighbours do not all set out at once.
    Index stride_ = 1;
    /// Only during a call.
    std::span<const Watcher> watchers_;

    Size size_;
    std::vector<Resident> residents_;
    std::vector<Outing> outings_;
    std::vector<Index> free_;
    std::vector<Index> outing_of_body_;
    std::vector<std::uint8_t> is_staffed_;
    /// By place: the outings that are played there.
    std::vector<Index> visitors_;
    std::vector<Count> counts_;
    bool has_too_many_ = false;
    /// Residents take turns to go out.
    Index cursor_ = 0;
    std::uint64_t launches_ = 0;
    std::int64_t slices_done_ = 0;
    double town_time_ = 0;
    double filled_at_ = 0;
};

}  // namespace townsfolk
