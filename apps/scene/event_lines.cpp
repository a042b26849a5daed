#include "event_lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "json_text.hpp"

namespace townsfolk {
namespace {

/// `,"key":"text"`, or nothing for no text.
std::string member(std::string_view key, std::string_view text) {
    return text.empty() ? "" : fmt::format(",\"{}\":{}", key, json_string(text));
}

std::pair<std::string_view, std::string> describe(const StandingEvent& event, const World& world) {
    // The type, and the key of the other person.
    constexpr std::array<std::pair<std::string_view, std::string_view>, 18> kinds{
        {{"gain", "by"},
         {"face", "by"},
         {"plan_proposed", "target"},
         {"invited", "by"},
         {"joined", "with"},
         {"refused", "with"},
         {"plan_succeeded", "target"},
         {"plan_failed", "target"},
         {"plan_abandoned", "target"},
         {"ordered", "to"},
         {"told", "to"},
         {"sought", "with"},
         {"avoided", "with"},
         {"wronged", "by"},
         {"deferred", "with"},
         {"snubbed", "with"},
         {"taunted", "with"},
         {"comforted", "with"}}};
    constexpr std::array<std::string_view, 7> refusals{"",         "too_risky", "no_respect", "dislike",
                                                       "low_mood", "busy",      "declined"};
    const auto [type, other] = kinds[static_cast<std::size_t>(event.kind)];
    std::string more = member(other, world.name_of(event.other)) + member("what", world.text_of(event.what)) +
                       member("reason", refusals[static_cast<std::size_t>(event.refusal)]);
    if (event.kind <= StandingKind::face || event.kind == StandingKind::wronged)
        more += fmt::format(R"(,"amount":{:.6g},"witnesses":{})", event.amount, event.witnesses);
    if (event.plan != PlanId{}) more += fmt::format(R"(,"plan":{})", static_cast<std::uint64_t>(event.plan));
    return {type, more};
}

}  // namespace

std::string time_text(double seconds) {
    std::string text = fmt::format("{:.3f}", seconds);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') text.pop_back();
    return text;
}

std::vector<EventLine> event_lines(const World& world) {
    std::vector<EventLine> lines;
    const auto add = [&](const Event& event, std::string_view type, const std::string& more) {
        lines.push_back({event.order, type, event.who,
                         fmt::format(R"({{"time":{},"type":"{}"{}{}}})", time_text(event.time), type,
                                     member("who", world.name_of(event.who)), more)});
    };
    const auto involved = [&](const Involving& event) {
        return member("activity", world.text_of(event.activity)) +
               member("place", world.name_of(event.place)) + member("with", world.name_of(event.with));
    };
    const Events& events = world.events();
    constexpr std::array<std::string_view, 10> walk_types{"arrived",     "no_route", "stuck",   "left",
                                                          "went_inside", "came_out", "boarded", "appeared",
                                                          "vanished",    "silenced"};
    for (const WalkEvent& event : events.walks)
        add(event, walk_types[static_cast<std::size_t>(event.kind)],
            member("place", world.name_of(event.place)));
    for (const LinkEvent& event : events.links)
        add(event, event.has_entered ? "link_entered" : "link_left", member("link", event.link));
    for (const ActivityEvent& event : events.activities) {
        add(event, event.has_started ? "activity_started" : "activity_ended",
            involved(event) + member("reason", event.has_started ? "" : text_of(event.reason)));
    }
    for (const SlotEvent& event : events.slots) {
        add(event, event.is_taken ? "slot_taken" : "slot_freed",
            member("place", world.name_of(event.place)) + fmt::format(",\"slot\":{}", event.slot));
    }
    for (const ItemEvent& event : events.items)
        add(event, event.is_gained ? "item_gained" : "item_lost", member("item", world.text_of(event.item)));
    for (const SpeechEvent& event : events.speech) {
        add(event, "speech",
            member("to", world.name_of(event.to)) + ",\"text\":" + json_string(event.text) +
                member("lineId", event.line_id) + member("category", world.text_of(event.category)) +
                fmt::format(",\"durationMs\":{:.0f}", 1000 * event.duration) +
                (event.conversation == 0 ? "" : fmt::format(",\"conversation\":{}", event.conversation)));
    }
    for (const ContentEvent& event : events.raised)
        add(event, "event", member("name", world.text_of(event.name)) + involved(event));
    for (const KnockDownEvent& event : events.knock_downs)
        add(event, "knocked_down", fmt::format(",\"speed\":{:.2f}", event.speed));
    for (const ReportEvent& event : events.reports) {
        constexpr std::array<std::string_view, 3> incidents{"shot", "blast", "knock_down"};
        add(event, "report",
            member("incident", event.incident == Incident::deed
                                   ? world.text_of(event.deed)
                                   : incidents[static_cast<std::size_t>(event.incident)]) +
                member("about", world.name_of(event.about)) + member("by", world.name_of(event.by)) +
                member("witness", world.name_of(event.witness)) +
                fmt::format(R"(,"x":{:.2f},"y":{:.2f})", event.location.at.x, event.location.at.y));
    }
    for (const BumpEvent& event : events.bumps) add(event, "bumped", member("by", world.name_of(event.by)));
    for (const DamageEvent& event : events.damage)
        add(event, "hazard_damage", member("zone", event.zone) + fmt::format(",\"damage\":{}", event.damage));
    for (const ArtefactEvent& event : events.artefacts) {
        const Artefact& artefact = event.artefact;
        add(event, event.is_collected ? "artefact_collected" : "artefact_spawned",
            member("zone", artefact.zone) + member("artefact", artefact.definition) +
                fmt::format(R"(,"instance":{},"x":{:.3f},"y":{:.3f})", artefact.instance, artefact.at.x,
                            artefact.at.y));
    }
    for (const ZoneEvent& event : events.expired_zones)
        add(event, "zone_expired", member("zone", event.zone));
    for (const StandingEvent& event : events.standing) {
        const auto [type, more] = describe(event, world);
        add(event, type, more);
    }
    std::ranges::sort(lines, {}, &EventLine::order);
    return lines;
}

}  // namespace townsfolk
