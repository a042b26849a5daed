#pragma once

#include <bit>
#include <vector>

#include "cycle_clock.hpp"
#include "random.hpp"
#include "route_search.hpp"

namespace townsfolk {

/// Requests that took a long search to find barred by dangers. Those who wait ask again every few seconds,
/// and a few dozen of them would use up everybody's budget.
class BarredRequests {
public:
    explicit BarredRequests(const CycleClock& clock) : clock_(clock) { entries_.reserve(capacity); }

    /// The longer the search, the longer its answer stands. Another goal or other dangers are asked anew.
    void note(const RouteRequest& request, Index visits) {
        constexpr float visits_a_second = 100;
        constexpr float longest = 120;
        const float seconds = std::min(longest, static_cast<float>(visits) / visits_a_second);
        std::erase_if(entries_, [&](const Entry& entry) { return entry.until <= clock_.cycle; });
        if (seconds >= 5 && entries_.size() < capacity)
            entries_.push_back({key_of(request), clock_.cycle + clock_.many_cycles_in(seconds)});
    }

    [[nodiscard]] bool has(const RouteRequest& request) const {
        if (entries_.empty() || request.dangers.empty()) return false;
        const std::uint64_t key = key_of(request);
        return std::ranges::any_of(
            entries_, [&](const Entry& entry) { return entry.key == key && entry.until > clock_.cycle; });
    }

    void archive(auto& a) { a(entries_); }

private:
    static constexpr std::size_t capacity = 1024;

    struct Entry {
        std::uint64_t key = 0;
        std::uint32_t until = 0;

        void archive(auto& a) { a(key, until); }
    };

    static std::uint64_t key_of(const RouteRequest& request) {
        std::uint64_t key = 0;
        const auto add = [&](auto... numbers) {
            ((key = scramble(key + static_cast<std::uint64_t>(numbers))), ...);
        };
        // In squares of a few metres, since one who waits is pushed about.
        const Point from = to_point(request.from.at) * 0.25;
        add(Index{request.who.body}, std::llround(from.x), std::llround(from.y), request.from.strip,
            request.from.region, request.to.at.x, request.to.at.y, request.to.strip, request.to.region);
        for (const Dangers::Circle& circle : request.dangers.all())
            add(circle.at.x, circle.at.y, std::bit_cast<std::uint32_t>(circle.radius));
        return key;
    }

    const CycleClock& clock_;
    std::vector<Entry> entries_;
};

}  // namespace townsfolk
