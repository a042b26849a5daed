#pragma once

#include "checks.hpp"
#include "commands/command_checks.hpp"
#include "commands/commands.hpp"
#include "rule.hpp"
#include "services/troubles.hpp"
#include "services/wrongs.hpp"

namespace townsfolk {

/// Shots and blasts frighten those who hear them, and violence those who see it, each after its own reaction
/// time.
class AlarmRule final : public WorldRule {
public:
    static constexpr System system = System::needs;

    AlarmRule(std::uint64_t seed, const Clock& clock, const Bodies& bodies, const Movement& movement,
              NeedsSystem& needs, const StreetRules& street, IncidentReports& incidents, Wrongs& wrongs,
              Troubles& troubles)
        : seed_(seed),
          clock_(clock),
          bodies_(bodies),
          movement_(movement),
          needs_(needs),
          street_(street),
          incidents_(incidents),
          wrongs_(wrongs),
          troubles_(troubles) {}

    Status run(const ReportAlarm& command) { return raise(command, no_body); }
    Status run(const ReportAlarmBy& command) {
        if (const auto by = person_with_standing(bodies_, "by", command.by); !by) return by.error();
        return raise(command.alarm, body_in(command.by));
    }

    void on_wrong(const Wrong& wrong) override {
        if (!wrong.deed.is_violent || wrong.incident != Incident::deed || wrong.witnesses.empty()) return;
        troubles_.begin(wrong.site);
        const std::size_t first = pending_.size();
        for (const BodyIndex who : wrong.witnesses)
            pending_.push_back(
                {bodies_.id_of(who),
                 wrong.doer != no_body && who == wrong.victim ? movement_.site_of(wrong.doer) : wrong.site,
                 clock_.millis()});
        spread(first);
    }

    void tick() {
        std::erase_if(pending_, [&](const Pending& alarm) {
            if (alarm.due > clock_.millis()) return false;
            if (const BodyIndex who = bodies_.find(alarm.who); who != no_body) {
                needs_.reactions().shock(who, Shock::alarm, alarm.source);
                needs_.reactions().frighten(who, 1);
            }
            return true;
        });
    }

    void reserve(Index bodies) override { pending_.reserve(bodies); }
    void save(SavedWorld& saved) const override {
        for (const Pending& alarm : pending_)
            saved.street.alarms.push_back({alarm.who, alarm.source, alarm.due});
    }
    bool load(const SavedWorld& saved) override {
        for (const SavedStreet::Alarm& alarm : saved.street.alarms)
            pending_.push_back({alarm.who, alarm.source, alarm.due});
        return true;
    }
    void archive(auto& a) { a(pending_); }

private:
    /// One that someone has yet to react to.
    struct Pending {
        PersonId who;
        Site source;
        Millis due = 0;

        void archive(auto& a) { a(who, source, due); }
    };

    Status raise(const ReportAlarm& command, BodyIndex by) {
        if (Status valid = all_of({check_location("from", command.from), check_location("to", command.to)});
            !valid)
            return valid;
        const Surface& surface = movement_.walkable().ground.surface;
        const std::array ends{Site::of(surface.grounded(command.from)),
                              Site::of(surface.grounded(command.to))};
        alarm(ends, by);
        for (const Site end : ends) troubles_.begin(end);
        const auto report = [&](Site site) {
            return incidents_.report({site, command.what, {}, bodies_.id_of(by)});
        };
        const bool is_reported = report(ends[0]) || (command.what == Incident::shot && report(ends[1]));
        wrongs_.commit({command.what == Incident::shot ? "shot" : "blast", no_body, by, ends[0], command.what,
                        is_reported});
        return {};
    }

    void alarm(const std::array<Site, 2>& ends, BodyIndex by) {
        const std::size_t first = pending_.size();
        for (BodyIndex who{0}; who < bodies_.size(); ++who) {
            // It is heard, so walls and layers are no shelter.
            const Site here = movement_.site_of(who);
            const Site nearer = distance(here, ends[0]) <= distance(here, ends[1]) ? ends[0] : ends[1];
            if (distance(here, nearer) > street_.alarm_radius || who == by ||
                movement_.motions()[who].moved == Moved::absent)
                continue;
            pending_.push_back({bodies_.id_of(who), nearer, clock_.millis()});
        }
        spread(first);
    }

    void spread(std::size_t first) {
        constexpr Index slowest_reaction_ms = 200;
        // In a large crowd the alarm spreads outwards, and so does the work, over about a second.
        const double reactions_a_millisecond = 0.5 + bodies_.count() / 10'000.0;
        const double lasts =
            std::min(1200.0, static_cast<double>(pending_.size() - first) / reactions_a_millisecond);
        for (Pending& alarm : std::span(pending_).subspan(first)) {
            alarm.due +=
                Dice(seed_, Purpose::routine, body_in(alarm.who), ~clock_.ticks).below(slowest_reaction_ms);
            const float away = distance(movement_.site_of(body_in(alarm.who)), alarm.source);
            alarm.due += static_cast<Millis>(lasts * square(away / std::max(1.0F, street_.alarm_radius)));
        }
    }

    std::uint64_t seed_;
    const Clock& clock_;
    const Bodies& bodies_;
    const Movement& movement_;
    NeedsSystem& needs_;
    const StreetRules& street_;
    IncidentReports& incidents_;
    Wrongs& wrongs_;
    Troubles& troubles_;
    std::vector<Pending> pending_;
};

}  // namespace townsfolk
