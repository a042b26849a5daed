// What each person makes of a wrong.
#include "opinions.hpp"

namespace townsfolk {

float Opinions::love_for(PersonIndex who, PersonIndex other) const {
    constexpr float most = 0.9F;
    if (other == no_person || other == who) return other == who ? 1 : 0;
    const float liking = opinion(who, other).liking();
    const float closeness =
        people_.biographies() == nullptr ? 0 : people_.biographies()->closeness(who, other);
    const float own = std::clamp(0.75F * liking, -most, most);
    return std::abs(own) > std::abs(closeness) ? own : closeness;
}

bool Opinions::condones(PersonIndex who, const Deed& deed) const {
    return std::ranges::any_of(deed.condoned_by, [&](const std::string& name) {
        return people_.biographies() == nullptr ? people_.name_of(who) == name
                                                : people_.biographies()->answers_to(who, name);
    });
}

void Opinions::judge(PersonIndex who, RememberedEvent& wrong) {
    constexpr float strongly = 0.5F;
    const Deed* const deed = rules_.deed_of(wrong.topic);
    const float love = wrong.is(RememberedEvent::other_wording) ? 0 : love_for(who, wrong.of);
    const bool is_personal = std::abs(love) >= strongly;
    const bool minds = love >= strongly || (love > -strongly && (deed == nullptr || !condones(who, *deed)));
    const float gravity = wrong.gravity();
    wrong.face = minds ? -gravity * (1 + love) : is_personal ? gravity / 4 : 0;
    wrong.flags = static_cast<std::uint8_t>(is_personal ? wrong.flags | RememberedEvent::personal
                                                        : wrong.flags & ~RememberedEvent::personal);
    // To learn who did it is no second blow.
    if (minds && std::ranges::count(memory_of(who).events(), wrong.story, &RememberedEvent::story) == 0)
        people_.feel_face(who, -gravity * (0.05F + 0.5F * std::max(0.0F, love)));
    const PersonIndex doer = wrong.subject();
    if (doer == no_person || !minds) return;
    entries_[who].minds_wrongs = true;
    note_blamed(doer);
    if (deed != nullptr && deed->is_violent)
        own_memory(who).add_dread(doer, gravity * (1 - people_.confidence(who)), rules_.bound);
}

void Opinions::fade_wrongs(PersonIndex who) {
    constexpr double hour = 3600;
    // `halved` starts too gently to be taken in such short steps.
    const auto kept = [](double half_life) { return static_cast<float>(1 / (1 + 0.693 * hour / half_life)); };
    if (entries_[who].minds_wrongs)
        entries_[who].minds_wrongs =
            own_memory(who).fade_wrongs(kept(rules_.blame_half_life), kept(rules_.dread_half_life));
}

}  // namespace townsfolk
