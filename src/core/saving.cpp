#include "saving.hpp"

#include <algorithm>

namespace townsfolk {
namespace {

constexpr std::string_view magic{"TOWNSFOLK\0", 10};
constexpr std::uint32_t format_version = 1;
constexpr std::size_t kind_at = magic.size();
constexpr std::size_t version_at = kind_at + 4;
constexpr std::size_t length_at = version_at + 4;
constexpr std::size_t fields_at = length_at + 8;
constexpr std::size_t checksum_size = 8;

std::uint64_t number_in(std::span<const std::uint8_t> bytes) {
    std::uint64_t number = 0;
    for (std::size_t byte = 0; byte < bytes.size(); ++byte)
        number |= std::uint64_t{bytes[byte]} << (8 * byte);
    return number;
}

/// Each step is one-to-one, so a change within any eight aligned bytes always shows.
std::uint64_t checksum_of(std::span<const std::uint8_t> bytes) {
    Hasher hasher;
    for (; bytes.size() >= 8; bytes = bytes.subspan(8)) hasher.word(number_in(bytes.first<8>()));
    hasher.word(number_in(bytes));
    return hasher.hash();
}

bool starts_with(std::span<const std::uint8_t> bytes, std::string_view text) {
    return bytes.size() >= text.size() && std::equal(text.begin(), text.end(), bytes.begin());
}

}  // namespace

SaveWriter::SaveWriter(std::string_view kind) {
    for (const std::string_view text : {magic, kind}) {
        for (const char letter : text) word(static_cast<std::uint8_t>(letter));
    }
    word(format_version);
    word(std::uint64_t{0});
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

Result<SaveReader> SaveReader::open(std::span<const std::uint8_t> bytes, std::string_view kind,
                                    const std::string& noun) {
    if (!starts_with(bytes, magic)) return Error{.cause = "is not a Townsfolk " + noun};
    if (bytes.size() < fields_at + checksum_size) return Error{.cause = "is cut off within its header"};
    if (const std::uint64_t version = number_in(bytes.subspan(version_at, 4)); version != format_version) {
        return Error{.cause = "has " + noun + " format " + std::to_string(version) +
                              ", but this version reads only format 1"};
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
        return Error{.cause = starts_with(bytes.subspan(kind_at), "RCRD") ? "is a recording and not a save"
                              : noun == "save" ? "was saved by another of Townsfolk's systems"
                                               : "is a save and not a " + noun};
    }
    return SaveReader(bytes.subspan(fields_at, found));
}

Status SaveReader::finish() const {
    if (!has_failed_ && rest_.empty()) return {};
    return Error{.cause = "does not hold what a save of its format should"};
}

}  // namespace townsfolk
