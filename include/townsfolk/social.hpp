#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "townsfolk/content.hpp"
#include "townsfolk/entity.hpp"
#include "townsfolk/vector.hpp"

namespace townsfolk {

/// A faction, a state, a terrain or a role, from `Social::label`. 0 is none.
enum class Label : std::uint32_t {};

enum class Relation : std::uint8_t { neutral, allied, hostile };

struct SocialPerson {
    EntityId id = 0;
    Point at{};
    int layer = 0;
    Label faction{};
    Label state{};
    /// The named area that it is in.
    Label terrain{};
    Label role{};
    bool is_alive = true;
    /// Others greet it, and it says nothing itself: a player.
    bool is_target = false;
};

struct Speech {
    EntityId who = 0;
    /// 0 if it is said to nobody in particular.
    EntityId to = 0;
    std::string_view text;
    /// It stays the same when other lines are added or moved.
    std::string_view line_id;
    std::string_view category;
    /// How long to show it.
    double duration_ms = 0;
};

struct SocialEvents {
    /// The lines that have started.
    std::vector<Speech> speech;
    /// Those whose line is to be taken down early, as they have died.
    std::vector<EntityId> silenced;
};

/// One stretch of a gathering. Each category may be empty.
struct GatheringPhase {
    std::string_view name{};
    /// It lasts longer if not everybody has had a turn.
    double duration_ms = 0;
    /// What the director says. The part passes on with each phase that has this.
    std::string_view tells{};
    /// What the others say, one by one, each with `chance`, from 0 to 1.
    std::string_view reacts{};
    double chance = 1;
    /// Whether the director has a turn among them.
    bool includes_director = false;
};

/// A cycle of the host's own, such as a tavern's. It keeps no state, so gatherings can be saved.
class GatheringScript {
public:
    GatheringScript() = default;
    GatheringScript(const GatheringScript&) = delete;
    GatheringScript& operator=(const GatheringScript&) = delete;
    virtual ~GatheringScript() = default;

    /// `previous` is empty at the start, and when the director has gone. `roll` is from 0 up to 1.
    [[nodiscard]] virtual GatheringPhase next(std::string_view previous, double roll) const = 0;
};

/// Questions that the host may answer. To keep a run repeatable, answer from the arguments alone.
struct SocialCallbacks {
    /// Asked once for each terrain that has a gathering. Null leaves it to the content.
    std::function<std::unique_ptr<GatheringScript>(std::string_view terrain)> gathering{};
    /// What a speaker thinks of a listener, from -1 to 1, for lines with an `opinion`. 0 if absent.
    std::function<double(EntityId who, EntityId of)> opinion{};
};

struct SocialDefinition {
    Content content{};
    std::uint64_t seed = 1;
    /// From 1e-6 to 1e6: for the lengths in the content's `social` settings, if those are in pixels.
    double units_per_metre = 1;
    SocialCallbacks callbacks{};
};

class SocialSystem;

/// Greetings, remarks and gatherings without a world.
class Social {
public:
    static Result<Social> create(const SocialDefinition& definition = {});

    Social(Social&&) noexcept;
    Social& operator=(Social&&) noexcept;
    Social(const Social&) = delete;
    Social& operator=(const Social&) = delete;
    ~Social();

    /// Ask again after a load.
    Label label(std::string_view name);
    /// Both ways. A faction is allied with itself unless this says otherwise.
    Status set_relation(std::string_view faction, std::string_view other, Relation relation);
    /// For lines with conditions: a game state, and the time of day in seconds.
    Status set_state(std::string_view state, bool is_on);
    Status set_time_of_day(double seconds);
    /// Keeps what was there. A faction's gossip is the category `remark_gossip:FACTION`.
    Status add_line(std::string_view category, std::string_view text);
    /// A language that the content has translations for, such as `de`; `en` is the lines as they are written.
    Status set_language(std::string_view code);

    /// Keeping people in the same order from one update to the next is quickest. An empty list does nothing.
    Status update(double elapsed_ms, std::span<const SocialPerson> people);
    /// Of the last update.
    [[nodiscard]] const SocialEvents& events() const { return events_; }

    /// Puts other content in force, or if it is faulty changes nothing. Lines that were added stay.
    Status reload(const Content& content);
    [[nodiscard]] std::vector<std::uint8_t> save() const;
    Status load(std::span<const std::uint8_t> bytes);
    /// Takes the cooldowns of a save of `@alife-sdk/social`. `saved_at_ms` is that system's elapsed time at
    /// the save. `id_of` turns its ids into yours, or into 0 for someone who is gone.
    Status import_save(std::string_view json, double saved_at_ms,
                       const std::function<EntityId(std::string_view)>& id_of);

private:
    explicit Social(std::unique_ptr<SocialSystem> system);

    std::unique_ptr<SocialSystem> system_;
    SocialEvents events_;
};

}  // namespace townsfolk
