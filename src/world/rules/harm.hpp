#pragma once

#include "commands/command_checks.hpp"
#include "commands/commands.hpp"
#include "lives_system.hpp"
#include "rule.hpp"
#include "services/wrongs.hpp"

namespace townsfolk {

/// Someone is hurt or killed by another.
class HarmRule final : public WorldRule {
public:
    static constexpr System system = System::standing;

    HarmRule(const Bodies& bodies, NeedsSystem& needs, LivesSystem& lives, Wrongs& wrongs)
        : bodies_(bodies), needs_(needs), lives_(lives), wrongs_(wrongs) {}

    Status run(const Harm& command) {
        const BodyIndex who = bodies_.find(command.who);
        if (who == no_body) return stale_handle();
        if (const auto by = person_with_standing(bodies_, "by", command.by); !by) return by.error();
        if (needs_.mind(who).is_dead) return {};
        if (Status done = needs_.edit(
                {.person = who}, Edit::flag(command.is_fatal ? Edit::Of::dead : Edit::Of::hurt, {}, true));
            !done)
            return done;
        if (command.is_fatal) lives_.set_dead(bodies_[who].person, true);
        // To harm an animal is not counted as murder.
        if (command.who != command.by)
            wrongs_.commit({command.is_fatal && wrongs_.is_someone(who) ? "killing" : "attack", who,
                            body_in(command.by)});
        return {};
    }

    [[nodiscard]] bool is_valid() const override { return wrongs_.is_valid(); }
    void archive_resume(auto& a) { archive(a); }
    void archive(auto& a) { a(wrongs_); }

private:
    const Bodies& bodies_;
    NeedsSystem& needs_;
    LivesSystem& lives_;
    Wrongs& wrongs_;
};

}  // namespace townsfolk
