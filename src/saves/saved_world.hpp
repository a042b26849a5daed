#pragma once

#include "saved_crowd.hpp"
#include "saved_hazards.hpp"
#include "saved_lives.hpp"
#include "saved_needs.hpp"
#include "saved_social.hpp"
#include "saved_standing.hpp"
#include "townsfolk/events.hpp"
#include "townsfolk/moving.hpp"
#include "townsfolk/obstacles.hpp"
#include "townsfolk/street.hpp"

// The durable sections of a world. Nothing in them is a number of the ground's. Times are in elapsed
// milliseconds unless they say otherwise.

namespace townsfolk {

/// What legs have been told to do.
enum class SavedOrder : std::uint8_t { stand, wander, go, follow };
/// Whether a body was on the ground, and if so whether on the main network.
enum class SavedFooting : std::uint8_t { off_ground, on_island, on_network };
enum class SavedStage : std::uint8_t { waiting, gathering, going, doing, leaving };

constexpr auto names_of(SavedOrder /*order*/) {
    return std::array{"stand", "wander", "go", "follow"};
}
constexpr auto names_of(SavedFooting /*footing*/) {
    return std::array{"off_ground", "on_island", "on_network"};
}
constexpr auto names_of(SavedStage /*stage*/) {
    return std::array{"waiting", "gathering", "going", "doing", "leaving"};
}
constexpr auto names_of(MovedBy /*moved_by*/) {
    return std::array{"library", "host_controller", "host_navigation"};
}

template <class A>
void fields_of(A& a, Origin& origin) {
    a("lat", origin.lat)("lon", origin.lon);
}

template <class A>
void fields_of(A& a, Slot& slot) {
    a("at", slot.at)("facing", slot.facing)("layer", slot.layer)("height", slot.height);
    a.require(is_position(slot.at) && is_direction(slot.facing) && is_layer(slot.layer) &&
              is_height(slot.height));
}

template <class A>
void fields_of(A& a, ContentEvent& event) {
    a("time", event.time)("who", event.who)("activity", event.activity)("place", event.place);
    a("with", event.with)("name", event.name)("ticket", event.ticket);
}

struct SavedSettings {
    std::uint64_t seed = 0;
    Clock clock;
    double detail = 1;
    int route_budget = 0;
    MovedBy moved_by = MovedBy::library;
    /// The fingerprint of the ground that it was saved on, and that level's place on Earth.
    std::uint64_t ground = 0;
    std::optional<Origin> origin;
    /// For the next name that is made up.
    std::uint64_t next_number = 1;
    /// By plans of the town's own.
    Index places_built = 0;
    /// Whether heights were the ground's, and not the host's own.
    bool has_heights = false;

    void fields(auto& a) {
        a("seed", seed)("ticks", clock.ticks)("ticksPerSecond", clock.ticks_per_second);
        a("startTime", clock.start_time)("dayLength", clock.day_length)("detail", detail);
        a("routeBudget", route_budget)("movedBy", moved_by)("ground", ground)("origin", origin);
        a("nextNumber", next_number)("placesBuilt", places_built)("hasHeights", has_heights);
    }
};

struct SavedPlace {
    PlaceInfo info;
    bool is_of_level = true;
    /// Of the level's, by the host.
    bool is_removed = false;

    void fields(auto& a) {
        a("id", info.id)("kind", info.kind)("name", info.name)("at", info.at)("facing", info.facing);
        a("slots", info.slots)("hours", info.hours)("handle", info.handle)("isOfLevel", is_of_level);
        a("isRemoved", is_removed)("floorArea", info.floor_area)("in", info.in);
        a.require(!info.id.empty() && is_position(info.at) && is_direction(info.facing) &&
                  is_floor_area(info.floor_area));
    }
};

/// By the index of a person's handle.
struct SavedCharacter {
    /// Where it last saw someone, and when by the town clock, in seconds.
    struct Sighting {
        Row<Table::person> who;
        Site site;
        std::uint32_t time = 0;

        void fields(auto& a) { a("who", who)("site", site)("time", time); }
    };

