#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "townsfolk/content.hpp"
#include "townsfolk/level.hpp"
#include "townsfolk/residents.hpp"
#include "townsfolk/result.hpp"

namespace townsfolk {

class LivesSystem;

/// Questions about who people are and how they spend their days. People and places are named by their ids.
/// It lasts until the next call of its owner that is not const.
class LivesView {
public:
    /// The ids of all living residents. Visitors and dogs are not among them.
    [[nodiscard]] std::vector<std::string> residents() const;
    /// The name, age, home and job of a resident, a visitor, or anyone else who has been given a name or a
    /// tie.
    [[nodiscard]] Result<PersonRecord> record_of(std::string_view who) const;
    /// Someone's kin, friends and other ties. Fails for one who has no record.
    [[nodiscard]] Result<std::vector<TieInfo>> ties_of(std::string_view who) const;
    /// The stays that a resident means to make on the day that holds `town_time`, from 04:00 to 04:00, as
    /// things stand now. `town_time` is from 0 to 4e9 seconds since midnight on the first Monday.
    [[nodiscard]] Result<std::vector<StayInfo>> day_of(std::string_view who, double town_time) const;
    /// Where a resident is on the way to, or else the next place that it will set out for within a week.
    /// Fails if there is none.
    [[nodiscard]] Result<StayInfo> next_stay(std::string_view who) const;
    /// The ids of the residents whose home is the place with this id.
    [[nodiscard]] Result<std::vector<std::string>> living_at(std::string_view place) const;
    /// The ids of the residents who work at the place with this id.
    [[nodiscard]] Result<std::vector<std::string>> working_at(std::string_view place) const;
    /// The content's schedule entries that can never hold or cannot be reached in time, and jobs that nobody
    /// can fill.
    [[nodiscard]] std::vector<Error> find_doubts() const;
    /// What is suspect in one resident's schedule and job, such as an entry that can never hold.
    [[nodiscard]] Result<std::vector<Error>> doubts_about(std::string_view who) const;

private:
    friend class Lives;
    friend class World;
    explicit LivesView(const LivesSystem& system) : view_(&system) {}

    const LivesSystem* view_;
};

/// What lives without a world are made with.
struct LivesDefinition {
    /// The level, of which only the places are used. A walk is taken to be a third longer than the straight
    /// line.
    Level level{};
    /// The content, which is copied. The built-in content by default.
    Content content{};
    /// How many are made up and housed, up to 32 million. They are called `#1`, `#2` and so on.
    int residents = 0;
    /// The seed of all its dice; any number. Default: 1.
    std::uint64_t seed = 1;
    /// The town clock at the start, from 0 to 1e9 seconds since midnight on a Monday. Default: noon.
    double start_time = 12 * 3600;
    /// The seconds of play that a day takes, from 1 to 1e9. Walks take longer by a faster clock.
    /// Default: 86,400.
    double day_length = 24 * 3600;
};

/// Where a resident is, by its day.
struct LifeWhereabouts {
    /// The id of the place that it is at; empty on the way between two.
    std::string at{};
    /// The id of the place that it has left; empty if it is at one.
    std::string from{};
    /// The id of the place that it is on the way to; empty if it is at one.
    std::string to{};
    /// How much of the way is behind it, from 0 to 1.
    double progress = 0;
    /// Whether it is inside the place that it is at.
    bool is_indoors = false;
};

struct LivesAlone;

/// Households, jobs and weekly schedules with no bodies, for a game that only wants to know where everybody
/// is. Nothing runs: an answer is worked out when it is asked for.
class Lives {
public:
    /// Makes a town's residents, and gives them homes and jobs. Fails for faulty content or places.
    static Result<Lives> create(const LivesDefinition& definition);

    Lives(Lives&&) noexcept;
    Lives& operator=(Lives&&) noexcept;
    Lives(const Lives&) = delete;
    Lives& operator=(const Lives&) = delete;
    ~Lives();

    /// Sets the town clock, from 0 to 4e9 seconds since midnight on the first Monday. It may jump either way.
    Status set_town_time(double town_time);
    /// The town clock, in seconds since midnight on the first Monday.
    [[nodiscard]] double town_time() const;

    /// Adds someone who lives in the town, and returns its id. What only a body would have is not used.
    Result<std::string> add_resident(const ResidentDefinition& definition);
    /// Removes a resident for good. Its post is filled by someone else.
    Status remove_resident(std::string_view who);
    /// Gives a resident a schedule, as JSON like a scene's. Empty text gives it an ordinary day again.
    Status set_schedule(std::string_view who, std::string_view schedule);
    /// Moves a resident to the place with this id.
    Status set_home(std::string_view who, std::string_view place);
    /// Gives a resident one of the content's jobs, at the place with this id. Either may be empty, and is
    /// then chosen to suit the other. With both empty it has no job.
    Status set_job(std::string_view who, std::string_view job, std::string_view place);
    /// Makes `other` the `kind` of `who`: one of the content's `ties`, such as its `parent`. An empty kind
    /// unties them.
    Status set_tie(std::string_view who, std::string_view other, std::string_view kind);
    /// Adds a place. A `home` is filled with a new household.
    Status add_place(const Place& place);
    /// Switches a game state, for schedules that ask about it.
    Status set_state(std::string_view state, bool is_on);
    /// Sets a fact that content can ask about: of one person, or with no `who` of the world. An empty value
    /// takes it away.
    Status set_fact(std::string_view name, std::string_view value, std::string_view who = {});
    /// Puts other content in force; if it is faulty, nothing changes.
    Status reload(const Content& content);

    /// For asking about records, ties and days. It lasts until the next call that is not const.
    [[nodiscard]] LivesView view() const;
    /// Where a resident is by the town clock: at a place, or between two.
    [[nodiscard]] Result<LifeWhereabouts> whereabouts(std::string_view who) const;
    /// The ids of those who are at a place now.
    [[nodiscard]] Result<std::vector<std::string>> people_at(std::string_view place) const;
    /// Tells who a resident is, what it is doing and why, and its day, as lines of text.
    [[nodiscard]] Result<std::string> explain(std::string_view who) const;

    /// The whole state of the system as bytes, for `load`.
    [[nodiscard]] std::vector<std::uint8_t> save() const;
    /// Becomes the system that was saved, under this one's content and among its level's places, which are
    /// matched by id. Those whose own are gone get others. If it fails, nothing changes.
    Status load(std::span<const std::uint8_t> bytes);

private:
    explicit Lives(std::unique_ptr<LivesAlone> state);

    std::unique_ptr<LivesAlone> state_;
};

}  // namespace townsfolk
