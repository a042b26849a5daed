#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "townsfolk/townsfolk.h"

namespace townsfolk::godot {

/// What stays the same of someone, however often its body comes and goes.
struct Looks {
    tf_person who = 0;
    /// Below 2,048, which the half floats of the Compatibility renderer hold exactly.
    std::uint16_t number = 0;
    bool is_female = false;
    /// Against 1.75 m.
    float scale = 1;
};

class LooksCache {
public:
    const Looks& of(tf_world* world, tf_person who) {
        const auto row = static_cast<std::uint32_t>(who);
        if (row >= rows_.size()) rows_.resize(row + 1);
        if (rows_[row].who != who) rows_[row] = look_up(world, who);
        return rows_[row];
    }
    void clear() { rows_.clear(); }

private:
    static Looks look_up(tf_world* world, tf_person who) {
        const char* name = "";
        tf_world_name_of(world, who, &name);
        tf_person_record record{};
        if (tf_world_record_of(world, name, &record) != TF_STATUS_OK) {
            for (const char letter : std::string_view(name))
                record.looks = 31 * record.looks + static_cast<std::uint8_t>(letter);
            record.age = 30;
        }
        const std::uint32_t mixed = record.looks * 0x9e3779b1U;
        const bool is_female =
            record.sex == TF_SEX_UNSET ? (mixed >> 20U & 1U) != 0 : record.sex == TF_SEX_FEMALE;
        const float grown = (is_female ? 0.9F : 0.97F) + 0.006F * static_cast<float>(mixed >> 16U & 15U);
        return {who, static_cast<std::uint16_t>(mixed >> 21U), is_female,
                grown * std::min(1.0F, 0.48F + 0.033F * static_cast<float>(record.age))};
    }

    std::vector<Looks> rows_;
};

}  // namespace townsfolk::godot
