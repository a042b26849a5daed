#include <algorithm>
#include <array>

#include "adapters.hpp"
#include "values.hpp"

namespace townsfolk::c {
namespace {

/// Puts all kinds of event in one array, by their order.
class EventMerger {
public:
    EventMerger(const World& world, Reply& reply, std::span<tf_event> merged)
        : world_(world), reply_(reply), merged_(merged) {}

    static void for_each_array(const Events& all, const auto& visit) {
        visit(all.walks);
        visit(all.activities);
        visit(all.slots);
        visit(all.items);
        visit(all.speech);
        visit(all.raised);
        visit(all.host_steps);
        visit(all.knock_downs);
        visit(all.reports);
        visit(all.damage);
        visit(all.artefacts);
        visit(all.expired_zones);
        visit(all.standing);
        visit(all.links);
        visit(all.bumps);
    }

    void add(const auto& event) {
        tf_event& into = merged_[event.order];
        into.time = event.time;
        into.who = to_c(event.who);
        into.activity = into.name = into.text = "";
        if constexpr (requires { event.with; }) {
            into.activity = word(event.activity);
            into.place = to_c(event.place);
            into.other = to_c(event.with);
        }
        fill(into, event);
    }

private:
    const char* word(Name name) { return reply_.text(world_.text_of(name)); }

    static void fill(tf_event& into, const WalkEvent& event) {
        into.kind = static_cast<tf_event_kind>(event.kind);
        into.place = to_c(event.place);
    }

    static void fill(tf_event& into, const ActivityEvent& event) {
        into.kind = event.has_started ? TF_EVENT_KIND_STARTED : TF_EVENT_KIND_ENDED;
        into.detail = static_cast<tf_ending>(event.reason);
    }

    static void fill(tf_event& into, const SlotEvent& event) {
        into.kind = event.is_taken ? TF_EVENT_KIND_SLOT_TAKEN : TF_EVENT_KIND_SLOT_FREED;
        into.detail = static_cast<std::int32_t>(event.slot);
    }

    void fill(tf_event& into, const ItemEvent& event) {
        into.kind = event.is_gained ? TF_EVENT_KIND_ITEM_GAINED : TF_EVENT_KIND_ITEM_LOST;
        into.name = word(event.item);
    }

    void fill(tf_event& into, const SpeechEvent& event) {
        into.kind = TF_EVENT_KIND_SPEECH;
        into.other = to_c(event.to);
        into.activity = word(event.category);
        into.name = reply_.text(event.line_id);
        into.text = reply_.text(event.text);
        into.amount = event.duration;
        into.id = event.conversation;
    }

    void fill(tf_event& into, const ContentEvent& event) {
        into.kind = event.ticket == Ticket{} ? TF_EVENT_KIND_RAISED : TF_EVENT_KIND_HOST_STEP;
        into.name = word(event.name);
        into.id = static_cast<tf_ticket>(event.ticket);
    }

    static void fill(tf_event& into, const KnockDownEvent& event) {
        into.kind = TF_EVENT_KIND_KNOCKED_DOWN;
        into.amount = event.speed;
    }

    static void fill(tf_event& into, const BumpEvent& event) {
        into.kind = TF_EVENT_KIND_BUMPED;
        into.other = to_c(event.by);
    }
    void fill(tf_event& into, const ReportEvent& event) {
        into.kind = TF_EVENT_KIND_REPORT;
        into.id = to_c(event.by);
        into.text = reply_.text(world_.name_of(event.witness));
        into.name = event.incident == Incident::deed
                        ? word(event.deed)
                        : std::array{"shot", "blast", "knock_down"}[static_cast<std::size_t>(event.incident)];
        into.location = to_c(event.location);
        into.other = to_c(event.about);
    }

    void fill(tf_event& into, const DamageEvent& event) {
        into.kind = TF_EVENT_KIND_DAMAGE;
        into.name = reply_.text(event.type);
        into.text = reply_.text(event.zone);
        into.amount = event.damage;
    }

    void fill(tf_event& into, const ArtefactEvent& event) {
        into.kind = event.is_collected ? TF_EVENT_KIND_ARTEFACT_COLLECTED : TF_EVENT_KIND_ARTEFACT_SPAWNED;
        into.id = event.artefact.instance;
        into.name = reply_.text(event.artefact.definition);
        into.text = reply_.text(event.artefact.zone);
        into.location = to_c(Location{event.artefact.at, event.artefact.layer});
    }

    void fill(tf_event& into, const ZoneEvent& event) {
        into.kind = TF_EVENT_KIND_ZONE_EXPIRED;
        into.text = reply_.text(event.zone);
    }

    void fill(tf_event& into, const StandingEvent& event) {
        into.kind = TF_EVENT_KIND_STANDING;
        into.detail = static_cast<tf_standing_kind>(event.kind);
        into.other = to_c(event.other);
        into.name = word(event.what);
        into.amount = event.amount;
        into.count =
            event.kind == StandingKind::refused ? static_cast<tf_refusal>(event.refusal) : event.witnesses;
        into.id = to_c(event.plan);
    }

    void fill(tf_event& into, const LinkEvent& event) {
        into.kind = event.has_entered ? TF_EVENT_KIND_LINK_ENTERED : TF_EVENT_KIND_LINK_LEFT;
        into.name = reply_.text(event.link);
        into.location = to_c(event.to);
        into.id = static_cast<tf_ticket>(event.ticket);
    }

    const World& world_;
    Reply& reply_;
    std::span<tf_event> merged_;
};

}  // namespace

std::span<const tf_event> world_events(const World& world, Reply& reply) {
    std::size_t count = 0;
    EventMerger::for_each_array(world.events(), [&](const auto& events) {
        for (const Event& event : events) count = std::max(count, std::size_t{event.order} + 1);
    });
    const std::span<tf_event> merged = reply.items<tf_event>(count);
    EventMerger merger(world, reply, merged);
    EventMerger::for_each_array(world.events(), [&](const auto& events) {
        for (const auto& event : events) merger.add(event);
    });
    // Destinations have an array of their own, and so leave gaps.
    const auto gaps =
        std::ranges::remove_if(merged, [](const tf_event& event) { return event.text == nullptr; });
    return merged.first(count - gaps.size());
}

}  // namespace townsfolk::c
