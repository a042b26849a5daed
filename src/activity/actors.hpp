#pragma once

#include <functional>
#include <optional>
#include <span>

#include "activity_signal.hpp"
#include "actor_environment.hpp"
#include "arbiter.hpp"
#include "occupancy.hpp"
#include "validation.hpp"
#include "vocabulary.hpp"

namespace townsfolk {

/// What a body is to show.
struct Look {
    Name activity{};
    /// Of the whole body, in place of its gait; and of the hands, on top of that.
    Name animation{};
    Name gesture{};
    Index carried = no_index;
    /// Who is looked at.
    BodyIndex gaze{};
};

/// Runs everybody's activities. It moves nobody and knows no ground:
/// it sends signals and is told their outcomes.
class Actors {
public:
    /// Both must outlive it.
    Actors(const std::vector<Chain>& chains, ActorEnvironment& environment, std::uint64_t seed)
        : chains_(chains), environment_(environment), seed_(seed) {}

    void reserve(Index people);
    /// With `no_index` for a routine, the person does nothing between activities.
    void add(BodyIndex who, Index routine);
    void remove(BodyIndex who);

    PlaceIndex add_place(const PlaceLayout& layout, PlaceIndex wanted = no_place);
    /// What is being done at them ends. Those whose place one is keep it. `places` are in rising order.
    void replace_places(std::span<const PlaceIndex> places, std::span<const PlaceLayout> layouts);
    /// For a layout that it `is_about_at`. Its slots and its queue keep their people.
    void nudge_place(PlaceIndex place, const PlaceLayout& layout) { layouts_.replace(place, layout); }
    /// In rising order.
    /// For a place that is in nobody's routine, which spares a look at everybody.
    void remove_passing_place(PlaceIndex place);
    void remove_places(std::span<const PlaceIndex> places);
    void retire_slot(PlaceIndex place, Index slot) { occupancy_.retire(place, slot); }

    void set_place(BodyIndex who, PlaceIndex place) { actors_[who].place = place; }
    void set_post(BodyIndex who, Site site) { actors_[who].post = site; }
    void set_mark(BodyIndex who, Index mark, Site site) {
        actors_[who].marks[mark] = site;
        actors_[who].has_mark[mark] = true;
    }
    /// As if it had just been placed where it stands.
    void start_afresh(BodyIndex who);
    /// If its legs are at the last step of something, and that is a long rest, it lasts at least so much
    /// longer.
    void prolong_rest(BodyIndex who, Millis duration);
    /// The same for any last step that takes a time.
    void prolong(BodyIndex who, Millis duration);
    /// It is indoors, and stays there whatever else would have ended.
    [[nodiscard]] bool is_sheltering(BodyIndex who) const {
        return actors_[who].runs[0].is_inside &&
               (!environment_.is_safe(who) || environment_.is_under_fire(who));
    }
    /// `first`, if given, is done once before the routine.
    void set_routine(BodyIndex who, Index routine, std::optional<Proposal> first = {});
    /// The same without breaking off an errand. It starts nothing until `carry_on`.
    void change_routine(BodyIndex who, Index routine);
    /// While held, someone with no order from the host stands and takes no proposal of a lower tier.
    void hold(BodyIndex who, bool is_held);

    [[nodiscard]] Verdict judge(BodyIndex who, const Proposal& proposal) const {
        return verdict_on(proposal, actors_[who], chains_, now_);
    }
    Verdict propose(BodyIndex who, const Proposal& proposal);
    void end(BodyIndex who, Index track, Ending ending);
    /// Starts nothing in their place.
    void end_all(BodyIndex who, Ending ending) {
        for (Index track = 0; track < track_count; ++track) stop(who, track, ending);
    }
    /// `Ending::done` is success.
    void answer(Ticket ticket, Ending outcome);
    /// Of what the legs were last asked.
    [[nodiscard]] Ticket ticket_of(BodyIndex who) const {
        return Ticket{(std::uint64_t{who} << 32U) | actors_[who].runs[0].ticket};
    }
    static BodyIndex holder_of(Ticket ticket) {
        return BodyIndex{static_cast<Index>(static_cast<std::uint64_t>(ticket) >> 32U)};
    }
    /// Answers its last request to walk.
    void answer_walk(BodyIndex who, Ending outcome);
    /// The legs found their way barred by a danger. What must be done waits for it to pass; the rest fails.
    void wait_for_way(BodyIndex who);
    /// The body has been carried off from where it stood, so what it was doing there is over.
    void dislodge(BodyIndex who);
    /// Takes what the legs are doing to one of its steps, with another goal and speed.
    void direct(BodyIndex who, Index step, Site goal, float speed);
    /// Takes every step that is due by `now`. Returns how many people had one.
    std::size_t advance(Millis now);

