#include "lives_in_town.hpp"

namespace townsfolk {

float LivesInTown::metres_between(PlaceIndex from, PlaceIndex to, bool exactly) const {
    const Site start = places_.doors().front_of(from);
    const Site end = places_.doors().front_of(to);
    if (exactly) return wayfinder_.metres_between(start, end);
    // Both the straight line and the landmarks fall short of the way, the landmarks by less.
    const float straight = distance(start, end);
    if (landmarks_[from] == RouteLandmarks::Distances{} || landmarks_[to] == RouteLandmarks::Distances{})
        return 1.3F * straight;
    return std::max(1.15F * straight,
                    1.05F * ground_.landmarks.least_metres(landmarks_[from], landmarks_[to]));
}

float LivesInTown::pace_in(std::string_view role) const {
    const auto number = needs_.vocabulary().roles.find(role);
    const std::optional<Range> pace = number ? street_.roles[*number].pace : std::nullopt;
    return pace ? static_cast<float>((pace->low + pace->high) / 2) : 0;
}

PersonIndex LivesInTown::find(std::string_view id) const {
    const std::optional<CrowdName> found = people_.find(id);
    return found && !found->is_dog && !people_[found->who].is_gone ? found->who : no_person;
}

ScheduleChecks LivesInTown::checks_against(const NeedsContent& content) {
    return {[&content](const JsonValue& name) { content.check_state(name); },
            [&content](const JsonValue& doing) {
                if (!doing.is_text()) return content.check_routine(doing);
                // One that is switched off is merely never met.
                if (content.vocabulary().needs.find(doing.text())) return;
                if (const Result<Index> need = content.need_named(doing.text()); !need)
                    doing.fault(need.error().cause);
            }};
}

void LivesInTown::add_routine(const Doing& doing) {
    if (!doing.steps.empty()) needs_.add_routine(doing.steps);
}

void LivesInTown::add_routines(PersonIndex who) {
    const Index schedule = lives_.census()[who].schedule;
    if (schedule == no_index) return;
    for (const ScheduleEntry& entry : lives_.census().schedules()[schedule].entries) add_routine(entry.doing);
}

void LivesInTown::on_content() {
    const auto add_all = [&](const Schedule& schedule) {
        for (const ScheduleEntry& entry : schedule) add_routine(entry.doing);
    };
    lives_.rules().for_each_schedule(add_all);
    for (const OwnSchedule& own : lives_.census().schedules()) add_all(own.entries);
    for (const Pastime& pastime : lives_.rules().pastimes) add_routine(pastime.doing);
}

void LivesInTown::list(PlaceIndex place) {
    const PlaceInfo& info = places_[place];
    const Doors& doors = places_.doors();
    const Site front = info.slots.empty() ? Site::of({info.at}) : doors.front_of(place);
    const bool is_on_mainland = doors.island_of(place) == ground_.patches.mainland();
    // A door that is cut off is come at from the nearest ground that is not, but nothing else is.
    const bool is_lost =
        info.slots.empty() || (is_on_mainland && !doors.can_reach(place) && !doors.is_door(place));
    const Index island = is_lost ? no_index - 1 - place : is_on_mainland ? 0 : 1 + doors.island_of(place);
    lives_.edit().places.add(
        place, {info.id, info.kind, info.name, info.hours, to_point(front.at), info.floor_area, island,
                doors.can_reach(place) && !Places::is_furniture(info)});

    landmarks_.resize(std::max(count_of(landmarks_), place + 1));
    landmarks_[place] = {};
    const auto spot = ground_.surface.is_hosts() ? std::nullopt : ground_.surface.nearest_spot(front);
    if (!spot || spot->region != no_index) return;
    const Graph& graph = ground_.graph;
    const Index ahead = graph.links[Graph::link_along(spot->strip)].to;
    const Index behind = graph.links[Graph::reverse(Graph::link_along(spot->strip))].to;
    landmarks_[place] = ground_.landmarks.between(ahead, length(offset(front.at, graph.nodes[ahead].at)),
                                                  behind, length(offset(front.at, graph.nodes[behind].at)));
}

void LivesInTown::on_removing_places(std::span<const PlaceIndex> places) {
    for (const PlaceIndex place : places) lives_.edit().places.remove(place);
}

void LivesInTown::on_places_changed() {
    // The level's own come all at once, and in a load only when their doors are known.
    if (places_.is_loading()) return;
    if (!std::exchange(has_listed_, true)) {
        for (const PlaceInfo& place : places_.all()) list(place_in(place.handle));
    }
    lives_.edit().places.finish();
}

}  // namespace townsfolk
