#pragma once

#include <cstdint>
#include <string>

namespace townsfolk {

/// A change that the host makes to a person or an object, by a name from the content.
struct Edit {
    enum class Of : std::uint8_t { urgency, need, offer, item, hurt, dead, fear, held };

    Of of = Of::urgency;
    std::string name{};
    /// 0 or 1 where it is a matter of yes or no.
    float value = 0;

    static Edit flag(Of of, std::string_view name, bool is_on) {
        return {of, std::string(name), is_on ? 1.0F : 0.0F};
    }
};

}  // namespace townsfolk
