#pragma once

#include <functional>

#include "actors.hpp"
#include "cell_lists.hpp"
#include "chunks.hpp"
#include "edits.hpp"
#include "mind.hpp"
#include "point_grid.hpp"
#include "rules.hpp"
#include "townsfolk/urgency.hpp"
#include "validation.hpp"

namespace townsfolk {

/// Matches needs with offers and proposes what comes of it. It owns the actors, which other systems
/// propose to as well. `World` and the public `Needs` are both built on it.
class NeedsSystem {
public:
    /// `surroundings` must outlive it. `town_time` is in seconds.
    NeedsSystem(Surroundings& surroundings, std::uint64_t seed, double town_time);
    NeedsSystem(const NeedsSystem&) = delete;
    NeedsSystem& operator=(const NeedsSystem&) = delete;

    /// Puts content in force, or else changes nothing. Activities whose steps it changes end.
    /// `warnings` gets what is suspect, and what people had that is now gone.
    Status set_content(const Content& content, std::vector<Error>& warnings);

    /// Whether roles' routines are run; if not, people do nothing between activities.
    void run_routines() { runs_routines_ = true; }
    void reserve(Index people);
    /// It does nothing until `actors().carry_on`, or an errand.
    void add_person(Index who, Index role, std::optional<float> bravery, bool is_passive);
    void remove_person(Index who);
    Index add_object(std::string_view kind, const Props::Prop& prop, const std::string& hours,
                     Index wanted = no_index);
    struct Refit {
        Index object = 0;
        std::string_view kind;
        Props::Prop prop;
    };
    /// What is being done at one ends, unless it is of the same kind and has hardly moved.
    void refit_objects(std::vector<Refit> refits);
    void set_hours(Index object, const std::string& hours);
    void remove_object(Index object) { remove_objects({&object, 1}); }
    /// In rising order.
    void remove_objects(std::span<const Index> objects);
    /// Once the lasting objects are there, so that so many calls for help take no new memory.
    void make_room_for_calls(Index count);

    [[nodiscard]] Result<Index> role_named(std::string_view name) const;
    [[nodiscard]] Result<Index> need_named(std::string_view name) const;
    [[nodiscard]] Result<Index> item_named(std::string_view name) const;
    [[nodiscard]] Status check(std::span<const Urgency> urgencies) const;

    [[nodiscard]] Status check_kind(std::string_view kind) const;

    Status edit(Target whose, const Edit& edit);
    /// They must have passed `check`.
    void set_urgencies(Index who, std::span<const Urgency> urgencies);
    void answer(Ticket ticket, Answer answer);
    Status set_state(std::string_view name, bool is_on);
    Status register_step(std::string_view name);
    /// After a load: what the host has registered stays registered.
    void keep_steps_of(const NeedsSystem& other);
    Name word(std::string_view text) { return vocabulary_.word(text); }
    /// Frightens those within `radius` metres who can see the place, the nearer the more.
    void alarm(Site site, float radius, float fear);
    /// Sets off the strongest reaction that the person has to what happened at `source`. False if none
    /// starts.
    bool shock(Index who, Shock shock, Site source);
    [[nodiscard]] bool is_reacting_to(Index who, Shock shock) const;
    /// The need that `other` would set off by being where it is, or `no_index`.
    [[nodiscard]] Index reaction_to(Index who, Shock shock, Index other) const;
    /// Weighs that need like any wish. False if it does not start.
    bool prompt(Index who, Index need, Index other, Site goal);
    void set_bravery(Index who, float bravery) { minds_[who].bravery = bravery; }
    void frighten(Index who, float fear);
    /// For someone whose role can no longer be played.
    void change_role(Index who, Index role);
    void set_in_company(Index who, bool is_in_company) { minds_[who].is_in_company = is_in_company; }
    /// Has a companion do as `leader` has just begun to, if there is room and it would not mind.
    void join_in(Index who, Index leader);

    /// Takes the steps that are due. Then `sense` lets each person look round, once a second.
    /// Both return how many people they dealt with. With threads, the surroundings are asked from them.
    std::size_t advance(Millis now, double town_time);
    std::size_t sense(const ParallelFor& parallel_for = {});
    /// Every signal must be read, as this is where they take effect.
    std::optional<Signal> next_signal();

