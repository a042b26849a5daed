#pragma once

#include "commands.hpp"
#include "hazard_system.hpp"
#include "lives_system.hpp"
#include "output/body_publisher.hpp"
#include "output/warnings.hpp"
#include "services/voices.hpp"

namespace townsfolk {

/// Puts content in force, at the start and later, and takes what the host adds to it.
class ContentCommands {
public:
    ContentCommands(NeedsSystem& needs, StreetRules& street, SocialSystem& social, StandingSystem& standing,
                    HazardSystem& hazards, LivesSystem& lives, Voices& voices, BodyPublisher& publisher,
                    Warnings& warnings, const Listeners& listeners)
        : needs_(needs),
          street_(street),
          social_(social),
          standing_(standing),
          hazards_(hazards),
          lives_(lives),
          voices_(voices),
          publisher_(publisher),
          warnings_(warnings),
          listeners_(listeners) {}

    Status run(const Content& given);
    Status run(const AddLine& command);
    Status run(const SetRelation& command) {
        return social_.content().set_relation(command.faction, command.other, command.relation);
    }
    Status run(const SetState& command) { return needs_.set_state(command.state, command.is_on); }
    Status run(const RegisterStep& command) { return needs_.register_step(command.name); }

    /// With the built-in layer.
    [[nodiscard]] const Content& in_force() const { return content_; }

private:
    void set_standing_content();

    NeedsSystem& needs_;
    StreetRules& street_;
    SocialSystem& social_;
    StandingSystem& standing_;
    HazardSystem& hazards_;
    LivesSystem& lives_;
    Voices& voices_;
    BodyPublisher& publisher_;
    Warnings& warnings_;
    const Listeners& listeners_;
    Content content_;
};

}  // namespace townsfolk
