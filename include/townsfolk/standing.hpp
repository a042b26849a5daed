#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "townsfolk/content.hpp"
#include "townsfolk/entity.hpp"
#include "townsfolk/personality.hpp"
#include "townsfolk/plans.hpp"

namespace townsfolk {

/// What one person thinks of another.
struct Opinion {
    /// Whom the opinion is of.
    EntityId of = 0;
    /// The gain that it has seen the other have: a signed sum, in which 1 is one great event.
    double respect = 0;
    /// The face that it has seen the other have: a signed sum, in which 1 is one great event.
    double leadership = 0;
    /// The gain that the other has brought it: a signed sum, in which 1 is one great event.
    double mentor = 0;
    /// The face that the other has brought it: a signed sum, in which 1 is one great event.
    double lackey = 0;

    /// How well it has seen the other do: `respect` and `leadership` together.
    [[nodiscard]] double trust() const { return respect + leadership; }
    /// How well the other has treated it: `mentor` and `lackey` together.
    [[nodiscard]] double liking() const { return mentor + lackey; }
};

/// An event that is remembered, with what it adds to an opinion.
struct Reason {
    /// What the event adds to each sum of the opinion.
    Opinion adds{};
    /// The name of a deed, a plan or an attribute.
    std::string what{};
    /// The event, as a sentence.
    std::string text{};
    /// When it happened, in seconds of the town clock.
    double time = 0;
    /// How many times it was retold on its way; 0 for someone who was there.
    int retellings = 0;
};

/// A part of someone's day, by the company that it keeps then.
enum class Spell : std::uint8_t { alone, friends, crowd };

/// How someone feels, and when it has company.
struct Feelings {
    /// Its confidence, from 0 to 1, which gain moves.
    double confidence = 0;
    /// Its mood, from -1 to 1, which face moves.
    double mood = 0;
    /// Whether it is a bully, a carer or neither.
    Temper temper = Temper::neither;
    /// The part of its day that it is in: alone, with friends or in a crowd.
    Spell spell = Spell::alone;
    /// The hour of the day, from 0 to 24, at which its spell in a crowd begins; 0 if it has none today.
    double crowd_from = 0;
    /// The hour of the day, from 0 to 24, at which its spell in a crowd ends; 0 if it has none today.
    double crowd_until = 0;
    /// The hour of the day, from 0 to 24, at which its spell with friends begins; 0 if it has none today.
    double friends_from = 0;
    /// The hour of the day, from 0 to 24, at which its spell with friends ends; 0 if it has none today.
    double friends_until = 0;
};

/// A plan that has been proposed, and has not ended.
struct PlanUnderWay {
    /// Its handle, for other calls.
    PlanId id{};
    /// The name of its `Plan`.
    std::string name{};
    /// Those who carry it out, the proposer first.
    std::vector<EntityId> members{};
    /// Players who have yet to answer.
    std::vector<EntityId> invited{};
    /// Whom it is aimed at, or 0.
    EntityId target = 0;
    /// Whether it is carried out where others can see.
    bool is_public = true;
    /// Its chance of success, from 0 to 1.
    double chance = 0;
};

/// Who leads, who keeps together, what is being told and how plans have fared.
struct SocietySummary {
    /// Someone whom others follow.
    struct Leader {
        /// The one who is followed.
        EntityId who = 0;
        /// How many think highly of its `leadership`; 2 or more.
        int followers = 0;
    };
    /// A story that is still being passed on.
    struct Story {
        /// Its number, for `StandingView::has_heard`.
        std::uint32_t number = 0;
        /// The story, as a sentence.
        std::string text{};
        /// How many remember it.
        int known_by = 0;
    };
    /// How a kind of plan has fared since the start.
    struct PlanCount {
        /// The name of the `Plan`.
        std::string name{};
        /// How often it has succeeded.
        std::uint64_t succeeded = 0;
        /// How often it has failed.
        std::uint64_t failed = 0;
    };

