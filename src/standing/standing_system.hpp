#pragma once

#include "id_index.hpp"
#include "recollection.hpp"
#include "townsfolk/standing.hpp"
#include "undertaking.hpp"
#include "validation.hpp"

namespace townsfolk {

template <class A>
void archive_of(A& a, Plan& plan) {
    a(plan.name, plan.risk, plan.attribute, plan.places, plan.least_party, plan.most_party, plan.seconds,
      plan.reward, plan.target_gain, plan.target_face, plan.effect.state, plan.effect.state_value,
      plan.effect.place, plan.effect.event, plan.effect.artefact, plan.weight, plan.text, plan.bad_text,
      plan.other_text);
}

/// Gain and face for one person, before the audience has grown them.
struct Happening {
    Index who = 0;
    Index by = no_index;
    float gain = 0;
    float face = 0;
    Index topic = 0;
    Index where = no_index;
    std::uint8_t flags = 0;
};

/// A `StandingNews` in the system's own numbers.
struct StandingSignal {
    StandingKind kind = StandingKind::gain;
    Index who = 0;
    Index other = no_index;
    Index topic = 0;
    float amount = 0;
    int witnesses = 0;
    PlanId plan{};
    Refusal refusal = Refusal::none;

    [[nodiscard]] bool has_topic() const {
        return kind != StandingKind::sought && kind != StandingKind::avoided;
    }

    template <class A>
    void archive(A& a) {
        a(kind, who, other, topic, amount, witnesses, plan, refusal);
        a.require(kind <= StandingKind::avoided && refusal <= Refusal::declined);
    }
};

/// A `PlanRequest` likewise.
struct Proposition {
    Index who = 0;
    std::span<const Index> with{};
    Index target = no_index;
    std::optional<bool> is_public{};
    bool host_decides = false;
    /// For the world: a place, if the host has named one.
    Index where = no_index;
    bool is_from_host = false;
};

/// Confidence, mood, opinions and plans. `World` and the public `Standing` are both built on it.
/// People are numbered from 0, and a number that anybody may remember is never used again.
class StandingSystem {
public:
    /// `society` must outlive it. Without one, the system is used alone.
    StandingSystem(std::uint64_t seed, double town_time, Society* society);

    // standing_system.cpp
    /// Puts content in force, with what the host has added on top, or else changes nothing.
    Status set_content(const Content& content);
    /// The first people: their traits follow from their numbers, and the id of each is its number plus one.
    /// Memory is set aside for `expected` of them to remember something.
    void add_residents(Index count, Index expected);
    [[nodiscard]] Status check(const Personality& personality) const;
    /// It must have passed `check`. With an id of 0 it is given one.
    Index add_person(const StandingPerson& person);
    void remove_person(Index who);
    /// `no_index` for an unknown id. Someone who has gone is still found while remembered, if `even_gone`.
    [[nodiscard]] Index find(EntityId id, bool even_gone = false) const;
    [[nodiscard]] Result<Index> person(const char* place, EntityId id) const;
    [[nodiscard]] EntityId id_of(Index who) const;
    /// Its name as it was given; empty for a resident.
    [[nodiscard]] std::string_view name_of(Index who) const;
    void append_called(std::string& text, Index who) const;
    [[nodiscard]] float attribute(Index who, Index topic) const;
    [[nodiscard]] std::size_t bytes() const;
    [[nodiscard]] std::size_t memories_in_use() const { return memories_.size() - free_memories_.size(); }

    // happenings.cpp
    [[nodiscard]] float mood(Index who) const;
    /// For the host's gain, face or deed: checks the amount, and finds the topic.
    Result<Happening> happening_for(std::optional<Measure> measure, double amount, std::string_view what);
    /// Those who took part are left out of `witnesses`. A plan's `partners` are credited in place of `by`.
    void happen(const Happening& happening, std::span<const Index> witnesses,
                std::span<const Index> partners = {});
    /// The same, with the face that a deed brings whoever did it.
    void do_deed(const Happening& happening, std::span<const Index> witnesses);
    /// A first impression, if they are strangers.
    void notice(Index who, Index other);

    // gossip.cpp
    [[nodiscard]] bool has_news(Index who) const { return people_[who].news_until > second(); }
    /// The best that the listener has not heard, as the listener would remember it.
    [[nodiscard]] std::optional<Remembered> story_for(Index teller, Index listener) const;
    void tell(Index teller, Index listener, const Remembered& story);
    /// How much it is worth telling now, against `newsworthy`.
    [[nodiscard]] float worth_of(const Remembered& event) const;
    void append_deed(std::string& text, const Remembered& event) const;
    [[nodiscard]] std::string sentence_of(const Remembered& event) const;
    /// All four opinions together, with what `of` is known to have done to others.
    [[nodiscard]] float regard(Index who, Index of) const;

