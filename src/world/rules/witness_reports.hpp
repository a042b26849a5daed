#pragma once

#include "lives_system.hpp"
#include "rule.hpp"
#include "services/incident_reports.hpp"
#include "services/prompts.hpp"
#include "services/weapons.hpp"
#include "wording.hpp"

namespace townsfolk {

/// A witness goes to tell an officer, and only then does the host hear of it.
class WitnessReportRule final : public WorldRule {
public:
    static constexpr System system = System::standing;

    WitnessReportRule(const Clock& clock, const Bodies& bodies, const Players& players,
                      const Movement& movement, NeedsSystem& needs, const StandingSystem& standing,
                      const LivesSystem& lives, const Witnesses& witnesses, const Weapons& weapons,
                      Prompts& prompts, IncidentReports& incidents)
        : clock_(clock),
          bodies_(bodies),
          players_(players),
          movement_(movement),
          needs_(needs),
          standing_(standing),
          lives_(lives),
          witnesses_(witnesses),
          weapons_(weapons),
          prompts_(prompts),
          incidents_(incidents) {
        errands_.reserve(most_errands);
    }

    void on_wrong(const Wrong& wrong) override {
        // To be set upon for it silences a witness.
        const bool was_witness = std::erase_if(errands_, [&](const Errand& errand) {
                                     return bodies_.find(errand.who) == wrong.victim &&
                                            (wrong.deed.is_violent || wrong.deed.name == "threat");
                                 }) > 0;
        if (was_witness) stop(wrong.victim);
        if (wrong.victim != no_body || wrong.doer != no_body)
            send_witness(wrong, was_witness ? wrong.victim : no_body);
    }
    void on_wrong_found(const Wrong& wrong) override { send_witness(wrong, no_body); }

