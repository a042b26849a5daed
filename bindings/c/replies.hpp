#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace townsfolk::c {

/// Holds what one function last handed out for one object. Its memory is used again by the next call.
class Reply {
public:
    void clear() { texts_used_ = 0; }

    const char* text(std::string_view text) {
        if (text.empty()) return "";
        if (texts_used_ == texts_.size()) texts_.emplace_back();
        return texts_[texts_used_++].assign(text).c_str();
    }

    /// All zero. There is room for one array, so they take the place of any before.
    template <class Item>
    std::span<Item> items(std::size_t count) {
        static_assert(std::is_trivially_copyable_v<Item>);
        bytes_.resize(count * sizeof(Item) + 1);
        auto* const first = reinterpret_cast<Item*>(bytes_.data());
        std::uninitialized_value_construct_n(first, count);
        return {first, count};
    }

    /// Also for an array on its way in, so that a call in every frame takes no new memory.
    template <class Item>
    std::span<const Item> list(const auto& values, const auto& convert) {
        const std::span<Item> all = items<Item>(std::size(values));
        auto next = all.begin();
        for (const auto& value : values) *next++ = convert(value);
        return all;
    }

    std::span<const std::uint8_t> bytes(std::vector<std::uint8_t> made) { return bytes_ = std::move(made); }

private:
    std::vector<std::uint8_t> bytes_;
    std::deque<std::string> texts_;
    std::size_t texts_used_ = 0;
};

}  // namespace townsfolk::c
