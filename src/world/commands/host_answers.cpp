#include "host_answers.hpp"

#include <algorithm>
#include <set>

namespace townsfolk {
namespace {

using Answers = std::shared_ptr<HostAnswers>;
using Candidates = std::span<const ArtefactDefinition* const>;

/// A replay that has gone astray may ask for more than there is.
template <class T>
T next_of(const std::vector<T>& list, std::size_t& given) {
    return given < list.size() ? list[given++] : T{};
}

bool next_flag(HostAnswers& answers) {
    return next_of(answers.flags, answers.given[0]) != 0;
}

double next_number(HostAnswers& answers) {
    return next_of(answers.numbers, answers.given[1]);
}

bool noted(HostAnswers& answers, bool flag) {
    answers.flags.push_back(flag ? 1 : 0);
    return flag;
}

class NotedScript final : public GatheringScript {
public:
    NotedScript(std::unique_ptr<GatheringScript> script, Answers answers)
        : script_(std::move(script)), answers_(std::move(answers)) {}

    [[nodiscard]] GatheringPhase next(std::string_view previous, double roll) const override {
        const GatheringPhase phase = script_->next(previous, roll);
        for (const std::string_view text : {phase.name, phase.tells, phase.reacts})
            answers_->texts.emplace_back(text);
        answers_->numbers.insert(answers_->numbers.end(), {phase.duration_ms, phase.chance});
        noted(*answers_, phase.includes_director);
        return phase;
    }

private:
    std::unique_ptr<GatheringScript> script_;
    Answers answers_;
};

class RepeatedScript final : public GatheringScript {
public:
    explicit RepeatedScript(Answers answers) : answers_(std::move(answers)) {}

    [[nodiscard]] GatheringPhase next(std::string_view /*previous*/, double /*roll*/) const override {
        const auto text = [&]() -> std::string_view {
            return *texts_.insert(next_of(answers_->texts, answers_->given[2])).first;
        };
        return {text(), next_number(*answers_), text(), text(), next_number(*answers_), next_flag(*answers_)};
    }

private:
    Answers answers_;
    /// What phases view.
    mutable std::set<std::string> texts_;
};

}  // namespace

Callbacks note_answers(WorldDefinition& definition, const Answers& answers) {
    const auto wrap = [](auto& callback, const auto& wrapper) {
        if (!callback) return false;
        callback = [own = callback, wrapper](const auto&... arguments) { return wrapper(own, arguments...); };
        return true;
    };
    const auto note_flag = [=](const auto& own, const auto&... arguments) {
        return noted(*answers, own(arguments...));
    };
    return {wrap(definition.sight, note_flag), wrap(definition.hazards.filter, note_flag),
            wrap(definition.social.opinion,
                 [=](const auto& own, EntityId who, EntityId of) {
                     return answers->numbers.emplace_back(own(who, of));
                 }),
            wrap(definition.hazards.selector,
                 [=](const auto& own, const Zone& zone, Candidates candidates, double roll) {
                     const ArtefactDefinition* const chosen = own(zone, candidates, roll);
                     answers->texts.push_back(chosen == nullptr ? "" : chosen->id);
                     return chosen;
                 }),
            wrap(definition.social.gathering,
                 [=](const auto& own, std::string_view terrain) -> std::unique_ptr<GatheringScript> {
                     std::unique_ptr<GatheringScript> script = own(terrain);
                     return noted(*answers, script != nullptr)
                                ? std::make_unique<NotedScript>(std::move(script), answers)
                                : nullptr;
                 })};
}

void repeat_answers(WorldDefinition& definition, const Callbacks& callbacks, const Answers& answers) {
    const auto flag = [=](const auto&...) { return next_flag(*answers); };
    if (callbacks[0]) definition.sight = flag;
    if (callbacks[1]) definition.hazards.filter = flag;
    if (callbacks[2]) definition.social.opinion = [=](EntityId, EntityId) { return next_number(*answers); };
    if (callbacks[3]) {
        definition.hazards.selector = [=](const Zone&, Candidates candidates, double) {
            const auto chosen = std::ranges::find(candidates, next_of(answers->texts, answers->given[2]),
                                                  &ArtefactDefinition::id);
            return chosen == candidates.end() ? nullptr : *chosen;
        };
    }
    if (callbacks[4]) {
        definition.social.gathering = [=](std::string_view) -> std::unique_ptr<GatheringScript> {
            return next_flag(*answers) ? std::make_unique<RepeatedScript>(answers) : nullptr;
        };
    }
}

}  // namespace townsfolk
