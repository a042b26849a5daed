#ifndef TOWNSFOLK_H
#define TOWNSFOLK_H

// The whole C API, in C99. docs/c.md has its rules.
// A definition's field is zero or empty by default, unless its comment names another default.

#include "townsfolk/c/hazards.h"
#include "townsfolk/c/lives.h"
#include "townsfolk/c/needs.h"
#include "townsfolk/c/network.h"
#include "townsfolk/c/social.h"
#include "townsfolk/c/standing.h"
#include "townsfolk/c/world.h"

#endif
