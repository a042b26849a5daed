#ifndef TOWNSFOLK_H
#define TOWNSFOLK_H

// The C API, in C99. docs/c.md has its rules; the C++ headers of the same names tell more of each call.
// A definition's comments end with the default, where that is not zero or empty.

#include "townsfolk/c/hazards.h"
#include "townsfolk/c/needs.h"
#include "townsfolk/c/social.h"
#include "townsfolk/c/standing.h"
#include "townsfolk/c/world.h"

#endif
