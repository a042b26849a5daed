#pragma once

#include "cell_lists.hpp"
#include "mind.hpp"
#include "opening_hours.hpp"
#include "place_layouts.hpp"
#include "rules.hpp"

namespace townsfolk {

/// What a place needs and offers, and when.
struct PlaceNeeds {
    SmallSet needs;
    SmallSet offers;
    /// Whose rules it follows. A call for help has none.
    Index kind = no_index;
    /// When it last had something new to offer: those already near then meet it afresh.
    Millis since = 0;
    /// Its own needs are met until then.
    Millis content_until = 0;
    /// For a call, who it is about.
    BodyIndex subject;
    Changes own_needs;
    Changes own_offers;
    std::string hours_text;
    OpeningHours hours;

    [[nodiscard]] bool is_call() const { return kind == no_index; }

    template <class A>
    void archive(A& a) {
        a(needs, offers, kind, own_needs, own_offers, since, content_until, subject, hours_text);
    }
};

/// The needs and offers of every place, and the grids by which people find them.
class PlaceOffers {
public:
    /// Both must outlive it.
    PlaceOffers(const Rules& rules, const PlaceLayouts& layouts) : rules_(rules), layouts_(layouts) {}

    // Each must have its layout already, and `remove` and `unlist` come before that changes.
    void add(PlaceIndex place, Index kind, const std::string& hours, Millis now);
    void add_call(PlaceIndex place, BodyIndex subject, Index need, Millis now);
    void remove(PlaceIndex place);
    /// Nobody finds it until `list`, which works out its needs and offers again.
    void unlist(PlaceIndex place) { set_listed(place, false); }
    void list(PlaceIndex place);
    /// After the rules have changed.
    void list_all();
    /// So that calls for help take no new memory.
    void make_room_for_calls();

    /// Only while it is not listed.
    void set_kind(PlaceIndex place, Index kind) { places_[place].kind = kind; }
    void set_hours(PlaceIndex place, const std::string& hours);
    void set_need(PlaceIndex place, Index need, bool is_on, Millis now);
    void set_offer(PlaceIndex place, Index need, bool is_on, Millis now);
    /// From `time`, those who are already near meet it afresh.
    void renew(PlaceIndex place, Millis time) {
        places_[place].since = time;
        briefs_[place].since = time;
    }
    void satisfy(PlaceIndex place, Millis until) { renew(place, places_[place].content_until = until); }

    [[nodiscard]] const PlaceNeeds& operator[](PlaceIndex place) const { return places_[place]; }
    [[nodiscard]] std::span<const PlaceNeeds> all() const { return places_; }
    /// Enough to tell that someone in its reach has met it already.
    struct Brief {
        /// As `PlaceNeeds::since`.
        Millis since = 0;
        /// In metres: the shortest at which it meets a need or asks for one.
        float least_range = 0;
    };
    [[nodiscard]] const Brief& brief_of(PlaceIndex place) const { return briefs_[place]; }
    /// On what terms it meets the need.
    [[nodiscard]] Index pairing_of(PlaceIndex place, Index need) const {
        const Index kind = places_[place].kind;
        return kind == no_index ? rules_.needs[need].pairing : rules_.pairing_for(rules_.kinds[kind], need);
    }

    /// The listings of those that may reach as far as the site.
    [[nodiscard]] std::span<const CellLists::Listing> in_reach(Site site) const {
        return in_passing_.at(topic_of(site), site.at);
    }
    /// The same for those that offer the need, and may be within `radius` metres.
    void for_each_offer(Index need, Fixed at, float radius, const auto& visit) const {
        by_need_.for_each(need, at, radius, visit);
    }

    void save(PlaceIndex place, SavedObject& saved) const;
    void load(std::span<const SavedObject> saved);
    [[nodiscard]] bool is_valid(Index people, const Vocabulary& vocabulary) const;
    template <class A>
    void archive(A& a) {
        a(places_);
    }

private:
    static Index topic_of(Site site) { return static_cast<std::uint8_t>(site.layer); }
    void set_listed(PlaceIndex place, bool is_listed);

    const Rules& rules_;
    const PlaceLayouts& layouts_;

    std::vector<PlaceNeeds> places_;
    std::vector<Brief> briefs_;
    /// By layer, in every cell of 16 m that they reach into; and by need, in the cell of 128 m that they
    /// stand in.
    CellLists in_passing_{17};
    CellLists by_need_{20};
};

}  // namespace townsfolk
