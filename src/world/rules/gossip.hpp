#pragma once

#include "rule.hpp"
#include "services/attention.hpp"
#include "services/known_hazards.hpp"
#include "services/look_rounds.hpp"
#include "services/voices.hpp"
#include "services/witnesses.hpp"

namespace townsfolk {

/// People tell those beside them what they have seen and heard, and warn them of hazards.
class GossipRule final : public WorldRule, public Onlooking {
public:
    static constexpr System system = System::standing;

    GossipRule(std::uint64_t seed, const Clock& clock, const Bodies& bodies, const Movement& movement,
               const NeedsSystem& needs, SocialSystem& social, StandingSystem& standing,
               const SocialProfiles& profiles, Witnesses& witnesses, KnownHazards& known_hazards,
               Voices& voices, const Attention& attention)
        : seed_(seed),
          clock_(clock),
          bodies_(bodies),
          movement_(movement),
          needs_(needs),
          social_(social),
          standing_(standing),
          profiles_(profiles),
          witnesses_(witnesses),
          known_hazards_(known_hazards),
          voices_(voices),
          attention_(attention) {}

    void on_content() override {
        gossip_ = social_.label("gossip");
        warning_ = social_.label("warning");
    }
    void on_body_reset(BodyIndex who) override { turns_.reset(who); }
    void prepare_look(PersonIndex who, int stage) const override {
        if (stage == 0) known_hazards_.prefetch_for(who);
    }
    bool look_round(BodyIndex who) override { return telling_of(who).has_value(); }
    void act_on_look(BodyIndex who) override {
        constexpr Millis after_big_news = 12'000;
        constexpr Millis after_small_news = 180'000;
        const std::optional<Telling> telling = telling_of(who);
        if (!telling) return;
        const PersonIndex teller = bodies_[who].person;
        const PersonIndex listener = bodies_[telling->to].person;
        if (!telling->story) {
            // One that is farther off is mentioned in passing, or a village would talk of nothing else.
            constexpr double called_out_within = 25;
            const std::optional<double> away = known_hazards_.warn(teller, listener, movement_.site_of(who));
            if ((away && *away < called_out_within) || standing_.people().is_player(listener))
                voices_.say(who, telling->to, warning_);
        } else if (!voices_.say(who, telling->to, gossip_)) {
            // Content with no line for it must not stop the news.
            standing_.stories().tell(teller, listener, *telling->story);
        }
        turns_[who].talks_from = clock_.millis() + (telling->is_small ? after_small_news : after_big_news);
    }
    /// Those who stand together through a skip have had time to tell each other everything.
    void on_skip() override {
        for (int round = 0; round < 3; ++round) {
            for (BodyIndex who{0}; who < bodies_.size(); ++who) swap_all_stories(who, bodies_[who].person);
        }
    }

    void reserve(Index bodies) override { turns_.reserve(bodies); }
    void save_body(BodyIndex who, SavedCharacter& saved) const override {
        saved.talks_from = turns_[who].talks_from;
    }
    void load_body(BodyIndex who, const SavedCharacter& saved) override {
        turns_.reset(who) = {saved.talks_from};
    }
    void archive(auto& a) { a(turns_); }

private:
    struct Turn {
        /// When it may next start a conversation.
        Millis talks_from = 0;

        void archive(auto& a) {
            a(talks_from);
            a.require(is_time(talks_from));
        }
    };

    struct Telling {
        BodyIndex to;
        /// None for a warning.
        std::optional<RememberedEvent> story;
        bool is_small = false;
    };

    [[nodiscard]] std::optional<Telling> telling_of(BodyIndex who) const {
        constexpr double small_news_chance = 0.02;
        const PersonIndex teller = bodies_[who].person;
        const Site here = movement_.site_of(who);
        const KnownHazards::Warnings warnings = known_hazards_.warnings_of(teller, here);
        const Stories& stories = standing_.stories();
        const std::optional<RememberedEvent> best = stories.story_for(teller, no_person);
        const bool is_big = best && best->is(RememberedEvent::notable);
        const bool has_story =
            is_big || (best && Dice(seed_, Purpose::gossip, teller, clock_.ticks).chance(small_news_chance));
        if ((!has_story && warnings.empty()) || clock_.millis() < turns_[who].talks_from) return std::nullopt;

        // The dearer tests wait until there is somebody to tell, which is seldom.
        const auto would_speak = [&] {
            return is_at_leisure(needs_, who) && attention_.of(who) == Attention::Kind::none &&
                   (standing_.people().wants_company(teller) || (best && best->is(RememberedEvent::wrong))) &&
                   voices_.can_say(who);
        };
        std::array<BodyIndex, 5> near;
        for (const BodyIndex other : witnesses_.beside(who, talking_range, near)) {
            const PersonIndex listener = bodies_[other].person;
            const bool warns = known_hazards_.is_news(warnings, listener, here);
            const auto story = has_story && !warns ? stories.story_for(teller, listener) : std::nullopt;
            if ((!warns && !story) || attention_.of(other) != Attention::Kind::none) continue;
            if (!would_speak()) break;
            if (witnesses_.sees(other, here, talking_range) &&
                standing_.opinions().are_on_speaking_terms(teller, listener) &&
                !profiles_.are_enemies(who, other))
                return Telling{other, story, has_story && !is_big};
        }
        return std::nullopt;
    }

    void swap_all_stories(BodyIndex who, PersonIndex person) {
        const Mind& mind = needs_.mind(who);
        if (person == no_person || !is_alive_outdoors(mind) || mind.is_passive ||
            !standing_.opinions().has_news(person))
            return;
        for (const PersonIndex other : witnesses_.of(movement_.site_of(who), talking_range, 8)) {
            if (other != person && !standing_.people().is_player(other))
                standing_.stories().swap_stories(person, other);
        }
    }

    std::uint64_t seed_;
    const Clock& clock_;
    const Bodies& bodies_;
    const Movement& movement_;
    const NeedsSystem& needs_;
    SocialSystem& social_;
    StandingSystem& standing_;
    const SocialProfiles& profiles_;
    Witnesses& witnesses_;
    KnownHazards& known_hazards_;
    Voices& voices_;
    const Attention& attention_;
    Label gossip_{}, warning_{};
    PerBody<Turn> turns_;
};

}  // namespace townsfolk
