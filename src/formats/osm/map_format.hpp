#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "files.hpp"

namespace townsfolk {

enum class MapFormat : std::uint8_t { pbf, xml, gzip, bzip2 };

/// Enough of a file to tell its format by.
inline constexpr std::size_t format_probe_size = 4096;

/// By a file's first bytes; its name can mislead.
inline std::optional<MapFormat> map_format_of(std::string_view start) {
    if (start.substr(0, 32).find("\n\tOSMHeader") != std::string_view::npos) return MapFormat::pbf;
    if (start.starts_with("\x1f\x8b")) return MapFormat::gzip;
    if (start.starts_with("BZh")) return MapFormat::bzip2;
    const std::string text = to_utf8(start);
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first != std::string::npos && text[first] == '<') return MapFormat::xml;
    return std::nullopt;
}

}  // namespace townsfolk
