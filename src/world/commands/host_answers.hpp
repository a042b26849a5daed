#pragma once

#include <array>
#include <memory>

#include "townsfolk/world.hpp"

namespace townsfolk {

/// What the host's callbacks said during one call to the world, in order.
struct HostAnswers {
    std::vector<std::uint8_t> flags;
    std::vector<double> numbers;
    std::vector<std::string> texts;
    /// In a replay, how many of each have been given.
    std::array<std::size_t, 3> given{};

    void clear() {
        flags.clear();
        numbers.clear();
        texts.clear();
    }

    void archive(auto& a) {
        a(flags, numbers, texts);
        given = {};
    }
};

/// Which of a definition's callbacks there are.
using Callbacks = std::array<bool, 5>;

/// Has the definition's callbacks write down what they answer.
Callbacks note_answers(WorldDefinition& definition, const std::shared_ptr<HostAnswers>& answers);
/// Gives the definition callbacks that say what was written down.
void repeat_answers(WorldDefinition& definition, const Callbacks& callbacks,
                    const std::shared_ptr<HostAnswers>& answers);

}  // namespace townsfolk
