#pragma once

#include <map>
#include <string>
#include <string_view>

#include "indexes.hpp"

namespace townsfolk {

/// What the host has said is so, of the world (`no_person`) or of one person. A number is kept as its text.
class Facts {
public:
    using Values = std::map<std::string, std::string, std::less<>>;

    /// An empty value takes it away.
    void set(PersonIndex who, const std::string& name, const std::string& value) {
        if (!value.empty()) {
            values_[who][name] = value;
        } else if (const auto own = values_.find(who); own != values_.end()) {
            own->second.erase(name);
            if (own->second.empty()) values_.erase(own);
        }
    }
    void forget(PersonIndex who) { values_.erase(who); }

    /// The person's own, or else the world's; empty if there is none.
    [[nodiscard]] std::string_view value(PersonIndex who, std::string_view name) const {
        for (const PersonIndex holder : {who, no_person}) {
            const auto own = values_.find(holder);
            if (own == values_.end()) continue;
            if (const auto fact = own->second.find(name); fact != own->second.end()) return fact->second;
        }
        return {};
    }
    /// One that was never set counts as false and as 0.
    [[nodiscard]] bool holds(PersonIndex who, std::string_view name, std::string_view wanted) const {
        const std::string_view found = value(who, name);
        return found == wanted || (found.empty() && (wanted == "false" || wanted == "0"));
    }
    [[nodiscard]] const std::map<Index, Values>& all() const { return values_; }

    template <class A>
    void archive(A& a) {
        for (auto& [row, own] : values_) {
            for (auto& [name, text] : own) {
                Index who = row;
                std::string key = name;
                a(who, key, text);
            }
        }
    }

private:
    std::map<Index, Values> values_;
};

}  // namespace townsfolk