    std::uint32_t generation = 0;
    /// Someone who has just left still has one.
    std::string name;
    bool is_present = false;
    /// None for a resident's dog.
    RowOrNone<Table::person> person;
    Row<Table::label> faction, state;
    std::vector<Resistance> resistances;
    Millis talks_from = 0, orders_from = 0;
    RowOrNone<Table::topic> last_deed;
    Millis last_deed_at = 0;
    bool dares = false;
    std::vector<Sighting> sightings{};
    Millis converses_from = 0;

    void fields(auto& a) {
        a("generation", generation)("name", name)("isPresent", is_present);
        if (!is_present) return;
        a("person", person)("faction", faction)("state", state)("resistances", resistances);
        a("talksFrom", talks_from)("ordersFrom", orders_from)("lastDeed", last_deed);
        a("lastDeedAt", last_deed_at)("dares", dares)("sightings", sightings)("conversesFrom",
                                                                              converses_from);
    }
};

/// By the same index.
struct SavedBody {
    struct Follower {
        Row<Table::body> who;
        bool is_on_lead = false;

        void fields(auto& a) { a("who", who)("isOnLead", is_on_lead); }
    };
    struct Dash {
        Vec2 velocity;
        float seconds = 0;
        /// It leaves the ground only for a road.
        bool is_flight = false;

        void fields(auto& a) {
            a("velocity", velocity)("seconds", seconds)("isFlight", is_flight);
            a.require(is_velocity(velocity) && is_within(seconds, 0, 1000));
        }
    };

    bool is_present = false;
    Site site;
    SavedFooting footing = SavedFooting::on_network;
    Vec2 facing, velocity;
    MovedBy moved_by = MovedBy::library;
    /// It may be off the ground, and then makes its own way back.
    bool is_in_flight = false;
    /// Its own, and that of its order.
    float pace = 0, speed = 0;
    SavedOrder order = SavedOrder::stand;
    /// For `go`.
    Site goal;
    float tolerance = 0;
    /// For `stand`: the way to turn, and whether nobody can push it.
    Vec2 turns_to;
    bool is_pinned = false;
    std::optional<Dash> dash;
    std::vector<Follower> followers;

    void fields(auto& a) {
        a("isPresent", is_present);
        if (!is_present) return;
        a("site", site)("footing", footing)("facing", facing)("velocity", velocity)("movedBy", moved_by);
        a("isInFlight", is_in_flight)("pace", pace)("speed", speed)("order", order);
        if (order == SavedOrder::go) a("goal", goal)("tolerance", tolerance);
        if (order == SavedOrder::stand) a("turnsTo", turns_to)("isPinned", is_pinned);
        a("dash", dash)("followers", followers);
        a.require(is_direction(facing) && is_direction(turns_to) && is_velocity(velocity) &&
                  is_within(pace, 0, 100) && is_speed(speed) && is_within(tolerance, 0, 100));
    }
};

struct SavedPlayer {
    Row<Table::body> who;
    Location reported;
    Vec2 facing;
    /// Where it was when its velocity was last judged.
    Point before;
    View view;

    void fields(auto& a) {
        a("who", who)("reported", reported)("facing", facing)("before", before)("viewRange", view.range);
        a("viewDegrees", view.degrees)("viewSize", view.size);
        a.require(is_position(reported.at));
    }
};

/// What the host has done to the street, and what is under way in it.
struct SavedStreet {
    /// Later ones count for more.
    struct Closure {
        Location centre;
        double radius = 0;
        bool is_closed = true;

        void fields(auto& a) {
            a("centre", centre)("radius", radius)("isClosed", is_closed);
            a.require(is_position(centre.at) && is_within(radius, 0, max_coordinate));
        }
    };
    /// The host's word on the signal of the crossing that has its middle there.
    struct Signal {
        Site site;
        bool is_green = false;

        void fields(auto& a) { a("site", site)("isGreen", is_green); }
    };
    struct Bus {
        PlaceId stop;
        Site door;
        int room = 0;
        PersonId boarding;
        bool has_tried = false;

