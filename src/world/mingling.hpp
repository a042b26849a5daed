#pragma once

#include "relationships.hpp"
#include "standing_system.hpp"
#include "townsfolk/people.hpp"
#include "validation.hpp"

namespace townsfolk {

struct WorldState;

/// Where opinions show in the street: greetings, gossip, orders, and whose company people keep.
class Mingling final : public Relationships {
public:
    Mingling(WorldState& world, Millis now) : world_(world), slices_done_(slices_due(now)) {
        lines_.reserve(64);
    }

    /// After the content has changed, or a load.
    void take_rules();
    void tick();
    /// Those who stand together through a skip have had time to tell each other everything.
    void before_skip();
    /// Has the person say what fits.
    void hear(const StandingSignal& signal);
    [[nodiscard]] float company_at(Index who, Index prop) const;

    [[nodiscard]] bool sees(SpeakerId who, SpeakerId other) const override;
    [[nodiscard]] double regard(SpeakerId who, SpeakerId of) const override;
    [[nodiscard]] double mood(SpeakerId who) const override;
    [[nodiscard]] double leadership(SpeakerId who, SpeakerId of) const override;
    [[nodiscard]] Label greeting(SpeakerId who, SpeakerId to) const override;
    [[nodiscard]] double news_for(SpeakerId who, SpeakerId to) const override;
    std::string_view fill(SpeakerId who, SpeakerId to, std::string_view line, bool tells_story) override;

    [[nodiscard]] bool is_valid() const;
    template <class A>
    void archive(A& a) {
        a(slices_done_, lines_, passers_);
    }

private:
    struct Categories {
        Label admiring{}, friendly{}, cold{}, cheery{}, glum{}, gossip{}, warning{}, order{}, invitation{},
            acceptance{}, refusal{}, timid_refusal{}, success{}, failure{};
    };

    /// An answer waits for the question to be heard.
    struct Answer {
        PersonId who, to;
        Label category{};
        Millis due = 0;

        template <class A>
        void archive(A& a) {
            a(who, to, category, due);
        }
    };

    /// Who last went through a part of town without a body.
    struct Passer {
        Index self = no_index;
        std::uint64_t cell = 0;
        std::int64_t slice = 0;

        template <class A>
        void archive(A& a) {
            a(self, cell, slice);
            a.require(is_time(slice));
        }
    };

    [[nodiscard]] Index self_of(SpeakerId who) const;
    [[nodiscard]] std::optional<RememberedEvent> story_for(SpeakerId who, SpeakerId to) const;
    void look_round(Index who);
    void react_to(Index who, const Acquaintance& known);
    void gossip(Index who);
    void meet_far(Index self, Site site);

    WorldState& world_;
    Categories categories_;
    std::vector<Index> listeners_;
    /// For the `{plan}` of the line that is about to be said.
    Index plan_in_mind_ = no_index;
    /// The line that is about to be said may tell what the listener has heard before.
    bool goes_over_old_news_ = false;

    std::int64_t slices_done_;
    std::vector<Answer> lines_;
    std::vector<Passer> passers_;
};

}  // namespace townsfolk
