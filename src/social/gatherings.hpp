#pragma once

#include "barks.hpp"

namespace townsfolk {

/// Groups such as a campfire's: who is in each, and the phases that it goes through.
class Gatherings {
public:
    /// All must outlive it. Scripts may name phases that `content` has no label for yet.
    Gatherings(SocialContent& content, const SocialHooks& hooks, const SocialClock& clock,
               const SocialDice& dice, Roster& people, Barks& barks);

    /// Members must also be this near to a gathering's middle.
    void set_radius(double metres) { radius_ = metres; }
    void reserve(std::size_t people);
    void clear() { gatherings_.clear(); }
    /// People join, and new ones start, only if they `may_form`.
    void update(bool may_form);

    template <class A>
    void archive(A& a) {
        a(gatherings_);
    }

private:
    struct Member {
        SpeakerId id{};
        /// Where in the list of people it was last.
        Index hint = 0;
        bool owes_line = false;

        template <class A>
        void archive(A& a) {
            a(id, hint, owes_line);
        }
    };

    /// One with no members is kept to be used again.
    struct Gathering {
        Label terrain{};
        Label rule{};
        Point middle;
        int layer = 0;
        std::vector<Member> members;
        SpeakerId director{};
        Label phase{};
        /// What the director has yet to say, and what the others say.
        Label tells{};
        Label reacts{};
        double ends = 0;
        double next_line = 0;
        bool has_had_floor = false;

        template <class A>
        void archive(A& a) {
            a(terrain, rule, middle, layer, members, director, phase, tells, reacts, ends, next_line,
              has_had_floor);
            a.require(members.empty() || std::ranges::count(members, director, &Member::id) > 0);
        }
    };

    [[nodiscard]] const GatheringRule* rule_for(const SocialPerson& person) const;
    [[nodiscard]] bool is_of_its_kind(const SocialPerson& person, const Gathering& gathering) const;
    [[nodiscard]] bool belongs(const SocialPerson& person, const Gathering& gathering) const;
    void drop_absent(Gathering& gathering);
    void form_gatherings();
    bool try_to_join(Gathering& gathering, Index index);
    [[nodiscard]] Dice dice_for(SocialRoll what, const Gathering& gathering) const;
    GatheringPhase phase_after(const Gathering& gathering);
    [[nodiscard]] SpeakerId next_director(const Gathering& gathering, Dice& roll) const;
    void begin_phase(Gathering& gathering, double start);
    void run(Gathering& gathering);

    SocialContent& content_;
    const SocialHooks& hooks_;
    const SocialClock& clock_;
    const SocialDice& dice_;
    Roster& people_;
    Barks& barks_;

    double radius_ = 1e30;
    std::vector<Gathering> gatherings_;
    std::map<Label, std::unique_ptr<GatheringScript>> scripts_;
    // Of one update.
    std::vector<std::pair<Label, Index>> by_terrain_;
    std::vector<bool> is_gathered_;
};

}  // namespace townsfolk
