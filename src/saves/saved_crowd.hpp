#pragma once

#include "fields.hpp"
#include "townsfolk/hazards.hpp"

// The durable sections of the crowd. Times are in seconds of the town clock.

namespace townsfolk {

/// Who decides where someone goes when it has nothing else to do.
enum class PersonSort : std::uint8_t { hosts, resident, visitor };
enum class OutingOf : std::uint8_t { residents, visitors, fixed_mix };
/// What is done on getting there.
enum class OutingEnd : std::uint8_t { stay, go_in, pass, leave };

constexpr auto names_of(PersonSort /*sort*/) {
    return std::array{"hosts", "resident", "visitor"};
}
constexpr auto names_of(OutingOf /*kind*/) {
    return std::array{"residents", "visitors", "fixed_mix"};
}
constexpr auto names_of(OutingEnd /*end*/) {
    return std::array{"stay", "go_in", "pass", "leave"};
}

template <class A>
void fields_of(A& a, Resistance& resistance) {
    a("type", resistance.type)("amount", resistance.amount);
}

/// By the rows of standing's people.
struct SavedWhereabouts {
    PersonSort sort = PersonSort::hosts;
    bool is_gone = false, is_dog_gone = false, is_dealt_with = false, goes_in = false;
    /// The place that it is in, at or on the way to; and the low bits of when that stay of its day begins.
    RowOrNone<Table::object> at;
    std::uint32_t stay = 0;
    /// When it next thinks of going out.
    std::uint32_t wakes = 0;

    void fields(auto& a) {
        a("sort", sort)("isGone", is_gone)("isDogGone", is_dog_gone)("isDealtWith", is_dealt_with);
        a("goesIn", goes_in)("at", at)("stay", stay)("wakes", wakes);
    }
};

/// What someone of the crowd keeps from one body to the next.
struct SavedBelongings {
    /// What the host has given it.
    struct Gifts {
        Row<Table::label> faction, state;
        std::vector<Resistance> resistances;
        RowSet<Table::need> needs_added, needs_removed, offers_added, offers_removed;

        void fields(auto& a) {
            a("faction", faction)("state", state)("resistances", resistances)("needsAdded", needs_added);
            a("needsRemoved", needs_removed)("offersAdded", offers_added)("offersRemoved", offers_removed);
        }
    };

    Row<Table::person> who;
    RowSet<Table::item> items;
    /// By need: 0 if it is still to be drawn, and then from 1 for no urgency to 255.
    std::vector<std::uint8_t> urgencies;
    std::optional<Gifts> gifts;

    void fields(auto& a) { a("who", who)("items", items)("urgencies", urgencies)("gifts", gifts); }
};

struct SavedVisit {
    Row<Table::role> role;
    RowOrNone<Table::life_word> pastime;
    std::uint8_t stops_left = 0;

    void fields(auto& a) { a("role", role)("pastime", pastime)("stopsLeft", stops_left); }
};

/// People who are out of doors together. The row is free if it has no members and no dog's body.
struct SavedOuting {
    struct Member {
        Row<Table::person> who;
        RowOrNone<Table::body> body;

        void fields(auto& a) { a("who", who)("body", body); }
    };

    struct Goal {
        RowOrNone<Table::object> place;
        Site site;
        OutingEnd then = OutingEnd::stay;
        Row<Table::role> role;
        RowOrNone<Table::chain> routine;
        RowOrNone<Table::need> need;
        bool uses_place = false, is_appointment = false;
        float pace = 0;
        double due = 0, until = 0;
        /// For those inside its place: the place in there that they keep to, and their spot at it.
        RowOrNone<Table::object> seat{};
        std::uint8_t seat_spot = 0;

        void fields(auto& a) {
            a("place", place)("site", site)("then", then)("role", role)("routine", routine)("need", need);
            a("usesPlace", uses_place)("isAppointment", is_appointment)("pace", pace)("due", due)("until",
                                                                                                  until);
            a("seat", seat)("seatSpot", seat_spot);
        }
    };

    std::vector<Member> members;
    RowOrNone<Table::body> dog;
    RowOrNone<Table::person> dog_of;
    OutingOf kind = OutingOf::residents;
    Row<Table::role> role;
    bool has_bodies = false, is_staying = false, was_called_away = false, shuns_bodies = false;
    Goal goal;
    /// Without bodies, it is somewhere on the way between these.
    Site from, to;
    double departs = 0, arrives = 0;
    SavedVisit visit;
    Index guests = no_index;

    void fields(auto& a) {
        a("members", members)("dog", dog);
        if (members.empty() && dog == no_index) return;
        a("dogOf", dog_of)("kind", kind)("role", role)("hasBodies", has_bodies)("isStaying", is_staying);
        a("wasCalledAway", was_called_away)("shunsBodies", shuns_bodies)("goal", goal)("from", from)("to",
                                                                                                     to);
        a("departs", departs)("arrives", arrives)("visit", visit)("guests", guests);
    }
};

/// Visitors who are indoors together. The row is free if it has no place.
struct SavedGuests {
    RowOrNone<Table::object> place;
    /// Their identities, with 0 in the unused places.
    std::array<std::uint32_t, 3> people{};
    std::uint32_t until = 0;
    SavedVisit visit;

    void fields(auto& a) {
        a("place", place);
        if (place != no_index) a("people", people)("until", until)("visit", visit);
    }
};

struct SavedCrowd {
    struct Share {
        Row<Table::role> role;
        double weight = 0;

        void fields(auto& a) { a("role", role)("weight", weight); }
    };

    /// A visitor whom a player has dealt with.
    struct Kept {
        Row<Table::person> who;
        double comes_again = 0;

        void fields(auto& a) { a("who", who)("comesAgain", comes_again); }
    };

    struct Size {
        /// Out at the busiest hour.
        int people = 0;
        /// The most to the square metre.
        double densest = 0;
        double in_company = 0;
        std::vector<Share> fixed_shares;
        bool bodies_need_a_player = false;
        /// Of those with no day of their own, whose turn it is to go out.
        Index next_out = 0;
        /// Of the content that days were last planned by.
        std::uint64_t fingerprint = 0;
        std::vector<Kept> kept;
        /// Homes that the host has only just added.
        std::vector<Row<Table::object>> to_fill;

        void fields(auto& a) {
            a("people", people)("densest", densest)("inCompany", in_company)("fixedShares", fixed_shares);
            a("bodiesNeedAPlayer", bodies_need_a_player)("nextOut", next_out)("fingerprint", fingerprint);
            a("kept", kept)("toFill", to_fill);
        }
    };

    Size size;
    LongList<SavedWhereabouts> people;
    LongList<SavedBelongings> belongings;
    LongList<SavedOuting> outings;
    LongList<SavedGuests> guests;

    void sections(auto& a) {
        a.section("crowd", 1, size);
        a.section("whereabouts", 1, people);
        a.section("belongings", 1, belongings);
        a.section("outings", 1, outings);
        a.section("guests", 1, guests);
    }
};

}  // namespace townsfolk
