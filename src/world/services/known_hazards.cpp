#include "known_hazards.hpp"

namespace townsfolk {

void KnownHazards::make_room() {
    known_.resize(people_.size());
    has_news_.resize(known_.size());
}

Index KnownHazards::place_for(PersonIndex who, Index zone, Site site) const {
    if (who >= known_.size()) return 0;
    if (knows(who, zone)) return no_index;
    const auto away = [&](std::uint32_t serial) {
        const Index other = zone_of(serial);
        return other == no_index ? 1e30 : metres_outside(hazards_.zones()[other], site);
    };
    // The margin keeps two zones from taking turns at the last place.
    const auto farthest = std::ranges::max_element(known_[who], {}, away);
    const double metres = metres_outside(hazards_.zones()[zone], site);
    return away(*farthest) < metres + std::clamp(metres - 2, 0.5, 3.0)
               ? no_index
               : static_cast<Index>(farthest - known_[who].begin());
}

bool KnownHazards::learn(PersonIndex who, Index zone, Site site) {
    make_room();
    const Index place = place_for(who, zone, site);
    if (place == no_index) return false;
    known_[who][place] = hazards_.serial_of(zone);
    has_news_[who] = 1;
    return true;
}

KnownHazards::Warnings KnownHazards::warnings_of(PersonIndex teller, Site site) const {
    constexpr double worth_warning = 80;
    Warnings warnings;
    if (!knows_any(teller)) return warnings;
    for (const std::uint32_t serial : known_[teller]) {
        if (const Index zone = zone_of(serial);
            zone != no_index && metres_outside(hazards_.zones()[zone], site) < worth_warning)
            warnings.zones[warnings.count++] = zone;
    }
    return warnings;
}

std::optional<double> KnownHazards::warn(PersonIndex teller, PersonIndex listener, Site site) {
    const Warnings warnings = warnings_of(teller, site);
    for (const Index zone : warnings.all()) {
        if (learn(listener, zone, site)) return metres_outside(hazards_.zones()[zone], site);
    }
    return std::nullopt;
}

void KnownHazards::forget_all(PersonIndex who) {
    if (who < known_.size()) known_[who] = {};
}

bool KnownHazards::is_bold(BodyIndex who) const {
    const PersonIndex person = bodies_[who].person;
    return dares(who) ||
           (person != no_person && standing_.people().confidence(person) >= standing_.rules().bold &&
            !locomotion_.has_company(who) && !needs_.reactions().is_reacting_to(who, Shock::alarm));
}

bool KnownHazards::is_escaping(BodyIndex who) const {
    return needs_.reactions().is_reacting_to(who, Shock::hazard) ||
           needs_.reactions().is_reacting_to(who, Shock::trapped);
}

KnownHazards::Avoided KnownHazards::avoided_by(BodyIndex who) const {
    Avoided avoided;
    avoided.fill(no_index);
    const PersonIndex person = knower_of(who);
    if (!knows_any(person) || is_bold(who)) return avoided;
    std::array<std::string_view, 2> tags;
    const HazardEntity entity = profiles_.for_hazards(who, tags);
    const bool escapes = is_escaping(who) && hazards_.zone_at(entity.at, entity.layer) != nullptr;
    const Segment way_out{entity.at, escapes ? to_point(needs_.actors()[who].runs[0].goal.at) : entity.at};
    const std::span<const Zone> zones = hazards_.zones();
    const auto touch = [](const Zone& one, const Zone& other) {
        return one.layer == other.layer && distance(one.at, other.at) <= one.radius + other.radius + 2;
    };
    Index count = 0;
    // The way out of one zone may be through another, or so close by it that there is no keeping clear.
    const auto is_on_way_out = [&](const Zone& zone) {
        return way_out.distance_to(zone.at) < zone.radius + 1.25;
    };
    const auto add = [&](Index zone) {
        if (zone != no_index && count < avoided.size() && !(escapes && is_on_way_out(zones[zone])) &&
            hazards_.exposure(zone, entity) > 0)
            avoided[count++] = zone;
    };
    for (const std::uint32_t serial : known_[person]) add(zone_of(serial));
    // A wall of more zones than it can remember is still one wall.
    for (Index next = 0; known_[person].back() != 0 && next < count && count < avoided.size(); ++next) {
        hazards_.for_each_zone_round(avoided[next], 2, [&](Index zone) {
            if (zones[zone].damage_per_second > 0 && touch(zones[avoided[next]], zones[zone]) &&
                std::ranges::count(avoided, zone) == 0)
                add(zone);
        });
    }
    return avoided;
}

Dangers KnownHazards::dangers_for(BodyIndex who) const {
    Dangers dangers;
    for (const Index index : avoided_by(who)) {
        if (index == no_index) break;
        const Zone& zone = hazards_.zones()[index];
        dangers.add(
            {to_fixed(zone.at), static_cast<float>(zone.radius), static_cast<std::int8_t>(zone.layer)});
    }
    return dangers;
}

bool KnownHazards::is_avoidance_stale(BodyIndex who) const {
    const PersonIndex person = knower_of(who);
    const DangerAvoidance& avoidance = movement_.navigator().dangers();
    if (!knows_any(person)) return avoidance.knows_any(who);
    const auto is_gone = [&](std::uint32_t serial) { return serial != 0 && zone_of(serial) == no_index; };
    // The host's filter is for its own thread alone.
    return hazards_.callbacks().filter || std::ranges::any_of(known_[person], is_gone) ||
           !std::ranges::equal(dangers_for(who).all(), avoidance.known_to(who));
}

void KnownHazards::update_avoidance(BodyIndex who) {
    if (!is_in_use() || needs_.mind(who).is_passive) return;
    const auto is_gone = [&](std::uint32_t serial) { return zone_of(serial) == no_index; };
    if (const PersonIndex person = knower_of(who); knows_any(person))
        std::ranges::fill(std::ranges::remove_if(known_[person], is_gone), 0);
    movement_.navigator().orders().avoid(who, dangers_for(who));
}

std::string KnownHazards::explain(BodyIndex who) const {
    const PersonIndex person = bodies_[who].person;
    std::string text;
    for (const std::uint32_t serial : knows_any(person) ? known_[person] : Known{}) {
        if (const Index zone = zone_of(serial); zone != no_index)
            text +=
                (text.empty() ? "Knows of     " : ", ") +
                id_in_words(hazards_.zones()[zone].id, with_article(hazards_.zones()[zone].type) + " hazard");
    }
    return text.empty()
               ? text
               : text + (is_bold(who) ? "; but is bold enough to go in\n" : "; keeps out unless immune\n");
}

std::vector<SavedKnownZones> KnownHazards::save() const {
    std::vector<SavedKnownZones> saved;
    for (PersonIndex who{0}; who < count_of(known_); ++who) {
        if (knows_any(who))
            saved.push_back({Index{who}, {known_[who].begin(), std::ranges::find(known_[who], 0U)}});
    }
    return saved;
}

bool KnownHazards::load(std::span<const SavedKnownZones> saved) {
    if (std::ranges::any_of(saved, [](const auto& own) { return own.zones.size() > most_known; }))
        return false;
    for (const auto& [who, zones] : saved) {
        make_room();
        std::ranges::copy(zones, known_[who].begin());
    }
    return true;
}

}  // namespace townsfolk
