#include <utility>

#include "actors.hpp"

// Going to a place, with its slots and its queue. All of it is on the first track.

namespace townsfolk {
namespace {

/// Tolerances, in metres.
constexpr float exactly = 0.15F;
constexpr float to_leave = 0.5F;
constexpr float to_meet = 1;
constexpr float in_passing = 2;

/// A slot is claimed from this near. From farther, it would stand empty while others wait.
constexpr float claiming_distance = 8;
/// Someone who cannot get this near to a slot cannot use it.
constexpr float reach = 1.2F;
constexpr float arms_length = 2;
constexpr Millis look_period = 500;
/// So many stand in line, and move up. Any more wait where they have come to, until there is room in it.
constexpr Index longest_line = 12;

}  // namespace

bool Actors::has_room(const Proposal& proposal) const {
    if (proposal.target.place == no_place || (channels_of(proposal, chains_) & channel::legs) == 0)
        return true;
    const Occupancy::Users& users = occupancy_[proposal.target.place];
    if (occupancy_.has_free_slot(proposal.target.place)) return true;
    return !proposal.claims_from_afar && !users.slots.empty() && proposal.patience > 0 &&
           users.queue_length < proposal.longest_queue;
}

void Actors::go(BodyIndex who, Site site, float tolerance, Phase phase) {
    Run& run = actors_[who].runs[0];
    run.phase = phase;
    Signal& request = signal(SignalKind::go, who, 0);
    request.site = site;
    request.tolerance = tolerance;
    request.speed = run.speed > 0 ? run.speed : step_of(run).amount;
    request.ticket = new_ticket(who, 0);
    if (phase == Phase::queue) return;
    if (const double limit = step_of(run).seconds.high; limit > 0) {
        run.deadline = now_ + to_millis(limit);
    } else if (run.tier == Tier::wish) {
        // What is near as the crow flies can be far on foot, and a mild wish is not worth that.
        const float seconds_a_metre = 2 + 2 * run.score;
        run.deadline = now_ + to_millis((run.score >= 1 ? 900.0F : 15.0F) +
                                        seconds_a_metre * distance(environment_.where(who), site));
    }
    wake_at(who, 0, phase == Phase::approach ? now_ + look_period : run.deadline);
}

std::optional<Site> Actors::draw_goal(BodyIndex who, const Step& step) {
    const Actor& actor = actors_[who];
    Dice dice = dice_for(who);
    if (step.aim != Aim::heading) return environment_.somewhere(who, step.metres, dice);
    const Vec2 home = offset(environment_.where(who).at, actor.post.at);
    const bool has_strayed = length(home) > step.radius;
    const Vec2 turn = to_vec(direction_at(dice.between(-1, 1) * (has_strayed ? 30 : 180)));
    return environment_.straight_on(who, rotated(unit(home), turn),
                                    static_cast<float>(dice.between(step.metres.low, step.metres.high)));
}

bool Actors::begin_go_to(BodyIndex who, const Step& step) {
    Actor& actor = actors_[who];
    Run& run = actor.runs[0];
    const auto go_unless_there = [&](Site site, float tolerance) {
        const bool is_there = environment_.is_within(who, site, std::max(tolerance, 0.5F));
        if (!is_there) go(who, site, tolerance, Phase::arrival);
        return is_there;
    };
    if (step.aim == Aim::pavement) actor.post = environment_.pavement_near(who);
    if (step.aim == Aim::post || step.aim == Aim::pavement) return go_unless_there(actor.post, exactly);
    if (step.aim == Aim::start) return go_unless_there(actor.start, in_passing);
    if (step.aim == Aim::mark)
        return !actor.has_mark[step.subject] || go_unless_there(actor.marks[step.subject], in_passing);
    if ((step.aim == Aim::beside || step.aim == Aim::door) && run.target.place != no_place) {
        return step.aim == Aim::door ? go_unless_there(layouts_[run.target.place].front(), to_meet)
                                     : go_unless_there(layouts_[run.target.place].site_beside(), exactly);
    }
    if (step.aim == Aim::goal) {
        // Safe ground may be only a step wide.
        go(who, run.goal,
           run.chain == chains::errand || !environment_.is_safe(who) ? exactly
           : run.chain == chains::last_errand                        ? to_leave
                                                                     : to_meet,
           Phase::arrival);
    } else if (step.aim == Aim::somewhere || step.aim == Aim::heading) {
        const auto goal = run.has_drawn_goal ? run.goal : draw_goal(who, step);
        if (!goal) {
            fail(who, 0, Ending::no_route);
            return false;
        }
        run.goal = *goal;
        run.has_drawn_goal = true;
        go(who, run.goal, step.aim == Aim::heading ? to_leave : in_passing, Phase::arrival);
    } else if (run.slot != no_index) {
        go(who, layouts_[run.target.place].slots[run.slot].site, exactly, Phase::arrival);
    } else if (run.target.place != no_place) {
        approach(who, false);
    } else if (run.target.person != no_body) {
        go(who, environment_.where(run.target.person), to_meet, Phase::arrival);
    } else {
        return true;
    }
    return false;
}

/// Heads for the place until it is near enough to take a slot or a place in the queue.
void Actors::approach(BodyIndex who, bool is_there) {
    Run& run = actors_[who].runs[0];
    const PlaceIndex place = run.target.place;
    const PlaceLayout& layout = layouts_[place];
    if (layout.slots.empty()) return fail(who, 0, Ending::no_room);
    const Site here = environment_.where(who);
    const Site there = layout.slots.front().site;
    const bool has_come = is_there || run.claims_from_afar ||
                          environment_.is_within(who, there, claiming_distance) ||
                          (occupancy_[place].queue_length > 0 && environment_.meets_queue(who, place));
    if (!has_come) {
        if (run.phase != Phase::approach) return go(who, there, exactly, Phase::approach);
        return wake_at(who, 0, now_ + look_period);
    }
    if (run.tier == Tier::wish && environment_.access_of(who, place) == Access::unattended)
        return fail(who, 0, Ending::switched_off);
    if (const Index slot = occupancy_.nearest_free_slot(place, layout, here); slot != no_index)
        return take_slot(who, slot);
    if (!has_room(run)) return fail(who, 0, Ending::no_room);
    occupancy_.join_queue(place, who);
    const Index ahead = occupancy_[place].queue_length - 1;
    std::array<Site, longest_line> line;
    const bool is_in_line =
        ahead < longest_line && environment_.lay_queue(layout, std::span(line).first(ahead + 1)) > ahead;
    go(who, is_in_line ? line[ahead] : environment_.waiting_spot(who, layout, ahead), exactly, Phase::queue);
    run.deadline = run.patience == never ? never : now_ + run.patience;
    wake_at(who, 0, run.deadline);
}

void Actors::take_slot(BodyIndex who, Index slot) {
    Run& run = actors_[who].runs[0];
    occupancy_.set_owner(run.target.place, slot, who);
    run.slot = slot;
    run.deadline = never;
    signal(SignalKind::slot_taken, who, 0).number = slot;
    go(who, layouts_[run.target.place].slots[slot].site, exactly, Phase::arrival);
}

void Actors::release_place(BodyIndex who) {
    Run& run = actors_[who].runs[0];
    const PlaceIndex place = run.target.place;
    if (run.phase == Phase::queue) {
        occupancy_.leave_queue(place, who);
        run.phase = Phase::time;
        return move_queue_up(place);
    }
    if (run.slot == no_index) return;
    const Index slot = std::exchange(run.slot, no_index);
    occupancy_.set_owner(place, slot, no_body);
    signal(SignalKind::slot_freed, who, 0).number = slot;
    const BodyIndex next = occupancy_[place].first_queued;
    if (next == no_body) return;
    occupancy_.leave_queue(place, next);
    take_slot(next, slot);
    move_queue_up(place);
}

void Actors::move_queue_up(PlaceIndex place) {
    const PlaceLayout& layout = layouts_[place];
    std::array<Site, longest_line> line;
    const Index room = environment_.lay_queue(
        layout, std::span(line).first(std::min(longest_line, occupancy_[place].queue_length)));
    Index ahead = 0;
    for (BodyIndex who = occupancy_[place].first_queued; ahead < room; who = occupancy_.next_in_queue(who)) {
        const Site site = line[ahead++];
        if (!are_within(environment_.where(who), site, 0.4F)) go(who, site, exactly, Phase::queue);
    }
}

void Actors::wait_for_way(BodyIndex who) {
    Run& run = actors_[who].runs[0];
    if (!run.is_on() || (run.phase != Phase::arrival && run.phase != Phase::approach)) return;
    const Aim aim = step_of(run).aim;
    const bool has_choice = aim == Aim::somewhere || aim == Aim::heading || aim == Aim::mark;
    if (has_choice || (run.tier != Tier::routine && run.tier != Tier::host))
        return on_walk_ended(who, Ending::no_route);
    release_place(who);
    wait_for_safety(who);
}

void Actors::wait_for_safety(BodyIndex who) {
    constexpr Millis patience = 5000;
    Run& run = actors_[who].runs[0];
    run.phase = Phase::barred;
    run.ticket = 0;
    signal(SignalKind::stand, who, 0);
    wake_at(who, 0, now_ + patience);
}

void Actors::dislodge(BodyIndex who) {
    const Run& run = actors_[who].runs[0];
    if (run.is_on() && run.target != Target{} && !run.is_inside) fail(who, 0, Ending::interrupted);
}

void Actors::direct(BodyIndex who, Index step, Site goal, float speed) {
    Run& run = actors_[who].runs[0];
    if (std::exchange(run.is_inside, false)) signal(SignalKind::come_out, who, 0);
    run.step = step;
    run.goal = goal;
    run.speed = speed;
    take_steps(who, 0);
}

void Actors::on_walk_ended(BodyIndex who, Ending outcome) {
    Run& run = actors_[who].runs[0];
    run.ticket = 0;
    if (run.phase == Phase::queue && outcome != Ending::interrupted) {
        // A place in the queue is kept wherever the body has got to.
        signal(SignalKind::stand, who, 0);
        signal(SignalKind::face, who, 0).facing =
            unit(offset(environment_.where(who).at, layouts_[run.target.place].front().at));
        return;
    }
    if (outcome == Ending::stuck && step_of(run).aim == Aim::goal && run.chain != chains::board) {
        begin_go_to(who, step_of(run));
        return;
    }
    // It stops where it finds the way shut, and does not walk back to where it was sent from.
    if (outcome == Ending::no_route && run.chain == chains::errand && run.tier != Tier::wish)
        actors_[who].post = environment_.where(who);
    if (outcome != Ending::done) return fail(who, 0, outcome);
    if (run.phase == Phase::approach) return approach(who, true);
    // Others may have settled on the post, and it would be tried for ever.
    if (step_of(run).aim == Aim::post && !are_within(environment_.where(who), actors_[who].post, 0.5F)) {
        actors_[who].post = environment_.where(who);
    }
    // It has come as near as a hazard lets it.
    if (run.slot != no_index && !environment_.is_safe(who, layouts_[run.target.place].slots[run.slot].site) &&
        !environment_.is_within(who, layouts_[run.target.place].site, arms_length)) {
        // In the end it does more good by raising the alarm.
        constexpr Millis longest_watch = 45'000;
        if (run.tier != Tier::routine && run.tier != Tier::host && now_ > run.began + longest_watch)
            return fail(who, 0, Ending::timed_out);
        wait_for_safety(who);
        signal(SignalKind::face, who, 0).facing =
            unit(offset(environment_.where(who).at, layouts_[run.target.place].site.at));
        return;
    }
    const bool is_short = run.slot != no_index && step_of(run).aim == Aim::target &&
                          !environment_.is_at(who, layouts_[run.target.place].slots[run.slot].site, reach);
    return is_short ? fail(who, 0, Ending::stuck) : finish_step(who, 0);
}

}  // namespace townsfolk
