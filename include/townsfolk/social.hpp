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

/// How two factions stand to each other.
enum class Relation : std::uint8_t { neutral, allied, hostile };

/// Someone who may speak or be spoken to.
struct SocialPerson {
    /// Your own number for it, which is not 0.
    EntityId id = 0;
    /// Where it is, in metres.
    Point at{};
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int layer = 0;
    /// The `Social::label` of its faction, or 0.
    Label faction{};
    /// The `Social::label` of its state, such as `idle`, `patrol` or `camp`; or 0.
    Label state{};
    /// The `Social::label` of the named area that it is in, or 0.
    Label terrain{};
    /// The `Social::label` of its role, or 0.
    Label role{};
    /// Whether it lives. The dead say nothing. Default: true.
    bool is_alive = true;
    /// Whether it is a player: others greet it, and it says nothing itself.
    bool is_target = false;
};

/// A line that someone has started to say.
struct Speech {
    /// Who says it.
    EntityId who = 0;
    /// To whom it is said; 0 for nobody in particular.
    EntityId to = 0;
    /// The line to show, in the language in force.
    std::string_view text;
    /// The line's id, for translation and recorded voice. It stays the same when other lines are added or
    /// moved.
    std::string_view line_id;
    /// The line's category, such as `greeting_friendly`.
    std::string_view category;
    /// For how many milliseconds to show it.
    double duration_ms = 0;
};

/// What happened in one `Social::update`.
struct SocialEvents {
    /// The lines that have started.
    std::vector<Speech> speech;
    /// Those whose line is to be taken down early, as they have died.
    std::vector<EntityId> silenced;
};

/// One stretch of a gathering. Each category may be empty.
struct GatheringPhase {
    /// Its name, which `GatheringScript::next` is given as `previous`.
    std::string_view name{};
    /// How long it lasts, in milliseconds; longer if not everybody has had a turn.
    double duration_ms = 0;
    /// The category of what the director says, or empty. The part passes on with each phase that has this.
    std::string_view tells{};
    /// The category of what the others say, one by one; or empty.
    std::string_view reacts{};
    /// The chance, from 0 to 1, that each of the others reacts. Default: 1.
    double chance = 1;
    /// Whether the director has a turn among those who react.
    bool includes_director = false;
};

/// A cycle of the host's own, such as a tavern's. It keeps no state, so gatherings can be saved.
class GatheringScript {
public:
    GatheringScript() = default;
    GatheringScript(const GatheringScript&) = delete;
    GatheringScript& operator=(const GatheringScript&) = delete;
    virtual ~GatheringScript() = default;

    /// Gives the phase that follows the one named `previous`, which is empty at the start and when the
    /// director has gone. `roll` is from 0 up to 1.
    [[nodiscard]] virtual GatheringPhase next(std::string_view previous, double roll) const = 0;
};

/// Questions that the host may answer. To keep a run repeatable, answer from the arguments alone.
struct SocialCallbacks {
    /// Gives the script of a terrain's gathering, and is asked once for each. Null, or no callback, leaves it
    /// to the content.
    std::function<std::unique_ptr<GatheringScript>(std::string_view terrain)> gathering{};
    /// What a speaker thinks of a listener, from -1 to 1, for lines with an `opinion`. 0 if absent.
    std::function<double(EntityId who, EntityId of)> opinion{};
};

/// What a social system is made with.
struct SocialDefinition {
    /// The content, which is copied. The built-in content by default.
    Content content{};
    /// The seed of all its dice; any number. Default: 1.
    std::uint64_t seed = 1;
    /// How many of the units of length in the content's `social` settings, such as pixels, make a metre; from
    /// 1e-6 to 1e6. Default: 1.
    double units_per_metre = 1;
    /// The host's own gatherings and opinions. None by default.
    SocialCallbacks callbacks{};
};

class SocialSystem;

/// Greetings, remarks and gatherings without a world.
class Social {
public:
    /// Makes a system of greetings, remarks and gatherings. Fails for faulty content.
    static Result<Social> create(const SocialDefinition& definition = {});

    Social(Social&&) noexcept;
    Social& operator=(Social&&) noexcept;
    Social(const Social&) = delete;
    Social& operator=(const Social&) = delete;
    ~Social();

    /// The number for the name of a faction, a state, a terrain or a role. Ask again after a load.
    Label label(std::string_view name);
    /// Sets how two factions stand to each other, both ways. A faction is allied with itself unless this says
    /// otherwise.
    Status set_relation(std::string_view faction, std::string_view other, Relation relation);
    /// Switches a game state, for the lines that depend on one.
    Status set_state(std::string_view state, bool is_on);
    /// Sets the time of day, for the lines that have hours: from 0 to 4e9 seconds since a midnight.
    Status set_time_of_day(double seconds);
    /// Adds a line of speech to a category, and keeps those that were there. A faction's gossip is the
    /// category `remark_gossip:FACTION`.
    Status add_line(std::string_view category, std::string_view text);
    /// Sets the language of all speech: one that the content has translations for, such as `de`; `en` is the
    /// lines as they are written.
    Status set_language(std::string_view code);

    /// Lets `elapsed_ms` milliseconds pass, from 0 to a year's, among `people`. It is quickest if they come
    /// in one order each time. With an empty list no time passes.
    Status update(double elapsed_ms, std::span<const SocialPerson> people);
    /// The lines that started or were cut off in the last update.
    [[nodiscard]] const SocialEvents& events() const { return events_; }

    /// Puts other content in force, or if it is faulty changes nothing. Lines that were added stay.
    Status reload(const Content& content);
    /// The whole state of the system as bytes, for `load`.
    [[nodiscard]] std::vector<std::uint8_t> save() const;
    /// Becomes the system that was saved, under this one's content. If it fails, nothing changes.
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
