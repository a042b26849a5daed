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

    /// All zero.
    template <class Item>
    std::span<Item> items(std::size_t size, const Item** out, std::size_t* count) {
        bytes_.resize(size * sizeof(Item) + 1);
        auto* const first = reinterpret_cast<Item*>(bytes_.data());
        std::uninitialized_value_construct_n(first, size);
        *out = first;
        *count = size;
        return {first, size};
    }

    template <class Item>
    void list(const auto& values, const Item** out, std::size_t* count, const auto& convert) {
        auto next = items(std::size(values), out, count).begin();
        for (const auto& value : values) *next++ = convert(value);
    }

    /// For an array on its way in, so that a call in every frame takes no new memory.
    template <class Item>
    std::span<const Item> converted(const auto& values, const auto& convert) {
        static_assert(std::is_trivially_copyable_v<Item>);
        const Item* first = nullptr;
        std::size_t count = 0;
        list(values, &first, &count, convert);
        return {first, count};
    }

    void bytes(std::vector<std::uint8_t> made, const std::uint8_t** out, std::size_t* count) {
        bytes_ = std::move(made);
        *out = bytes_.data();
        *count = bytes_.size();
    }

private:
    std::vector<std::uint8_t> bytes_;
    std::deque<std::string> texts_;
    std::size_t texts_used_ = 0;
};

}  // namespace townsfolk::c
