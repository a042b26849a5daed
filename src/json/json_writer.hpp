#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "text.hpp"

namespace townsfolk {

/// Writes JSON in order, on one line. In a list, a key is left empty.
class JsonWriter {
public:
    /// `write` adds what is in it.
    void object(std::string_view key, const auto& write) { nest(key, '{', '}', write); }
    void list(std::string_view key, const auto& write) { nest(key, '[', ']', write); }

    void text(std::string_view key, std::string_view value);
    /// To two decimals.
    void number(std::string_view key, double value) { start(key) += to_text(value); }
    void whole(std::string_view key, std::int64_t value) { start(key) += std::to_string(value); }
    void flag(std::string_view key, bool value) { start(key) += value ? "true" : "false"; }
    void null(std::string_view key) { start(key) += "null"; }

    std::string take() && { return std::move(json_); }

private:
    std::string& start(std::string_view key);
    void nest(std::string_view key, char opens, char closes, const auto& write) {
        start(key) += opens;
        write();
        json_ += closes;
    }

    std::string json_;
};

}  // namespace townsfolk