    // days.cpp
    /// Everybody has a turn in each hour of the town clock.
    void advance(double town_time);
    [[nodiscard]] Feelings feelings_of(Index who) const;
    [[nodiscard]] bool shuns(Index who, Index other) const {
        return opinion(who, other).lackey < -rules_.strong;
    }
    [[nodiscard]] bool would_order(Index who, Index other) const;
    [[nodiscard]] bool wants_company(Index who) const;
    /// Someone whom it likes or follows, the more so the likelier; or `no_index`.
    [[nodiscard]] Index pick_company(Index who, Dice& dice) const;
    [[nodiscard]] Index neighbour_of(Index who, Index reach, Dice& dice) const;
    void swap_stories(Index who, Index other);
    void meet(Index who, Index other);
    /// Returns the plan that it tells the other to carry out, or null.
    const PlanRule* give_order(Index who, Index other);

    // planning.cpp
    Status add_plan(const Plan& plan);
    [[nodiscard]] Result<const PlanRule*> plan_named(std::string_view name) const;
    [[nodiscard]] const PlanRule* plan_of(Index topic) const;
    /// Fails, with nothing changed, if it cannot even be proposed.
    Result<PlanId> propose_for_host(std::string_view name, const Proposition& proposition);

    // outcomes.cpp
    [[nodiscard]] Undertaking* undertaking(PlanId id);
    Result<Undertaking*> under_way(PlanId id);
    Status answer_invitation(PlanId id, Index player, bool joins);
    Status move_plan(PlanId id, bool is_public, double hours_later);
    /// Nobody is to act it out, so it ends when its time is up.
    void settle_later(Undertaking& undertaking);
    [[nodiscard]] double chance_of(const Undertaking& undertaking) const;
    [[nodiscard]] bool roll_outcome(const Undertaking& undertaking) const;
    void finish(PlanId id, std::span<const Index> witnesses, bool succeeds);
    void abandon(PlanId id);
    /// Without its proposer or its target, the plan is abandoned.
    void drop_out(PlanId id, Index who);

    [[nodiscard]] Index size() const { return count_of(people_); }
    [[nodiscard]] Index resident_count() const { return residents_; }
    [[nodiscard]] bool is_present(Index who) const { return people_[who].is_present; }
    [[nodiscard]] bool is_player(Index who) const { return people_[who].is_player; }
    [[nodiscard]] bool is_committed(Index who) const { return people_[who].is_committed; }
    [[nodiscard]] bool is_impressionable(Index who) const {
        return who >= residents_ && !profiles_[who - residents_].impressions.empty();
    }
    [[nodiscard]] float confidence(Index who) const { return people_[who].confidence; }
    [[nodiscard]] const Recollection& memory_of(Index who) const { return memories_[people_[who].memory]; }
    [[nodiscard]] Acquaintance opinion(Index who, Index of) const {
        const Acquaintance* const known = memory_of(who).find(of);
        return known == nullptr ? Acquaintance{.who = of} : *known;
    }
    [[nodiscard]] double now() const { return now_; }
    [[nodiscard]] const StandingRules& rules() const { return rules_; }
    [[nodiscard]] const Content& content() const { return content_; }
    [[nodiscard]] const NameTable& topics() const { return topics_; }
    [[nodiscard]] std::span<const Undertaking> undertakings() const { return undertakings_; }
    /// By topic: failures and successes.
    [[nodiscard]] std::span<const std::array<std::uint64_t, 2>> outcomes() const { return outcomes_; }
    /// Dropped if it is of someone offstage.
    void report(const StandingSignal& signal);
    /// What has happened onstage since the caller last cleared it.
    std::vector<StandingSignal>& signals() { return signals_; }

    // saving.cpp
    /// It makes its records as they are written, so it must outlive `saved`.
    void save(SavedStanding& saved) const;
    /// Into a new system. False if it cannot be true; otherwise `is_valid` and `set_content` must follow.
    bool load(const SavedStanding& saved);
    template <class A>
    void archive_resume(A& a) {
        a(free_people_);
    }

