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

/// Someone's sex. `unset` leaves it to its name or the dice.
enum class Sex : std::uint8_t { unset, female, male };

/// Someone whose record you write, in part or whole. What is left out is filled in.
struct ResidentDefinition {
    /// Its id, unique among all people. One is made up if this is empty.
    std::string id{};
    /// What others call it. Made up if empty.
    std::string name{};
    /// Its age in years, from 0 to 120. If absent, it is drawn to suit its job.
    std::optional<int> age{};
    /// Its sex. With `unset`, it is told from its name, or else left to the dice.
    Sex sex = Sex::unset;
    /// The id of its home; chosen if empty. Those whom you give one home are one household.
    std::string home{};
    /// The id of its workplace. If empty, it is chosen to suit the job.
    std::string work{};
    /// One of the content's `jobs`. If empty, one is looked for, unless it has a `schedule`.
    std::string job{};
    /// One of the content's `households`, whose schedule it then keeps. May be empty.
    std::string household{};
    /// One of the content's `roles`: how it goes about out of doors, and whose schedule it keeps. May be
    /// empty.
    std::string role{};
    /// A list of entries as JSON, like a scene's. With one, it is at home whenever none holds.
    std::string schedule{};
    /// Its walking speed, from 0.1 to 8 metres a second. If absent, it suits its age.
    std::optional<float> pace{};

    /// Where it stands at first. If absent, it is where its day has it.
    std::optional<Location> at{};
    /// Its confidence, temper and attributes, for standing and plans.
    Personality personality{};
    /// Needs beyond the role's, or of the role's, each with its urgency at the start.
    std::vector<Urgency> needs{};
    /// Its faction, for what it says and to whom. If empty, the role's.
    std::string faction{};
    /// Its state for speech, such as `camp` or `patrol`. If empty, the role's.
    std::string state{};
    /// For each type of hazard, the share of the damage that it is spared. None by default.
    std::vector<Resistance> resistances{};
};

/// What lasts of someone, with a body or without.
struct PersonRecord {
    /// The id by which calls name it.
    std::string id{};
    /// What others call it.
    std::string name{};
    /// Its age in years.
    int age = 0;
    /// Whether it is female or male.
    Sex sex = Sex::unset;
    /// Any number, which never changes: pick a model, a face and clothes by it.
    std::uint32_t looks = 0;
    /// Its walking speed, in metres a second.
    float pace = 0;
    /// Its household's number, from 1; 0 for someone who does not live in the town.
    int household = 0;
    /// The id of its home, or empty.
    std::string home{};
    /// The id of its workplace, or empty.
    std::string work{};
    /// The name of its job among the content's `jobs`, or empty.
    std::string job{};
};

/// What another is to someone.
struct TieInfo {
    /// The other person's id.
    std::string other{};
    /// What the other is to the one asked about, such as `parent`.
    std::string kind{};
};

/// A part of someone's day, spent at one place.
struct StayInfo {
    /// The id of the place.
    std::string place{};
    /// Why it is there: `home`, `work`, `schedule`, `escort`, or the name of one of the content's `pastimes`.
    std::string purpose{};
    /// The stay in a designer's words, such as `at Stone Bowl for lunch, with Ada Finch`.
    std::string text{};
    /// When it leaves the place before, in seconds of the town clock.
    double sets_out = 0;
    /// When it gets there, in seconds of the town clock.
    double from = 0;
    /// When it leaves, in seconds of the town clock.
    double until = 0;
    /// Whether it goes in, and does not stay outside.
    bool is_indoors = false;
};

}  // namespace townsfolk
