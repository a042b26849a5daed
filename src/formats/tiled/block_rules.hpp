#pragma once

#include <span>

#include "tiled_map.hpp"

namespace townsfolk::tiled {

/// What keeps people out.
class BlockRules {
public:
    /// Fails for a rule that is misspelt, or names something that the map does not have.
    static Result<BlockRules> parse(std::span<const std::string> texts, const Map& map);
    /// By the usual conventions, as text for `parse`.
    static std::vector<std::string> guess(const Map& map);

    /// Whether its class or a property says that it blocks, or that it does not; nothing if neither does.
    [[nodiscard]] std::optional<bool> verdict_on(const Described& thing) const;
    [[nodiscard]] bool blocks(const Layer& layer) const;
    [[nodiscard]] bool blocks_where_uncovered(const Layer& layer) const;

    bool by_shapes = false;
    bool by_empty_cells = false;

private:
    [[nodiscard]] Status add(std::string_view text, const Map& map);

    /// All in lower case. A property with no value blocks unless it is false.
    std::vector<std::string> layers_, uncovered_, classes_;
    std::vector<std::pair<std::string, std::string>> properties_;
};

/// `BusStop`, `bus stop` and `bus-stop` as `bus_stop`.
std::string plain_name(std::string_view name);

}  // namespace townsfolk::tiled