    /// Those whom two or more follow, the most followed first.
    std::vector<Leader> leaders;
    /// Circles of friends, the largest first: three or more, each joined to the friend that it likes best and
    /// who likes it.
    std::vector<std::vector<EntityId>> circles;
    /// How many circles there are, with those that `circles` leaves out.
    std::size_t circle_count = 0;
    /// The stories that are still being passed on, the best known first. Those of the host's doing count
    /// twenty times.
    std::vector<Story> stories;
    /// How every kind of plan has fared since the start, near players or not; the commonest first.
    std::vector<PlanCount> plans;
};

class StandingSystem;

/// Questions about standing, whether it is used alone or in a world.
class StandingView {
public:
    /// The ids of everybody whom the system knows.
    [[nodiscard]] std::vector<EntityId> people() const;
    /// Someone's name in speech. One with no name of its own has one from the content.
    [[nodiscard]] std::string called(EntityId who) const;
    /// Someone's confidence, mood and temper, and the part of its day that it is in.
    [[nodiscard]] Result<Feelings> feelings_of(EntityId who) const;
    /// What `who` thinks of `of`; all zero if it does not know it. Fails for an unknown id.
    [[nodiscard]] Result<Opinion> opinion(EntityId who, EntityId of) const;
    /// Someone's opinions of everybody that it knows, the strongest first. Empty for an unknown person.
    [[nodiscard]] std::vector<Opinion> opinions_of(EntityId who) const;
    /// The events that `who` remembers of `of`, the newest first. What they do not add up to has been folded
    /// into the opinion's sums.
    [[nodiscard]] std::vector<Reason> reasons(EntityId who, EntityId of) const;
    /// Why `who` thinks so of `of`, as lines of text. Without `of`: its feelings and strongest opinions.
    [[nodiscard]] Result<std::string> explain(EntityId who, EntityId of = 0) const;
    /// Whether someone has heard the story with this number, from `World::tell_story` or `summary`.
    [[nodiscard]] bool has_heard(EntityId who, std::uint32_t story) const;
    /// The plans that there are, from the content and from the host.
    [[nodiscard]] std::vector<Plan> known_plans() const;
    /// The plans that have been proposed, and have not ended.
    [[nodiscard]] std::vector<PlanUnderWay> plans() const;
    /// The town's leaders, circles and stories, up to `most_of_each`, and how all plans have fared. It reads
    /// everybody's memory, so it is not for every frame.
    [[nodiscard]] SocietySummary summary(std::size_t most_of_each = 5) const;

private:
    friend class Standing;
    friend class World;
    friend struct Footprint;
    explicit StandingView(const StandingSystem& system) : view_(&system) {}

    const StandingSystem* view_;
};

/// Someone who has feelings and opinions.
struct StandingPerson {
    /// Your own number for it: unique, and not 0.
    EntityId id = 0;
    /// Its name in speech. If empty, it has one from the content.
    std::string name{};
    /// Its confidence, temper and attributes, for standing and plans.
    Personality personality{};
    /// Whether it is a player: the host answers its invitations, and it is the last to be forgotten.
    bool is_player = false;
};

/// Something that has befallen `who`.
struct Occasion {
    /// Whom it has befallen.
    EntityId who = 0;
    /// Who caused it, if anyone. Having taken part, that person is no audience.
    EntityId by = 0;
    /// Those who saw it. With none, there is no face to win or lose.
    std::span<const EntityId> witnesses{};
    /// What it was, for gossip: a deed of the content, or words of your own in the past tense. Favours with
    /// equal words count as repeats.
    std::string_view what{};
};

/// A plan for someone to propose, where standing is used alone.
struct PlanRequest {
    /// Who proposes it.
    EntityId who = 0;
    /// The plan's name, from the content or from `add_plan`.
    std::string name{};
    /// Whom to invite. If there are none, the proposer chooses.
    std::vector<EntityId> with{};
    /// Whom it is aimed at. With 0 the proposer chooses.
    EntityId target = 0;
    /// Whether it is carried out where others can see. If absent, it is when the proposer expects to succeed.
    std::optional<bool> is_public{};
    /// Whether it goes on until the host ends it with `decide_plan`.
    bool host_decides = false;
};

/// One thing that has happened to someone, or that it has done.
struct StandingNews {
    /// What has happened to `who`, or what it has done.
    StandingKind kind = StandingKind::gain;
    /// To whom it happened, or who did it.
    EntityId who = 0;
    /// The second person in it, or 0.
    EntityId other = 0;
    /// The name of the deed or the plan.
    std::string_view what;
    /// The gain or the face, as grown by the audience, or a wrong's gravity; 1 is a great thing.
    double amount = 0;
    /// For gain and face, how many were in the audience.
    int witnesses = 0;
    /// The plan that it befell, or 0.
    PlanId plan{};
    /// For `refused`, the reason.
    Refusal refusal = Refusal::none;
};

/// What a system of face and gain is made with.
struct StandingDefinition {
    /// The content, which is copied. The built-in content by default.
    Content content{};
    /// The seed of all its dice; any number. Default: 1.
    std::uint64_t seed = 1;
    /// The town clock at the start, from 0 to 1e9 seconds since a midnight. Default: noon.
    double start_time = 12 * 3600;
};

/// Face and gain without a world. People who were added near each other in order count as neighbours.
class Standing : public StandingView {
public:
    /// Makes a system of face and gain, with no people. Fails for faulty content.
    static Result<Standing> create(const StandingDefinition& definition = {});

