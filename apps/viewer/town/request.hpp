#pragma once

#include "checks.hpp"
#include "json_text.hpp"
#include "json_value.hpp"

namespace townsfolk {

/// A request's members, and the faults found in reading them.
struct Request {
    const JsonValue& value;

    [[nodiscard]] bool is_valid() const { return value.fault_count() == 0; }
    /// Its arguments are read before this is called, so nothing is done for a faulty request.
    [[nodiscard]] Status then(const auto& act) const { return is_valid() ? act() : Status{}; }

    template <class T>
    [[nodiscard]] T get(std::string_view key) const {
        T found{};
        value.required(key, found);
        return found;
    }
    template <class T>
    [[nodiscard]] T get(std::string_view key, T otherwise) const {
        value.optional(key, otherwise);
        return otherwise;
    }
    [[nodiscard]] std::string text(std::string_view key) const { return get<std::string>(key); }
    [[nodiscard]] std::string text_if_any(std::string_view key) const { return get(key, std::string()); }

    [[nodiscard]] Point point(std::string_view key) const {
        const auto found = get<Point>(key);
        if (!is_in_range(found)) value.fault(Error{.place = std::string(key), .cause = out_of_range(found)});
        return found;
    }
    /// On the floor that the page shows.
    [[nodiscard]] Location location(std::string_view key) const {
        return {point(key), get("layer", 0), get("height", 0.0F)};
    }
};

/// To a centimetre.
inline Json json_of(Point point) {
    return {std::round(point.x * 100) / 100, std::round(point.y * 100) / 100};
}

Json list_of(const auto& items, const auto& describe) {
    Json list = Json::array();
    for (const auto& item : items) list.push_back(describe(item));
    return list;
}

/// The first hundred.
inline Json messages_of(std::span<const Error> messages) {
    return list_of(messages.first(std::min<std::size_t>(messages.size(), 100)),
                   [](const Error& message) -> Json {
                       return {{"file", message.file}, {"place", message.place}, {"cause", message.cause}};
                   });
}

inline Json line_of(std::span<const Point> points) {
    return list_of(points, [](Point point) { return json_of(point); });
}

}  // namespace townsfolk
