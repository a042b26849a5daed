#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "townsfolk/activity.hpp"
#include "townsfolk/content.hpp"
#include "townsfolk/entity.hpp"
#include "townsfolk/ground.hpp"
#include "townsfolk/urgency.hpp"

namespace townsfolk {

/// What a system of needs is made with.
struct NeedsDefinition {
    /// The content, which is copied. The built-in content by default.
    Content content{};
    /// The seed of all its dice; any number. Default: 1.
    std::uint64_t seed = 1;
    /// The town clock at the start, from 0 to 1e9 seconds since midnight on a Monday. Default: noon.
    double start_time = 12 * 3600;
    /// The seconds that a day of the town clock takes, from 1 to 1e9. Default: 86,400.
    double day_length = 24 * 3600;
};

/// Someone who has needs.
struct NeedsPerson {
    /// Your own number for it: unique among people and objects, and not 0.
    EntityId id = 0;
    /// One of the content's roles. Its needs and offers count; its routine does not, as that is the host's. A
    /// `player` only offers. Default: `civilian`.
    std::string role = "civilian";
    /// Where it starts, in metres.
    Point at{};
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int layer = 0;
    /// Needs beyond the role's, or of the role's, each with its urgency at the start.
    std::vector<Urgency> needs{};
    /// How ready it is to answer a call for help, from 0 to 1. Drawn at random if absent.
    std::optional<float> bravery{};
};

/// A bench, a cash machine or another object that people use.
struct NeedsObject {
    /// Your own number for it: unique among people and objects, and not 0.
    EntityId id = 0;
    /// One of the content's `objects`, such as `bench` or `atm`.
    std::string kind{};
    /// Where it stands, in metres.
    Point at{};
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int layer = 0;
    /// Where people stand or sit to use it; one at `at` if there are none. A queue forms behind the first.
    std::vector<Slot> slots{};
    /// When it is open, in OpenStreetMap's notation, such as `Mo-Fr 08:00-18:00`. Empty is always.
    std::string hours{};
};

/// Where one of the host's people is.
struct EntityPosition {
    /// The number that the person was added with.
    EntityId id = 0;
    /// Where it is, in metres.
    Point at{};
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int layer = 0;
};

/// One thing for the host to do or know. Each request to the legs takes the place of the last.
struct NeedsEvent {
    /// What the host is to do or know.
    enum class Kind : std::uint8_t {
        /// An activity has begun. If it `uses_legs`, it has the person until `ended`.
        started,
        /// An activity is over, for `reason`, and the person is the host's again.
        ended,
        /// It has claimed a slot of the object.
        slot_taken,
        /// It has given up its slot of the object.
        slot_freed,
        /// It now has the item `name`.
        item_gained,
        /// It no longer has the item `name`.
        item_lost,
        /// Go to `at`, and answer the ticket.
        go,
        /// Stroll about, wherever you like.
        wander,
        /// Run from `at`.
        flee,
        /// Stop walking.
        stand,
        /// Turn to `facing`, or only look that way if it does not use the legs.
        face,
        /// Show the animation `name`, or none, for `seconds`; 0 is until further notice.
        play,
        /// Show the line `name`.
        say,
        /// Hide it indoors, until `come_out`.
        go_inside,
        /// Show it again, after `go_inside`.
        come_out,
        /// It is done with the scene, and can be removed.
        leave,
        /// The content has raised the event `name`.
        event,
        /// Do the step `name`, and answer the ticket.
        host_step
    };

    /// What is to be done or known, and so which other fields are set.
    Kind kind = Kind::started;
    /// Who is to do it, or to whom it happened.
    EntityId who = 0;
    /// The object or person that the activity is done with, or 0.
    EntityId with = 0;
    /// The activity that it is part of, for `Needs::text_of`; none for an item.
    Name activity{};
    /// The animation, line, item, event or step, as `kind` has it, for `Needs::text_of`.
    Name name{};
    /// Whether the activity has the person's legs, from `started` to `ended`. Otherwise they stay the host's.
    bool uses_legs = false;
    /// Where to go, or what to flee from.
    Location at{};
    /// For `face`, the way to turn or to look, as a unit vector.
    Vec2 facing{};
    /// For how many seconds to play an animation; 0 is until further notice.
    double seconds = 0;
    /// How fast to move, in metres a second; 0 is the person's own pace.
    float speed = 0;
    /// What to give to `Needs::answer` when a `go` or a `host_step` is over.
    Ticket ticket{};
    /// For `ended`, why the activity did.
    Ending reason = Ending::done;
};

/// Needs without a level: the host says where people are, is told "go there, do this", and answers.
class Needs {
public:
    /// Makes a system of needs, with no people and no objects. Fails for faulty content.
    static Result<Needs> create(const NeedsDefinition& definition = {});

