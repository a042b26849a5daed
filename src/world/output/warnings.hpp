#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "limits.hpp"
#include "townsfolk/result.hpp"

namespace townsfolk {

/// What is legal but suspect, for the host to read.
class Warnings {
public:
    explicit Warnings(std::vector<Error> first) : warnings_(std::move(first)) {}

    /// Each only once, so that reloads do not pile them up.
    void add(Error warning) {
        const auto is_same = [&](const Error& known) {
            return known.cause == warning.cause && known.place == warning.place && known.file == warning.file;
        };
        if (warnings_.size() < most_messages && std::ranges::none_of(warnings_, is_same))
            warnings_.push_back(std::move(warning));
    }

    /// All of them, however many, after the first `position`.
    void insert(std::size_t position, std::span<const Error> warnings) {
        warnings_.insert(warnings_.begin() + static_cast<std::ptrdiff_t>(position), warnings.begin(),
                         warnings.end());
    }

    [[nodiscard]] std::span<const Error> all() const { return warnings_; }

private:
    std::vector<Error> warnings_;
};

}  // namespace townsfolk
