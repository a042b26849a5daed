#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

#include "townsfolk/result.hpp"

namespace townsfolk {

/// Writes a save to a file. It writes under another name and renames, so a failure or a crash leaves an
/// earlier file whole.
Status write_save(const std::filesystem::path& file, std::span<const std::uint8_t> bytes);
/// Reads a file of up to 2,047 MiB, for `load`.
Result<std::vector<std::uint8_t>> read_save(const std::filesystem::path& file);

}  // namespace townsfolk
