#pragma once

#include <map>
#include <set>
#include <string>

#include "json_value.hpp"

namespace townsfolk {

/// By section, the names that are switched off.
using NamesOff = std::map<std::string, std::set<std::string>, std::less<>>;

/// Takes every mention of what is off out of the value of an entry's `key`, which may leave it null.
/// False if the entry makes no sense without.
bool drop_mentions(std::string_view key, Json& value, const NamesOff& off);

}  // namespace townsfolk
