#pragma once

#include <functional>
#include <optional>
#include <span>

#include "props.hpp"
#include "random.hpp"
#include "run.hpp"
#include "validation.hpp"
#include "vocabulary.hpp"

namespace townsfolk {

/// The questions that activities put to whoever owns the bodies.
class Surroundings {
public:
    [[nodiscard]] virtual Site where(Index who) const = 0;
    /// A point that can be walked to, about so many metres away.
    [[nodiscard]] virtual std::optional<Site> somewhere(Index who, Range metres, Dice& dice) const = 0;
    /// The same in a straight line, roughly that way.
    [[nodiscard]] virtual std::optional<Site> straight_on(Index who, Vec2 heading, float metres) const = 0;
    [[nodiscard]] virtual Site pavement_near(Index who) const { return where(who); }
    [[nodiscard]] virtual bool is_open(Index prop) const = 0;
    /// It is held up for a good reason, as at a kerb.
    [[nodiscard]] virtual bool is_waiting(Index /*who*/) const { return false; }
    /// Starts the line of a `say` step. Returns for how long it is up, or 0 if it cannot be said now.
    virtual Millis speak(Index who, Index to, const Step& step, Name line) = 0;
    /// Whether stopping here would be in nobody's way.
    [[nodiscard]] virtual bool can_pause(Index /*who*/) const { return true; }
    /// Whether a body that was said to have arrived is within so many metres.
    [[nodiscard]] virtual bool is_at(Index /*who*/, Site /*site*/, float /*metres*/) const { return true; }
    [[nodiscard]] virtual bool are_together(Index /*who*/, Index /*other*/) const { return false; }
    [[nodiscard]] virtual bool has_sight(Site /*from*/, Site /*to*/) const { return true; }
    /// Of those at an object: 1 or more if it seeks one's company, -1 or less if it avoids one.
    [[nodiscard]] virtual float company_at(Index /*who*/, Index /*prop*/) const { return 0; }

protected:
    ~Surroundings() = default;
};

/// Why a proposal would not be taken up, if it would not.
enum class Verdict : std::uint8_t { accepted, outranked, too_soon, too_weak };

/// What a body is to show.
struct Look {
    Name activity{};
    /// Of the whole body, in place of its gait; and of the hands, on top of that.
    Name animation{};
    Name gesture{};
    Index carried = no_index;
    /// Who is looked at.
    Index gaze = no_index;
};

/// Runs everybody's activities, and is the one arbiter between them. It moves nobody and knows no ground:
/// it sends signals and is told their outcomes.
class Actors {
public:
    /// Both must outlive it.
    Actors(const std::vector<Chain>& chains, Surroundings& surroundings, std::uint64_t seed)
        : chains_(chains), surroundings_(surroundings), seed_(seed) {}

    void reserve(Index people);
    /// With `no_index` for a routine, the person does nothing between activities.
    void add(Index who, Index routine);
    void remove(Index who);
    Index add_prop(const Props::Prop& prop, Index wanted = no_index) { return props_.add(prop, wanted); }
    /// What is being done at them ends. Those whose place one is keep it. `numbers` are in rising order.
    void replace_props(std::span<const Index> numbers, std::span<const Props::Prop> props);
    void nudge_prop(Index number, const Props::Prop& prop) { props_.nudge(number, prop); }
    /// In rising order.
    void remove_props(std::span<const Index> numbers);
    void remove_prop(Index prop) { remove_props({&prop, 1}); }
    void retire_slot(Index prop, Index slot) { props_.set_owner(prop, slot, Props::Seat::retired); }

    void set_place(Index who, Index prop) { actors_[who].place = prop; }
    void set_post(Index who, Site site) { actors_[who].post = site; }
    void set_mark(Index who, Index mark, Site site) {
        actors_[who].marks[mark] = site;
        actors_[who].has_mark[mark] = true;
    }
    /// `first`, if given, is done once before the routine.
    void set_routine(Index who, Index routine, std::optional<Proposal> first = {});
    /// The same without breaking off an errand. It starts nothing until `carry_on`.
    void change_routine(Index who, Index routine);
    /// While held, someone with no order from the host stands and takes no proposal of a lower tier.
    void hold(Index who, bool is_held);

