#pragma once

namespace townsfolk {

void compare_wrongs();

}  // namespace townsfolk
