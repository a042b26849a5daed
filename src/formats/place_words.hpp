#pragma once

#include <map>
#include <string>
#include <string_view>

#include "content_layers.hpp"

// How the names that people type into an editor are matched with kinds of place.

namespace townsfolk {

/// `BusStop`, `bus stop` and `bus-stop` as `bus_stop`.
std::string plain_name(std::string_view name);

/// The content's kinds of place, by their plain names and by other common words for them.
std::map<std::string, std::string> place_kinds_by_word(const ContentLayers& content);

}  // namespace townsfolk
