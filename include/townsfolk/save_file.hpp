#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

#include "townsfolk/result.hpp"

namespace townsfolk {

/// Writes under another name and renames, so a failure or a crash leaves an earlier file whole.
Status write_save(const std::filesystem::path& file, std::span<const std::uint8_t> bytes);
Result<std::vector<std::uint8_t>> read_save(const std::filesystem::path& file);

}  // namespace townsfolk
