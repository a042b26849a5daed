#pragma once

#include "rule.hpp"
#include "services/attention.hpp"
#include "services/known_hazards.hpp"
#include "services/voices.hpp"
#include "services/witnesses.hpp"

namespace townsfolk {

/// People tell those beside them what they have seen and heard, and warn them of hazards.
class GossipRule final : public WorldRule {
public:
    static constexpr System system = System::standing;

    GossipRule(std::uint64_t seed, const Clock& clock, const People& people, const Bodies& bodies,
               const Movement& movement, const NeedsSystem& needs, SocialSystem& social,
               StandingSystem& standing, const SocialProfiles& profiles, Witnesses& witnesses,
               KnownHazards& known_hazards, Voices& voices, const Attention& attention)
        : seed_(seed),
          clock_(clock),
          people_(people),
          bodies_(bodies),
          movement_(movement),
          needs_(needs),
          social_(social),
          standing_(standing),
          profiles_(profiles),
          witnesses_(witnesses),
          known_hazards_(known_hazards),
          voices_(voices),
          attention_(attention) {
        listeners_.reserve(16);
    }

    void on_content() override {
        gossip_ = social_.label("gossip");
        warning_ = social_.label("warning");
    }
    void on_body_reset(BodyIndex who) override { turns_.reset(who); }
    void on_look_round(BodyIndex who) override {
        const PersonIndex person = bodies_[who].person;
        if (standing_.opinions().memory_of(person).people().empty() && !known_hazards_.knows_any(person))
            return;
        if (is_at_leisure(needs_, who) && attention_.of(who) == Attention::Kind::none &&
            clock_.millis() >= turns_[who].talks_from)
            gossip(who, person);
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

    void gossip(BodyIndex who, PersonIndex teller) {
        constexpr Millis after_big_news = 12'000;
        constexpr Millis after_small_news = 180'000;

        constexpr double small_news_chance = 0.02;
        Stories& stories = standing_.stories();
        const std::optional<RememberedEvent> best = stories.story_for(teller, no_person);
        const bool is_big = best && best->is(RememberedEvent::notable);
        const bool is_lucky = Dice(seed_, Purpose::gossip, teller, clock_.ticks).chance(small_news_chance);
        const bool has_story = is_big || (best && is_lucky);
        if ((!has_story && !known_hazards_.knows_any(teller)) ||
            !(standing_.people().wants_company(teller) || (best && best->is(RememberedEvent::wrong))) ||
            !voices_.can_say(who))
            return;

        const Site here = movement_.site_of(who);
        const std::span<const PersonIndex> near = witnesses_.of(here, talking_range, 6);
        listeners_.assign(near.begin(), near.end());
        for (const PersonIndex listener : listeners_) {
            const BodyIndex other = people_[listener].body;
            if (listener == teller || attention_.of(other) != Attention::Kind::none ||
                !standing_.opinions().are_on_speaking_terms(teller, listener) ||
                profiles_.are_enemies(who, other))
                continue;
            if (known_hazards_.warn(teller, listener, here)) {
                voices_.say(who, other, warning_);
            } else if (const auto story = has_story ? stories.story_for(teller, listener) : std::nullopt) {
                // Content with no line for it must not stop the news.
                if (!voices_.say(who, other, gossip_)) stories.tell(teller, listener, *story);

            } else {
                continue;
            }
            turns_[who].talks_from =
                clock_.millis() + (is_big || !has_story ? after_big_news : after_small_news);
            return;
        }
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
    const People& people_;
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
    /// A copy, since saying a line looks for witnesses again.
    std::vector<PersonIndex> listeners_;
    PerBody<Turn> turns_;
};

}  // namespace townsfolk
