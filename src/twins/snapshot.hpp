#pragma once

#include <array>
#include <memory>
#include <string>

#include "bits.hpp"
#include "townsfolk/handle.hpp"
#include "townsfolk/result.hpp"

// The format that docs/network.md describes.

namespace townsfolk {

/// Steps to the metre, to the metre a second, to the turn, and from calm to terror.
inline constexpr double position_steps = 32;
inline constexpr float velocity_steps = 16;
inline constexpr int facing_steps = 128;
inline constexpr float fear_steps = 7;
/// Both sides keep this many snapshots to tell changes against.
inline constexpr std::uint32_t snapshots_kept = 32;
inline constexpr std::size_t most_words = 4096;
inline constexpr std::size_t longest_text = 1000;

struct Pose {
    PersonId id;
    std::int32_t x = 0, y = 0, height = 0;
    std::int16_t east = 0, north = 0;
    std::uint8_t facing = 0;
    std::int8_t layer = 0;
    std::uint8_t fear = 0;
    /// Role, activity, animation, gesture and what is carried, by their numbers for this client. 0 is none.
    std::array<std::uint16_t, 5> words{};
    /// Tells one line from the next; 0 is silence.
    std::uint8_t line = 0;
    std::shared_ptr<const std::string> text{};
};

struct Snapshot {
    /// From 1. The empty one that all clients start from is 0.
    std::uint32_t number = 0;
    std::int64_t millis = 0;
    std::int32_t x = 0, y = 0;
    /// How many words the client knows, with "" as the first.
    std::size_t word_count = 1;
    /// In order of index.
    std::vector<Pose> poses;
};

/// `words` are all of the client's.
void write_snapshot(const Snapshot& snapshot, const Snapshot& base, std::span<const std::string> words,
                    std::vector<std::uint8_t>& bytes);

/// The most bits that go on the frame and on the poses of `base` being left out; and those for one pose more.
std::size_t bits_around(const Snapshot& base);
std::size_t bits_for(const Pose& pose, const Snapshot& snapshot, const Snapshot& base);
std::size_t bits_for(const std::string& word);

struct SnapshotHead {
    std::uint32_t number = 0;
    std::uint32_t base = 0;
};

/// The last four bytes of a snapshot, from those before them.
std::uint32_t snapshot_checksum(std::span<const std::uint8_t> bytes);
/// Refuses what is not a whole snapshot of a known format.
Result<SnapshotHead> read_head(std::span<const std::uint8_t> bytes);
/// For bytes with a valid head. `new_words` are those that `base` lacks.
Status read_snapshot(std::span<const std::uint8_t> bytes, const Snapshot& base, Snapshot& snapshot,
                     std::vector<std::string>& new_words);

using Acknowledgement = std::array<std::uint8_t, 7>;
Acknowledgement acknowledgement_of(std::uint32_t number);
Result<std::uint32_t> read_acknowledgement(std::span<const std::uint8_t> bytes);

}  // namespace townsfolk
