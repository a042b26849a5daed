#include "actors.hpp"
#include "text.hpp"

namespace townsfolk {
namespace {

Millis draw_time(const Step& step, Dice& dice) {
    if (step.seconds.high == 0) return never;
    return std::max<Millis>(1, to_millis(dice.between(step.seconds.low, step.seconds.high)));
}

/// On a small island a lap would be a few steps to and fro.
bool is_far_enough(const Actor& actor, Site mark, const Step& step) {
    const auto least = static_cast<float>(std::min(12.0, step.metres.low / 4));
    return !are_within(actor.start, mark, least) && for_all_below(most_marks, [&](Index other) {
        return !actor.has_mark[other] || !are_within(actor.marks[other], mark, least);
    });
}

bool is_borrowed_in(const Chain& chain, Index item) {
    return std::ranges::any_of(chain.steps, [&](const Step& step) {
        return step.act == Act::take && step.subject == item && !step.flag;
    });
}

}  // namespace

Ticket Actors::new_ticket(BodyIndex who, Index track) {
    Actor& actor = actors_[who];
    actor.runs[track].ticket = actor.tickets = std::max(1U, actor.tickets + 1);
    return static_cast<Ticket>((std::uint64_t{who} << 32U) | actor.tickets);
}

void Actors::draw_marks(BodyIndex who, const Step& step) {
    const Actor& actor = actors_[who];
    const auto set = [&](Index mark, std::optional<Site> site) {
        if (!actor.has_mark[mark] && site && is_far_enough(actor, *site, step)) set_mark(who, mark, *site);
    };
    if (!step.flag) return actor.has_mark[step.subject] ? void() : set(step.subject, draw_goal(who, step));
    if (actor.has_mark.back()) return;
    const Site start = actor.place != no_place && layouts_.is_present(actor.place)
                           ? layouts_[actor.place].front()
                           : actor.start;
    const auto corners = environment_.round_from(who, start, step.metres, seed_);
    for (const Index corner : {0U, 1U}) set(corner, corners[corner]);
    set_mark(who, 2, corners.back().value_or(actor.start));
}

void Actors::take_steps(BodyIndex who, Index track) {
    Actor& actor = actors_[who];
    Run& run = actor.runs[track];
    const std::vector<Step>& steps = chains_[run.chain].steps;
    // Content is checked for loops that take no time, but going to where one already is takes none either.
    for (std::size_t taken = 0; taken <= 2 * steps.size(); ++taken) {
        if (run.step >= steps.size()) {
            if (run.tier != Tier::routine || run.chain != actor.routine) return finish_chain(who, track);
            run.step = 0;
        }
        const Step& step = steps[run.step];
        run.phase = Phase::time;
        run.wake = run.deadline = never;
        run.ticket = 0;
        const bool applies = step.condition.holds(states_, actor.items) && hours_allow(run, step) &&
                             (step.chance >= 1 || dice_for(who).chance(step.chance));
        if (applies && step.act == Act::repeat) {
            const bool is_counted = step.amount > 0;
            if (!is_counted || static_cast<float>(++run.laps) < step.amount) {
                run.step = step.subject;
                continue;
            }
            run.laps = 0;
        } else if (applies && !begin_step(who, track, step)) {
            return;
        }
        run.has_drawn_goal = false;
        ++run.step;
    }
    run.step = (run.step == 0 ? count_of(steps) : run.step) - 1;
    run.phase = Phase::retry;
    wake_at(who, track, now_ + 1000);
}

void Actors::finish_step(BodyIndex who, Index track) {
    Run& run = actors_[who].runs[track];
    if (run.is_inside) signal(SignalKind::come_out, who, track);
    run.is_inside = run.has_drawn_goal = false;
    ++run.step;
    take_steps(who, track);
}

void Actors::finish_chain(BodyIndex who, Index track) {
    Actor& actor = actors_[who];
    if (actor.runs[track].chain == chains::errand && actor.runs[track].tier != Tier::wish)
        actor.post = environment_.where(who);
    end(who, track, Ending::done);
}

bool Actors::hours_allow(const Run& run, const Step& step) const {
    if (step.hours == Hours::any) return true;
    const bool is_open = run.target.place == no_place || environment_.is_open(run.target.place);
    return is_open == (step.hours == Hours::open);
}

void Actors::face_target(BodyIndex who, Index track, bool away) {
    const Run& run = actors_[who].runs[track];
    if (run.target == Target{}) return;
    const Site there = run.target.person != no_body ? environment_.where(run.target.person)
                                                    : layouts_[run.target.place].site;
    Signal& face = signal(SignalKind::face, who, track);
    face.site = there;
    face.facing = unit(offset(environment_.where(who).at, there.at));
    if (run.target.person == no_body && (run.slot != no_index || away) &&
        !layouts_[run.target.place].slots.empty()) {
        face.facing = layouts_[run.target.place].slots[run.slot == no_index ? 0 : run.slot].facing;
    }
    if (away) face.facing = -face.facing;
}

bool Actors::begin_timed(BodyIndex who, Index track, const Step& step) {
    Run& run = actors_[who].runs[track];
    Dice dice = dice_for(who);
    Millis duration = draw_time(step, dice);
    Index line = 0;
    if (step.act == Act::say) {
        line = step.lines.empty() ? 0 : static_cast<Index>(step.lines[dice.below(count_of(step.lines))]);
        // A line that cannot be said now would be out of place later, so it is dropped after a beat.
        duration =
            std::max<Millis>(500, environment_.speak(who, run.target.person, step, static_cast<Name>(line)));
    }
    if (step.act == Act::go_inside && !step.flag) release_place(who);
    run.is_inside = step.act == Act::go_inside;
    if (track == 0 && step.act != Act::wander && step.act != Act::follow && step.act != Act::flee)
        signal(SignalKind::stand, who, track);

    const SignalKind kind = step.act == Act::wander || step.act == Act::follow ? SignalKind::wander
                            : step.act == Act::flee                            ? SignalKind::flee
                            : step.act == Act::say                             ? SignalKind::say
                            : step.act == Act::go_inside                       ? SignalKind::go_inside
                            : step.act == Act::host                            ? SignalKind::host_step
                                                                               : SignalKind::play;
    Signal& request = signal(kind, who, track);
    request.step = &step;
    request.number = line;
    request.duration = duration;
    request.speed = step.amount;
    request.site = run.goal;
    const Millis end = duration == never ? never : now_ + duration;
    if (step.act == Act::host) {
        run.phase = Phase::host;
        run.deadline = end;
        request.ticket = new_ticket(who, track);
    }
    wake_at(who, track,
            end == never && step.hours != Hours::any && step.act != Act::host ? now_ + 1000 : end);
    return false;
}

bool Actors::begin_step(BodyIndex who, Index track, const Step& step) {
    Actor& actor = actors_[who];
    Run& run = actor.runs[track];
    switch (step.act) {
        case Act::go_to: return begin_go_to(who, step);
        case Act::host:
            if (std::ranges::find(host_steps_, step.name) != host_steps_.end())
                return begin_timed(who, track, step);
            fail(who, track, Ending::unregistered_step);
            return false;
        case Act::go_inside:
            if (run.tier == Tier::host || run.is_inside || run.target.place == no_place ||
                environment_.access_of(who, run.target.place) != Access::locked)
                return begin_timed(who, track, step);
            fail(who, track, Ending::no_route);
            return false;
        case Act::wander:
        case Act::follow:
        case Act::flee:
        case Act::play:
        case Act::wait:
        case Act::say: return begin_timed(who, track, step);
        case Act::leave: signal(SignalKind::leave, who, track).step = &step; return false;
        case Act::face: face_target(who, track, step.flag); break;
        case Act::mark: draw_marks(who, step); break;
        case Act::take:
            if (actor.items.has(step.subject) && !step.flag) break;
            set_item(who, step.subject, true);
            run.held.set(step.subject, !step.flag);
            break;
        case Act::give:
            // A reaction gives back only what it has borrowed, so it heals nobody whom the host has hurt.
            if (run.tier >= Tier::danger && run.tier != Tier::host && !run.held.has(step.subject) &&
                is_borrowed_in(chains_[run.chain], step.subject))
                break;
            if (run.target.person != no_body && actor.items.has(step.subject))
                set_item(run.target.person, step.subject, true);
            set_item(who, step.subject, false);
            break;
        case Act::set_state: set_state(step.subject, step.flag); break;
        case Act::event:
        case Act::add_need:
        case Act::remove_need:
        case Act::add_offer:
        case Act::remove_offer:
        case Act::call: signal(SignalKind::event, who, track).step = &step; break;
        case Act::repeat: break;
    }
    return true;
}

}  // namespace townsfolk
