#pragma once

#include "commands/command_checks.hpp"
#include "commands/commands.hpp"
#include "places/places.hpp"
#include "rule.hpp"
#include "services/wrongs.hpp"

namespace townsfolk {

/// Turns what is done in the street into gain and face, before those who can see it.
class DeedRule final : public WorldRule {
public:
    static constexpr System system = System::standing;

    DeedRule(const Clock& clock, const People& people, const Bodies& bodies, const Players& players,
             const Places& places, NeedsSystem& needs, StandingSystem& standing, Witnesses& witnesses,
             Wrongs& wrongs)
        : clock_(clock),
          people_(people),
          bodies_(bodies),
          players_(players),
          places_(places),
          needs_(needs),
          standing_(standing),
          witnesses_(witnesses),
          wrongs_(wrongs) {
        firm_.reserve(64);
        pending_.reserve(256);
    }

    Status run(const ReportStanding& command) {
        const Deed* const deed = command.measure ? nullptr : standing_.rules().deed_named(command.what);
        const bool has_no_victim =
            deed != nullptr && deed->gravity > 0 && command.who == PersonId{} && command.by != PersonId{};
        if (const auto who = person_with_standing(bodies_, "who", command.who); !who && !has_no_victim)
            return who.error();
        if (const auto by = person_with_standing(bodies_, "by", command.by); !by && command.by != PersonId{})
            return by.error();
        if (needs_.vocabulary().words.size() >= Vocabulary::most_words)
            return Error{.place = "what", .cause = "is one name too many"};
        const Result<StandingChange> change =
            standing_.reputation().change_for(command.measure, command.amount, command.what);
        if (!change) return change.error();
        witness(*change, bodies_.find(command.who), bodies_.find(command.by), !command.measure, no_index);
        return {};
    }

    /// Does a tick's share of the deeds that activities and lines have brought about.
    void tick() {
        // In a stampede each is noticed by only a few, and the work is spread over seconds.
        constexpr Index stampede = 24;
        const Index most_witnesses = pending_.size() > stampede ? 12 : no_index;
        const std::size_t most_deeds = std::min<std::size_t>(pending_.size(), 3 + bodies_.count() / 600);
        const std::vector<Deed>& deeds = standing_.rules().deeds;
        std::size_t done = 0;
        for (std::size_t seen = 0; done < most_deeds && seen < 100 + 12 * most_deeds;) {
            const Pending& deed = pending_[done++];
            const auto rule = std::ranges::find(deeds, deed.topic, &Deed::topic);
            if (rule == deeds.end() || !bodies_.holds(deed.who)) continue;
            seen += witness({.gain = rule->gain, .face = rule->face, .topic = deed.topic}, body_in(deed.who),
                            bodies_.find(deed.by), true, most_witnesses);
        }
        pending_.erase(pending_.begin(), pending_.begin() + static_cast<std::ptrdiff_t>(done));
    }

    void on_content() override {
        // Now, so that a tick need not. The host's own words are left out, or a load would add those unused.
        for (const char* const plain : {"gain", "face"}) needs_.word(plain);
        triggers_.clear();
        for (const Deed& deed : standing_.rules().deeds) {
            needs_.word(deed.name);
            for (const auto& [cause, name] :
                 {std::pair(Cause::activity, &deed.activity), std::pair(Cause::event, &deed.event),
                  std::pair(Cause::line, &deed.line)}) {
                if (!name->empty()) triggers_.push_back({cause, needs_.word(*name), deed.topic});
            }
        }
    }
    void on_body_reset(BodyIndex who) override { last_.reset(who); }
    /// What is done with another is done to that other.
    void on_activity(const Signal& signal) override {
        const bool has_started = signal.kind == SignalKind::started;
        if (!has_started && signal.kind != SignalKind::event) return;
        // The blame is the doer's.
        if (signal.tier >= Tier::danger && wrongs_.was_just_wronged(bodies_[signal.who].person)) return;
        const bool has_other = signal.target.person != no_body;
        note(has_started ? Cause::activity : Cause::event, has_started ? signal.activity : signal.step->name,
             has_other ? signal.target.person : signal.who, has_other ? signal.who : no_body);
    }
    void on_speech(Name category, BodyIndex listener) override {
        if (listener != no_body) note(Cause::line, category, listener, no_body);
    }