    [[nodiscard]] float urgency(Index who, Index need) const;
    [[nodiscard]] Result<float> urgency(Index who, std::string_view need) const;
    [[nodiscard]] float fear(Index who) const;
    [[nodiscard]] bool is_on(std::string_view state) const;
    [[nodiscard]] bool is_open(Index object) const { return things_[object].hours.is_open(town_time_); }
    [[nodiscard]] const Mind& mind(Index who) const { return minds_[who]; }
    [[nodiscard]] const Thing& thing(Index object) const { return things_[object]; }
    /// The routine that someone has after being sent somewhere, or before.
    [[nodiscard]] Index routine_of(Index who, bool was_sent) const;
    /// In a designer's words. `name_of` names a person or an object.
    [[nodiscard]] std::string explain(Index who, const std::function<std::string(Target)>& name_of) const;

    Actors& actors() { return actors_; }
    [[nodiscard]] const Actors& actors() const { return actors_; }
    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Vocabulary& vocabulary() const { return vocabulary_; }

    // saving.cpp
    /// It makes its records as they are written, so it must outlive `saved`.
    void save(SavedNeeds& saved) const;
    /// Into a new system. False if it cannot be true; otherwise `is_valid` and `set_content` must follow.
    bool load(const SavedNeeds& saved);
    template <class A>
    void archive_resume(A& a) {
        actors_.archive_resume(a);
        for (Mind& mind : minds_) a(mind.awake, mind.looked_from, mind.looked_at, mind.is_busy);
        for (Memory& memory : memories_) a(memory.missed);
        a(calls_, near_people_, far_people_, near_offers_, far_offers_, seen_states_, states_changed_,
          things_changed_, looks_taken_);
    }

    [[nodiscard]] bool is_valid(Index people) const;
    template <class A>
    void archive(A& a) {
        a(vocabulary_, fingerprints_, actors_, minds_, memories_, wants_, wants_each_, things_, calls_,
          near_people_, far_people_, near_offers_, far_offers_, first_town_time_, town_time_, clock_states_,
          seen_states_, states_changed_, things_changed_, looks_taken_);
        a.require(is_within(first_town_time_, 0, 1e16) && is_within(town_time_, 0, 1e16) &&
                  looks_taken_ >= 0 && is_time(looks_taken_));
    }

private:
    /// From this urgency a need is sought out, and not only met in passing.
    static constexpr float urgent = 0.7F;
    /// Below this, a need that grows is too slight to act on.
    static constexpr float slight = 0.15F;
    /// Above this, fear silences all but what is done despite it.
    static constexpr float afraid = 0.3F;
    /// Offers of people that reach farther than this many metres are looked for in a coarser grid.
    static constexpr float near_range = 5;

    /// Why a need is asleep.
    enum class Sleep : std::uint8_t { awake, switched_off, afraid, timid, cooling, slight };

    struct Choice {
        Proposal proposal;
        /// The person has the offer, and the object the need.
        bool answers = false;
    };

    struct Looker {
        Index who = 0;
        Choice best;
    };

    // system.cpp
    /// Gives the need if the person lacks it, and ends its cooldown.
    void set_urgency(Index who, Index need, float urgency);
    void set_need(Target whose, Index need, bool is_on) {
        change(whose, &Memory::needs, &Thing::own_needs, need, is_on);
    }
    void set_offer(Target whose, Index need, bool is_on) {
        change(whose, &Memory::offers, &Thing::own_offers, need, is_on);
    }
    void change(Target whose, Changes Memory::* of_person, Changes Thing::* of_object, Index need,
                bool is_on);
    void refit_people();
    void report_losses(std::vector<Error>& warnings) const;
    void refresh(Index who);
    void refresh_object(Index object);
    /// From `time`, those who are already near meet it afresh.
    void renew(Index object, Millis time) {
        things_[object].since = time;
        things_changed_ = std::max(things_changed_, time);
    }
    static Index topic_of(Site site) { return static_cast<std::uint8_t>(site.layer); }
    void list_object(Index object, bool is_listed);
    [[nodiscard]] float town_seconds() const { return static_cast<float>(town_time_ - first_town_time_); }
    [[nodiscard]] Millis now() const { return actors_.now(); }
    Want& want(Index who, Index need) { return wants_[std::size_t{who} * wants_each_ + need]; }
    [[nodiscard]] const Want& want(Index who, Index need) const {
        return wants_[std::size_t{who} * wants_each_ + need];
    }
    void start_wants(Index who, Index first_need);

