#include "saving.hpp"

#include <algorithm>
#include <array>

namespace townsfolk {
namespace {

constexpr std::string_view magic{"TOWNSFOLK\0", 10};
constexpr std::size_t kind_at = magic.size();
constexpr std::size_t version_at = kind_at + 4;
constexpr std::size_t length_at = version_at + 4;
constexpr std::size_t fields_at = length_at + 8;
constexpr std::size_t checksum_size = 8;

std::uint64_t number_in(std::span<const std::uint8_t> bytes) {
    std::uint64_t number = 0;
    std::ranges::copy(bytes, reinterpret_cast<std::uint8_t*>(&number));
    return number;
}

/// Each step is one-to-one, so a change within any eight aligned bytes always shows.
std::uint64_t checksum_of(std::span<const std::uint8_t> bytes) {
    // Four at once, since each step waits for the last.
    std::array<Hasher, 4> lanes;
    for (; bytes.size() >= 32; bytes = bytes.subspan(32)) {
        std::array<std::uint64_t, 4> words{};
        std::memcpy(words.data(), bytes.data(), sizeof words);
        lanes[0].word(words[0]);
        lanes[1].word(words[1]);
        lanes[2].word(words[2]);
        lanes[3].word(words[3]);
    }
    Hasher hasher;
    for (const Hasher& lane : lanes) hasher.word(lane.hash());
    for (; bytes.size() >= 8; bytes = bytes.subspan(8)) hasher.word(number_in(bytes.first<8>()));
    hasher.word(number_in(bytes));
    return hasher.hash();
}

bool starts_with(std::span<const std::uint8_t> bytes, std::string_view text) {
    return bytes.size() >= text.size() && std::equal(text.begin(), text.end(), bytes.begin());
}

}  // namespace

SaveWriter::SaveWriter(std::string_view kind, std::size_t expected, std::uint32_t format) {
    bytes_.reserve(fields_at + expected + checksum_size);
    for (const std::string_view text : {magic, kind}) {
        for (const char letter : text) word(static_cast<std::uint8_t>(letter));
    }
    word(format);
    word(std::uint64_t{0});
}

/// In steps, so that what is cleared is still in the cache when it is written.
void SaveWriter::grow(std::size_t count) {
    constexpr std::size_t step = 32'768;
    const std::size_t needed = used_ + count;
    if (needed > bytes_.capacity()) bytes_.reserve(2 * needed + 256);
    bytes_.resize(std::min(needed + step, bytes_.capacity()));
}

std::vector<std::uint8_t> SaveWriter::finish() && {
    const std::size_t end = used_;
    used_ = length_at;
    word(std::uint64_t{end - fields_at});
    used_ = end;
    word(checksum_of(std::span(bytes_).first(end)));
    bytes_.resize(used_);
    return std::move(bytes_);
}

Result<SaveReader> SaveReader::open(std::span<const std::uint8_t> bytes, std::string_view kind) {
    const std::string noun = kind == recording_kind ? "recording" : "save";
    if (!starts_with(bytes, magic)) return Error{.cause = "is not a Townsfolk " + noun};
    if (bytes.size() < fields_at + checksum_size) return Error{.cause = "is cut off within its header"};
    const auto format = static_cast<std::uint32_t>(number_in(bytes.subspan(version_at, 4)));
    if (format == 0 || format > newest_format) {
        return Error{.cause = "has " + noun + " format " + std::to_string(format) +
                              ", but this version reads only up to format " + std::to_string(newest_format)};
    }
    const std::uint64_t length = number_in(bytes.subspan(length_at, 8));
    const std::size_t found = bytes.size() - fields_at - checksum_size;
    if (found < length)
        return Error{.cause = "is cut off: " + std::to_string(length - found) + " bytes are missing"};
    if (found > length ||
        checksum_of(bytes.first(fields_at + found)) != number_in(bytes.last(checksum_size))) {
        return Error{.cause = "has been damaged or altered: its checksum does not match"};
    }
    if (!starts_with(bytes.subspan(kind_at), kind)) {
        return Error{.cause = starts_with(bytes.subspan(kind_at), recording_kind)
                                  ? "is a recording and not a save"
                              : noun == "save" ? "was saved by another of Townsfolk's systems"
                                               : "is a save and not a " + noun};
    }
    return SaveReader(bytes.subspan(fields_at, found), format);
}

std::string SaveReader::kind_of(std::span<const std::uint8_t> bytes) {
    return bytes.size() < version_at ? "" : std::string(bytes.begin() + kind_at, bytes.begin() + version_at);
}

std::span<const std::uint8_t> SaveReader::take(std::uint64_t count) {
    if (count > rest_.size()) give_up();
    const auto taken = rest_.first(has_failed_ ? 0 : static_cast<std::size_t>(count));
    rest_ = rest_.subspan(taken.size());
    return taken;
}

SaveReader SaveReader::part() {
    std::uint32_t length = 0;
    word(length);
    return {take(length), format_};
}

}  // namespace townsfolk
