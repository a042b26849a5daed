// What the host changes and asks, by names from the content.
#include <utility>

#include "needs_system.hpp"
#include "text.hpp"

namespace townsfolk {

Status NeedsSystem::edit(Target whose, const Edit& edit) {
    using Of = Edit::Of;
    const bool is_on = edit.value > 0;
    if (Status valid = check_range(edit.of == Of::fear ? "fear" : "urgency", edit.value, 0, 1); !valid)
        return valid;
    const bool is_place = whose.place != no_place;
    if (is_place && edit.of != Of::need && edit.of != Of::offer)
        return Error{.cause = "that is an object, and not a person"};
    const Result<Index> named = edit.of == Of::item  ? content_.item_named(edit.name)
                                : edit.of < Of::item ? content_.need_named(edit.name)
                                                     : Index{0};
    if (!named) return named.error();
    switch (edit.of) {
        case Of::urgency: minds_.set_urgency(whose.person, *named, edit.value); break;
        case Of::need:
            is_place ? places_.set_need(whose.place, *named, is_on, actors_.now())
                     : minds_.set_need(whose.person, *named, is_on);
            break;
        case Of::offer:
            is_place ? places_.set_offer(whose.place, *named, is_on, actors_.now())
                     : minds_.set_offer(whose.person, *named, is_on);
            break;
        case Of::item: actors_.set_item(whose.person, *named, is_on); break;
        case Of::hurt:
            if (const auto injury = vocabulary().items.find("injury"))
                actors_.set_item(whose.person, *injury, is_on);
            break;
        case Of::dead: set_dead(whose.person, is_on); break;
        case Of::fear: reactions_.frighten(whose.person, edit.value); break;
        case Of::held: actors_.hold(whose.person, is_on); break;
    }
    return {};
}

void NeedsSystem::set_dead(BodyIndex who, bool is_dead) {
    if (std::exchange(minds_[who].is_dead, is_dead) == is_dead) return;
    minds_.refresh(who);
    if (!is_dead) return actors_.end(who, 0, Ending::done);
    actors_.end_all(who, Ending::interrupted);
    actors_.propose(who, {.chain = chains::dead, .tier = Tier::knocked_down, .score = 1e9F});
    calls_.drop_about(who);
}

void NeedsSystem::set_urgencies(BodyIndex who, std::span<const Urgency> urgencies) {
    for (const Urgency& given : urgencies)
        minds_.set_urgency(who, *content_.need_named(given.need), given.urgency);
}

void NeedsSystem::answer(Ticket ticket, Answer answer) {
    actors_.answer(ticket, answer == Answer::done     ? Ending::done
                           : answer == Answer::failed ? Ending::failed
                                                      : Ending::interrupted);
}

Result<float> NeedsSystem::urgency(BodyIndex who, std::string_view need) const {
    const Result<Index> named = content_.need_named(need);
    if (!named) return named.error();
    return minds_[who].needs.has(*named) ? minds_.urgency(who, *named) : 0;
}

Status NeedsSystem::set_state(std::string_view name, bool is_on) {
    const Result<Index> state = content_.state(name);
    if (!state) return state.error();
    actors_.set_state(*state, is_on);
    return {};
}

bool NeedsSystem::is_on(std::string_view state) const {
    const auto number = vocabulary().states.find(state);
    return number && actors_.states().has(*number);
}

Status NeedsSystem::register_step(std::string_view name) {
    if (name.empty() || vocabulary().words.size() >= Vocabulary::most_words)
        return Error{.place = "name", .cause = "is empty, or one too many"};
    actors_.register_step(word(name));
    return {};
}

void NeedsSystem::keep_steps_of(const NeedsSystem& other) {
    for (const Name step : other.actors_.host_steps()) register_step(other.vocabulary().text_of(step));
}

}  // namespace townsfolk
