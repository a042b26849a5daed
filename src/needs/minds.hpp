#pragma once

#include "actors.hpp"
#include "mind.hpp"
#include "needs_clock.hpp"

namespace townsfolk {

/// Why a need is asleep.
enum class Sleep : std::uint8_t { awake, switched_off, afraid, timid, cooling, slight };

/// Everybody's needs, offers, urgencies and fear.
class Minds {
public:
    /// All three must outlive it.
    Minds(const Rules& rules, const Actors& actors, const NeedsClock& clock, std::uint64_t seed)
        : rules_(rules), actors_(actors), clock_(clock), seed_(seed) {}

    void reserve(Index people);
    /// It must be among the actors already.
    void add(BodyIndex who, Index role, std::optional<float> bravery, bool is_passive);
    void remove(BodyIndex who);
    /// After the rules have changed: starts everybody's urgencies for the needs that are new.
    void add_new_needs();
    /// Works out its needs and offers again, from its role, its items and what has been done to them.
    void refresh(BodyIndex who);

    void set_need(BodyIndex who, Index need, bool is_on);
    void set_offer(BodyIndex who, Index need, bool is_on);
    /// Gives the need if the person lacks it, and ends its cooldown.
    void set_urgency(BodyIndex who, Index need, float urgency);
    /// For someone who had these in an earlier body.
    void restore_urgency(BodyIndex who, Index need, float urgency) { want(who, need).urgency = urgency; }
    void restore_changes(BodyIndex who, Changes needs, Changes offers) {
        details_[who].needs = needs;
        details_[who].offers = offers;
        refresh(who);
    }
    /// Leaves the need alone for a while. One that `is_met` starts again from nothing.
    void cool_down(BodyIndex who, Index need, Millis duration, bool is_met);
    void set_bravery(BodyIndex who, float bravery) {
        minds_[who].bravery = bravery;
        wakefulness_[who] = {};
    }
    void set_in_company(BodyIndex who, bool is_in_company) { minds_[who].is_in_company = is_in_company; }
    void add_fear(BodyIndex who, float fear);
    /// For a place that it has failed to use.
    void shun(BodyIndex who, PlaceIndex place);
    void note_miss(BodyIndex who, Index need, Target target, Miss why);

    Mind& operator[](BodyIndex who) { return minds_[who]; }
    [[nodiscard]] const Mind& operator[](BodyIndex who) const { return minds_[who]; }
    [[nodiscard]] const MindDetails& details(BodyIndex who) const { return details_[who]; }
    [[nodiscard]] Index size() const { return count_of(minds_); }
    [[nodiscard]] Index capacity() const { return static_cast<Index>(minds_.capacity()); }
    [[nodiscard]] std::span<const Want> wants(BodyIndex who) const {
        return {wants_.data() + std::size_t{who} * wants_each_, wants_each_};
    }

    [[nodiscard]] float urgency(BodyIndex who, Index need) const {
        const Need& rule = rules_.needs[need];
        const Want& state = wants(who)[need];
        const float grown =
            std::min(rule.highest, state.urgency + rule.growth * (clock_.since_start() - state.since));
        return std::max({state.urgency, grown, rule.lowest});
    }
    [[nodiscard]] float fear(BodyIndex who) const { return minds_[who].fear_at(actors_.now()); }
    /// Its fear silences all but what is done despite it.
    [[nodiscard]] bool is_afraid(BodyIndex who) const { return fear(who) > 0.3F; }
    [[nodiscard]] Sleep sleep_of(BodyIndex who, Index need) const {
        return sleep_of(who, need, is_afraid(who));
    }
    [[nodiscard]] TOWNSFOLK_INLINE Sleep sleep_of(BodyIndex who, Index need, bool has_fear) const {
        const Need& rule = rules_.needs[need];
        if (!rule.condition.holds(actors_.states(), actors_[who].items)) return Sleep::switched_off;
        if (has_fear && !rule.is_despite_fear) return Sleep::afraid;
        if (minds_[who].bravery < rule.least_bravery) return Sleep::timid;
        if (actors_.now() < Millis{wants(who)[need].quiet_until} * 1000) return Sleep::cooling;
        return rule.growth > 0 && urgency(who, need) < Want::slight ? Sleep::slight : Sleep::awake;
    }
    struct Wakefulness {
        SmallSet awake;
        /// It holds until this elapsed second and this second of the town clock, and for these states.
        std::uint32_t until = 0;
        float until_grown = 0;
        std::uint32_t states = 0;
        /// One that is awake may be urgent.
        bool has_urgent = false;
    };
    /// Before `wakefulness_of`, whenever time has passed.
    void note_states();
    void prefetch_wakefulness(BodyIndex who) const { prefetch(&wakefulness_[who]); }
    /// `sleep_of` for all its needs. It is kept until it may have changed, which only ever spares work.
    const Wakefulness& wakefulness_of(BodyIndex who);
    /// The needs that a shock can set off in it.
    [[nodiscard]] SmallSet reactions_of(BodyIndex who) const {
        return details_[who].needs.on_top_of(rules_.roles[minds_[who].role].needs) & rules_.reactions;
    }
    /// On what terms it meets another's need.
    [[nodiscard]] Index pairing_of(BodyIndex offerer, Index need) const;

    void save(BodyIndex who, SavedMind& saved) const;
    void load(std::span<const SavedMind> saved, Index needs);
    [[nodiscard]] bool is_valid(Index people, const Vocabulary& vocabulary) const;
    template <class A>
    void archive(A& a) {
        a(minds_, details_, wants_, wants_each_);
    }
    template <class A>
    void archive_resume(A& a) {
        for (Mind& mind : minds_) a(mind.awake, mind.looked_from, mind.looked_at, mind.is_busy, mind.haste);
        for (MindDetails& own : details_) a(own.missed);
    }

private:
    Want& want(BodyIndex who, Index need) {
        wakefulness_[who] = {};
        return wants_[std::size_t{who} * wants_each_ + need];
    }
    void start_wants(BodyIndex who, Index first_need);

    const Rules& rules_;
    const Actors& actors_;
    const NeedsClock& clock_;
    std::uint64_t seed_;

    std::vector<Mind> minds_;
    std::vector<MindDetails> details_;
    std::vector<Want> wants_;
    Index wants_each_ = 0;
    std::vector<Wakefulness> wakefulness_;
    /// Counts the changes of the game's states, and the times that the town clock has gone back.
    std::uint32_t states_serial_ = 1;
    SmallSet states_;
    float noted_at_ = 0;
};

}  // namespace townsfolk