    void reserve(Index bodies) override { last_.reserve(bodies); }
    void save(SavedWorld& saved) const override {
        for (const Pending& deed : pending_) saved.street.deeds.push_back({deed.who, deed.by, deed.topic});
    }
    void save_body(BodyIndex who, SavedCharacter& saved) const override {
        saved.last_deed = last_[who].topic;
        saved.last_deed_at = last_[who].at;
    }
    bool load(const SavedWorld& saved) override {
        for (const SavedStreet::Deed& deed : saved.street.deeds)
            pending_.push_back({deed.who, deed.by, deed.what});
        return true;
    }
    void load_body(BodyIndex who, const SavedCharacter& saved) override {
        last_.reset(who) = {saved.last_deed, saved.last_deed_at};
    }
    void archive(auto& a) { a(pending_, last_); }

private:
    enum class Cause : std::uint8_t { activity, event, line };

    struct Trigger {
        Cause cause = Cause::activity;
        Name name{};
        Index topic = 0;
    };

    struct Pending {
        PersonId who, by;
        Index topic = 0;

        void archive(auto& a) { a(who, by, topic); }
    };

    /// A body's last deed, which does not count again at once.
    struct LastDeed {
        Index topic = no_index;
        Millis at = 0;

        void archive(auto& a) {
            a(topic, at);
            a.require(is_time(at));
        }
    };

    void note(Cause cause, Name name, BodyIndex who, BodyIndex by) {
        constexpr Millis same_occasion = 15'000;
        for (const Trigger& trigger : triggers_) {
            if (trigger.name != name || trigger.cause != cause) continue;
            LastDeed& last = last_[cause == Cause::event && by != no_body ? by : who];
            if (last.topic == trigger.topic && clock_.millis() < last.at + same_occasion) continue;
            last = {trigger.topic, clock_.millis()};
            pending_.push_back({bodies_.id_of(who), bodies_.id_of(by), trigger.topic});
        }
    }

    /// Fills in who and where. Returns how many saw it.
    std::size_t witness(StandingChange change, BodyIndex who, BodyIndex by, bool is_deed, Index most) {
        const Deed* const deed = is_deed ? standing_.rules().deed_of(change.topic) : nullptr;
        if (deed != nullptr && deed->gravity > 0) {
            wrongs_.commit({deed->name, who, by});
            return 0;
        }
        change.who = bodies_[who].person;
        change.by = bodies_.person_in(by);
        if (change.who == no_person) return 0;
        change.where = places_.landmarks().at(players_.exact_site(who));
        // In a crowd, one runner is lost among the rest.
        constexpr Index notice_a_runner = 48;
        const bool is_flight = deed != nullptr && deed->activity == "flee";
        std::span<const PersonIndex> audience =
            witnesses_.of_body(who, is_flight ? std::min(most, notice_a_runner) : most);
        const std::size_t seen_by = audience.size();
        if (is_flight) audience = those_who_stood_firm(change.who, audience);
        is_deed ? standing_.reputation().apply_deed(change, audience)
                : standing_.reputation().apply(change, audience);
        return seen_by;
    }

    /// Only they can scorn someone for running, and only if they are more than the others who ran. Players
    /// are left out of it.
    std::span<const PersonIndex> those_who_stood_firm(PersonIndex runner,
                                                      std::span<const PersonIndex> audience) {
        firm_.clear();
        std::size_t ran = 0;
        for (const PersonIndex person : audience) {
            const BodyIndex who = people_[person].body;
            if (person == runner || needs_.mind(who).is_passive) continue;
            const bool runs = needs_.reactions().strongest_reaction(who, Shock::alarm) != no_index;
            ran += runs ? 1 : 0;
            if (!runs) firm_.push_back(person);
        }
        return std::span(firm_).first(firm_.size() > ran ? firm_.size() : 0);
    }

    const Clock& clock_;
    const People& people_;
    const Bodies& bodies_;
    const Players& players_;
    const Places& places_;
    NeedsSystem& needs_;
    StandingSystem& standing_;
    Witnesses& witnesses_;
    Wrongs& wrongs_;
    /// Only within `witness`.
    std::vector<PersonIndex> firm_;
    std::vector<Trigger> triggers_;
    std::vector<Pending> pending_;
    PerBody<LastDeed> last_;
};

}  // namespace townsfolk
