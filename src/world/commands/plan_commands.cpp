#include "plan_commands.hpp"

namespace townsfolk {

Status PlanCommands::check_place(PlaceId place) const {
    if (place == PlaceId{} || places_.find(place) != nullptr) return {};
    return Error{.place = "place", .cause = stale_place().cause};
}

Status PlanCommands::run(const Plan& plan) {
    if (needs_.vocabulary().words.size() + 2 > Vocabulary::most_words)
        return Error{.place = "name", .cause = "is one too many"};
    if (Status added = standing_.add_plan(plan); !added) return added;
    director_.apply_content();
    venues_.list_places();
    return {};
}

Result<Made> PlanCommands::run(const PlanProposal& proposal) {
    const Result<PersonIndex> who = person_with_standing(bodies_, "who", proposal.who);
    const Result<PersonIndex> target =
        proposal.target == PersonId{} ? no_person : person_with_standing(bodies_, "target", proposal.target);
    if (!who || !target) return who ? target.error() : who.error();
    std::vector<PersonIndex> with;
    for (const PersonId guest : proposal.with) {
        const Result<PersonIndex> person = person_with_standing(bodies_, "with", guest);
        if (!person) return person.error();
        with.push_back(*person);
    }
    if (const Status valid = check_place(proposal.place); !valid) return valid.error();
    if (const auto plan = standing_.content().plan_named(proposal.name); !plan) return plan.error();
    if (!standing_.people().is_committed(*who) && !casting_.can_act(body_in(proposal.who))) {
        return Error{.place = "who",
                     .cause = "\"" + bodies_.name_of(proposal.who) +
                              "\" is indoors, or has something more pressing to do"};
    }
    const Result<PlanId> plan = standing_.planner().propose_for_host(
        proposal.name,
        {*who, with, *target, proposal.is_public, proposal.host_decides, place_in(proposal.place)});
    return plan ? Result<Made>(Made{.plan = *plan}) : plan.error();
}

Status PlanCommands::run(const AnswerInvitation& command) {
    const Result<PersonIndex> player = person_with_standing(bodies_, "player", command.player);
    return player ? standing_.plans().answer_invitation(command.plan, *player, command.joins)
                  : player.error();
}

Status PlanCommands::run(const MovePlan& command) {
    if (const auto plan = standing_.plans().under_way(command.plan); !plan) return plan.error();
    if (Status valid = check_place(command.move.place); !valid) return valid;
    return stages_.move(command.plan, place_in(command.move.place), command.move);
}

Status PlanCommands::run(const DecidePlan& command) {
    const auto plan = standing_.plans().under_way(command.plan);
    return plan ? stages_.decide(command.plan, command.succeeds) : plan.error();
}

}  // namespace townsfolk
