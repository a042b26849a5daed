#pragma once

#include "fields.hpp"
#include "townsfolk/social.hpp"

// The durable sections of the social system. Times are in its elapsed milliseconds.

namespace townsfolk {

constexpr auto names_of(Relation /*relation*/) {
    return std::array{"neutral", "allied", "hostile"};
}

struct SavedSocial {
    static constexpr std::string_view kind = "SOCL";

    /// These two are what the host has added.
    struct Line {
        Row<Table::label> category, text;

        void fields(auto& a) { a("category", category)("text", text); }
    };
    struct Factions {
        Row<Table::label> one, other;
        Relation relation = Relation::neutral;

        void fields(auto& a) { a("one", one)("other", other)("relation", relation); }
    };

    struct Settings {
        std::uint64_t seed = 0;

        double now = 0;
        /// In seconds.
        double time_of_day = 0;
        std::vector<Row<Table::label>> states;
        std::vector<Line> lines;
        std::vector<Factions> relations;

        void fields(auto& a) {
            a("seed", seed)("now", now)("timeOfDay", time_of_day)("states", states);
            a("lines", lines)("relations", relations);
        }
    };

    /// Someone who has spoken lately.
    struct Voice {
        EntityId who = 0;
        double busy_until = 0, greets_from = 0, remarks_from = 0;

        void fields(auto& a) {
            a("who", who)("busyUntil", busy_until)("greetsFrom", greets_from)("remarksFrom", remarks_from);
        }
    };

    /// A line that rests, or is for once only.
    struct Said {
        Row<Table::label> line;
        double at = 0;

        void fields(auto& a) { a("line", line)("at", at); }
    };

    std::vector<std::string> labels;
    Settings settings;
    std::vector<Voice> voices;
    std::vector<Said> said;

    void sections(auto& a) {
        a.section("labels", 1, labels);
        a.section("social", 1, settings);
        a.section("voices", 1, voices);
        a.section("said", 1, said);
    }
};

}  // namespace townsfolk
