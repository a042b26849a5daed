#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maths.hpp"

namespace townsfolk {

/// Gives each text a number for good. State holds the numbers and a save holds the table, so names keep
/// their meaning when content is edited.
class NameTable {
public:
    Index intern(std::string_view text) {
        if (const auto known = find(text)) return *known;
        numbers_.emplace(text, size());
        texts_.emplace_back(text);
        return size() - 1;
    }

    [[nodiscard]] std::optional<Index> find(std::string_view text) const {
        const auto found = numbers_.find(text);
        return found == numbers_.end() ? std::nullopt : std::optional(found->second);
    }

    /// The view outlasts further names.
    [[nodiscard]] std::string_view operator[](Index number) const {
        return number < size() ? std::string_view(texts_[number]) : "";
    }
    [[nodiscard]] Index size() const { return count_of(texts_); }

    [[nodiscard]] std::vector<std::string> texts() const { return {texts_.begin(), texts_.end()}; }
    /// False if a text stands twice.
    bool assign(const std::vector<std::string>& texts) {
        *this = {};
        for (const std::string& text : texts) intern(text);
        return size() == texts.size();
    }

    template <class A>
    void archive(A& a) {
        a(texts_);
    }

private:
    std::deque<std::string> texts_;
    std::map<std::string, Index, std::less<>> numbers_;
};

}  // namespace townsfolk
