#pragma once

#include <cstring>
#include <span>
#include <string_view>
#include <utility>

#include "archive.hpp"
#include "townsfolk/result.hpp"

// The frame of a save or a recording is "TOWNSFOLK", a zero, four letters for its kind, a 32-bit format
// version, the 64-bit length of the fields, the fields, and a 64-bit checksum of all before it. Numbers are
// little-endian.

namespace townsfolk {

/// The one kind that is no save.
inline constexpr std::string_view recording_kind = "RCRD";
/// Of saves and recordings alike.
inline constexpr std::uint32_t newest_format = 2;

static_assert(std::endian::native == std::endian::little, "numbers are copied as they lie in memory");

class SaveWriter : public Archive<SaveWriter> {
public:
    static constexpr bool loads = false;

    /// `expected` is the size of the fields, if that is known.
    explicit SaveWriter(std::string_view kind, std::size_t expected = 0,
                        std::uint32_t format = newest_format);

    template <class Word>
    TOWNSFOLK_INLINE void word(Word bits) {
        std::memcpy(take(sizeof bits), &bits, sizeof bits);
    }

    template <PlainNumber T, std::size_t Extent>
    void words(std::span<T, Extent> items) {
        if (!items.empty()) std::memcpy(take(items.size_bytes()), items.data(), items.size_bytes());
    }

    template <class Container>
    void size(const Container& items) {
        word(static_cast<std::uint32_t>(items.size()));
    }

    /// Seven bits a byte, lowest first; the eighth says that more follow. Returns where it ends.
    TOWNSFOLK_INLINE static std::uint8_t* put_varint(std::uint8_t* next, std::uint64_t bits) {
        for (; bits >= 0x80; bits >>= 7U) *next++ = static_cast<std::uint8_t>(bits | 0x80U);
        *next = static_cast<std::uint8_t>(bits);
        return next + 1;
    }
    static constexpr std::size_t longest_varint = 10;
    void varint(std::uint64_t bits) { write_up_to(put_varint(room(longest_varint).data(), bits)); }

    /// For a writer that keeps its own place: at least `least` bytes to fill, and then how far it has.
    std::span<std::uint8_t> room(std::size_t least) {
        if (used_ + least > bytes_.size()) grow(least);
        return std::span(bytes_).subspan(used_);
    }
    void write_up_to(const std::uint8_t* end) { used_ = static_cast<std::size_t>(end - bytes_.data()); }

    /// Writes the 32-bit length of what `write()` writes, and then that.
    void with_length(const auto& write) {
        word(std::uint32_t{0});
        const std::size_t start = used_;
        write();
        const auto length = static_cast<std::uint32_t>(used_ - start);
        std::memcpy(bytes_.data() + start - sizeof length, &length, sizeof length);
    }

    std::vector<std::uint8_t> finish() &&;

private:
    TOWNSFOLK_INLINE std::uint8_t* take(std::size_t count) {
        if (used_ + count > bytes_.size()) grow(count);
        return bytes_.data() + std::exchange(used_, used_ + count);
    }
    void grow(std::size_t count);

    std::vector<std::uint8_t> bytes_;
    std::size_t used_ = 0;
};

class SaveReader : public Archive<SaveReader> {
public:
    static constexpr bool loads = true;

    /// Refuses bytes that are not a whole, unaltered save of this kind and a known version.
    static Result<SaveReader> open(std::span<const std::uint8_t> bytes, std::string_view kind);

    /// The kind that the bytes say they are; empty if they are too few to say.
    static std::string kind_of(std::span<const std::uint8_t> bytes);
    [[nodiscard]] std::uint32_t format() const { return format_; }

    /// Past the end, everything reads as zero and `finish` fails.
    template <class Word>
    TOWNSFOLK_INLINE void word(Word& bits) {
        bits = 0;
        if (rest_.size() < sizeof(Word)) return give_up();
        std::memcpy(&bits, rest_.data(), sizeof bits);
        rest_ = rest_.subspan(sizeof(Word));
    }

    TOWNSFOLK_INLINE std::uint64_t varint() {
        std::uint64_t bits = 0;
        for (std::size_t byte = 0; byte < std::min(rest_.size(), SaveWriter::longest_varint); ++byte) {
            bits |= std::uint64_t{rest_[byte] & 0x7fU} << (7 * byte);
            if (rest_[byte] >= 0x80) continue;
            rest_ = rest_.subspan(byte + 1);
            return bits;
        }
        give_up();
        return 0;
    }
    std::span<const std::uint8_t> take(std::uint64_t count);
    /// Reads what `SaveWriter::with_length` wrote, as a reader of its own.
    SaveReader part();

    template <class Container>
    void size(Container& items) {
        std::uint32_t count = 0;
        word(count);
        resize(items, count);
    }

    /// Fails for more items than the bytes that are left could hold.
    template <class Container>
    void resize(Container& items, std::uint64_t count) {
        const std::uint64_t memory = count * sizeof(typename Container::value_type);
        if (count > rest_.size() || memory > memory_left_) give_up();
        memory_left_ -= has_failed_ ? 0 : memory;
        items.resize(has_failed_ ? 0 : static_cast<std::size_t>(count));
    }

    [[nodiscard]] std::span<const std::uint8_t> rest() const { return rest_; }

    void give_up() {
        has_failed_ = true;
        rest_ = {};
    }
    [[nodiscard]] bool has_failed() const { return has_failed_; }
    [[nodiscard]] bool is_whole() const { return !has_failed_ && rest_.empty(); }
    static Error malformed() { return {.cause = "does not hold what a save of its format should"}; }

private:
    SaveReader(std::span<const std::uint8_t> fields, std::uint32_t format)
        : rest_(fields), format_(format), memory_left_((1U << 20U) + std::uint64_t{256} * fields.size()) {}

    std::span<const std::uint8_t> rest_;
    std::uint32_t format_;
    /// What may yet be allocated. No real save unfolds to near as much.
    std::uint64_t memory_left_;
    bool has_failed_ = false;
};

}  // namespace townsfolk
