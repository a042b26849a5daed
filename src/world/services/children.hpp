#pragma once

#include "lives_system.hpp"
#include "movement.hpp"
#include "people/bodies.hpp"
#include "roles.hpp"

namespace townsfolk {

/// Finds small children and their parents in the street.
class Children {
public:
    Children(const People& people, const Bodies& bodies, const Movement& movement, const NeedsSystem& needs,
             const LivesSystem& lives)
        : people_(people), bodies_(bodies), movement_(movement), needs_(needs), lives_(lives) {}

    [[nodiscard]] static bool is_small(const Census& census, PersonIndex person) {
        constexpr int fends_for_itself = 12;
        return census.has(person) && census[person].age < fends_for_itself;
    }
    [[nodiscard]] bool is_small(BodyIndex who) const {
        return is_small(lives_.census(), bodies_[who].person);
    }

    /// The first of its small children within `metres` that passes `test`, or `no_body`.
    [[nodiscard]] BodyIndex child_of(BodyIndex who, float metres, const auto& test) const {
        return kin_of(who, "child", metres, [&](BodyIndex child) { return is_small(child) && test(child); });
    }
    [[nodiscard]] bool has_child_within(BodyIndex who, float metres) const {
        return child_of(who, metres, [](BodyIndex) { return true; }) != no_body;
    }
    [[nodiscard]] bool has_parent_within(BodyIndex who, float metres) const {
        return kin_of(who, "parent", metres, [](BodyIndex) { return true; }) != no_body;
    }

private:
    [[nodiscard]] BodyIndex kin_of(BodyIndex who, std::string_view kind, float metres,
                                   const auto& test) const {
        for (const Tie& tie : lives_.census().ties_of(bodies_[who].person)) {
            const BodyIndex other = people_[tie.other].body;
            if (other != no_body && lives_.census().words()[tie.kind] == kind &&
                is_alive_outdoors(needs_.mind(other)) &&
                are_within(movement_.site_of(other), movement_.site_of(who), metres) && test(other))
                return other;
        }
        return no_body;
    }

    const People& people_;
    const Bodies& bodies_;
    const Movement& movement_;
    const NeedsSystem& needs_;
    const LivesSystem& lives_;
};

}  // namespace townsfolk
