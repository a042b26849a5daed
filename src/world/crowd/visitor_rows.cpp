#include "visitor_rows.hpp"

namespace townsfolk {

PersonIndex VisitorRows::take_returning() {
    if (kept_.empty() || kept_.front().comes_again > clock_.town_time()) return no_person;
    const PersonIndex who = kept_.front().who;
    kept_.erase(kept_.begin());
    return is_away(who) ? who : no_person;
}

PersonIndex VisitorRows::row_of(std::uint32_t identity) {
    if (const PersonIndex who = standing_.people().find(identity);
        who != no_person || identity <= people_.numbered_count())
        return who;
    const PersonIndex who = spawner_.add_row("#" + std::to_string(identity), {}, PersonSort::visitor);
    lives_.settlers().fill_in(who, identity);
    return who;
}

bool VisitorRows::is_dealt_with(PersonIndex who) const {
    const auto is_first_hand = [](const RememberedEvent& event) {
        return event.is(RememberedEvent::notable) && event.retellings == 0;
    };
    return people_[who].is_dealt_with || belongings_.has_gifts(who) ||
           !lives_.census().ties_of(who).empty() || lives_.town().facts.all().contains(who) ||
           std::ranges::any_of(standing_.opinions().memory_of(who).events(), is_first_hand);
}

void VisitorRows::on_gone_in(PersonIndex who) {
    if (people_[who].sort == PersonSort::visitor && !standing_.opinions().has_news(who) &&
        !is_dealt_with(who))
        spawner_.remove_row(who);
}

void VisitorRows::on_left_town(PersonIndex who) {
    people_[who].at = no_place;
    if (people_[who].sort != PersonSort::visitor) return;
    if (!is_dealt_with(who)) return spawner_.remove_row(who);
    const double now = clock_.town_time();
    kept_.push_back({who, now + Dice(seed_, Purpose::visit, identity_of(who), static_cast<std::uint64_t>(now))
                                    .between(hours(21), hours(24))});
    if (kept_.size() <= most_kept) return;
    if (is_away(kept_.front().who)) spawner_.remove_row(kept_.front().who);
    kept_.erase(kept_.begin());
}

void VisitorRows::on_left_town(std::uint32_t identity) {
    const PersonIndex who = standing_.people().find(identity);
    if (who != no_person && people_[who].outing == no_index) on_left_town(who);
}

void VisitorRows::save(SavedCrowd& saved) const {
    for (const Kept& kept : kept_) saved.size.kept.push_back({Index{kept.who}, kept.comes_again});
}

void VisitorRows::load(const SavedCrowd& saved) {
    for (const auto& [who, comes_again] : saved.size.kept)
        kept_.push_back({PersonIndex{who.number}, comes_again});
}

}  // namespace townsfolk