    void set_item(BodyIndex who, Index item, bool has_it);
    void set_state(Index state, bool is_on) { states_.set(state, is_on); }
    void register_step(Name name);
    [[nodiscard]] std::span<const Name> host_steps() const { return host_steps_; }

    /// For a reload, once the new chains are in place: ends each run that `is_stale`, and starts nothing
    /// until `carry_on`.
    void drop_stale(const std::function<bool(const Run&)>& is_stale);
    /// Gives the legs something to do if they have nothing.
    void carry_on(BodyIndex who);

    [[nodiscard]] const Actor& operator[](BodyIndex who) const { return actors_[who]; }
    [[nodiscard]] const PlaceLayouts& layouts() const { return layouts_; }
    [[nodiscard]] const Occupancy& occupancy() const { return occupancy_; }
    [[nodiscard]] SmallSet states() const { return states_; }
    [[nodiscard]] Millis now() const { return now_; }
    [[nodiscard]] Look look_of(BodyIndex who) const;
    [[nodiscard]] const Step& step_of(const Run& run) const { return chains_[run.chain].steps[run.step]; }
    /// Whether a slot is free, or else the queue is one that this proposal would join.
    [[nodiscard]] bool has_room(const Proposal& proposal) const;
    /// The oldest that has not been read.
    std::optional<Signal> next_signal() { return signals_.pop(); }
    [[nodiscard]] std::span<const Signal> unread_signals() const { return signals_.unread(); }

    // saving.cpp
    void save(BodyIndex who, SavedMind& saved) const;
    void save(SavedNeedsClock& saved) const;
    /// False if it cannot be true.
    bool load(const SavedNeeds& saved);

    [[nodiscard]] bool is_valid(Index people, const Vocabulary& vocabulary) const;

    template <class A>
    void archive(A& a) {
        a(actors_, layouts_, occupancy_, states_, host_steps_, now_);
    }
    template <class A>
    void archive_resume(A& a) {
        layouts_.archive_resume(a);
    }

private:
    // actors.cpp
    /// Stops all that is done at them, and returns by whom, until the next call.
    std::span<const BodyIndex> vacate(std::span<const PlaceIndex> places, Ending ending);
    void start(BodyIndex who, Index track, const Run& run);
    void stop(BodyIndex who, Index track, Ending ending);
    void fail(BodyIndex who, Index track, Ending ending);
    Signal& signal(SignalKind kind, BodyIndex who, Index track);
    void wake_at(BodyIndex who, Index track, Millis time);
    void wake(BodyIndex who, Index track);

    // steps.cpp
    void take_steps(BodyIndex who, Index track);
    void finish_step(BodyIndex who, Index track);
    /// True if the step is over at once.
    bool begin_step(BodyIndex who, Index track, const Step& step);
    bool begin_timed(BodyIndex who, Index track, const Step& step);
    [[nodiscard]] bool hours_allow(const Run& run, const Step& step) const;
    void face_target(BodyIndex who, Index track, bool away);
    void finish_chain(BodyIndex who, Index track);
    Dice dice_for(BodyIndex who) { return {seed_, Purpose::activity, who, ++actors_[who].tickets}; }
    Ticket new_ticket(BodyIndex who, Index track);
    void draw_marks(BodyIndex who, const Step& step);

    // go_to.cpp
    [[nodiscard]] std::optional<Site> draw_goal(BodyIndex who, const Step& step);
    bool begin_go_to(BodyIndex who, const Step& step);
    bool stay_at_post(BodyIndex who);
    void go(BodyIndex who, Site site, float tolerance, Phase phase);
    void approach(BodyIndex who, bool is_there);
    void take_slot(BodyIndex who, Index slot);
    void release_place(BodyIndex who);
    void move_queue_up(PlaceIndex place);
    void wait_for_safety(BodyIndex who);
    void on_walk_ended(BodyIndex who, Ending outcome);

    const std::vector<Chain>& chains_;
    ActorEnvironment& environment_;
    std::uint64_t seed_;

    std::vector<Actor> actors_;
    /// No later than the first `Run::wake` of each, apart so that a tick reads little.
    std::vector<Millis> wakes_;
    /// By place: how many activities have it as their target.
    std::vector<Index> comers_;
    /// For each group of rows, none wakes sooner than this. It only spares work.
    static constexpr Index wake_group = 16;
    std::vector<Millis> group_wakes_;
    PlaceLayouts layouts_;
    Occupancy occupancy_;
    SmallSet states_;
    std::vector<Name> host_steps_;
    Millis now_ = 0;

    std::vector<BodyIndex> vacated_;
    SignalQueue signals_;
};

}  // namespace townsfolk
