#pragma once

#include "social_rules.hpp"

namespace townsfolk {

/// A file's lines take the place of the categories that it names.
void read_lines(const JsonValue& file, SocialRules& rules, Labels& labels);

}  // namespace townsfolk
