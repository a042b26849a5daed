#pragma once

#include "fields.hpp"
#include "townsfolk/residents.hpp"

// The durable sections of lives.

namespace townsfolk {

constexpr auto names_of(Sex /*sex*/) {
    return std::array{"unset", "female", "male"};
}

/// By the rows of standing's people, of which the last may be left out.
struct SavedRecord {
    struct Tie {
        Row<Table::person> other;
        Row<Table::life_word> kind;

        void fields(auto& a) { a("other", other)("kind", kind); }
    };

    /// Unset in a row that has no record.
    Sex sex = Sex::unset;
    RowOrNone<Table::life_word> given, surname, job, role;
    std::uint8_t age = 0, shift = 0;
    std::uint32_t looks = 0;
    float pace = 0;
    RowOrNone<Table::object> work;
    /// The first day on which it goes there.
    std::int32_t works_from = 0;
    /// As JSON; empty for none.
    std::string schedule;
    bool is_cast = false, is_dead = false;
    std::vector<Tie> ties;

    void fields(auto& a) {
        a("sex", sex);
        if (sex == Sex::unset) return;
        a("given", given)("surname", surname)("age", age)("looks", looks)("pace", pace)("job", job)("shift",
                                                                                                    shift);
        a("work", work)("worksFrom", works_from)("role", role)("schedule", schedule)("isCast", is_cast);
        a("isDead", is_dead)("ties", ties);
        a.require(is_within(pace, 0.05, 10));
    }
};

struct SavedHousehold {
    RowOrNone<Table::object> home;
    RowOrNone<Table::life_word> kind;
    /// The member whose dog it is.
    RowOrNone<Table::person> dog_of;
    std::vector<Row<Table::person>> members;

    void fields(auto& a) { a("home", home)("kind", kind)("dogOf", dog_of)("members", members); }
};

struct SavedLives {
    struct Fact {
        /// None for the world's.
        RowOrNone<Table::person> who;
        std::string name, value;

        void fields(auto& a) { a("who", who)("name", name)("value", value); }
    };

    struct Settings {
        std::vector<Fact> facts;
        /// The share of pastimes that are kept in each hour of a weekday, and then of a day at the weekend.
        std::array<float, 48> kept{};

        void fields(auto& a) { a("facts", facts)("kept", kept); }
    };

    /// Names, jobs, roles, and kinds of ties and households.
    std::vector<std::string> words;
    Settings settings;
    LongList<SavedRecord> records;
    LongList<SavedHousehold> households;

    void sections(auto& a) {
        a.section("lifeWords", 1, words);
        a.section("lives", 1, settings);
        a.section("records", 1, records);
        a.section("households", 1, households);
    }
};

/// Of the system alone.
struct SavedLivesAlone {
    static constexpr std::string_view kind = "LIFE";

    struct Place {
        townsfolk::Place place;
        /// Otherwise the level has it.
        bool is_added = false;

        void fields(auto& a) {
            a("id", place.id)("at", place.at)("isAdded", is_added);
            if (is_added)
                a("kind", place.kind)("name", place.name)("hours", place.hours)("floorArea",
                                                                                place.floor_area);
            a.require(is_position(place.at) && is_within(place.floor_area, 0, 1e7));
        }
    };

    struct Host {
        std::uint64_t seed = 0;
        double town_time = 0, day_length = 0;
        /// How many rows are called by their numbers, and the ids of the rows after them; empty for one that
        /// is free.
        Index numbered = 0;
        std::vector<std::string> ids;
        std::vector<Place> places;
        /// Those that are on.
        std::vector<std::string> states;

        void fields(auto& a) {
            a("seed", seed)("townTime", town_time)("dayLength", day_length)("numbered", numbered)("ids", ids);
            a("places", places)("states", states);
            a.require(is_within(town_time, 0, last_town_time) && is_within(day_length, 1, 1e9));
        }
    };

    Host host;
    SavedLives lives;

    void sections(auto& a) {
        a.section("host", 1, host);
        lives.sections(a);
    }
};

}  // namespace townsfolk
