#pragma once

#include <array>

#include "chain.hpp"
#include "json_value.hpp"
#include "vocabulary.hpp"

namespace townsfolk {

/// In the order of `Act`.
inline constexpr std::array<std::string_view, 21> act_names{
    "go_to",     "wander", "face", "play",     "wait",        "say",       "go_inside",
    "event",     "take",   "give", "add_need", "remove_need", "add_offer", "remove_offer",
    "set_state", "call",   "host", "repeat",   "leave",       "mark",      "flee"};

/// The keys that a step of this kind may have.
std::vector<std::string_view> keys_of(Act act);

/// The names of one kind that the content declares, and their numbers.
struct Declared {
    std::string_view what;
    const NameTable* numbers;
    std::vector<std::string_view> names{};

    /// Reports a name that is not declared, at `place`.
    [[nodiscard]] std::optional<Index> find(std::string_view name, const JsonValue& place) const;
    [[nodiscard]] std::optional<Index> read(const JsonValue& value) const;
    /// One name, or a list of them.
    [[nodiscard]] SmallSet read_set(const JsonValue& value) const;
};

class ChainReader {
public:
    /// Where a chain is used, which decides what it may do.
    enum class Use : std::uint8_t { with_target, alone, routine, routine_with_target };

    /// Fills in the library's own chains. The three lists must be complete before any chain is read.
    ChainReader(Vocabulary& vocabulary, std::vector<Chain>& chains);

    /// Returns the chain's number. `activity` is what its speech is filed under, unless a step says.
    Index read(const JsonValue& steps, const std::string& key, Use use, std::string_view activity);
    /// A routine that is no role's, and whose key is its own JSON. Unless it starts by going somewhere, it
    /// first goes to its place. With a fault, it is left as a chain that is gone.
    Index read_loose(const std::string& json);
    /// A chain that goes to the goal, waits, and then takes the steps, or else plays the animation, for ever.
    Index read_plan(const std::optional<JsonValue>& steps, std::string animation, const std::string& key,
                    std::string_view activity);
    /// The keys `when`, `unless`, `has` and `lacks`, where present.
    void read_condition(const JsonValue& value, Condition& condition) const;

    Declared needs, items, states;

private:
    Chain& chain_at(const std::string& key);
    void read_step(const JsonValue& value, Step& step, Use use);
    void read_details(const JsonValue& value, Step& step);
    void read_mark(const JsonValue& value, Step& step);
    void read_go_to(const JsonValue& value, Step& step, Use use);

    Vocabulary& vocabulary_;
    std::vector<Chain>& chains_;
    /// Of the chain that is being read.
    std::vector<std::string> marks_;
};

Channels read_channels(const JsonValue& list);

}  // namespace townsfolk
