#pragma once

#include <deque>
#include <map>

#include "request.hpp"
#include "townsfolk/world.hpp"

namespace townsfolk {

/// The last events of each type, so that common ones do not push out rare ones.
class EventLog {
public:
    struct Filter {
        /// Any, where one is empty.
        std::vector<std::string> types{};
        std::vector<std::string> words{};
        std::string person{};
        std::string place{};
    };

    /// Call it after every step.
    void watch(const World& world);

    /// The newest that pass, oldest first, as `LogEntry` of the page.
    [[nodiscard]] Json entries(const World& world, const Filter& filter, std::size_t most) const;
    [[nodiscard]] Json types() const;

private:
    struct Entry {
        std::uint64_t number = 0;
        double town_time = 0;
        std::string json;
        /// Of the person whom it is about, who may be gone when it is read.
        std::string called;

        [[nodiscard]] bool passes(const World& world, const Filter& filter) const;
    };

    std::map<std::string_view, std::deque<Entry>> entries_;
    std::uint64_t count_ = 0;
};

}  // namespace townsfolk