    void tick() {
        if (errands_.empty() || !clock_.has_just_passed(500, 100)) return;
        for (std::size_t index = errands_.size(); index-- > 0;) {
            if (go_on(errands_[index])) continue;
            stop(bodies_.find(errands_[index].who));
            errands_.erase(errands_.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }

    [[nodiscard]] std::string explain(BodyIndex who) const override {
        const auto errand = std::ranges::find(errands_, bodies_.id_of(who), &Errand::who);
        const RememberedEvent* const story = errand == errands_.end() ? nullptr : story_of(*errand);
        return story == nullptr
                   ? ""
                   : headed_line("Witness",
                                 "Means to tell an officer that " + standing_.stories().sentence_of(*story) +
                                     (officer_near(who) == no_body ? ", but none is about." : "."));
    }

    void save(SavedWorld& saved) const override {
        for (const Errand& one : errands_)
            saved.wrongs.errands.push_back({one.who, one.story, one.incident, one.site, one.since});
    }
    bool load(const SavedWorld& saved) override {
        for (const SavedWrongs::Errand& one : saved.wrongs.errands)
            errands_.push_back({one.who, one.story, one.incident, one.site, one.since});
        return true;
    }
    void archive(auto& a) { a(errands_); }

private:
    struct Errand {
        PersonId who;
        std::uint32_t story = 0;
        Incident incident = Incident::deed;
        Site site;
        Millis since = 0;

        void archive(auto& a) {
            a(who, story, incident, site, since);
            a.require(incident <= Incident::deed && is_time(since));
        }
    };
    static constexpr std::size_t most_errands = 32;

    /// Null if it does not know of it.
    [[nodiscard]] const RememberedEvent* story_of(const Errand& errand) const {
        const std::span<const RememberedEvent> known =
            standing_.opinions().memory_of(bodies_[body_in(errand.who)].person).events();
        const auto found = std::ranges::find(known, errand.story, &RememberedEvent::story);
        return found == known.end() ? nullptr : &*found;
    }

    /// The boldest of those who mind, and for choice one who saw the doer.
    void send_witness(const Wrong& wrong, BodyIndex silenced) {
        constexpr int old_enough = 12;
        if (wrong.is_reported || wrong.deed.gravity < standing_.rules().reported_from ||
            errands_.size() >= most_errands ||
            std::ranges::count(errands_, wrong.story.story, &Errand::story) > 0)
            return;
        Errand best;
        float most = 0;
        for (const BodyIndex who : wrong.witnesses) {
            const Errand errand{bodies_.id_of(who), wrong.story.story, wrong.incident, wrong.site,
                                clock_.millis()};
            const PersonIndex person = bodies_[who].person;
            const Mind& mind = needs_.mind(who);
            if (mind.bravery + 4 <= most || mind.is_passive || who == silenced || is_hurt(who) ||
                (lives_.census().has(person) && lives_.census()[person].age < old_enough))
                continue;
            const RememberedEvent* const story = story_of(errand);
            if (story == nullptr || story->face >= 0 ||
                prompts_.need_for(who, Shock::witness, true) == nullptr)
                continue;
            const bool is_on_errand = std::ranges::count(errands_, errand.who, &Errand::who) > 0;
            // One who is going anyway tells both.
            const float fitness =
                mind.bravery + (story->subject() != no_person ? 3.0F : 1.0F) + (is_on_errand ? 1.0F : 0);
            if (fitness > most) best = errand;
            most = std::max(most, fitness);
        }
        if (most > 0) errands_.push_back(best);
    }

    [[nodiscard]] bool is_hurt(BodyIndex who) const {
        const auto injury = needs_.vocabulary().items.find("injury");
        return injury && needs_.actors()[who].items.has(*injury) &&
               needs_.actors()[who].runs[0].tier != Tier::knocked_down;
    }

    /// By a weapon that is drawn on it, or that has come after it.
    [[nodiscard]] bool is_frightened_off(const Errand& errand) const {
        return std::ranges::any_of(weapons_.all(), [&](const Weapons::Drawn& weapon) {
            const float range = weapon.since > errand.since               ? 10.0F
                                : clock_.millis() > errand.since + 10'000 ? 3.0F
                                                                          : 0;
            return !incidents_.is_officer(weapon.who) && weapon.who != body_in(errand.who) &&
                   witnesses_.sees(body_in(errand.who), players_.exact_site(weapon.who), range);
        });
    }

    [[nodiscard]] BodyIndex officer_near(BodyIndex who) const {
        const Site here = movement_.site_of(who);
        BodyIndex nearest = no_body;
        float least = 500;
        for (BodyIndex other{0}; other < bodies_.size(); ++other) {
            if (!are_within(here, movement_.site_of(other), least) || !bodies_.is_present(other) ||
                !incidents_.is_officer(other))
                continue;
            nearest = other;
            least = distance(here, movement_.site_of(other));
        }
        return nearest;
    }

    void stop(BodyIndex who) {
        if (who != no_body && prompts_.is_doing(who, Shock::witness))
            needs_.actors().end(who, 0, Ending::interrupted);
    }

    /// False once it is over.
    bool go_on(const Errand& errand) {
        constexpr Millis gives_up_after = 30 * 60'000;
        const BodyIndex who = bodies_.find(errand.who);
        if (who == no_body || needs_.mind(who).is_dead || is_hurt(who) ||
            clock_.millis() > errand.since + gives_up_after || story_of(errand) == nullptr ||
            is_frightened_off(errand))
            return false;
        const bool is_on_way = prompts_.is_doing(who, Shock::witness);
        const Need* const need = prompts_.need_for(
            who, Shock::witness, is_on_way || needs_.actors()[who].last_ending != Ending::no_route);
        const bool is_free =
            is_on_way || prompts_.is_doing(who, Shock::officer) ||
            (need != nullptr && !needs_.mind(who).is_inside && prompts_.can_start(who, *need));
        const BodyIndex officer = is_free ? officer_near(who) : no_body;
        if (officer == no_body) {
            stop(who);
            return true;
        }
        const Site there = movement_.site_of(officer);
        if (witnesses_.sees(who, there, 3)) {
            tell(errand, officer);
            return false;
        }
        if (!is_on_way && need != nullptr) prompts_.start(who, *need, there, officer);
        // An officer on patrol does not wait.
        if (is_on_way && distance(needs_.actors()[who].runs[0].goal, there) >
                             std::max(1.5F, 0.2F * distance(movement_.site_of(who), there)))
            prompts_.redirect(who, there);
        return true;
    }

    void tell(const Errand& errand, BodyIndex officer) {
        const BodyIndex who = body_in(errand.who);
        const RememberedEvent story = *story_of(errand);
        const PersonIndex victim = story.is(RememberedEvent::other_wording) ? no_person : story.of;
        const Name deed =
            errand.incident == Incident::deed ? needs_.word(standing_.topics()[story.topic]) : Name{};
        incidents_.send(
            officer,
            {errand.site, errand.incident, bodies_.id_of(victim), bodies_.id_of(story.subject()), deed}, who);
        stop(who);
        if (const Need* const need = prompts_.need_for(who, Shock::officer, true))
            needs_.chooser().prompt(who, needs_.rules().pairings[need->pairing].need, officer, {});
    }

    const Clock& clock_;
    const Bodies& bodies_;
    const Players& players_;
    const Movement& movement_;
    NeedsSystem& needs_;
    const StandingSystem& standing_;
    const LivesSystem& lives_;
    const Witnesses& witnesses_;
    const Weapons& weapons_;
    Prompts& prompts_;
    IncidentReports& incidents_;
    std::vector<Errand> errands_;
};

}  // namespace townsfolk
