#pragma once

#include "crowd/officers.hpp"
#include "rule.hpp"
#include "services/attention.hpp"
#include "services/children.hpp"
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
                      const Movement& movement, NeedsSystem& needs, StandingSystem& standing,
                      const Children& children, Officers& officers, const Witnesses& witnesses,
                      const Weapons& weapons, const Attention& attention, Prompts& prompts,
                      IncidentReports& incidents)
        : clock_(clock),
          bodies_(bodies),
          players_(players),
          movement_(movement),
          needs_(needs),
          standing_(standing),
          children_(children),
          officers_(officers),
          witnesses_(witnesses),
          weapons_(weapons),
          attention_(attention),
          prompts_(prompts),
          incidents_(incidents) {
        errands_.reserve(most_errands);
    }

    void on_wrong(const Wrong& wrong) override {
        // To be set upon for it silences a witness.
        const bool was_witness =
            (wrong.deed.is_violent || wrong.deed.name == "threat") && drop_errands_of(wrong.victim);
        if (was_witness) stop(wrong.victim);
        if (wrong.victim != no_body || wrong.doer != no_body)
            send_witness(wrong, was_witness ? wrong.victim : no_body);
    }
    void on_wrong_found(const Wrong& wrong) override { send_witness(wrong, no_body); }

    void on_removing_body(BodyIndex who) override { drop_errands_of(who); }

    void tick() {
        if (errands_.empty() || !clock_.has_just_passed(500, 100)) return;
        for (std::size_t index = errands_.size(); index-- > 0;) {
            Errand& errand = errands_[index];
            const BodyIndex who = bodies_.find(errand.who);
            const bool is_given_up = !is_willing(errand);
            // The last witness keeps its errand, and goes on afterwards.
            if (!is_given_up && is_held(who) && hand_on(errand)) continue;
            if (!is_given_up && go_on(errand)) continue;
            stop(who);
            if (!is_given_up || who == no_body || !hand_on(errand))
                errands_.erase(errands_.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }

    /// There is time enough to get to an officer.
    void on_time_jump() override {
        std::erase_if(errands_, [&](const Errand& errand) {
            const PersonIndex officer = is_willing(errand) ? officer_for(errand) : no_person;
            const BodyIndex body = officer == no_person ? no_body : officers_.call_out(officer);
            if (body != no_body) send_report(errand, body);
            return body != no_body;
        });
    }

    [[nodiscard]] std::string explain(BodyIndex who) const override {
        const auto errand = std::ranges::find(errands_, bodies_.id_of(who), &Errand::who);
        const RememberedEvent* const story = errand == errands_.end() ? nullptr : story_of(*errand);
        return story == nullptr
                   ? ""
                   : headed_line("Witness",
                                 "Means to tell an officer that " + standing_.stories().sentence_of(*story) +
                                     (officer_for(*errand) == no_person ? ", but none is about." : "."));
    }

    void save(SavedWorld& saved) const override {
        for (const Errand& one : errands_)
            saved.wrongs.errands.push_back(
                {one.who, one.story, one.incident, one.site, one.since, Index{one.officer}});
    }
    bool load(const SavedWorld& saved) override {
        for (const SavedWrongs::Errand& one : saved.wrongs.errands)
            errands_.push_back(
                {one.who, one.story, one.incident, one.site, one.since, PersonIndex{one.officer}});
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
        /// Whom to go to while none is on the beat.
        PersonIndex officer{};

        void archive(auto& a) {
            a(who, story, incident, site, since, officer);
            a.require(incident <= Incident::deed && is_time(since));
        }
    };
    static constexpr std::size_t most_errands = 32;
    static constexpr float in_its_care = 60;

    /// Null if it does not know of it.
    [[nodiscard]] const RememberedEvent* story_of(const Errand& errand) const {
        return standing_.opinions().memory_of(bodies_[body_in(errand.who)].person).find_story(errand.story);
    }

    /// The boldest of those who mind is fittest, and for choice one who saw the doer. 0 if it will not go.
    [[nodiscard]] float fitness_for(const Errand& errand) const {
        const BodyIndex who = body_in(errand.who);
        const Mind& mind = needs_.mind(who);
        const RememberedEvent* const story = mind.is_passive ? nullptr : story_of(errand);
        if (story == nullptr || story->face >= 0 || is_hurt(who) || children_.is_small(who) ||
            prompts_.need_for(who, Shock::witness, true) == nullptr)
            return 0;
        const bool is_on_errand = std::ranges::count(errands_, errand.who, &Errand::who) > 0;
        // One who is going anyway tells both.
        return mind.bravery + (story->subject() != no_person ? 3.0F : 1.0F) + (is_on_errand ? 1.0F : 0) -
               (children_.has_child_within(who, in_its_care) ? 0.99F : 0);
    }

    /// To another who was there. Each is less bold than the last, so nobody who was stopped is asked again.
    bool hand_on(Errand& errand) {
        const auto rank = [&](BodyIndex who) { return std::pair(-needs_.mind(who).bravery, who); };
        const auto last = rank(body_in(errand.who));
        Errand next = errand;
        float most = 0;
        for (BodyIndex who{0}; who < bodies_.size(); ++who) {
            if (!bodies_.is_present(who) || bodies_[who].person == no_person || rank(who) <= last) continue;
            next.who = bodies_.id_of(who);
            const float fitness = fitness_for(next);
            if (fitness <= most || story_of(next)->retellings > 0 || !is_willing(next)) continue;
            errand.who = next.who;
            most = fitness;
        }
        if (most > 0) look_for_officer(errand);
        return most > 0;
    }

    /// False if it had none.
    bool drop_errands_of(BodyIndex who) {
        bool had_any = false;
        for (std::size_t index = errands_.size(); who != no_body && index-- > 0;) {
            if (bodies_.find(errands_[index].who) != who) continue;
            had_any = true;
            if (!hand_on(errands_[index]))
                errands_.erase(errands_.begin() + static_cast<std::ptrdiff_t>(index));
        }
        return had_any;
    }

    void send_witness(const Wrong& wrong, BodyIndex silenced) {
        if (wrong.is_reported || wrong.deed.gravity < standing_.rules().reported_from ||
            errands_.size() >= most_errands ||
            std::ranges::count(errands_, wrong.story.story, &Errand::story) > 0)
            return;
        Errand best;
        float most = 0;
        for (const BodyIndex who : wrong.witnesses) {
            const Errand errand{bodies_.id_of(who), wrong.story.story, wrong.incident, wrong.site,
                                clock_.millis()};
            const float fitness =
                needs_.mind(who).bravery + 4 <= most || who == silenced ? 0 : fitness_for(errand);
            if (fitness <= most) continue;
            best = errand;
            most = fitness;
        }
        if (most > 0) look_for_officer(errands_.emplace_back(best));
    }

    /// In dialogue, waiting for a companion who is, or by the host.
    [[nodiscard]] bool is_held(BodyIndex who) const {
        const Run& run = needs_.actors()[who].runs[0];
        return attention_.of(who) == Attention::Kind::dialogue ||
               (run.chain == chains::held && run.tier >= Tier::duty);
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

    [[nodiscard]] PersonIndex officer_for(const Errand& errand) const {
        const PersonIndex suspect = story_of(errand)->subject();
        const PersonIndex near = officers_.on_the_beat(movement_.site_of(body_in(errand.who)), suspect);
        return near == no_person && errand.officer != suspect && officers_.has_the_job(errand.officer)
                   ? errand.officer
                   : near;
    }

    void look_for_officer(Errand& errand) const {
        if (officer_for(errand) == no_person)
            errand.officer =
                officers_.in_town(movement_.site_of(body_in(errand.who)), story_of(errand)->subject());
    }

    [[nodiscard]] bool is_free(BodyIndex who, const Need* need) const {
        if (prompts_.is_doing(who, Shock::witness) || prompts_.is_doing(who, Shock::officer)) return true;
        const auto is_upset = [&](BodyIndex one) {
            return needs_.minds().is_afraid(one) || is_engaged(needs_.actors()[one]);
        };
        return need != nullptr && !needs_.mind(who).is_inside && prompts_.can_start(who, *need) &&
               children_.child_of(who, in_its_care, is_upset) == no_body;
    }

    void stop(BodyIndex who) {
        if (who != no_body && prompts_.is_doing(who, Shock::witness))
            needs_.actors().end(who, 0, Ending::interrupted);
    }

    [[nodiscard]] bool is_willing(const Errand& errand) const {
        constexpr Millis gives_up_after = 30 * 60'000;
        const BodyIndex who = bodies_.find(errand.who);
        return who != no_body && !needs_.mind(who).is_dead && !is_hurt(who) &&
               clock_.millis() <= errand.since + gives_up_after && story_of(errand) != nullptr &&
               !is_frightened_off(errand);
    }

    /// False once it has told.
    bool go_on(Errand& errand) {
        const BodyIndex who = body_in(errand.who);
        const bool is_on_way = prompts_.is_doing(who, Shock::witness);
        const Need* const need = prompts_.need_for(
            who, Shock::witness, is_on_way || needs_.actors()[who].last_ending != Ending::no_route);
        if (clock_.has_just_passed(20'000, 100)) look_for_officer(errand);
        const PersonIndex officer = is_free(who, need) ? officer_for(errand) : no_person;
        const std::optional<Site> found = officer == no_person ? std::nullopt : officers_.site_of(officer);
        if (!found) {
            stop(who);
            return true;
        }
        constexpr float hailed_from = 20;
        const BodyIndex body = are_within(movement_.site_of(who), *found, hailed_from)
                                   ? officers_.call_out(officer)
                                   : officers_.body_of(officer);
        const Site there = body == no_body ? *found : movement_.site_of(body);
        if (body != no_body && witnesses_.sees(who, there, 3)) {
            tell(errand, body);
            return false;
        }
        if (!is_on_way && need != nullptr) prompts_.start(who, *need, there, body);
        // An officer on patrol does not wait.
        if (is_on_way && distance(needs_.actors()[who].runs[0].goal, there) >
                             std::max(1.5F, 0.2F * distance(movement_.site_of(who), there)))
            prompts_.redirect(who, there);
        return true;
    }

    void send_report(const Errand& errand, BodyIndex officer) {
        const BodyIndex who = body_in(errand.who);
        const RememberedEvent story = *story_of(errand);
        const PersonIndex victim = story.is(RememberedEvent::other_wording) ? no_person : story.of;
        const Name deed =
            errand.incident == Incident::deed ? needs_.word(standing_.topics()[story.topic]) : Name{};
        incidents_.send(
            officer,
            {errand.site, errand.incident, bodies_.id_of(victim), bodies_.id_of(story.subject()), deed}, who);
        standing_.stories().tell(bodies_[who].person, bodies_[officer].person,
                                 standing_.stories().retold(bodies_[who].person, story));
    }

    void tell(const Errand& errand, BodyIndex officer) {
        const BodyIndex who = body_in(errand.who);
        send_report(errand, officer);
        stop(who);
        if (const Need* const need = prompts_.need_for(who, Shock::officer, true))
            needs_.chooser().prompt(who, needs_.rules().pairings[need->pairing].need, officer, {});
    }

    const Clock& clock_;
    const Bodies& bodies_;
    const Players& players_;
    const Movement& movement_;
    NeedsSystem& needs_;
    StandingSystem& standing_;
    const Children& children_;
    Officers& officers_;
    const Witnesses& witnesses_;
    const Weapons& weapons_;
    const Attention& attention_;
    Prompts& prompts_;
    IncidentReports& incidents_;
    std::vector<Errand> errands_;
};

}  // namespace townsfolk
