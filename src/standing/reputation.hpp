#pragma once

#include "opinions.hpp"
#include "standing_stage.hpp"

namespace townsfolk {

/// Gain and face for one person, before the audience has grown them.
struct StandingChange {
    PersonIndex who{};
    PersonIndex by{};
    float gain = 0;
    float face = 0;
    Index topic = 0;
    PlaceIndex where{};
    std::uint8_t flags = 0;
};

/// Gain and face: what they do to a person, and to what others think.
class Reputation {
public:
    /// All must outlive it.
    Reputation(StandingContent& content, const StandingClock& clock, StandingPeople& people,
               Opinions& opinions, StandingStage& stage)
        : content_(content), clock_(clock), people_(people), opinions_(opinions), stage_(stage) {
        audience_.reserve(256);
    }

    /// For the host's gain, face or deed: checks the amount, and finds the topic.
    Result<StandingChange> change_for(std::optional<Measure> measure, double amount, std::string_view what);
    /// Those who took part are left out of `witnesses`. A plan's `partners` are credited in place of `by`.
    void apply(const StandingChange& change, std::span<const PersonIndex> witnesses,
               std::span<const PersonIndex> partners = {});
    /// The same, with the face that a deed brings whoever did it.
    void apply_deed(const StandingChange& change, std::span<const PersonIndex> witnesses);

    /// A new story of a wrong, which nobody knows yet. The victim or the doer may be nobody.
    RememberedEvent new_wrong(const Deed& deed, PersonIndex victim, PersonIndex doer, PlaceIndex where);
    /// As it is known to someone who has not seen the doer.
    static RememberedEvent without_doer(RememberedEvent wrong) {
        (wrong.is(RememberedEvent::other_wording) ? wrong.of : wrong.by) = no_person;
        return wrong;
    }
    /// Has someone believe it, though it may never have happened. Returns the story's number.
    std::uint32_t make_up(const StandingChange& change, PersonIndex listener, PersonIndex teller);

    void save(SavedStanding& saved) const { saved.society.stories = last_story_; }
    void load(const SavedStanding& saved) { last_story_ = saved.society.stories; }
    template <class A>
    void archive(A& a) {
        a(last_story_);
    }

private:
    void credit(const StandingChange& change, RememberedEvent event, std::span<const PersonIndex> partners);

    StandingContent& content_;
    const StandingClock& clock_;
    StandingPeople& people_;
    Opinions& opinions_;
    StandingStage& stage_;

    std::uint32_t last_story_ = 0;
    /// Of one deed.
    std::vector<PersonIndex> audience_;
};

}  // namespace townsfolk