        void fields(auto& a) {
            a("stop", stop)("door", door)("room", room)("boarding", boarding)("hasTried", has_tried);
        }
    };
    /// One that someone has yet to react to.
    struct Alarm {
        PersonId who;
        Site source;
        Millis due = 0;

        void fields(auto& a) { a("who", who)("source", source)("due", due); }
    };
    /// One whose witnesses have yet to be found.
    struct Deed {
        PersonId who, by;
        Row<Table::topic> what;

        void fields(auto& a) { a("who", who)("by", by)("what", what); }
    };

    struct Obstacle {
        ObstacleDefinition shape;
        /// Its place in the order in which obstacles are looked at.
        Index order = 0;

        void fields(auto& a) {
            a("id", shape.id)("outline", shape.outline)("at", shape.at)("radius", shape.radius)("layer",
                                                                                                shape.layer);
            a("height", shape.height)("blocksSight", shape.blocks_sight)("order", order);
        }
    };

    /// The host's last word on a gate, a link or a place.
    struct Lock {
        std::string id;
        bool is_locked = true;
        LockDefinition keys;
        /// Its hours have it open.
        bool is_open_now = false;

        void fields(auto& a) {
            a("id", id)("isLocked", is_locked)("household", keys.household)("faction", keys.faction)(
                "item", keys.item);
            a("openHours", keys.open_hours)("isOpenNow", is_open_now);
        }
    };

    std::vector<Closure> closures;
    std::vector<Signal> signals;
    std::vector<Bus> buses;
    std::vector<Alarm> alarms;
    std::vector<Deed> deeds;
    std::vector<Obstacle> obstacles;
    std::vector<Lock> locks;

    void fields(auto& a) {
        a("closures", closures)("signals", signals)("buses", buses)("alarms", alarms)("deeds", deeds);
        a("obstacles", obstacles)("locks", locks);
    }
};

/// How far a plan has been acted out.
struct SavedAct {
    PlanId plan{};
    SavedStage stage = SavedStage::waiting;
    std::optional<bool> succeeds;
    std::vector<Row<Table::person>> cast;
    RowOrNone<Table::person> target;
    Site meeting;
    Millis began = 0, deadline = 0;
    /// In seconds of the town clock.
    double done_at = 0;

    void fields(auto& a) {
        a("plan", plan)("stage", stage)("succeeds", succeeds)("cast", cast)("target", target);
        a("meeting", meeting)("began", began)("deadline", deadline)("doneAt", done_at);
    }
};

struct SavedKnownZones {
    Row<Table::person> who;
    /// The zones' serials.
    std::vector<std::uint32_t> zones;

    void fields(auto& a) { a("who", who)("zones", zones); }
};

/// Someone who is held in a player's dialogue, and the companion who waits for it.
struct SavedDialogue {
    Row<Table::body> who, player;
    RowOrNone<Table::body> leader;

    void fields(auto& a) { a("who", who)("player", player)("leader", leader); }
};

enum class SavedTalkStage : std::uint8_t { greeting, first_topic, second_topic, leave_taking, over };
constexpr auto names_of(SavedTalkStage /*stage*/) {
    return std::array{"greeting", "first_topic", "second_topic", "leave_taking", "over"};
}

struct SavedConversations {
    struct Talk {
        std::uint32_t number = 0;
        std::vector<PersonId> people;
        /// Among those, who speaks next, and to whom.
        Index speaker = 0, listener = 0;
        SavedTalkStage stage = SavedTalkStage::over;
        /// The category that is answered from.
        Row<Table::label> answer;
        bool has_stopped = false;
        Index turns = 0;
        Millis due = 0, until = 0;

        void fields(auto& a) {
            a("number", number)("people", people)("speaker", speaker)("listener", listener)("stage", stage);
            a("answer", answer)("hasStopped", has_stopped)("turns", turns)("due", due)("until", until);
        }
    };
    std::vector<Talk> talks;
    std::uint32_t last_number = 0;

