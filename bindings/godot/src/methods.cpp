#include "methods.hpp"

namespace townsfolk::godot {

#include "generated/api.inc"

}  // namespace townsfolk::godot