    [[nodiscard]] Verdict judge(Index who, const Proposal& proposal) const;
    Verdict propose(Index who, const Proposal& proposal);
    void end(Index who, Index track, Ending ending);
    /// Starts nothing in their place.
    void end_all(Index who, Ending ending) {
        for (Index track = 0; track < track_count; ++track) stop(who, track, ending);
    }
    /// `Ending::done` is success.
    void answer(Ticket ticket, Ending outcome);
    /// Of what the legs were last asked.
    [[nodiscard]] Ticket ticket_of(Index who) const {
        return Ticket{(std::uint64_t{who} << 32U) | actors_[who].runs[0].ticket};
    }
    static Index holder_of(Ticket ticket) {
        return static_cast<Index>(static_cast<std::uint64_t>(ticket) >> 32U);
    }
    /// Answers whatever the legs were last asked.
    void answer_legs(Index who, Ending outcome);
    /// The legs found their way barred by a danger. What must be done waits for it to pass; the rest fails.
    void wait_for_way(Index who);
    /// The body has been carried off from where it stood, so what it was doing there is over.
    void dislodge(Index who);
    /// Takes what the legs are doing to one of its steps, with another goal and speed.
    void direct(Index who, Index step, Site goal, float speed);
    /// Takes every step that is due by `now`. Returns how many people had one.
    std::size_t advance(Millis now);

    void set_item(Index who, Index item, bool has_it);
    void set_state(Index state, bool is_on) { states_.set(state, is_on); }
    void register_step(Name name);
    [[nodiscard]] std::span<const Name> host_steps() const { return host_steps_; }

    /// For a reload, once the new chains are in place: ends each run that `is_stale`, and starts nothing
    /// until `carry_on`.
    void drop_stale(const std::function<bool(const Run&)>& is_stale);
    /// Gives the legs something to do if they have nothing.
    void carry_on(Index who);

    [[nodiscard]] const Actor& operator[](Index who) const { return actors_[who]; }
    [[nodiscard]] const Props& props() const { return props_; }
    [[nodiscard]] SmallSet states() const { return states_; }
    [[nodiscard]] Millis now() const { return now_; }
    [[nodiscard]] Look look_of(Index who) const;
    [[nodiscard]] const Step& step_of(const Run& run) const { return chains_[run.chain].steps[run.step]; }
    /// Whether a slot is free, or else the queue is one that this proposal would join.
    [[nodiscard]] bool has_room(const Proposal& proposal) const;
    /// The oldest that has not been read.
    std::optional<Signal> next_signal();

    // saving.cpp
    void save(Index who, SavedMind& saved) const;
    void save(SavedNeedsClock& saved) const;
    /// False if it cannot be true.
    bool load(const SavedNeeds& saved);

    [[nodiscard]] bool is_valid(Index people, const Vocabulary& vocabulary) const;

    template <class A>
    void archive(A& a) {
        a(actors_, props_, states_, host_steps_, now_);
    }
    template <class A>
    void archive_resume(A& a) {
        props_.archive_resume(a);
    }

private:
    // actors.cpp
    [[nodiscard]] Channels channels_of(const Proposal& proposal) const {
        const Channels implied = chains_[proposal.chain].channels;
        return proposal.channels == 0 ? implied : proposal.channels | (implied & channel::legs);
    }
    [[nodiscard]] Index track_for(Index who, Channels channels) const;
    /// Stops all that is done at them, and returns by whom, until the next call.
    std::span<const Index> vacate(std::span<const Index> props, Ending ending);
    void start(Index who, Index track, const Run& run);
    void stop(Index who, Index track, Ending ending);
    void fail(Index who, Index track, Ending ending);
    Signal& signal(Cue cue, Index who, Index track);
    void wake_at(Index who, Index track, Millis time);
    void wake(Index who, Index track);

    // steps.cpp
    void take_steps(Index who, Index track);
    void finish_step(Index who, Index track);
    /// True if the step is over at once.
    bool begin_step(Index who, Index track, const Step& step);
    bool begin_timed(Index who, Index track, const Step& step);
    [[nodiscard]] bool hours_allow(const Run& run, const Step& step) const;
    void face_target(Index who, Index track, bool away);
    void finish_chain(Index who, Index track);
    Dice dice_for(Index who) { return {seed_, Purpose::activity, who, ++actors_[who].tickets}; }
    Ticket new_ticket(Index who, Index track);

    // validation.cpp
    [[nodiscard]] bool is_run_valid(const Run& run, bool has_legs, const Vocabulary& vocabulary) const;
    [[nodiscard]] bool is_prop_valid(Index prop) const;

    // going.cpp
    [[nodiscard]] std::optional<Site> draw_goal(Index who, const Step& step);
    bool begin_going(Index who, const Step& step);
    void go(Index who, Site site, float tolerance, Phase phase);
    void approach(Index who, bool is_there);
    void take_slot(Index who, Index slot);
    void release_place(Index who);
    void move_queue_up(Index prop);
    void hear_legs(Index who, Ending outcome);

    const std::vector<Chain>& chains_;
    Surroundings& surroundings_;
    std::uint64_t seed_;

    std::vector<Actor> actors_;
    /// No later than the first `Run::wake` of each, apart so that a tick reads little.
    std::vector<Millis> wakes_;
    Props props_;
    SmallSet states_;
    std::vector<Name> host_steps_;
    Millis now_ = 0;

    std::vector<Index> vacated_;
    std::vector<Signal> signals_;
    std::size_t signals_read_ = 0;
};

}  // namespace townsfolk
