#pragma once

#include "rule.hpp"
#include "services/voices.hpp"

namespace townsfolk {

/// People invite each other to plans aloud, answer, and say how it went.
class PlanRemarkRule final : public WorldRule {
public:
    static constexpr System system = System::social;

    PlanRemarkRule(const Clock& clock, const People& people, const Bodies& bodies, const Movement& movement,
                   SocialSystem& social, Voices& voices)
        : clock_(clock),
          people_(people),
          bodies_(bodies),
          movement_(movement),
          social_(social),
          voices_(voices) {
        replies_.reserve(64);
    }

    void tick() {
        std::erase_if(replies_, [&](const Reply& reply) {
            if (reply.due > clock_.millis()) return false;
            if (bodies_.holds(reply.who) && bodies_.holds(reply.to))
                voices_.say(body_in(reply.who), body_in(reply.to), reply.category);
            return true;
        });
    }

    void on_content() override {
        lines_ = {social_.label("invitation"),    social_.label("acceptance"), social_.label("refusal"),
                  social_.label("refusal_timid"), social_.label("success"),    social_.label("failure")};
    }

    void on_standing(const StandingSignal& signal) override {
        constexpr float calling_range = 30;
        const BodyIndex who = people_[signal.who].body;
        const BodyIndex other = people_.body_of(signal.other);
        if (who == no_body) return;
        if (signal.kind == StandingKind::succeeded) voices_.say(who, no_body, lines_.success);
        if (signal.kind == StandingKind::failed) voices_.say(who, no_body, lines_.failure);
        if (other == no_body || !are_within(movement_.site_of(who), movement_.site_of(other), calling_range))
            return;
        if (signal.kind == StandingKind::invited) voices_.say(other, who, lines_.invitation);
        if (signal.kind == StandingKind::joined) reply(who, other, lines_.acceptance);
        if (signal.kind == StandingKind::refused)
            reply(who, other, signal.refusal == Refusal::too_risky ? lines_.timid_refusal : lines_.refusal);
    }

    void archive_resume(auto& a) { archive(a); }
    void archive(auto& a) { a(replies_); }

private:
    struct Categories {
        Label invitation{}, acceptance{}, refusal{}, timid_refusal{}, success{}, failure{};
    };

    /// It waits for the question to be heard.
    struct Reply {
        PersonId who, to;
        Label category{};
        Millis due = 0;

        void archive(auto& a) { a(who, to, category, due); }
    };

    void reply(BodyIndex who, BodyIndex to, Label category) {
        const Millis wait = 1500 + 400 * static_cast<Millis>(replies_.size() % 4);
        replies_.push_back({bodies_.id_of(who), bodies_.id_of(to), category, clock_.millis() + wait});
    }

    const Clock& clock_;
    const People& people_;
    const Bodies& bodies_;
    const Movement& movement_;
    SocialSystem& social_;
    Voices& voices_;
    Categories lines_;
    std::vector<Reply> replies_;
};

}  // namespace townsfolk
