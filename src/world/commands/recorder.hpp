#pragma once

#include "commands.hpp"
#include "host_answers.hpp"
#include "saving.hpp"
#include "services/systems.hpp"

namespace townsfolk {

/// Writes down all that a host does with a world, and checks of what comes of it.
///
/// A recording is the definition and then entries, each with the host's answers. After a tick come digests of
/// what it showed, and now and then hashes of the whole state.
class Recorder {
public:
    enum class Entry : std::uint8_t { command, tick, end_of_step, load, hashes, end, level };
    /// By system.
    using Digests = std::array<std::uint16_t, system_names.size()>;
    using Hashes = std::array<std::uint64_t, system_names.size()>;

    static std::uint64_t hash_of_built_in_content();

    /// The definition's callbacks are changed to pass through it.
    explicit Recorder(WorldDefinition& definition);

    /// Call before whatever is then noted: answers to mere questions, or to a call that failed, are no part
    /// of it.
    void begin_call() { answers_->clear(); }
    void note_creation(Hashes hashes);
    void note_command(const Command& command);
    void note_tick(Digests digests);
    void note_hashes(Hashes hashes);
    void note_end_of_step();
    void note_load(std::span<const std::uint8_t> save);
    void note_level(Level level);

    /// `hashes` are those of now.
    [[nodiscard]] std::vector<std::uint8_t> bytes(Hashes hashes) const;

private:
    std::shared_ptr<HostAnswers> answers_ = std::make_shared<HostAnswers>();
    SaveWriter writer_;
};

}  // namespace townsfolk
