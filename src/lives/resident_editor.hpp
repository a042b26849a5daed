#pragma once

#include "employment.hpp"
#include "settlers.hpp"

namespace townsfolk {

/// A change that the host makes to a resident, by ids and names.
struct ResidentEdit {
    enum class Of : std::uint8_t { schedule, home, job, tie };

    Of of = Of::schedule;
    std::string who{};
    /// A schedule's JSON, a job or a kind of tie.
    std::string value{};
    /// A place or another person.
    std::string other{};
};

/// Checks and makes the host's changes to the census. One that fails has changed nothing.
class ResidentEditor {
public:
    ResidentEditor(Town& town, Settlers& settlers, Employment& employment)
        : town_(town), settlers_(settlers), employment_(employment) {}

    /// All but its id.
    [[nodiscard]] Status check(const ResidentDefinition& definition) const;
    /// It must have passed `check`. `number` keys the dice.
    void add(PersonIndex who, const ResidentDefinition& definition, std::uint64_t number);
    /// For someone who lives elsewhere.
    void describe(PersonIndex who, const std::string& name, std::optional<int> age, Sex sex,
                  std::uint64_t number);
    Status apply(const ResidentEdit& edit);
    /// Gives a house to those of the cast who live there, unless it is a block or the only one. Returns who
    /// moved.
    std::vector<PersonIndex> clear_house(PlaceIndex home);

    /// Anyone with a record, with an error at `key`.
    [[nodiscard]] Result<PersonIndex> person(std::string_view key, std::string_view id) const;
    [[nodiscard]] Result<PersonIndex> resident(std::string_view key, std::string_view id) const;

private:
    [[nodiscard]] Result<OwnSchedule> schedule_in(const std::string& json) const;
    [[nodiscard]] Result<const Job*> job_named(std::string_view name) const;
    [[nodiscard]] Error unknown_person(std::string_view key, std::string_view id) const;
    void house(PersonIndex who, PlaceIndex home);
    Status set_job(PersonIndex who, const ResidentEdit& edit);
    Status set_tie(const ResidentEdit& edit);

    Town& town_;
    Settlers& settlers_;
    Employment& employment_;
};

Status check_age_and_sex(std::optional<int> age, Sex sex);
/// So that what is filled in of someone does not depend on who was added before it.
std::uint64_t dice_key_of(std::string id);

}  // namespace townsfolk
