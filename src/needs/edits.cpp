#include "system.hpp"
#include "text.hpp"

namespace townsfolk {

Status NeedsSystem::edit(Target whose, const Edit& edit) {
    using Of = Edit::Of;
    const bool is_on = edit.value > 0;
    if (Status valid = check_range(edit.of == Of::fear ? "fear" : "urgency", edit.value, 0, 1); !valid)
        return valid;
    if (whose.prop != no_index && edit.of != Of::need && edit.of != Of::offer)
        return Error{.cause = "that is an object, and not a person"};
    const Result<Index> named = edit.of == Of::item  ? item_named(edit.name)
                                : edit.of < Of::item ? need_named(edit.name)
                                                     : Index{0};
    if (!named) return named.error();
    switch (edit.of) {
        case Of::urgency: set_urgency(whose.person, *named, edit.value); break;
        case Of::need: set_need(whose, *named, is_on); break;
        case Of::offer: set_offer(whose, *named, is_on); break;
        case Of::item: actors_.set_item(whose.person, *named, is_on); break;
        case Of::hurt: set_hurt(whose.person, is_on); break;
        case Of::dead: set_dead(whose.person, is_on); break;
        case Of::fear: frighten(whose.person, edit.value); break;
        case Of::held: actors_.hold(whose.person, is_on); break;
    }
    return {};
}

void NeedsSystem::set_urgencies(Index who, std::span<const Urgency> urgencies) {
    for (const Urgency& given : urgencies) set_urgency(who, *need_named(given.need), given.urgency);
}

void NeedsSystem::answer(Ticket ticket, Answer answer) {
    actors_.answer(ticket, answer == Answer::done     ? Ending::done
                           : answer == Answer::failed ? Ending::failed
                                                      : Ending::interrupted);
}

}  // namespace townsfolk
