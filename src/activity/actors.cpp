#include "actors.hpp"

#include <utility>

namespace townsfolk {
namespace {

bool is_among(PlaceIndex place, std::span<const PlaceIndex> sorted) {
    return place != no_place && std::ranges::binary_search(sorted, place);
}

}  // namespace

std::string_view text_of(Ending ending) {
    constexpr std::array<std::string_view, 13> names{"done",
                                                     "interrupted",
                                                     "object_removed",
                                                     "person_removed",
                                                     "no_route",
                                                     "stuck",
                                                     "timed_out",
                                                     "no_room",
                                                     "switched_off",
                                                     "frightened",
                                                     "content_changed",
                                                     "failed",
                                                     "unregistered_step"};
    return static_cast<std::size_t>(ending) < names.size() ? names[static_cast<std::size_t>(ending)] : "";
}

void Actors::reserve(Index people) {
    actors_.reserve(people);
    wakes_.reserve(people);
    group_wakes_.reserve(people / wake_group + 1);
    signals_.reserve(256 + people / 4);
    vacated_.reserve(32);
}

void Actors::add(BodyIndex who, Index routine) {
    if (who >= actors_.size()) {
        actors_.resize(who + 1);
        wakes_.resize(who + 1, never);
        group_wakes_.resize(who / wake_group + 1);
        occupancy_.make_room_for(who + 1);
    }
    // Tickets go on counting, so that an answer for someone gone cannot be taken for the newcomer's.
    actors_[who] = {.routine = routine,
                    .post = environment_.where(who),
                    .start = environment_.where(who),
                    .items = {},
                    .tickets = actors_[who].tickets};
}

void Actors::remove(BodyIndex who) {
    Actor& actor = actors_[who];
    end_all(who, Ending::person_removed);
    actor.bookmark = {};
    actor.routine = no_index;
    actor.is_held = false;
    for (BodyIndex other{0}; actor.watchers > 0 && other < count_of(actors_); ++other) {
        for (Index track = 0; track < track_count; ++track) {
            if (actors_[other].runs[track].target.person == who) end(other, track, Ending::person_removed);
        }
    }
    actor = {.post = {}, .start = {}, .items = {}, .tickets = actor.tickets};
}

PlaceIndex Actors::add_place(const PlaceLayout& layout, PlaceIndex wanted) {
    const PlaceIndex place = layouts_.add(layout, wanted);
    occupancy_.reset(place, layout.slots.size());
    comers_.resize(layouts_.size());
    return place;
}

std::span<const BodyIndex> Actors::vacate(std::span<const PlaceIndex> places, Ending ending) {
    vacated_.clear();
    // The queues go first, or a slot that is freed would be handed down one.
    for (const PlaceIndex place : places) {
        while (occupancy_[place].first_queued != no_body)
            stop(vacated_.emplace_back(occupancy_[place].first_queued), 0, ending);
    }
    for (BodyIndex who{0}; who < count_of(actors_); ++who) {
        if (is_among(actors_[who].bookmark.target.place, places)) actors_[who].bookmark = {};
        for (Index track = 0; track < track_count; ++track) {
            if (is_among(actors_[who].runs[track].target.place, places))
                stop(vacated_.emplace_back(who), track, ending);
        }
    }
    return vacated_;
}

void Actors::replace_places(std::span<const PlaceIndex> places, std::span<const PlaceLayout> layouts) {
    const std::span<const BodyIndex> stopped = vacate(places, Ending::content_changed);
    for (std::size_t each = 0; each < places.size(); ++each) {
        layouts_.replace(places[each], layouts[each]);
        occupancy_.reset(places[each], layouts[each].slots.size());
    }
    for (const BodyIndex who : stopped) carry_on(who);
}

void Actors::remove_places(std::span<const PlaceIndex> places) {
    for (Actor& actor : actors_) {
        if (is_among(actor.place, places)) actor.place = no_place;
    }
    for (const BodyIndex who : vacate(places, Ending::object_removed)) carry_on(who);
    for (const PlaceIndex place : places) {
        layouts_.remove(place);
        occupancy_.reset(place, 0);
    }
}

void Actors::remove_passing_place(PlaceIndex place) {
    vacated_.clear();
    while (occupancy_[place].first_queued != no_body)
        stop(vacated_.emplace_back(occupancy_[place].first_queued), 0, Ending::object_removed);
    const auto send_away = [&](BodyIndex who) {
        for (Index track = 0; track < track_count; ++track) {
            if (actors_[who].runs[track].target.place == place)
                stop(vacated_.emplace_back(who), track, Ending::object_removed);
        }
    };
    for (const SlotUse& slot : occupancy_[place].slots) {
        if (slot.is_taken()) send_away(slot.owner);
    }
    // Nearly all who come hold a slot.
    for (BodyIndex who{0}; comers_[place] > 0 && who < count_of(actors_); ++who) send_away(who);
    for (const BodyIndex who : vacated_) carry_on(who);
    layouts_.remove(place);
    occupancy_.reset(place, 0);
}

void Actors::start_afresh(BodyIndex who) {
    actors_[who].post = actors_[who].start = environment_.where(who);
    actors_[who].marks = {};
    actors_[who].has_mark = {};
}

void Actors::prolong_rest(BodyIndex who, Millis duration) {
    constexpr double long_rest = 60;
    if (step_of(actors_[who].runs[0]).seconds.high >= long_rest) prolong(who, duration);
}

void Actors::prolong(BodyIndex who, Millis duration) {
    const Run& run = actors_[who].runs[0];
    const Step& step = step_of(run);
    if (run.phase == Phase::time && &step == &chains_[run.chain].steps.back() &&
        (step.act == Act::play || step.act == Act::wait))
        wake_at(who, 0, std::max(run.wake, now_ + duration));
}

void Actors::set_routine(BodyIndex who, Index routine, std::optional<Proposal> first) {
    Actor& actor = actors_[who];
    if (actor.runs[0].tier == Tier::routine) stop(who, 0, Ending::interrupted);
    actor.routine = routine;
    actor.bookmark = {first.value_or(Proposal{})};
    carry_on(who);
}

void Actors::change_routine(BodyIndex who, Index routine) {
    Actor& actor = actors_[who];
    if (actor.routine == routine) return;
    if (actor.runs[0].chain == actor.routine) stop(who, 0, Ending::done);
    if (actor.bookmark.chain == actor.routine) actor.bookmark = {};
    actor.routine = routine;
}

void Actors::hold(BodyIndex who, bool is_held) {
    actors_[who].is_held = is_held;
    for (Index track = 0; track < track_count; ++track) {
        const Tier tier = actors_[who].runs[track].tier;
        if (is_held ? tier < Tier::host : tier == Tier::host)
            stop(who, track, is_held ? Ending::interrupted : Ending::done);
    }
    carry_on(who);
}

void Actors::register_step(Name name) {
    if (std::ranges::find(host_steps_, name) == host_steps_.end()) host_steps_.push_back(name);
}

/// Whoever holds a pose in a slot for good keeps it under a new routine that also ends in one.
bool Actors::stay_at_post(BodyIndex who) {
    Run& run = actors_[who].runs[0];
    const std::vector<Step>& steps = chains_[run.chain].steps;
    if (run.tier != Tier::routine || run.slot == no_index || run.phase != Phase::time || run.wake != never ||
        steps.empty() || steps.back().act != Act::play || steps.back().seconds.high != 0)
        return false;
    run.step = count_of(steps) - 1;
    wake_at(who, 0, now_ + 1000);
    return true;
}

void Actors::drop_stale(const std::function<bool(const Run&)>& is_stale) {
    const auto must_go = [&](const Run& run, Index track) {
        if (!run.is_on()) return false;
        const Chain& chain = chains_[run.chain];
        return is_stale(run) || run.step >= chain.steps.size() ||
               (track > 0 && (chain.channels & channel::legs) != 0);
    };
    // The queues go first, or a slot that is freed would be handed to someone whose steps are gone.
    std::vector<PlaceIndex> shortened;
    for (BodyIndex who{0}; who < count_of(actors_); ++who) {
        Run& run = actors_[who].runs[0];
        if (run.phase != Phase::queue || !must_go(run, 0)) continue;
        occupancy_.leave_queue(shortened.emplace_back(run.target.place), who);
        run.phase = Phase::time;
    }
    for (BodyIndex who{0}; who < count_of(actors_); ++who) {
        for (Index track = 0; track < track_count; ++track) {
            if (must_go(actors_[who].runs[track], track) && (track > 0 || !stay_at_post(who)))
                stop(who, track, Ending::content_changed);
        }
        if (must_go(actors_[who].bookmark, 0)) actors_[who].bookmark = {};
    }
    for (const PlaceIndex place : shortened) move_queue_up(place);
}

void Actors::carry_on(BodyIndex who) {
    Actor& actor = actors_[who];
    if (actor.runs[0].is_on()) return;
    if (actor.is_held) return start(who, 0, {{.chain = chains::held, .tier = Tier::host}});
    if (!actor.bookmark.is_on()) {
        const PlaceIndex place = actor.routine >= chains::count ? actor.place : no_place;
        actor.bookmark = {{.chain = actor.routine,
                           .target = {.place = place},
                           .patience = never,
                           .longest_queue = no_index}};
    }
    actor.bookmark.tier = Tier::routine;
    if (actor.bookmark.is_on()) start(who, 0, std::exchange(actor.bookmark, {}));
}

Verdict Actors::propose(BodyIndex who, const Proposal& proposal) {
    if (const Verdict verdict = judge(who, proposal); verdict != Verdict::accepted) return verdict;
    const Channels channels = channels_of(proposal, chains_);
    for (Index track = 0; track < track_count; ++track) {
        const Run& run = actors_[who].runs[track];
        // A routine gives up only the legs: it goes on while the hands or the voice are borrowed.
        const Channels busy = !run.is_on() ? 0
                              : run.tier == Tier::routine
                                  ? channel::legs
                                  : channels_of(run, chains_) | (track == 0 ? channel::legs : 0);
        if ((busy & channels) != 0) stop(who, track, Ending::interrupted);
    }
    start(who, track_for(channels, actors_[who], chains_), {proposal});
    carry_on(who);
    return Verdict::accepted;
}

void Actors::start(BodyIndex who, Index track, const Run& run) {
    actors_[who].runs[track] = run;
    actors_[who].runs[track].began = now_;
    if (run.target.person != no_body) ++actors_[run.target.person].watchers;
    if (run.target.place != no_place) ++comers_[run.target.place];
    signal(SignalKind::started, who, track);
    take_steps(who, track);
}

/// Every activity ends here, whatever the reason, so nothing that it holds can be left behind.
void Actors::stop(BodyIndex who, Index track, Ending ending) {
    Actor& actor = actors_[who];
    Run& run = actor.runs[track];
    if (!run.is_on()) return;
    const bool held_nothing = run.slot == no_index && run.held.empty() && run.target == Target{};
    const Index slot = run.slot;
    if (run.is_inside && ending != Ending::person_removed) signal(SignalKind::come_out, who, track);
    if (track == 0) release_place(who);
    for (const Index item : run.held) set_item(who, item, false);
    if (run.target.person != no_body) --actors_[run.target.person].watchers;
    if (run.target.place != no_place) --comers_[run.target.place];
    Signal& ended = signal(SignalKind::ended, who, track);
    ended.ending = ending;
    ended.number = slot;
    ended.site = run.goal;

    if (run.activity != Name{}) {
        actor.last_activity = run.activity;
        actor.last_ending = ending;
        actor.last_ended = now_;
    }
    if (run.tier == Tier::routine && ending == Ending::interrupted && held_nothing) {
        // It is taken up from the last step that went somewhere, as the rest was to be done there.
        const std::vector<Step>& steps = chains_[run.chain].steps;
        while (run.step > 0 && steps[run.step].act != Act::go_to && steps[run.step].act != Act::wander)
            --run.step;
        actor.bookmark = {static_cast<const Proposal&>(run), run.step, run.laps, Phase::time,
                          run.has_drawn_goal};
    }
    run = {};
}

void Actors::end(BodyIndex who, Index track, Ending ending) {
    if (!actors_[who].runs[track].is_on()) return;
    stop(who, track, ending);
    carry_on(who);
}

/// A routine goes on with its next step, after a moment so that it cannot spin. Anything else ends.
void Actors::fail(BodyIndex who, Index track, Ending ending) {
    Run& run = actors_[who].runs[track];
    if (run.chain != actors_[who].routine || run.tier != Tier::routine) return end(who, track, ending);
    // What comes after going to its place was to be done there.
    if (run.target != Target{}) run.step = count_of(chains_[run.chain].steps) - 1;
    if (track == 0) release_place(who);
    run.phase = Phase::retry;
    // What bars a round is likely to bar its next leg too, so it strolls for a while on this side.
    const bool is_on_round =
        step_of(run).act == Act::go_to && (step_of(run).aim == Aim::mark || step_of(run).aim == Aim::start);
    const bool is_barred = ending == Ending::no_route && is_on_round;
    signal(is_barred ? SignalKind::wander : SignalKind::stand, who, track).step = &step_of(run);
    wake_at(who, track, now_ + (ending == Ending::stuck ? 1 : is_barred ? 45'000 : 1000));
}

void Actors::answer(Ticket ticket, Ending outcome) {
    const BodyIndex who = holder_of(ticket);
    for (Index track = 0; who < actors_.size() && track < track_count; ++track) {
        const Run& run = actors_[who].runs[track];
        if (!run.is_on() || run.ticket == 0 || run.ticket != static_cast<std::uint32_t>(ticket)) continue;
        if (run.phase != Phase::host) return answer_walk(who, outcome);
        return outcome == Ending::done ? finish_step(who, track) : fail(who, track, outcome);
    }
}

void Actors::answer_walk(BodyIndex who, Ending outcome) {
    Run& run = actors_[who].runs[0];
    const bool is_going =
        run.phase == Phase::approach || run.phase == Phase::queue || run.phase == Phase::arrival;
    if (run.is_on() && is_going) on_walk_ended(who, outcome);
}

void Actors::wake_at(BodyIndex who, Index track, Millis time) {
    actors_[who].runs[track].wake = time;
    wakes_[who] = std::min(wakes_[who], time);
    group_wakes_[who / wake_group] = std::min(group_wakes_[who / wake_group], time);
}

void Actors::wake(BodyIndex who, Index track) {
    Run& run = actors_[who].runs[track];
    run.wake = never;
    if (run.phase == Phase::barred) return take_steps(who, track);
    // Not all at once, when it is over.
    if (track == 0 && is_sheltering(who))
        return wake_at(who, 0, now_ + 3000 + static_cast<Millis>(scramble(who) % 12'000));
    if (run.phase == Phase::time || run.phase == Phase::retry) {
        const Step& step = step_of(run);
        const bool lasts_with_hours =
            step.hours != Hours::any && step.seconds.high == 0 && hours_allow(run, step);
        const bool must_go_on =
            run.phase == Phase::time &&
            (lasts_with_hours || (step.act == Act::wander && !environment_.can_pause(who)));
        return must_go_on ? wake_at(who, track, now_ + 1000) : finish_step(who, track);
    }
    if (run.phase != Phase::queue && run.phase != Phase::host && now_ >= run.deadline &&
        environment_.is_waiting(who))
        run.deadline = now_ + 20'000;
    if (now_ < run.deadline)
        return run.phase == Phase::approach ? approach(who, false) : wake_at(who, track, run.deadline);
    fail(who, track, run.phase == Phase::queue ? Ending::no_room : Ending::timed_out);
}

std::size_t Actors::advance(Millis now) {
    now_ = now;
    std::size_t woken = 0;
    for (Index group = 0; group < count_of(group_wakes_); ++group) {
        if (group_wakes_[group] > now) continue;
        group_wakes_[group] = never;
        for (BodyIndex who{group * wake_group}; who < std::min(count_of(wakes_), (group + 1) * wake_group);
             ++who) {
            if (wakes_[who] <= now) {
                ++woken;
                const std::array<Run, track_count>& runs = actors_[who].runs;
                for (Index track = 0; track < track_count; ++track) {
                    if (runs[track].wake <= now) wake(who, track);
                }
                wakes_[who] = std::ranges::min_element(runs, {}, &Run::wake)->wake;
            }
            group_wakes_[group] = std::min(group_wakes_[group], wakes_[who]);
        }
    }
    return woken;
}

void Actors::set_item(BodyIndex who, Index item, bool has_it) {
    Actor& actor = actors_[who];
    for (Run& run : actor.runs) run.held.set(item, false);
    if (actor.items.has(item) == has_it) return;
    actor.items.set(item, has_it);
    if (has_it || actor.carried == item)
        actor.carried = has_it ? item : actor.items.empty() ? no_index : *actor.items.begin();
    signal(has_it ? SignalKind::item_gained : SignalKind::item_lost, who, 0).number = item;
}

Look Actors::look_of(BodyIndex who) const {
    const Actor& actor = actors_[who];
    Look look{.carried = actor.carried};
    for (Index track = 0; track < track_count; ++track) {
        const Run& run = actor.runs[track];
        if (!run.is_on()) continue;
        const Step& step = step_of(run);
        if (step.act == Act::play) (track == 0 ? look.animation : look.gesture) = step.name;
        if (run.target.person != no_body) look.gaze = run.target.person;
        if (track == 0) look.activity = run.activity == Name{} ? step.shown : run.activity;
        if (track > 0 && actor.runs[0].activity == Name{}) look.activity = run.activity;
    }
    return look;
}

Signal& Actors::signal(SignalKind kind, BodyIndex who, Index track) {
    const Run& run = actors_[who].runs[track];
    return signals_.push({kind, who, track, run.activity, run.target, layouts_.handle_of(run.target.place),
                          run.tier, run.tag});
}

}  // namespace townsfolk