    // consequences.cpp
    void set_hurt(Index who, bool is_hurt);
    void set_dead(Index who, bool is_dead);
    bool react(Index who, Index need, Site source);
    void hear_ending(const Signal& signal);
    void take_step(const Signal& signal);
    void call(Index subject, const Step& step);
    void drop_calls(Index subject);
    void tend_calls();
    void make_room_to_list_calls();

    // sensing.cpp
    void map_people();
    std::size_t look_round_in(Index slice, const ParallelFor& parallel_for);
    void prepare_look(Index who) const;
    void look_round(Index who, Choice& best);
    void end_what_is_off(Index who);
    [[nodiscard]] Sleep sleep_of(Index who, Index need) const;
    [[nodiscard]] Sleep sleep_of(Index who, Index need, bool is_afraid) const;
    void meet_objects(Index who, Site here, SmallSet awake, Choice& best);
    void meet_people(Index who, Site here, SmallSet awake, Choice& best);
    void meet_person(Index who, Index other, Site here, Index need, Choice& best);
    void seek(Index who, Site here, Index need, Choice& best);
    [[nodiscard]] Index object_pairing(Index object, Index need) const;
    [[nodiscard]] Index person_pairing(Index offerer, Index need) const;
    [[nodiscard]] Proposal proposal_for(Index who, Index pairing, Target target, bool answers) const;
    [[nodiscard]] bool rolls(Index who, Index pairing, std::uint64_t encounter) const;

    // choosing.cpp
    [[nodiscard]] Miss objection(Index who, const Proposal& proposal) const;
    void weigh(Index who, const Choice& choice, Choice& best);
    void begin(Index who, const Choice& choice);
    void note(Index who, Index need, Target target, Miss why);

    // validation.cpp
    [[nodiscard]] bool is_person_valid(Index who) const;

    // explain.cpp
    [[nodiscard]] std::string explain_run(Index who, Index track,
                                          const std::function<std::string(Target)>& name_of) const;
    [[nodiscard]] std::string explain_step(const Run& run) const;
    [[nodiscard]] std::string explain_need(Index who, Index need) const;

    Surroundings& surroundings_;
    std::uint64_t seed_;
    bool runs_routines_ = false;
    Vocabulary vocabulary_;
    Rules rules_;
    /// Of the chains that running activities were started on.
    std::vector<std::uint64_t> fingerprints_;
    Actors actors_;

    std::vector<Mind> minds_;
    std::vector<Memory> memories_;
    std::vector<Want> wants_;
    Index wants_each_ = 0;
    std::vector<Thing> things_;
    std::vector<Index> calls_;
    Props::Prop draft_call_;

    /// Objects by layer, in every cell of 16 m that they reach into; and by need, in the cell of 128 m that
    /// they stand in.
    CellLists in_passing_{17};
    CellLists by_need_{20};
    /// People who offer something, as of the last full second, and all that they offer.
    PointGrid near_people_{16};
    PointGrid far_people_{19};
    SmallSet near_offers_;
    SmallSet far_offers_;
    /// The needs that people can offer from farther than `near_range`, and for each need the farthest and the
    /// best odds.
    SmallSet far_needs_;
    std::vector<float> people_ranges_;
    std::vector<double> people_chances_;
    std::vector<Looker> lookers_;

    double first_town_time_;
    double town_time_;
    /// What the clock last said of the timed states. The host's word holds until that changes.
    SmallSet clock_states_;
    SmallSet seen_states_;
    Millis states_changed_ = 0;
    /// The latest `Thing::since`.
    Millis things_changed_ = 0;
    /// How many slices of the people have looked round.
    std::int64_t looks_taken_ = 0;
};

}  // namespace townsfolk
