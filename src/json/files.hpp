#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "limits.hpp"
#include "townsfolk/result.hpp"

namespace townsfolk {

/// Up to `count` bytes from the start of a file. An empty file is an error.
Result<std::string> read_start(const std::filesystem::path& file, std::size_t count);
/// The whole of it, unless it is larger than `largest`.
Result<std::string> read_bytes(const std::filesystem::path& file, std::uint64_t largest = largest_text);

/// Text as UTF-8 with no byte-order mark, from UTF-8, UTF-16 or Windows-1252.
std::string to_utf8(std::string_view bytes);
/// A warning if it is neither UTF-8 nor UTF-16, with the first line that shows it.
std::optional<Error> encoding_doubt(std::string_view bytes);

/// The error with `file` filled in, if it names none.
inline Error in_file(Error error, const std::filesystem::path& file) {
    if (error.file.empty()) error.file = file.string();
    return error;
}

}  // namespace townsfolk
