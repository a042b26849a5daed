#pragma once

#include <functional>

#include "edits.hpp"
#include "naming.hpp"
#include "needs_content.hpp"
#include "perception.hpp"
#include "reactions.hpp"

namespace townsfolk {

/// Matches needs with offers and proposes what comes of it. It owns the actors, which other systems
/// propose to as well, and keeps its parts in step. `World` and the public `Needs` are both built on it.
class NeedsSystem {
public:
    /// `environment` must outlive it. `town_time` is in seconds.
    NeedsSystem(ActorEnvironment& environment, std::uint64_t seed, double town_time);
    NeedsSystem(const NeedsSystem&) = delete;
    NeedsSystem& operator=(const NeedsSystem&) = delete;

    /// Puts content in force, or else changes nothing. Activities whose steps it changes end.
    /// `warnings` gets what is suspect, and what people had that is now gone.
    Status set_content(const Content& content, std::vector<Error>& warnings);

    /// Whether roles' routines are run; if not, people do nothing between activities.
    void run_routines() { runs_routines_ = true; }
    void reserve(Index people);
    /// It does nothing until `actors().carry_on`, or an errand.
    void add_person(BodyIndex who, Index role, std::optional<float> bravery, bool is_passive);
    void remove_person(BodyIndex who);
    /// For someone whose role can no longer be played.
    void change_role(BodyIndex who, Index role);
    /// For someone who goes on to something else. It is given its routine next.
    void take_role(BodyIndex who, Index role);
    /// What someone has only from its routines, and so gives up with them.
    struct Trappings {
        SmallSet items, needs, offers;
    };
    [[nodiscard]] Trappings trappings_of(BodyIndex who, bool with_role = true) const;
    Index add_routine(const std::string& json) { return content_.add_routine(json); }
    /// The routine that someone has after being sent somewhere, or before.
    [[nodiscard]] Index routine_of(BodyIndex who, bool was_sent) const;

    PlaceIndex add_object(std::string_view kind, const PlaceLayout& layout, const std::string& hours,
                          PlaceIndex wanted = no_place);
    struct Refit {
        PlaceIndex place;
        std::string_view kind;
        PlaceLayout layout;
    };
    /// What is being done at one ends, unless it is of the same kind and has hardly moved.
    void refit_objects(std::vector<Refit> refits);
    /// In rising order.
    void remove_objects(std::span<const PlaceIndex> places);
    void set_hours(PlaceIndex place, const std::string& hours) { places_.set_hours(place, hours); }
    [[nodiscard]] bool is_open(PlaceIndex place) const {
        return places_[place].hours.is_open(clock_.town_time());
    }
    /// Once the lasting places are there, so that so many calls for help take no new memory.
    void make_room_for_calls(Index count) { calls_.reserve(count); }

    // edits.cpp
    Status edit(Target whose, const Edit& edit);
    /// They must have passed `NeedsContent::check`.
    void set_urgencies(BodyIndex who, std::span<const Urgency> urgencies);
    [[nodiscard]] Result<float> urgency(BodyIndex who, std::string_view need) const;
    void answer(Ticket ticket, Answer answer);
    Status set_state(std::string_view name, bool is_on);
    [[nodiscard]] bool is_on(std::string_view state) const;
    Status register_step(std::string_view name);
    /// After a load: what the host has registered stays registered.
    void keep_steps_of(const NeedsSystem& other);

    /// Takes the steps that are due. Then `sense` lets each person look round, once a second.
    /// Both return how many people they dealt with.
    std::size_t advance(Millis now, double town_time);
    std::size_t sense(const ParallelFor& parallel_for = {}) {
        return perception_.update(calls_, parallel_for);
    }
    /// Every signal must be read, as this is where they take effect.
    std::optional<Signal> next_signal();

    /// In a designer's words. `name_of` names a person or a place.
    [[nodiscard]] std::string explain(BodyIndex who, const Naming& naming) const;
    [[nodiscard]] Gist gist(BodyIndex who, const Naming& naming) const;

    Name word(std::string_view text) { return content_.word(text); }
    [[nodiscard]] const NeedsContent& content() const { return content_; }
    [[nodiscard]] const Rules& rules() const { return content_.rules(); }
    [[nodiscard]] const Vocabulary& vocabulary() const { return content_.vocabulary(); }
    Actors& actors() { return actors_; }
    [[nodiscard]] const Actors& actors() const { return actors_; }
    Minds& minds() { return minds_; }
    [[nodiscard]] const Minds& minds() const { return minds_; }
    [[nodiscard]] const Mind& mind(BodyIndex who) const { return minds_[who]; }
    [[nodiscard]] const PlaceOffers& place_offers() const { return places_; }
    Chooser& chooser() { return chooser_; }
    Reactions& reactions() { return reactions_; }
    [[nodiscard]] const Reactions& reactions() const { return reactions_; }

    // saving.cpp
    /// It makes its records as they are written, so it must outlive `saved`.
    void save(SavedNeeds& saved) const;
    /// Into a new system. False if it cannot be true; otherwise `is_valid` and `set_content` must follow.
    bool load(const SavedNeeds& saved);
    template <class A>
    void archive_resume(A& a) {
        actors_.archive_resume(a);
        minds_.archive_resume(a);
        a(calls_, perception_);
    }

    [[nodiscard]] bool is_valid(Index people) const;
    template <class A>
    void archive(A& a) {
        a(content_, clock_, actors_, minds_, places_, calls_, perception_);
    }

private:
    void refit_people();
    void set_dead(BodyIndex who, bool is_dead);
    void on_ended(const Signal& signal);
    void take_step(const Signal& signal);

    ActorEnvironment& environment_;
    bool runs_routines_ = false;
    NeedsContent content_;
    NeedsClock clock_;
    Actors actors_;
    Minds minds_;
    PlaceOffers places_;
    HelpCalls calls_;
    Chooser chooser_;
    Reactions reactions_;
    Perception perception_;
};

}  // namespace townsfolk
