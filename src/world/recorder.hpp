#pragma once

#include "commands.hpp"
#include "host_answers.hpp"
#include "saving.hpp"

namespace townsfolk {

struct WorldState;

/// Writes down all that a host does with a world, and checks of what comes of it.
class Recorder {
public:
    /// The definition's callbacks are changed to pass through it.
    explicit Recorder(WorldDefinition& definition);

    /// Call before whatever is then noted: answers to mere questions, or to a call that failed, are no part
    /// of it.
    void begin_call() { answers_->clear(); }
    void note_creation(WorldState& world);
    void note_command(const Command& command);
    void note_tick(WorldState& world);
    void note_end_of_step();
    void note_load(std::span<const std::uint8_t> save);
    void note_level(Level level);

    [[nodiscard]] std::vector<std::uint8_t> bytes(WorldState& world) const;

private:
    std::shared_ptr<HostAnswers> answers_ = std::make_shared<HostAnswers>();
    SaveWriter writer_;
};

}  // namespace townsfolk
