#pragma once

#include "rule.hpp"
#include "services/known_hazards.hpp"
#include "services/spawner.hpp"
#include "text.hpp"

namespace townsfolk {

/// Moves bodies as their activities ask, and tells the activities how each walk has ended.
class BodyControlRule final : public WorldRule {
public:
    BodyControlRule(const Bodies& bodies, Movement& movement, Locomotion& locomotion, NeedsSystem& needs,
                    Spawner& spawner, KnownHazards& known_hazards, BodyPublisher& publisher,
                    EventQueue& events, SignalPump& signals)
        : bodies_(bodies),
          movement_(movement),
          locomotion_(locomotion),
          needs_(needs),
          spawner_(spawner),
          known_hazards_(known_hazards),
          publisher_(publisher),
          events_(events),
          signals_(signals) {}

    void on_activity(const Signal& signal) override {
        if (needs_.mind(signal.who).is_passive) {
            if (signal.kind == SignalKind::go) needs_.actors().answer(signal.ticket, Ending::done);
        } else if (signal.track == 0) {
            carry_out(signal.who, signal);
        }
    }

    void tick() {
        std::vector<WalkReport>& reports = movement_.navigator().orders().reports();
        // Hearing one report can add another, or cancel it.
        for (std::size_t next = 0; next < reports.size(); ++next) {  // NOLINT(modernize-loop-convert)
            const WalkReport report = reports[next];
            if (report.who == no_body) continue;
            if (report.outcome == WalkOutcome::stuck)
                events_.add_walk(bodies_.id_of(report.who), WalkEvent::Kind::stuck);
            if (report.outcome == WalkOutcome::made_way) publisher_.refresh(report.who);
            if (report.outcome == WalkOutcome::parted)
                signals_.run([&] { spawner_.leave_company(report.who); });
            if (!locomotion_.handle_report(report))
                signals_.run([&] { end_walk(report.who, report.outcome); });
        }
        reports.clear();
    }

    /// Also after a load, which does not say who lies on the ground.
    void on_content() override {
        for (BodyIndex who{0}; who < bodies_.size(); ++who) {
            const Run& run = needs_.actors()[who].runs[0];
            if (run.tier == Tier::knocked_down && !needs_.mind(who).is_passive &&
                needs_.actors().step_of(run).act == Act::play)
                movement_.navigator().orders().lie_down(who);
        }
    }
    [[nodiscard]] std::string explain(BodyIndex who) const override {
        switch (movement_.navigator().turns().state_of(who)) {
            case TurnTaking::State::waiting:
                return headed_line("Way", "Waiting its turn at a gap that is one person wide.");
            case TurnTaking::State::backing_out:
                return headed_line("Way", "Getting out of a gap that is one person wide, for someone else.");
            case TurnTaking::State::free: break;
        }
        return movement_.navigator().making_way().is_on_its_feet(who)
                   ? headed_line("Way", "Making way for someone who could not get past.")
                   : "";
    }

private:
    void carry_out(BodyIndex who, const Signal& signal) {
        WalkOrders& orders = movement_.navigator().orders();
        switch (signal.kind) {
            case SignalKind::go:
                if (!locomotion_.go(who, signal.site, signal.tolerance, signal.speed,
                                    signal.tier == Tier::duty && signal.target != Target{}))
                    needs_.actors().answer(signal.ticket, Ending::no_route);
                break;
            case SignalKind::wander:
                signal.follows_leader() ? locomotion_.follow(who) : locomotion_.wander(who, signal.speed);
                break;
            case SignalKind::flee:
                known_hazards_.update_avoidance(who);
                locomotion_.flee(who, signal.site, signal.speed,
                                 static_cast<float>(to_seconds(signal.duration)));
                break;
            case SignalKind::started:
                if (signal.tier == Tier::knocked_down) orders.halt(who);
                break;
            case SignalKind::stand: locomotion_.stand(who); break;
            case SignalKind::face:
                locomotion_.stand(who);
                orders.face(who, signal.facing);
                break;
            case SignalKind::play:
                // Or passers-by would shove a sitter off the bench.
                if (signal.step->act == Act::play &&
                    (needs_.actors()[who].runs[0].slot != no_index || signal.tier == Tier::knocked_down))
                    orders.pin(who);
                if (signal.step->act == Act::play && signal.tier == Tier::knocked_down) orders.lie_down(who);
                break;
            case SignalKind::go_inside:
                set_indoors(who, true);
                if (signal.step->ends_outing && signal.tier == Tier::routine && bodies_.is_of_crowd(who))
                    spawner_.remove(who, false);
                break;
            case SignalKind::come_out: set_indoors(who, false); break;
            case SignalKind::leave: spawner_.remove(who, false); break;
            case SignalKind::slot_taken:
                locomotion_.for_each_follower(
                    who, [&](BodyIndex follower) { needs_.chooser().join_in(follower, who); });
                break;
            default: break;
        }
    }

    void set_indoors(BodyIndex who, bool is_indoors) {
        movement_.set_indoors(who, is_indoors);
        publisher_.mark_stale(who);
    }

    void end_walk(BodyIndex who, WalkOutcome outcome) {
        Actors& actors = needs_.actors();
        if (outcome == WalkOutcome::arrived && actors[who].runs[0].target == Target{})
            events_.add_walk(bodies_.id_of(who), WalkEvent::Kind::arrived);
        if (outcome == WalkOutcome::no_route || outcome == WalkOutcome::barred)
            events_.add_walk(bodies_.id_of(who), WalkEvent::Kind::no_route);
        switch (outcome) {
            case WalkOutcome::arrived: actors.answer_walk(who, Ending::done); break;
            case WalkOutcome::stuck: actors.answer_walk(who, Ending::stuck); break;
            case WalkOutcome::interrupted: actors.answer_walk(who, Ending::interrupted); break;
            case WalkOutcome::no_route:
            case WalkOutcome::path_ended: actors.answer_walk(who, Ending::no_route); break;
            case WalkOutcome::barred: actors.wait_for_way(who); break;
            case WalkOutcome::displaced: actors.dislodge(who); break;
            case WalkOutcome::made_way:
            case WalkOutcome::parted: break;
        }
    }

    const Bodies& bodies_;
    Movement& movement_;
    Locomotion& locomotion_;
    NeedsSystem& needs_;
    Spawner& spawner_;
    KnownHazards& known_hazards_;
    BodyPublisher& publisher_;
    EventQueue& events_;
    SignalPump& signals_;
};

}  // namespace townsfolk
