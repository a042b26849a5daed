#include <algorithm>

#include "questions.hpp"

namespace townsfolk {
namespace {

std::array<double, 4> numbers_of(const Opinion& opinion) {
    return {opinion.respect, opinion.leadership, opinion.mentor, opinion.lackey};
}

/// 0 for what is no story, such as a tie.
std::uint32_t story_behind(const Reason& reason, const Json& stories) {
    const auto story = std::ranges::find_if(
        stories, [&](const Json& one) { return one["time"] == reason.time && one["what"] == reason.what; });
    return story == stories.end() ? 0 : (*story)["number"].get<std::uint32_t>();
}

Json reasons_for(const World& world, EntityId who, const Opinion& opinion, const Json& stories) {
    Json reasons = Json::array();
    std::array rest = numbers_of(opinion);
    for (const Reason& reason : world.standing().reasons(who, opinion.of)) {
        const std::array adds = numbers_of(reason.adds);
        std::ranges::transform(rest, adds, rest.begin(), std::minus{});
        reasons.push_back({{"text", reason.text},
                           {"townTime", reason.time},
                           {"retellings", reason.retellings},
                           {"story", story_behind(reason, stories)},
                           {"adds", adds}});
    }
    if (reasons.empty() || std::ranges::any_of(rest, [](double part) { return std::abs(part) >= 0.005; })) {
        reasons.push_back(
            {{"text", reasons.empty() ? "earlier sightings and gossip, whose details have been forgotten"
                                      : "older and slighter things, and the fading of time"},
             {"townTime", 0},
             {"retellings", 0},
             {"story", 0},
             {"adds", rest}});
    }
    return reasons;
}

std::string_view answer_text(const Observer::PlanHistory::Answer& answer) {
    constexpr std::array<std::string_view, 7> refusals{"refused",
                                                       "refused: it was too risky",
                                                       "refused, having seen them fail too often",
                                                       "refused, out of dislike",
                                                       "refused, being in a low mood",
                                                       "refused, being busy",
                                                       "declined"};
    return answer.kind == StandingKind::joined    ? "joined"
           : answer.kind == StandingKind::invited ? "has been asked"
                                                  : refusals[static_cast<std::size_t>(answer.refusal)];
}

std::string_view outcome_text(std::optional<StandingKind> outcome) {
    return outcome == StandingKind::succeeded   ? "succeeded"
           : outcome == StandingKind::failed    ? "failed"
           : outcome == StandingKind::abandoned ? "was called off"
                                                : "is over";
}

/// For one that began before the viewer looked, or among people with no bodies.
Observer::PlanHistory history_of(const World& world, const PlanUnderWay& plan) {
    Observer::PlanHistory history{plan.name,
                                  world.name_of_identity(plan.members.front()),
                                  plan.target == 0 ? "" : world.name_of_identity(plan.target),
                                  0,
                                  {},
                                  {}};
    for (const EntityId member : std::span(plan.members).subspan(1))
        history.answers.push_back({world.name_of_identity(member), StandingKind::joined});
    return history;
}

}  // namespace

Json knowledge_in(const World& world, const std::string& who) {
    const Result<std::string> text = world.knowledge_of(who);
    const Json knowledge = text ? Json::parse(*text, nullptr, false) : Json();
    return knowledge.is_object() ? knowledge : Json::object();
}

Json opinions_of(const Sources& town, EntityId who, const Json& stories) {
    constexpr std::size_t most = 12;
    const EntityId player = town.world.identity_of(town.player);
    Json list = Json::array();
    for (const Opinion& opinion : town.world.standing().opinions_of(who)) {
        if (list.size() >= most && opinion.of != player) continue;
        list.insert(opinion.of == player ? list.begin() : list.end(),
                    Json{{"of", someone(town.world, opinion.of)},
                         {"values", numbers_of(opinion)},
                         {"reasons", reasons_for(town.world, who, opinion, stories)}});
    }
    return list;
}

Json plans_of(const Sources& town, const std::string& who) {
    constexpr std::size_t most = 6;
    const World& world = town.world;
    const auto involves = [&](const Observer::PlanHistory& plan) {
        return plan.proposer == who || plan.target == who ||
               std::ranges::count(plan.answers, who, &Observer::PlanHistory::Answer::who) > 0;
    };
    std::map<PlanId, Observer::PlanHistory, std::greater<>> own;
    for (const auto& [id, plan] : town.observer.plans()) {
        if (involves(plan)) own.emplace(id, plan);
    }
    const std::vector<PlanUnderWay> under_way = world.standing().plans();
    for (const PlanUnderWay& plan : under_way) {
        if (const Observer::PlanHistory history = history_of(world, plan); involves(history))
            own.emplace(plan.id, history);
    }
    Json list = Json::array();
    for (const auto& [id, plan] : own) {
        if (list.size() == most) break;
        const auto live = std::ranges::find(under_way, id, &PlanUnderWay::id);
        const bool goes_on = live != under_way.end() && !plan.outcome;
        list.push_back(
            {{"name", plan.name},
             {"townTime", plan.town_time},
             {"proposer", someone(world, plan.proposer)},
             {"target", someone(world, plan.target)},
             {"state", goes_on ? "is under way" : outcome_text(plan.outcome)},
             {"chance", goes_on ? Json(std::round(100 * live->chance)) : Json()},
             {"answers", list_of(plan.answers, [&](const Observer::PlanHistory::Answer& answer) -> Json {
                  return {{"who", someone(world, answer.who)}, {"text", answer_text(answer)}};
              })}});
    }
    return list;
}

}  // namespace townsfolk
