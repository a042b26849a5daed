#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "townsfolk/ground.hpp"
#include "townsfolk/hazards.hpp"
#include "townsfolk/personality.hpp"
#include "townsfolk/urgency.hpp"

namespace townsfolk {

/// `unset` leaves it to the dice.
enum class Sex : std::uint8_t { unset, female, male };

/// Someone whose record you write, in part or whole. What is left out is filled in.
struct ResidentDefinition {
    /// Unique among all people; made up if empty.
    std::string id{};
    /// What others call it.
    std::string name{};
    /// In years, from 0 to 120.
    std::optional<int> age{};
    Sex sex = Sex::unset;
    /// Places, by id. Those whom you give one home are one household.
    std::string home{};
    std::string work{};
    /// One of the content's `jobs`.
    std::string job{};
    /// One of the content's `households`, whose schedule it then keeps.
    std::string household{};
    /// One of the content's `roles`: how it goes about out of doors, and whose schedule it keeps.
    std::string role{};
    /// A list of entries as JSON, like a scene's. With one, it is at home whenever none holds.
    std::string schedule{};
    /// From 0.1 to 8 metres a second.
    std::optional<float> pace{};

    /// Where it stands at first. If absent, it is where its day has it.
    std::optional<Location> at{};
    /// As in `PersonDefinition`.
    Personality personality{};
    std::vector<Urgency> needs{};
    std::string faction{};
    std::string state{};
    std::vector<Resistance> resistances{};
};

/// What lasts of someone, with a body or without.
struct PersonRecord {
    std::string id{};
    std::string name{};
    int age = 0;
    Sex sex = Sex::unset;
    /// Any number, the same for good: pick a model, a face and clothes by it.
    std::uint32_t looks = 0;
    /// In metres a second.
    float pace = 0;
    /// Counts from 1, and is 0 for someone who does not live in the town.
    int household = 0;
    /// Places, by id; empty for none.
    std::string home{};
    std::string work{};
    std::string job{};
};

struct TieInfo {
    /// An id.
    std::string other{};
    /// What the other is to the one asked about, such as `parent`.
    std::string kind{};
};

/// A part of someone's day. Times are seconds of the town clock.
struct StayInfo {
    /// An id.
    std::string place{};
    /// `home`, `work`, `schedule`, `escort`, or the name of one of the content's `pastimes`.
    std::string purpose{};
    /// In a designer's words, such as `at Stone Bowl for lunch, with Ada Finch`.
    std::string text{};
    /// When it leaves the place before.
    double sets_out = 0;
    double from = 0;
    double until = 0;
    bool is_indoors = false;
};

}  // namespace townsfolk