    [[nodiscard]] bool is_valid() const;
    template <class A>
    void archive(A& a) {
        a(seed_, now_, turns_until_, topics_, residents_, people_, profiles_, free_people_,
          expected_memories_, added_plans_, undertakings_, next_end_, outcomes_, serial_, stories_, rolls_,
          signals_);
        for (const Person& person : people_) a(memories_[person.memory]);
        a.require(is_within(now_, 0, 1e16));
    }

private:
    struct Person {
        float confidence = 0;
        /// The confidence that it started with.
        float nature = 0;
        /// The mood at `mood_second`.
        float mood = 0;
        std::uint32_t mood_second = 0;
        /// After this it has nothing worth telling.
        std::uint32_t news_until = 0;
        /// 0 is the empty one, which all share until they remember something.
        Index memory = 0;
        Temper temper = Temper::neither;
        bool is_present = true;
        bool is_player = false;
        bool makes_plans = true;
        bool is_committed = false;
        /// Somebody may remember it.
        bool is_known = false;

        template <class A>
        void archive(A& a) {
            a(confidence, nature, mood, mood_second, news_until, temper, is_present, is_player, makes_plans,
              is_committed, is_known);
            a.require(is_within(confidence, 0, 1) && is_within(mood, -1, 1) && temper <= Temper::carer);
        }
    };

    struct Trait {
        Index topic = 0;
        /// For an impression, 1 if it counts as face.
        float value = 0;

        template <class A>
        void archive(A& a) {
            a(topic, value);
        }
    };

    /// Of someone who is no resident.
    struct Profile {
        EntityId id = 0;
        std::string name;
        std::vector<Trait> attributes, impressions;

        template <class A>
        void archive(A& a) {
            a(id, name, attributes, impressions);
        }
    };

    [[nodiscard]] std::uint32_t second() const {
        return static_cast<std::uint32_t>(static_cast<std::uint64_t>(now_));
    }
    Dice dice() { return {seed_, Purpose::society, rolls_++}; }
    [[nodiscard]] Society::Presence presence_of(Index who) const;
    [[nodiscard]] bool is_onstage(Index who) const { return presence_of(who) == Society::Presence::onstage; }
    Recollection& own_memory(Index who);
    void save_person(Index who, SavedPerson& saved) const;
    bool load_person(const SavedPerson& saved);
    void learn(Index who, const Remembered& event);
    void credit(const Happening& happening, Remembered event, std::span<const Index> partners);

    [[nodiscard]] bool would_hear(Index listener, const Remembered& story, float worth) const;

    void take_turn(Index who, std::uint64_t hour);
    void pass_spell(Index who, Spell spell, Dice& roll);
    [[nodiscard]] bool is_about(Index who) const;

    void make_room_for_outcomes();
    void think_of_plan(Index who, Spell spell, Dice& roll);
    [[nodiscard]] float appeal_of(const PlanRule& plan, Index who, Spell spell) const;
    PlanId propose(const PlanRule& plan, const Proposition& proposition, Dice& roll);
    [[nodiscard]] bool can_be_asked(Index who, const Undertaking& undertaking, bool is_from_host) const;
    [[nodiscard]] Index stranger_for(Index who, Dice& roll) const;
    [[nodiscard]] Index choose_target(const Undertaking& undertaking, Dice& roll) const;
    void gather_party(Undertaking& undertaking, const PlanRule& plan, Dice& roll);
    void invite(Undertaking& undertaking, const PlanRule& plan, Index who);
    [[nodiscard]] Refusal refusal_of(Index who, Index proposer, const PlanRule& plan) const;
    [[nodiscard]] bool expects_success(Index who, const PlanRule& plan) const;

    void settle(const Undertaking& undertaking, std::span<const Index> witnesses, bool succeeds);
    void settle_unseen(const Undertaking& undertaking);
    void settle_due();
    Undertaking release(PlanId id);

    Society* society_;
    Content content_;
    StandingRules rules_;
    IdIndex numbers_;
    /// Of one event.
    std::vector<Index> others_;

    std::uint64_t seed_;
    double now_;
    /// The turns of all seconds before this one have been taken.
    std::uint64_t turns_until_;
    NameTable topics_;
    Index residents_ = 0;
    std::vector<Person> people_;
    std::vector<Profile> profiles_;
    std::vector<Index> free_people_;
    std::vector<Recollection> memories_{1};
    Index expected_memories_ = 0;
    std::vector<Index> free_memories_;
    std::vector<Plan> added_plans_;
    /// In order of id.
    std::vector<Undertaking> undertakings_;
    double next_end_ = 1e30;
    std::vector<std::array<std::uint64_t, 2>> outcomes_;
    std::uint64_t serial_ = 0;
    std::uint32_t stories_ = 0;
    std::uint64_t rolls_ = 0;
    std::vector<StandingSignal> signals_;
};

}  // namespace townsfolk
