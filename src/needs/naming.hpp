#pragma once

#include <functional>
#include <string>

#include "run.hpp"
#include "townsfolk/residents.hpp"

namespace townsfolk {

/// What an explanation is to call things, which only the owner of the needs system knows.
struct Naming {
    std::function<std::string(Target)> called;
    /// ` near Stone Bowl`, or nothing.
    std::function<std::string(Site)> vicinity = [](Site /*site*/) { return std::string(); };
    /// Of the one who is explained.
    Sex sex = Sex::unset;
};

/// What someone is doing, where and why, as a sentence with no capital or full stop.
struct Gist {
    std::string text;
    /// It is for a need, a plan or the host, and not simply the routine or the day.
    bool is_aside = false;
};

}  // namespace townsfolk
