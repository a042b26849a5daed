#include "observer.hpp"

#include <algorithm>
#include <cmath>

namespace townsfolk {

void Observer::watch(const World& world) {
    meter_.watch(world);
    log_.watch(world);
    hear(world);
    const Events& events = world.events();
    const auto hour = static_cast<std::size_t>(std::fmod(world.town_time() / 3600, 24));
    for (const SlotEvent& event : events.slots) {
        if (event.is_taken) ++uses_[world.name_of(event.place)][hour];
    }
    for (const ActivityEvent& event : events.activities) {
        if (event.place != PlaceId{})
            sought_[event.who.index] = event.has_started ? world.name_of(event.place) : "";
    }
    for (const StandingEvent& event : events.standing) {
        if (event.plan != PlanId{}) follow_plan(world, event);
    }
    phases_.resize(world.phase_times().size());
    for (std::size_t phase = 0; phase < phases_.size(); ++phase)
        phases_[phase] += (world.phase_times()[phase].seconds - phases_[phase]) / 30;
}

void Observer::hear(const World& world) {
    constexpr std::size_t most_each = 10;
    constexpr std::size_t most_people = 50'000;
    const auto silence = [&](PersonId who) {
        std::erase_if(lines_, [&](const Line& line) { return line.who == who; });
    };
    std::erase_if(lines_, [&](const Line& line) { return line.until < world.time(); });
    // Visitors never stop coming.
    if (talk_.size() > most_people) talk_.clear();
    for (const SpeechEvent& speech : world.events().speech) {
        silence(speech.who);
        lines_.push_back({speech.who, std::string(speech.text), speech.time + speech.duration});
        const Remark remark{world.town_time(), world.name_of(speech.who), world.name_of(speech.to),
                            lines_.back().text};
        for (const std::string& who : {remark.by, remark.to}) {
            std::vector<Remark>& talk = talk_[who];
            if (talk.size() == most_each) talk.erase(talk.begin());
            talk.push_back(remark);
        }
    }
    for (const WalkEvent& event : world.events().walks) {
        if (event.kind == WalkEvent::Kind::silenced) silence(event.who);
    }
}

void Observer::follow_plan(const World& world, const StandingEvent& event) {
    using enum StandingKind;
    constexpr std::size_t most_plans = 2000;
    if (event.kind < proposed || event.kind > abandoned) return;
    if (plans_.size() > most_plans) plans_.erase(plans_.begin());
    const auto [entry, is_new] = plans_.try_emplace(event.plan);
    PlanHistory& plan = entry->second;
    if (is_new) plan.town_time = world.town_time();
    plan.name = world.text_of(event.what);
    const std::string who = world.name_of(event.who);
    if (event.kind == invited || event.kind == joined || event.kind == refused) {
        std::erase_if(plan.answers, [&](const PlanHistory::Answer& answer) { return answer.who == who; });
        plan.answers.push_back({who, event.kind, event.refusal});
        if (plan.proposer.empty()) plan.proposer = world.name_of(event.other);
        return;
    }
    plan.proposer = who;
    if (plan.target.empty()) plan.target = world.name_of(event.other);
    if (event.kind != proposed) plan.outcome = event.kind;
}

std::span<const Observer::Remark> Observer::talk_of(const std::string& who) const {
    const auto found = talk_.find(who);
    return found == talk_.end() ? std::span<const Remark>() : found->second;
}

std::string Observer::place_sought_by(PersonId who) const {
    const auto found = sought_.find(who.index);
    return found == sought_.end() ? "" : found->second;
}

std::array<int, 24> Observer::uses_by_hour(const std::string& place) const {
    const auto found = uses_.find(place);
    return found == uses_.end() ? std::array<int, 24>{} : found->second;
}

}  // namespace townsfolk
