#pragma once

#include "crowd/crowd.hpp"
#include "rule.hpp"

namespace townsfolk {

/// Sets the facts that lines set. That waits for a step of its own, since a fact may change people's days.
class LineEffectRule final : public WorldRule {
public:
    static constexpr System system = System::social;

    LineEffectRule(const People& people, const Bodies& bodies, const SocialSystem& social, LivesSystem& lives,
                   Crowd& crowd)
        : people_(people), bodies_(bodies), social_(social), lives_(lives), crowd_(crowd) {}

    void on_line(BodyIndex who, BodyIndex listener, const Line& line, Millis /*duration*/) override {
        const Labels& labels = social_.content().labels();
        for (const auto& [fact, value] : line.sets) {
            const std::string_view name = labels.text_of(fact);
            const bool is_worlds = bare_fact(name) == name;
            const PersonIndex whose =
                is_worlds ? no_person : bodies_.person_in(name.starts_with(listener_prefix) ? listener : who);
            if (is_worlds || whose != no_person)
                due_.push_back({whose, std::string(bare_fact(name)), std::string(labels.text_of(value))});
        }
    }

    void tick() {
        if (due_.empty()) return;
        for (const Effect& effect : std::exchange(due_, {})) {
            lives_.edit().facts.set(effect.whose, effect.name, effect.value);
            effect.whose == no_person ? crowd_.reconsider_conditions() : crowd_.reconsider(effect.whose);
        }
    }

    [[nodiscard]] bool is_valid() const override {
        return std::ranges::all_of(
            due_, [&](const Effect& effect) { return is_none_or_below(effect.whose, people_.size()); });
    }
    void archive_resume(auto& a) { archive(a); }
    void archive(auto& a) { a(due_); }

private:
    struct Effect {
        PersonIndex whose;
        std::string name, value;

        void archive(auto& a) { a(whose, name, value); }
    };

    const People& people_;
    const Bodies& bodies_;
    const SocialSystem& social_;
    LivesSystem& lives_;
    Crowd& crowd_;
    std::vector<Effect> due_;
};

}  // namespace townsfolk