    Standing(Standing&&) noexcept;
    Standing& operator=(Standing&&) noexcept;
    Standing(const Standing&) = delete;
    Standing& operator=(const Standing&) = delete;
    ~Standing();

    /// Adds a person. Fails for an id that is 0 or taken.
    Status add_person(const StandingPerson& person);
    /// Removes a person. Others may go on remembering it.
    Status remove_person(EntityId who);

    /// Tells of a success or a loss, which moves confidence. An `amount` of 0.2 is a small thing and 1 a
    /// great one, from -1,000 to 1,000.
    Status report_gain(double amount, const Occasion& occasion);
    /// Tells that someone has looked good or bad, which moves mood. An `amount` of 0.2 is a small thing and 1
    /// a great one, from -1,000 to 1,000.
    Status report_face(double amount, const Occasion& occasion);
    /// Tells of the deed of the content that `occasion.what` names, such as `gift`, `help`, `praise` or
    /// `humiliate`.
    Status report_deed(const Occasion& occasion);
    /// Tells that two people have met. They swap stories, and one may give the other an order.
    Status report_meeting(EntityId who, EntityId other);

    /// Adds a kind of plan, or replaces the one that has its name.
    Status add_plan(const Plan& plan);
    /// Has someone propose a plan. Who joins and who refuses is in the events. If too few are left, the plan
    /// is abandoned at once.
    Result<PlanId> propose_plan(const PlanRequest& request);
    /// Answers for a player who has been invited to a plan.
    Status answer_invitation(PlanId plan, EntityId player, bool joins);
    /// Moves a plan into sight or out of it, and from 0 to 8,784 hours later by the town clock.
    Status move_plan(PlanId plan, bool is_public, double hours_later = 0);
    /// Ends a plan now, before `witnesses`, with the dice if no outcome is given.
    Status decide_plan(PlanId plan, std::span<const EntityId> witnesses, std::optional<bool> succeeds = {});

    /// Lets `elapsed_ms` milliseconds pass, from 0 to a year's, on the town clock: moods fade, and those who
    /// make plans meet and carry them out.
    Status update(double elapsed_ms);
    /// What happened in the last update, and through calls before it.
    [[nodiscard]] std::span<const StandingNews> events() const { return events_; }

    /// Puts other content in force, or if it is faulty changes nothing. Plans that it lacks are called off.
    Status reload(const Content& content);
    /// The whole state of the system as bytes, for `load`.
    [[nodiscard]] std::vector<std::uint8_t> save() const;
    /// Becomes the system that was saved, under this one's content. If it fails, nothing changes.
    Status load(std::span<const std::uint8_t> bytes);

private:
    explicit Standing(std::unique_ptr<StandingSystem> system);

    std::unique_ptr<StandingSystem> system_;
    std::vector<StandingNews> events_;
};

}  // namespace townsfolk
