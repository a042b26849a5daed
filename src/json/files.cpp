#include "files.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace townsfolk {
namespace {

std::string from_utf16(std::string_view bytes, bool is_big_endian) {
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const unsigned high = static_cast<unsigned char>(bytes[is_big_endian ? at : at + 1]);
        units += static_cast<char16_t>((high << 8U) |
                                       static_cast<unsigned char>(bytes[is_big_endian ? at + 1 : at]));
    }
    std::erase(units, u'\ufeff');
    // The start of a file may end between the two halves of a letter.
    while (!units.empty() && (units.back() & 0xfc00U) == 0xd800) units.pop_back();
    std::string text;
    utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    return utf8::replace_invalid(text);
}

/// Nothing if it is not UTF-16; otherwise whether the high byte comes first.
std::optional<bool> utf16_order_of(std::string_view bytes) {
    if (bytes.size() < 2) return std::nullopt;
    if (bytes.starts_with("\xff\xfe") || (bytes[0] != 0 && bytes[1] == 0)) return false;
    if (bytes.starts_with("\xfe\xff") || (bytes[0] == 0 && bytes[1] != 0)) return true;
    return std::nullopt;
}

std::string from_windows_1252(std::string_view bytes) {
    constexpr std::u32string_view from_0x80 = U"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
    std::string text;
    for (const char letter : bytes) {
        const auto byte = static_cast<unsigned char>(letter);
        utf8::unchecked::append(byte >= 0x80 && byte < 0xa0 ? from_0x80[byte - 0x80U] : byte,
                                std::back_inserter(text));
    }
    return text;
}

}  // namespace

Result<std::string> read_start(const std::filesystem::path& file, std::size_t count) {
    std::error_code ignored;
    if (std::filesystem::is_directory(file, ignored))
        return Error{.file = file.string(), .cause = "is a folder, not a file"};
    std::ifstream stream(file, std::ios::binary);
    std::string bytes;
    std::array<char, 1 << 16> block{};
    while (stream && bytes.size() < count) {
        stream.read(block.data(), static_cast<std::streamsize>(std::min(block.size(), count - bytes.size())));
        bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
    }
    if (!stream.is_open() || stream.bad()) {
        return Error{.file = file.string(),
                     .cause = "cannot be read: " + std::generic_category().message(errno)};
    }
    if (bytes.empty()) return Error{.file = file.string(), .cause = "the file is empty"};
    return bytes;
}

Result<std::string> read_bytes(const std::filesystem::path& file, std::uint64_t largest) {
    const Error refusal{.file = file.string(), .cause = too_large(largest)};
    std::error_code has_no_size;
    if (std::filesystem::file_size(file, has_no_size) > largest && !has_no_size) return refusal;
    Result<std::string> bytes = read_start(file, static_cast<std::size_t>(largest + 1));
    if (bytes && bytes->size() > largest) return refusal;
    return bytes;
}

std::string to_utf8(std::string_view bytes) {
    if (const std::optional<bool> is_big_endian = utf16_order_of(bytes))
        return from_utf16(bytes, *is_big_endian);
    if (bytes.starts_with("\xef\xbb\xbf")) bytes.remove_prefix(3);
    return utf8::is_valid(bytes.begin(), bytes.end()) ? std::string(bytes) : from_windows_1252(bytes);
}

std::optional<Error> encoding_doubt(std::string_view bytes) {
    const std::string_view valid(bytes.begin(), utf8::find_invalid(bytes.begin(), bytes.end()));
    if (valid.size() == bytes.size() || utf16_order_of(bytes)) return std::nullopt;
    const auto line = std::ranges::count(valid, bytes.find('\n') == std::string_view::npos ? '\r' : '\n') + 1;
    return Error{.place = "line " + std::to_string(line),
                 .cause = "is not UTF-8, so the whole file is read as Windows-1252; save it as UTF-8"};
}

}  // namespace townsfolk
