#pragma once

#include <vector>

#include "lives_rules.hpp"
#include "needs_system.hpp"
#include "social_content.hpp"
#include "standing_rules.hpp"

namespace townsfolk {

/// What is suspect in the host's lines: names that mean nothing, and lines that can never be said.
std::vector<Error> find_line_doubts(const SocialContent& social, const NeedsSystem& needs,
                                    const LivesRules& lives, const StandingRules& standing);

/// What the language lacks or has astray. With none, for every language that the host's files add to.
std::vector<Error> find_translation_doubts(const SocialContent& social, std::string_view language = {});

}  // namespace townsfolk
