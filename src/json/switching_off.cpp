#include "switching_off.hpp"

#include "json_text.hpp"

namespace townsfolk {
namespace {

/// How many of the names under a key their holder cannot do without.
enum class Requires : std::uint8_t { none, one, all };

/// A key whose value names entries of a section.
struct Mention {
    std::string_view key;
    std::string_view section;
    Requires required;
    /// It means something else among an entry's own keys.
    bool is_only_nested = false;
};

// Needs are not here: one that is off keeps its name, and nobody has it.
constexpr std::array mentions{
    Mention{"like", "roles", Requires::none},  Mention{"leads", "roles", Requires::all},
    Mention{"role", "roles", Requires::all},   Mention{"onTheWay", "roles", Requires::all},
    Mention{"inverse", "ties", Requires::all}, Mention{"place", "objects", Requires::one},
    Mention{"at", "objects", Requires::one},   Mention{"wants", "objects", Requires::all},
    Mention{"when", "states", Requires::all},  Mention{"unless", "states", Requires::none},
    Mention{"has", "items", Requires::all},    Mention{"lacks", "items", Requires::none},
    Mention{"item", "items", Requires::all},   Mention{"state", "states", Requires::all, true}};

bool drop_names(Json& value, const std::set<std::string>& off, Requires required) {
    Json kept = value.is_array() ? value : Json::array({value});
    const std::size_t dropped = std::erase_if(kept.get_ref<Json::array_t&>(), [&](const Json& name) {
        return name.is_string() && off.contains(name.get_ref<const std::string&>());
    });
    if (dropped == 0) return true;
    value = kept.empty() ? Json() : kept;
    return required == Requires::none || (required == Requires::one && !kept.empty());
}

bool drop_within(std::string_view key, Json& value, const NamesOff& off, bool is_nested) {
    for (const Mention& mention : mentions) {
        if (mention.key != key || (mention.is_only_nested && !is_nested)) continue;
        const auto names = off.find(mention.section);
        return names == off.end() || drop_names(value, names->second, mention.required);
    }
    if (value.is_array() && !value.empty()) {
        // A list, as of steps, does without an item for as long as it has another.
        Json kept = Json::array();
        for (Json& item : value) {
            if (drop_within({}, item, off, true)) kept.push_back(std::move(item));
        }
        value = std::move(kept);
        return !value.empty();
    }
    if (!value.is_object()) return true;
    bool is_whole = true;
    for (auto& [name, member] : value.get_ref<Json::object_t&>()) {
        if (drop_within(name, member, off, true)) continue;
        // An offer can be withdrawn by itself.
        member = false;
        is_whole = key == "offers";
    }
    return is_whole;
}

}  // namespace

bool drop_mentions(std::string_view key, Json& value, const NamesOff& off) {
    if (drop_within(key, value, off, false)) return true;
    value = nullptr;
    return false;
}

}  // namespace townsfolk
