#pragma once

#include "biographies.hpp"
#include "id_index.hpp"
#include "indexes.hpp"
#include "standing_clock.hpp"
#include "standing_content.hpp"
#include "validation.hpp"

namespace townsfolk {

/// Who there is, what each is like and how it feels. A number that anybody may remember is never used again.
/// Only here does an `EntityId`, a lasting identity, become a `PersonIndex` or come from one.
class StandingPeople {
public:
    struct Trait {
        Index topic = 0;
        /// For an impression, 1 if it counts as face.
        float value = 0;

        template <class A>
        void archive(A& a) {
            a(topic, value);
        }
    };

    /// Both must outlive it.
    StandingPeople(StandingContent& content, const StandingClock& clock, std::uint64_t seed)
        : content_(content), clock_(clock), seed_(seed) {}

    void set_biographies(Biographies& biographies) { biographies_ = &biographies; }
    /// Null if the system is used alone.
    [[nodiscard]] const Biographies* biographies() const { return biographies_; }
    /// Its traits are drawn, and not given by the host.
    [[nodiscard]] bool is_of_crowd(PersonIndex who) const {
        return who < residents_ ||
               (biographies_ != nullptr && biographies_->is_of_crowd(who) && name_of(who).starts_with('#'));
    }
    /// Null also for someone who has no day of real stays.
    [[nodiscard]] Biographies* life_of(PersonIndex who) const {
        return biographies_ != nullptr && biographies_->has_day(who) ? biographies_ : nullptr;
    }

    /// For so many beyond the first people.
    void reserve(Index others);
    /// For someone who has gone, but is still known.
    void bring_back(PersonIndex who) { people_[who].is_present = true; }
    /// The first people: their traits follow from their numbers, and the id of each is its number plus one.
    void add_residents(Index count);
    [[nodiscard]] Status check(const Personality& personality) const;
    /// It must have passed `check`. With an id of 0 it is given one, which `serial` makes new.
    PersonIndex add(const StandingPerson& person, std::uint64_t serial);
    /// Its number is used again, unless it is a resident's, known, or `is_referred_to`.
    void remove(PersonIndex who, bool is_referred_to);

    /// `no_person` for an unknown id. Someone who has gone is still found while remembered, if `even_gone`.
    [[nodiscard]] PersonIndex find(EntityId id, bool even_gone = false) const;
    /// The same, with an error at `place`.
    [[nodiscard]] Result<PersonIndex> person(const char* place, EntityId id) const;
    [[nodiscard]] EntityId id_of(PersonIndex who) const;
    /// Its name as it was given; empty for a resident.
    [[nodiscard]] std::string_view name_of(PersonIndex who) const;
    void append_called(std::string& text, PersonIndex who) const;
    [[nodiscard]] PersonIndex neighbour_of(PersonIndex who, Index reach, Dice& dice) const;

    [[nodiscard]] float attribute(PersonIndex who, Index topic) const;
    /// The topics of all attributes that the host has given anybody.
    [[nodiscard]] std::vector<Index> own_attributes() const;
    /// What the host has said that it is impressed by.
    [[nodiscard]] std::span<const Trait> impressions_of(PersonIndex who) const {
        return who < residents_ ? std::span<const Trait>() : profiles_[who - residents_].impressions;
    }
    [[nodiscard]] bool is_impressionable(PersonIndex who) const { return !impressions_of(who).empty(); }

    [[nodiscard]] float confidence(PersonIndex who) const { return people_[who].confidence; }
    [[nodiscard]] float mood(PersonIndex who) const;
    [[nodiscard]] bool wants_company(PersonIndex who) const { return mood(who) > -0.4F; }
    [[nodiscard]] Feelings feelings_of(PersonIndex who) const;
    /// Gain moves confidence, and face moves mood.
    void feel_gain(PersonIndex who, float gain, bool is_from_plan);
    void feel_face(PersonIndex who, float face);

    [[nodiscard]] Index size() const { return count_of(people_); }
    [[nodiscard]] Index resident_count() const { return residents_; }
    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    [[nodiscard]] Temper temper(PersonIndex who) const { return people_[who].temper; }
    [[nodiscard]] bool is_present(PersonIndex who) const { return people_[who].is_present; }
    [[nodiscard]] bool is_player(PersonIndex who) const { return people_[who].is_player; }
    [[nodiscard]] bool makes_plans(PersonIndex who) const { return people_[who].makes_plans; }
    /// It is in a plan.
    [[nodiscard]] bool is_committed(PersonIndex who) const { return people_[who].is_committed; }
    void set_committed(PersonIndex who, bool is_on) { people_[who].is_committed = is_on; }
    /// It is no passing stranger, whose row is soon to be another's.
    bool is_here_to_stay(PersonIndex who) const {
        return who < residents_ || people_[who].is_known || life_of(who) != nullptr ||
               !name_of(who).starts_with('#');
    }
    void set_known(PersonIndex who) { people_[who].is_known = true; }
    [[nodiscard]] std::size_t bytes() const;

    void save(PersonIndex who, SavedPerson& saved) const;
    bool load(const SavedStanding& saved);
    [[nodiscard]] bool is_valid() const;
    template <class A>
    void archive(A& a) {
        a(seed_, residents_, people_, profiles_, free_);
    }
    template <class A>
    void archive_resume(A& a) {
        a(free_);
    }

private:
    struct Disposition {
        float confidence = 0;
        /// The confidence that it started with.
        float nature = 0;
        /// The mood at `mood_second`.
        float mood = 0;
        std::uint32_t mood_second = 0;
        Temper temper = Temper::neither;
        bool is_present = true;
        bool is_player = false;
        bool makes_plans = true;
        bool is_committed = false;
        /// Somebody may remember it.
        bool is_known = false;

        template <class A>
        void archive(A& a) {
            a(confidence, nature, mood, mood_second, temper, is_present, is_player, makes_plans, is_committed,
              is_known);
            a.require(is_within(confidence, 0, 1) && is_within(mood, -1, 1) && temper <= Temper::carer);
        }
    };

    /// Of someone who is no resident.
    struct Profile {
        EntityId id = 0;
        std::string name;
        std::vector<Trait> attributes, impressions;

        template <class A>
        void archive(A& a) {
            a(id, name, attributes, impressions);
        }
    };

    StandingContent& content_;
    const StandingClock& clock_;
    Biographies* biographies_ = nullptr;

    std::uint64_t seed_;
    Index residents_ = 0;
    std::vector<Disposition> people_;
    std::vector<Profile> profiles_;
    std::vector<PersonIndex> free_;
    IdIndex numbers_;
};

}  // namespace townsfolk
