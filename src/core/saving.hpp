#pragma once

#include <span>
#include <string_view>

#include "archive.hpp"
#include "townsfolk/result.hpp"

// A save is "TOWNSFOLK", a zero, four letters for its kind, a 32-bit format version, the 64-bit length of the
// fields, the fields, and a 64-bit checksum of all before it. Numbers are little-endian.

namespace townsfolk {

class SaveWriter : public Archive<SaveWriter> {
public:
    static constexpr bool loads = false;

    explicit SaveWriter(std::string_view kind);

    template <class Word>
    void word(Word bits) {
        if (used_ + sizeof(Word) > bytes_.size()) bytes_.resize(2 * bytes_.size() + 4096);
        std::uint8_t* const into = bytes_.data() + used_;
        for (std::size_t byte = 0; byte < sizeof(Word); ++byte)
            into[byte] = static_cast<std::uint8_t>(bits >> (8 * byte));
        used_ += sizeof(Word);
    }

    template <class Container>
    void size(const Container& items) {
        word(static_cast<std::uint32_t>(items.size()));
    }

    std::vector<std::uint8_t> finish() &&;

private:
    std::vector<std::uint8_t> bytes_;
    std::size_t used_ = 0;
};

class SaveReader : public Archive<SaveReader> {
public:
    static constexpr bool loads = true;

    /// Refuses bytes that are not a whole, unaltered save of this kind and a known version.
    static Result<SaveReader> open(std::span<const std::uint8_t> bytes, std::string_view kind,
                                   const std::string& noun = "save");

    /// Past the end, everything reads as zero and `finish` fails.
    template <class Word>
    void word(Word& bits) {
        bits = 0;
        if (rest_.size() < sizeof(Word)) return give_up();
        for (std::size_t byte = 0; byte < sizeof(Word); ++byte)
            bits |= static_cast<Word>(Word{rest_[byte]} << (8 * byte));
        rest_ = rest_.subspan(sizeof(Word));
    }

    template <class Container>
    void size(Container& items) {
        std::uint32_t count = 0;
        word(count);
        if (count > rest_.size()) give_up();
        items.resize(has_failed_ ? 0 : count);
    }

    [[nodiscard]] bool has_failed() const { return has_failed_; }
    [[nodiscard]] Status finish() const;

private:
    explicit SaveReader(std::span<const std::uint8_t> fields) : rest_(fields) {}
    void give_up() {
        has_failed_ = true;
        rest_ = {};
    }

    std::span<const std::uint8_t> rest_;
    bool has_failed_ = false;
};

}  // namespace townsfolk
