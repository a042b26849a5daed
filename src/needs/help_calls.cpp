#include "help_calls.hpp"

namespace townsfolk {

void HelpCalls::reserve(Index count) {
    draft_.slots.resize(spare_slots);
    const Index first = actors_.layouts().size();
    for (PlaceIndex place{first}; place < first + count; ++place) actors_.add_place(draft_, place);
    for (Index call = count; call-- > 0;) actors_.remove_passing_place(PlaceIndex{first + call});
    calls_.reserve(count);
    offers_.make_room_for_calls();
}

void HelpCalls::call(BodyIndex subject, Site site, const Step& step) {
    constexpr Millis usual_length = 60'000;
    const Millis now = actors_.now();
    const Millis lapses = now + (step.seconds.high > 0 ? to_millis(step.seconds.high) : usual_length);
    for (Call& standing : calls_) {
        const PlaceNeeds& own = offers_[standing.place];
        if (own.subject != subject || !own.own_offers.added.has(step.subject)) continue;
        standing.lapses = lapses;
        offers_.renew(standing.place, now);
        return;
    }
    draft_.site = site;
    draft_.slots.clear();
    const auto count = static_cast<int>(step.amount);
    for (int slot = 0; slot < count; ++slot) {
        const Vec2 outward = to_vec(direction_at(360.0 * slot / count));
        draft_.slots.push_back({moved(site, outward * std::max(0.8F, 0.11F * step.amount)), -outward});
    }
    calls_.push_back({actors_.add_place(draft_), lapses});
    offers_.add_call(calls_.back().place, subject, step.subject, now);
}

void HelpCalls::drop_about(BodyIndex subject) {
    for (std::size_t left = calls_.size(); left-- > 0;) {
        if (offers_[calls_[left].place].subject == subject) drop(calls_[left].place);
    }
}

void HelpCalls::drop_lapsed() {
    for (std::size_t left = calls_.size(); left-- > 0;) {
        const auto [place, lapses] = calls_[left];
        if (lapses <= actors_.now() &&
            std::ranges::none_of(actors_.occupancy()[place].slots, &SlotUse::is_taken))
            drop(place);
    }
}

void HelpCalls::forget(PlaceIndex place) {
    std::erase_if(calls_, [&](const Call& standing) { return standing.place == place; });
}

void HelpCalls::drop(PlaceIndex place) {
    forget(place);
    offers_.remove(place);
    actors_.remove_passing_place(place);
}

}  // namespace townsfolk
