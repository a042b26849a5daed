#include "resident_commands.hpp"

#include "checks.hpp"

namespace townsfolk {

Status ResidentCommands::check(const ResidentDefinition& definition) const {
    Status valid =
        all_of({lives_.editor().check(definition), check_location("at", definition.at.value_or(Location{})),
                standing_.people().check(definition.personality), needs_.content().check(definition.needs),
                check_resistances(definition.resistances)});
    if (!valid) return valid;
    if (people_.find(definition.id))
        return Error{.place = "id", .cause = "\"" + definition.id + "\" is already in use"};
    const Index role = crowd_bodies_.role_or_plain(definition.role);
    if (role == no_index)
        return Error{.place = "role", .cause = "the content has no role for a resident to walk in"};
    if (!definition.role.empty() && needs_.vocabulary().roles[role] != definition.role)
        return Error{.place = "role", .cause = "a " + definition.role + " cannot have a home or a schedule"};
    return {};
}

Result<Made> ResidentCommands::run(const ResidentDefinition& definition) {
    if (const Status valid = check(definition); !valid) return valid.error();
    const Result<Spot> spot = definition.at ? checks_.ground_near("at", *definition.at) : Spot{};
    if (!spot) return spot.error();
    const PersonIndex who = spawner_.add_row(definition.id, definition.personality, PersonSort::resident);
    lives_.editor().add(who, definition, dice_key_of(people_.name_of(who)));
    town_.add_routines(who);
    belongings_.give(who,
                     {no_person, no_person, social_.label(definition.faction),
                      social_.label(definition.state), definition.resistances},
                     definition.needs);
    // Before anybody can have met them, or seen who lived there.
    if (clock_.ticks == 0) lives_.settlers().rename_namesakes(who);
    if (clock_.ticks == 0 && !definition.home.empty()) {
        for (const PersonIndex moved : lives_.editor().clear_house(lives_.census().home_of(who))) {
            if (crowd_.has_residents()) crowd_.place(moved);
        }
    }
    crowd_.place(who, definition.at ? std::optional(spot->site()) : std::nullopt);
    return Made{.person = bodies_.id_of(who), .id = people_.name_of(who)};
}

Status ResidentCommands::run(const ResidentEdit& edit) {
    const PersonIndex who = town_.find(edit.who);
    const Household before =
        lives_.census().is_resident(who) ? lives_.census().household_of(who) : Household{};
    if (Status done = lives_.editor().apply(edit); !done || edit.of == ResidentEdit::Of::tie) return done;
    town_.add_routines(who);
    // Those whom it has left may have had plans with it.
    for (const PersonIndex member : before.members()) crowd_.reconsider(member);
    return {};
}

Status ResidentCommands::run(const RemoveResident& command) {
    const Result<PersonIndex> who = lives_.editor().resident("who", command.who);
    if (!who) return who.error();
    crowd_.remove(*who);
    return {};
}

Result<Made> ResidentCommands::run(const CallOut& command) {
    const PersonIndex who = town_.find(command.who);
    if (who == no_person) return lives_.editor().person("who", command.who).error();
    if (people_[who].body == no_body && !crowd_.call_out(who))
        return Error{.place = "who",
                     .cause = "\"" + command.who + "\" is neither out of doors nor a resident in town"};
    return Made{bodies_.id_of(who)};
}

Status ResidentCommands::run(const SetFact& command) {
    if (command.name.empty()) return Error{.place = "name", .cause = "is empty"};
    const PersonIndex who = command.who.empty() ? no_person : town_.find(command.who);
    if (who == no_person && !command.who.empty()) return lives_.editor().person("who", command.who).error();
    lives_.edit().facts.set(who, command.name, command.value);
    who == no_person ? crowd_.reconsider_conditions() : crowd_.reconsider(who);
    return {};
}

}  // namespace townsfolk