    Needs(Needs&&) noexcept;
    Needs& operator=(Needs&&) noexcept;
    Needs(const Needs&) = delete;
    Needs& operator=(const Needs&) = delete;
    ~Needs();

    /// Adds a person, with the needs and offers of its role.
    Status add_person(const NeedsPerson& person);
    /// Adds a bench, a cash machine or another object that people use.
    Status add_object(const NeedsObject& object);
    /// Removes a person, and ends the activities that it is in.
    Status remove_person(EntityId who);
    /// Removes an object, and ends the activities that use it.
    Status remove_object(EntityId object);

    /// Lets `elapsed_ms` milliseconds pass, from 0 to a year's, with people at `positions`. Those who are
    /// left out stay where they were.
    Status update(double elapsed_ms, std::span<const EntityPosition> positions);
    /// What came of the last update and of calls before it, in order. Answering does not disturb it.
    [[nodiscard]] std::span<const NeedsEvent> events() const;
    /// Answers the ticket of a `go` or a `host_step`. An answer that comes too late is ignored.
    void answer(Ticket ticket, Answer answer);
    /// The text of an event's `activity` or `name`.
    [[nodiscard]] std::string_view text_of(Name name) const;

    /// Sets how urgent a need of someone's is, from 0 to 1. It gives the need to one who lacks it, and ends
    /// its cooldown.
    Status set_urgency(EntityId who, std::string_view need, float urgency);
    /// How urgent a need of someone's is, from 0 to 1; 0 if it lacks the need.
    [[nodiscard]] Result<float> urgency_of(EntityId who, std::string_view need) const;
    /// Gives a person or an object a need of the content, or takes it away.
    Status set_need(EntityId whose, std::string_view need, bool has_it);
    /// Has a person or an object offer to meet a need, or stop offering.
    Status set_offer(EntityId whose, std::string_view need, bool has_it);
    /// Gives someone one of the content's items, or takes it away.
    Status set_item(EntityId who, std::string_view item, bool has_it);
    /// Hurts someone, or heals it. One who is hurt stays where it is and calls for help.
    Status set_hurt(EntityId who, bool is_hurt);
    /// Kills someone, or revives it. The dead lie where they are until they are revived or removed.
    Status set_dead(EntityId who, bool is_dead);
    /// Adds `fear`, from 0 to 1, to someone's own.
    Status frighten(EntityId who, float fear);
    /// Switches a game state, such as `rain` or one of your own. One that the clock switches keeps this value
    /// until the clock next does.
    Status set_state(std::string_view state, bool is_on);
    /// Lets content use a `host` step of this name. Each use is an event, whose ticket is to be answered.
    Status register_step(std::string_view name);
    /// Ends all that someone is doing. It then starts nothing until `hand_back`.
    Status take_over(EntityId who);
    /// Lets someone decide for itself again, after `take_over`.
    Status hand_back(EntityId who);
    /// Tells what someone is doing and why, and what lost and why, as lines of text.
    [[nodiscard]] Result<std::string> explain(EntityId who) const;
    /// Puts other content in force. Activities whose steps it changes end; if it is faulty, nothing changes.
    Status reload(const Content& content);
    /// The whole state of the system as bytes, for `load`.
    [[nodiscard]] std::vector<std::uint8_t> save() const;
    /// Becomes the system that was saved, under this one's content. If it fails, nothing changes.
    Status load(std::span<const std::uint8_t> bytes);
    /// What has been found legal but suspect so far.
    [[nodiscard]] std::span<const Error> warnings() const;

private:
    class State;
    explicit Needs(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace townsfolk
