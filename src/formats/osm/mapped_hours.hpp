#pragma once

#include <map>
#include <string>
#include <vector>

#include "townsfolk/result.hpp"

namespace townsfolk {

/// Keeps what can be followed of a map's opening hours, and counts what cannot.
class MappedHours {
public:
    /// A text that a level may hold.
    std::string take(const std::string& text);
    void report(std::vector<Error>& warnings) const;

private:
    struct Tally {
        std::size_t places = 0;
        std::string example;
    };

    void note(std::string_view doubt, const std::string& text);

    std::map<std::string_view, Tally> doubts_;
};

}  // namespace townsfolk
