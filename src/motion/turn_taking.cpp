#include "turn_taking.hpp"

namespace townsfolk {
namespace {

/// In metres from a mouth: where people stop for their turn, and where those do who are held up.
constexpr float stopping_distance = 3.5F;
constexpr float queueing_distance = 7;
/// Nobody waits longer than this, in seconds. Something is then in the gap that will not move, and it plans
/// anew.
constexpr float longest_wait = 50;
constexpr Index most_gaps = 256;

}  // namespace

void TurnTaking::reserve(Index people) {
    gaps_.reserve(16);
    waiters_.reserve(16 + people / 32);
    admitted_.reserve(waiters_.capacity());
    users_.reserve(64);
}

bool TurnTaking::is_narrow(Index link) const {
    const Graph& graph = walkable_.ground.graph;
    return link != no_index && !graph.links[link].is_on_open_ground &&
           graph.links[link].left + graph.links[link].right < Passage::room_to_pass;
}

void TurnTaking::look_for_gap(BodyIndex who) {
    if (walkers_.coast(who).is_far) return;
    const Walk& walk = walkers_.walk(who);
    const Motion& motion = motions_[who];
    const Graph& graph = walkable_.ground.graph;
    if (const Index next = walkers_.trip(who).next; walk.leads_to_node() && is_narrow(next)) {
        const Graph::Link& link = graph.links[next];
        const float along = link.length / 2;
        note_gap(who, {moved(link.start, link.direction * along), link.layer, Height(link.height_at(along))});
    }
    const bool is_on_link = walk.mode() == WalkMode::on_link;
    // Most get past a crate freely, and to measure the room for each would be dear.
    const auto is_slowed_by_obstacle = [&] {
        return length(motion.velocity) < 0.5F * walk.speed &&
               walkable_.obstacles.is_near_strip(Graph::strip_of(walk.link));
    };
    const bool is_by_edge = is_on_link ? is_narrow(walk.link) || is_slowed_by_obstacle()
                                       : motion.rails.room_behind() < Passage::room_to_pass / 2;
    if (is_by_edge &&
        (is_on_link || !walkers_.has_footing(who, moved(motion.position, motion.rails.across() * 0.5F), 0)))
        note_gap(who, motion.site());
    if (is_by_edge && walk.blocked > 0)
        note_gap(who, moved(motion.site(), walkers_.route_direction(who) * 0.5F));
}

void TurnTaking::note_gap(BodyIndex who, Site site) {
    const auto gap_with = [&](Site point) {
        return std::ranges::find_if(gaps_, [&](const Gap& gap) {
            const Passage& passage = gap.passage;
            if (gap.is_gone || !are_within(passage.mouth(0), point, passage.length() + 1)) return false;
            const Passage::Position position = passage.position_of(point);
            return position.aside < 0.55F &&
                   !walkable_.ground.surface.are_floors_apart(passage.site_at(position.along), point);
        });
    };
    if (gap_with(site) != gaps_.end()) return;
    const std::optional<Passage> passage = Passage::trace(walkable_, site, {who});
    if (!passage) return;
    // Two for the same ground would give contrary orders.
    for (const float share : {0.25F, 0.5F, 0.75F}) {
        const auto other = gap_with(passage->site_at(share * passage->length()));
        if (other == gaps_.end()) continue;
        if (other->passage.length() > passage->length() - 1) return;
        other->is_gone = true;
    }
    const Gap gap{.passage = *passage, .start = site, .last_used = clock_.cycle};
    const auto oldest = std::ranges::min_element(gaps_, {}, &Gap::last_used);
    if (oldest != gaps_.end() &&
        (oldest->last_used == 0 ||
         clock_.cycle - oldest->last_used > clock_.many_cycles_in(gaps_.size() < most_gaps ? 600 : 5))) {
        *oldest = gap;
    } else if (gaps_.size() < most_gaps) {
        gaps_.push_back(gap);
    }
}

bool TurnTaking::leads_in(BodyIndex who, const Passage& passage, Index end) const {
    const float within = std::min(0.5F, passage.length() / 2);
    const Site inner = passage.site_at(end == 0 ? within : passage.length() - within);
    const Vec2 inward = unit(offset(passage.mouth(end).at, inner.at));
    Point last = to_point(motions_[who].position);
    bool leads = false;
    const auto visit = [&](Fixed corner) {
        const Segment line{std::exchange(last, to_point(corner)), to_point(corner)};
        leads = leads || (line.distance_to(to_point(inner.at)) < 0.45 &&
                          dot(to_vec(line.to - line.from), inward) > 0 &&
                          dot(offset(passage.mouth(end).at, corner), inward) > 0.15F);
    };
    if (walkers_.walk(who).mode() != WalkMode::following) {
        walkers_.for_each_corner_ahead(who, visit, 5);
        return leads;
    }
    const BodyIndex leader = walkers_.trip(who).leader;
    visit(motions_[leader].position);
    const auto waiter = std::ranges::find(waiters_, leader, &Waiter::who);
    return leads || (waiter != waiters_.end() && !waiter->is_ushered && waiter->end == end &&
                     &gaps_[waiter->gap].passage == &passage);
}

/// For someone inside. It goes by where its route leaves, since a crowd or a bend can make it face any way.
Index TurnTaking::end_come_from(BodyIndex who, const Gap& gap, const Passage::Position& position) const {
    const Trip& trip = walkers_.trip(who);
    if (trip.order == Order::stand) return no_index;
    if (walkers_.walk(who).mode() == WalkMode::following) {
        const std::optional<User> leader = user_of(gap, trip.leader);
        if (!leader) {
            const Passage::Position theirs = gap.passage.position_of(motions_[trip.leader].site());
            return walkers_.intent(who).speed == 0 ? no_index : theirs.along > position.along ? 0 : 1;
        }
        const float depth = leader->end == 1 ? gap.passage.length() - position.along : position.along;
        // One that has got ahead of its leader only stands in the way.
        return depth > leader->depth ? no_index : leader->end;
    }
    Index end = gap.passage.is_open(0) && gap.passage.is_open(1) ? gap.open_end
                : gap.passage.is_open(0)                         ? 1
                                                                 : 0;
    bool has_left = false;
    const auto visit = [&](Fixed corner) {
        if (has_left) return;
        const Passage::Position there = gap.passage.position_of({corner});
        if (std::abs(there.along - position.along) > 0.02F) end = there.along > position.along ? 0 : 1;
        has_left = there.aside > 0.9F;
    };
    walkers_.for_each_corner_ahead(who, visit, 12);
    // Whoever is bound for the door of a dead end is on its way in, however it is jostled there.
    if (const Index closed = gap.passage.is_open(0) ? 1 : 0;
        !gap.passage.is_open(closed) && trip.order == Order::go_to &&
        length(offset(trip.goal, gap.passage.mouth(closed).at)) < 1)
        return 1 - closed;
    return end;
}

std::optional<TurnTaking::User> TurnTaking::user_of(const Gap& gap, BodyIndex who) const {
    const Passage& passage = gap.passage;
    const Motion& motion = motions_[who];
    const Walk& walk = walkers_.walk(who);
    const Trip& trip = walkers_.trip(who);
    if (!motion.is_steered() || trip.is_lying || walk.is_committed() || walk.is_at_link())
        return std::nullopt;
    const Passage::Position position = passage.position_of(motion.site());
    if (position.aside > queueing_distance ||
        walkable_.ground.surface.are_floors_apart(passage.site_at(position.along), motion.site()))
        return std::nullopt;
    if (passage.holds(position)) {
        const Index end = end_come_from(who, gap, position);
        return User{who, end, end == 1 ? passage.length() - position.along : position.along};
    }
    for (const Index end : {0U, 1U}) {
        const Vec2 way = offset(passage.mouth(end).at, motion.position);
        const bool is_before = dot(way, passage.outward(end)) > -0.3F ||
                               distance(passage.mouth(1 - end), motion.site()) > length(way);
        if (passage.is_open(end) && is_before && length(way) < queueing_distance &&
            leads_in(who, passage, end))
            return User{who, end, -length(way)};
    }
    return std::nullopt;
}

bool TurnTaking::is_way_out(BodyIndex who, const Passage& passage, Index end) const {
    return passage.is_open(end) && dangers_.is_safe(who, passage.mouth(end)) &&
           dangers_.is_safe(who, moved(passage.mouth(end), passage.outward(end) * 0.5F));
}

void TurnTaking::list_users(Index gap) {
    const Passage& passage = gaps_[gap].passage;
    const Site middle = passage.site_at(passage.length() / 2);
    const bool is_overdue =
        gaps_[gap].wanted_since != 0 && clock_.cycle - gaps_[gap].wanted_since > clock_.many_cycles_in(12);
    users_.clear();
    neighbours_.for_each_item_near(
        middle.at, layer_bit(middle.layer), passage.length() / 2 + queueing_distance, [&](Index item) {
            const BodyIndex who = neighbours_.who[item];
            std::optional<User> user = state_of(who) != State::free ? std::nullopt : user_of(gaps_[gap], who);
            if (!user) return;
            user->is_admitted = std::ranges::count(admitted_, who, &Admitted::who) > 0;
            // Whatever it has stopped for, it must not keep the turn.
            if (is_overdue && user->depth >= 0 && walkers_.intent(who).speed == 0)
                *user = {who, no_index, user->end == 1 ? passage.length() - user->depth : user->depth};
            users_.push_back(*user);
        });
}

/// Whoever stands in a gap that another wants to pass walks out of it.
void TurnTaking::usher_standers(Index gap) {
    const Passage& passage = gaps_[gap].passage;
    for (const User& stander : users_) {
        const auto is_held_up_by_it = [&](const User& user) {
            if (user.end == no_index || user.depth < -2) return false;
            const float ahead =
                (user.end == 0 ? stander.depth : passage.length() - stander.depth) - user.depth;
            const Trip& trip = walkers_.trip(user.who);
            return ahead > 0 && ahead < 4 && trip.leader != stander.who &&
                   (trip.order != Order::go_to ||
                    length(offset(motions_[user.who].position, trip.goal)) > ahead + 0.3F);
        };
        const auto user =
            stander.end == no_index ? std::ranges::find_if(users_, is_held_up_by_it) : users_.end();
        if (user == users_.end()) continue;
        // It goes on ahead, unless that is a long way and the other has yet to come in.
        const float to_go = user->end == 0 ? passage.length() - stander.depth : stander.depth;
        const bool turns_back = !is_way_out(stander.who, passage, 1 - user->end) ||
                                (user->depth < -0.5F && to_go > std::max(5.0F, passage.length() / 2 + 2));
        const Index end = turns_back ? user->end : 1 - user->end;
        if (!is_way_out(stander.who, passage, end)) continue;
        if (walkers_.intent(stander.who).give == give::none)
            orders_.reports().push_back({stander.who, WalkOutcome::displaced});
        hold(stander.who, gap, end, true);
        waiters_.back().is_ushered = true;
    }
}

/// For someone who is slow inside: those who lie there are stepped over, and those who wait make room.
void TurnTaking::clear_way(Index gap, const User& user) {
    const Motion& motion = motions_[user.who];
    const Vec2 route = walkers_.route_direction(user.who);
    if (route == Vec2{} || length(motion.velocity) > 2 * queueing_speed) return;
    making_way_.ask(user.who, route);
    const Vec2 outward = gaps_[gap].passage.outward(1 - user.end);
    for (Waiter& waiter : waiters_) {
        const Fixed at = motions_[waiter.who].position;
        const Vec2 way = offset(motion.position, at);
        if (waiter.gap != gap || waiter.end == user.end || waiter.is_inside || length(way) > 2 ||
            std::abs(cross(outward, way)) > 0.7F || waiter.cycles_held_up < clock_.cycles_in(1.5F))
            continue;
        const Fixed spot =
            moved(at, outward * 0.6F + left_of(outward) * (cross(outward, way) > 0 ? 0.5F : -0.5F));
        if (!dangers_.is_safe(waiter.who, {spot, motion.layer})) continue;
        waiter.spot = spot;
        waiter.cycles_held_up = 0;
    }
}

TurnTaking::Demand TurnTaking::demand_for(Index number) const {
    const Gap& gap = gaps_[number];
    Demand demand;
    auto& [inside, pressing, nearest, backs_out_to, is_expected] = demand;
    for (const User& user : users_) {
        if (user.end == no_index) continue;
        if (user.depth >= 0) inside[user.end] += 0.01F + user.depth;
        if (user.depth < 0) nearest[user.end] = std::min(nearest[user.end], -user.depth);
        if (user.depth < 0 && user.depth > -2) ++pressing[user.end];
        is_expected = is_expected || (user.is_admitted && user.end == gap.open_end);
    }
    for (const Waiter& waiter : waiters_) {
        if (waiter.gap != number) continue;
        if (waiter.is_inside) backs_out_to = waiter.end;
        if (!waiter.is_ushered) nearest[waiter.end] = std::min(nearest[waiter.end], stopping_distance - 1);
    }
    return demand;
}

bool TurnTaking::choose_open_end(Index number) {
    Gap& gap = gaps_[number];
    const auto [inside, pressing, nearest, backs_out_to, is_expected] = demand_for(number);
    const Passage& passage = gap.passage;
    const Index before = gap.open_end;
    constexpr float turn = 5;
    const bool is_over =
        gap.wanted_since != 0 && clock_.cycle - gap.wanted_since > clock_.many_cycles_in(turn);
    if (backs_out_to != no_index) {
        gap.open_end = 1 - backs_out_to;
    } else if (inside[0] > 0 && inside[1] > 0) {
        gap.open_end = !passage.is_open(0)                                  ? 0
                       : !passage.is_open(1)                                ? 1
                       : inside[0] + pressing[0] >= inside[1] + pressing[1] ? 0
                                                                            : 1;
    } else if (inside[0] > 0 || inside[1] > 0) {
        gap.open_end = inside[0] > 0 ? 0 : 1;
    } else if (!is_expected && nearest[1 - before] < stopping_distance &&
               (is_over ||
                nearest[before] > (gap.wanted_since == 0 ? nearest[1 - before] : stopping_distance + 1))) {
        gap.open_end = 1 - before;
    }
    if (gap.open_end != before || nearest[1 - gap.open_end] >= stopping_distance) gap.wanted_since = 0;
    if (gap.wanted_since == 0 && nearest[1 - gap.open_end] < stopping_distance)
        gap.wanted_since = clock_.cycle;
    return gap.open_end != before || !is_over;
}

void TurnTaking::review(Index number) {
    Gap& gap = gaps_[number];
    list_users(number);
    const bool has_waiters = std::ranges::count(waiters_, number, &Waiter::gap) > 0;
    if (users_.empty() && !has_waiters) return;
    const Index period = clock_.cycles_in(2);
    if (clock_.cycle / period != gap.last_used / period) {
        const std::optional<Passage> now =
            Passage::trace(walkable_, gap.start, {users_.empty() ? no_body : users_.front().who});
        gap.is_gone = !now || now->length() != gap.passage.length();
    }
    if (gap.is_gone) return;
    gap.last_used = clock_.cycle;
    usher_standers(number);
    const bool may_enter = choose_open_end(number);

    if (may_enter) {
        std::erase_if(waiters_, [&](const Waiter& waiter) {
            // One who has been turned back again and again lets things settle first.
            const bool goes = waiter.gap == number && waiter.end == gap.open_end && !waiter.is_inside &&
                              !waiter.is_ushered && walkers_.trip(waiter.who).dither.score < 8;
            if (goes) release(waiter);
            if (goes) admitted_.push_back({waiter.who, clock_.cycle + clock_.many_cycles_in(20)});
            return goes;
        });
    }
    for (const User& user : users_) {
        if (user.end == no_index) continue;
        if (user.depth > 0.5F && user.end == gap.open_end) clear_way(number, user);
        const Walk& walk = walkers_.walk(user.who);
        const bool is_too_late = !may_enter && user.depth < -0.6F && !user.is_admitted &&
                                 walkers_.trip(user.who).order != Order::accompany;
        const bool has_come = user.depth > -stopping_distance || walk.blocked > 0;
        if (has_come && (user.end != gap.open_end || is_too_late) &&
            is_way_out(user.who, gap.passage, user.end))
            hold(user.who, number, user.end, user.depth >= 0);
    }
}

void TurnTaking::hold(BodyIndex who, Index gap, Index end, bool is_inside) {
    const Trip& trip = walkers_.trip(who);
    Waiter waiter{who, gap, end, {}, trip.order, trip.goal, clock_.cycle, 0, is_inside, is_inside};
    if (!is_inside) waiter.spot = waiting_spot(waiter);
    waiters_.push_back(waiter);
    std::erase_if(admitted_, [&](const Admitted& one) { return one.who == who; });
    walkers_.walk(who).speed = 0;
}

void TurnTaking::release(const Waiter& waiter) {
    Walk& walk = walkers_.walk(waiter.who);
    if (walk.speed == 0) walk.speed = walk.pace;
    // It is no longer where its route begins.
    if (waiter.has_backed_out && walkers_.trip(waiter.who).order == Order::go_to) orders_.resume(waiter.who);
}

/// Beside the way out, and no nearer than it is already.
Fixed TurnTaking::waiting_spot(const Waiter& waiter) const {
    constexpr float clear = 0.85F;
    constexpr float spacing = 0.65F;
    const Passage& passage = gaps_[waiter.gap].passage;
    const Motion& motion = motions_[waiter.who];
    const Vec2 outward = passage.outward(waiter.end);
    const Vec2 way = offset(passage.mouth(waiter.end).at, motion.position);
    const auto is_ground = [&](Fixed point) {
        return walkable_.footing(to_point(point), motion.floor(), {waiter.who}).depth >= 0 &&
               dangers_.is_safe(waiter.who, {point, motion.layer});
    };
    const auto is_free = [&](Fixed point) {
        return std::ranges::none_of(waiters_, [&](const Waiter& other) {
            return other.who != waiter.who && !other.is_inside &&
                   length(offset(other.spot, point)) < spacing - 0.05F;
        });
    };
    const auto farthest = [&](Fixed point, Vec2 direction, float metres) {
        for (int step = 0;
             0.05F * static_cast<float>(step) < metres && is_ground(moved(point, direction * 0.05F)); ++step)
            point = moved(point, direction * 0.05F);
        return point;
    };
    const float aside = cross(outward, way);
    if (std::abs(aside) > clear) return farthest(motion.position, unit(way), 1.5F - length(way));
    const Vec2 kept_side = left_of(outward) * -sign_of(walkable_.ground.keep);
    const auto behind = std::ranges::count_if(waiters_, [&](const Waiter& other) {
        return other.gap == waiter.gap && other.is_inside && other.who != waiter.who;
    });
    const Fixed first =
        farthest(motion.position, outward, 1 + spacing * static_cast<float>(behind) - dot(way, outward));
    for (int rank = 0; rank < 6; ++rank) {
        const Fixed start = farthest(first, outward, spacing * static_cast<float>(rank));
        for (const Vec2 side : {kept_side, -kept_side}) {
            const Fixed spot = farthest(start, side, clear - dot(way, side));
            const float off = dot(offset(passage.mouth(waiter.end).at, spot), side);
            // Where there is room on one side only, all wait on the same.
            const bool leaves_room =
                off > clear - 0.1F ||
                (side == kept_side && is_ground(moved(spot, side * -0.55F)) && off > 0.15F);
            if (leaves_room && is_free(spot)) return spot;
        }
    }
    return farthest(first, kept_side, 3);
}

bool TurnTaking::write_intent(Waiter& waiter) {
    const BodyIndex who = waiter.who;
    const Motion& motion = motions_[who];
    const Trip& trip = walkers_.trip(who);
    Walk& walk = walkers_.walk(who);
    const Gap& gap = gaps_[waiter.gap];
    if (!motion.is_steered() || trip.is_lying || walk.is_committed() || trip.order != waiter.order ||
        (trip.order == Order::go_to && trip.goal != waiter.goal))
        return false;
    if (gap.is_gone) return false;
    if (clock_.cycle - waiter.since > clock_.many_cycles_in(longest_wait)) {
        if (!waiter.is_ushered) orders_.give_up(who);
        return false;
    }
    const Passage& passage = gap.passage;
    const Passage::Position position = passage.position_of(motion.site());
    const float to_mouth = waiter.end == 0 ? position.along : passage.length() - position.along;
    if (!waiter.is_inside && passage.holds(position) && to_mouth > 0.2F &&
        waiter.cycles_held_up >= clock_.cycles_in(1.5F)) {
        waiter.is_inside = waiter.has_backed_out = true;
        waiter.aim_depth = to_mouth;
    }
    if (waiter.is_inside) {
        // Those who wait outside may leave it no room for the last step.
        const bool is_stalled = to_mouth < 0.8F && length(motion.velocity) < queueing_speed &&
                                clock_.cycle - waiter.since > clock_.many_cycles_in(8);
        waiter.is_inside = to_mouth > 0.05F && position.aside < 0.8F && !is_stalled;
        // It never turns back, though a bend may make it seem to have.
        const bool is_at_aim = length(offset(motion.position, waiter.spot)) < 0.35F;
        waiter.aim_depth =
            std::max(-0.8F, std::min(waiter.aim_depth - (is_at_aim ? 0.3F : 0), to_mouth - 0.7F));
        waiter.spot =
            !waiter.is_inside ? waiting_spot(waiter)
            : waiter.aim_depth < 0
                ? moved(passage.mouth(waiter.end).at, passage.outward(waiter.end) * -waiter.aim_depth)
                : passage.site_at(waiter.end == 0 ? waiter.aim_depth : passage.length() - waiter.aim_depth)
                      .at;
        if (length(motion.velocity) < queueing_speed && (clock_.cycle + who) % clock_.review_period() == 0)
            making_way_.ask(who, unit(offset(motion.position, waiter.spot)));
        waiter.cycles_held_up = 0;
    }
    // Once it has stopped, it stays wherever it is pushed to.
    const bool has_stopped = waiter.cycles_held_up >= clock_.cycles_in(1.5F);
    Intent& intent = walkers_.intent(who);
    intent = walkers_.stepping_to(who, has_stopped ? motion.position : waiter.spot,
                                  unit(offset(motion.position, passage.mouth(waiter.end).at), motion.facing));
    if (intent.speed == 0) waiter.cycles_held_up = clock_.cycles_in(1.5F);
    if (!has_stopped && dot(motion.velocity, intent.direction) < 0.25F) ++waiter.cycles_held_up;
    intent.give = intent.speed > 0 ? give::yielding : give::walking;
    walk.speed = 0;
    walk.blocked = 0;
    return !has_stopped || !waiter.is_ushered;
}

void TurnTaking::write_intents() {
    std::erase_if(admitted_, [&](const Admitted& one) { return one.until <= clock_.cycle; });
    for (Index number = 0; number < count_of(gaps_); ++number) {
        Gap& gap = gaps_[number];
        // Those who wait for it are freed below, so from then on its row is.
        if (gap.is_gone) gap.last_used = 0;
        const bool is_busy = clock_.cycle - gap.last_used <= clock_.cycles_in(1);
        if (gap.passage.is_whole() && !gap.is_gone &&
            (clock_.cycle + number) % clock_.cycles_in(is_busy ? 0.3F : 1) == 0)
            review(number);
    }
    for (std::size_t index = 0; index < waiters_.size();) {
        if (write_intent(waiters_[index])) {
            ++index;
            continue;
        }
        release(waiters_[index]);
        waiters_.erase(waiters_.begin() + static_cast<std::ptrdiff_t>(index));
    }
}

TurnTaking::State TurnTaking::state_of(BodyIndex who) const {
    const auto waiter = std::ranges::find(waiters_, who, &Waiter::who);
    return waiter == waiters_.end() ? State::free : waiter->is_inside ? State::backing_out : State::waiting;
}

bool TurnTaking::is_valid() const {
    return std::ranges::all_of(waiters_, [&](const Waiter& waiter) {
        return waiter.who < motions_.size() && waiter.gap < gaps_.size();
    });
}

}  // namespace townsfolk
