#pragma once

#include "avatar.hpp"
#include "request.hpp"

namespace townsfolk {

/// The commands by which the player does something to a person, face to face. Nothing for any other name.
std::optional<Status> deal(std::string_view name, const Request& request, World& world, Avatar& player);

}  // namespace townsfolk
