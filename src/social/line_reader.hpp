#pragma once

#include "content_layers.hpp"
#include "social_rules.hpp"

namespace townsfolk {

/// Lines, exchanges and their translations. A file's lines take the place of the categories that it names.
void read_lines(const ContentLayers& layers, SocialRules& rules, Labels& labels);

}  // namespace townsfolk
