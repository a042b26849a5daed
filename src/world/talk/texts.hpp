#pragma once

#include <string>
#include <vector>

#include "townsfolk/content.hpp"

namespace townsfolk {

/// Something that a player may read.
struct TextEntry {
    std::string id;
    std::string text;
    /// For a translator: its category, or what else it is.
    std::string about;
    /// A person's name, which most languages leave as it is.
    bool is_name = false;
};

/// Of content that has no faults. Each id comes once.
std::vector<TextEntry> texts_in(const Content& content);

}  // namespace townsfolk