    void fields(auto& a) { a("talks", talks)("lastNumber", last_number); }
};

constexpr auto names_of(Incident /*incident*/) {
    return std::array{"shot", "blast", "knock_down", "deed"};
}

/// What is under way because of wrongs. What people remember of them is with their opinions.
struct SavedWrongs {
    struct Scene {
        Site site;
        Millis until = 0;

        void fields(auto& a) { a("site", site)("until", until); }
    };
    struct Weapon {
        Row<Table::body> who;
        PersonId aimed_at;
        Millis since = 0;

        void fields(auto& a) { a("who", who)("aimedAt", aimed_at)("since", since); }
    };
    struct Driver {
        Index vehicle = 0;
        PersonId who;

        void fields(auto& a) { a("vehicle", vehicle)("who", who); }
    };
    /// A witness on its way to an officer.
    struct Errand {
        PersonId who;
        std::uint32_t story = 0;
        Incident incident = Incident::deed;
        Site site;
        Millis since = 0;
        Index officer = no_index;

        void fields(auto& a) {
            a("who", who)("story", story)("incident", incident)("site", site)("since", since)("officer",
                                                                                              officer);
        }
    };
    /// A body, or a loss that its owner has yet to notice. Times are in seconds of the town clock.
    struct Trace {
        PersonId corpse;
        Row<Table::person> victim;
        RowOrNone<Table::person> doer, finder;
        Row<Table::topic> what;
        std::uint32_t story = 0;
        Site site;
        std::uint32_t found_at = 0, news_at = 0;

        void fields(auto& a) {
            a("corpse", corpse)("victim", victim)("doer", doer)("finder", finder)("what", what)("story",
                                                                                                story);
            a("site", site)("foundAt", found_at)("newsAt", news_at);
        }
    };
    std::vector<Scene> scenes;
    std::vector<Weapon> weapons;
    std::vector<Driver> drivers;
    std::vector<Errand> errands;
    std::vector<Trace> traces;

    void fields(auto& a) {
        a("scenes", scenes)("weapons", weapons)("drivers", drivers)("errands", errands)("traces", traces);
    }
};

struct SavedFocus {
    std::vector<Point> cameras;
    float range = 0;

    void fields(auto& a) { a("cameras", cameras)("range", range); }
};

/// Events that the game is to act on, and has yet to be handed. The rest are only news.
struct SavedRequests {
    std::vector<ContentEvent> raised, host_steps;

    void fields(auto& a) { a("raised", raised)("hostSteps", host_steps); }
};

struct SavedWorld {
    static constexpr std::string_view kind = "WRLD";

    SavedSettings settings;
    std::vector<std::uint8_t> host_data;
    LongList<SavedPlace> places;
    LongList<SavedCharacter> characters;
    LongList<SavedBody> bodies;
    std::vector<SavedPlayer> players;
    SavedFocus focus;
    SavedStreet street;
    std::vector<SavedAct> acts;
    std::vector<SavedKnownZones> known_zones;
    std::vector<SavedDialogue> dialogues;
    SavedConversations conversations;
    SavedWrongs wrongs;
    SavedRequests requests;
    SavedCrowd crowd;
    SavedLives lives;
    SavedNeeds needs;
    SavedSocial social;
    SavedStanding standing;
    SavedHazards hazards;

    void sections(auto& a) {
        a.section("world", 1, settings);
        a.section("hostData", 1, host_data);
        a.section("places", 1, places);
        a.section("characters", 1, characters);
        a.section("bodies", 1, bodies);
        a.section("players", 1, players);
        // Only a world with a focus has this one.
        bool has_focus = !focus.cameras.empty();
        if constexpr (requires { a.has("focus"); }) has_focus = a.has("focus");
        if (has_focus) a.section("focus", 1, focus);
        a.section("street", 1, street);
        a.section("acts", 1, acts);
        a.section("knownZones", 1, known_zones);
        a.section("dialogues", 1, dialogues);
        a.section("conversations", 1, conversations);
        a.section("wrongs", 1, wrongs);
        a.section("requests", 1, requests);
        crowd.sections(a);
        lives.sections(a);
        needs.sections(a);
        social.sections(a);
        standing.sections(a);
        hazards.sections(a);
    }
};

}  // namespace townsfolk
