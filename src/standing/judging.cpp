// What each person makes of a wrong.
#include <numbers>

#include "opinions.hpp"

namespace townsfolk {

float Opinions::love_for(PersonIndex who, PersonIndex other) const {
    constexpr float most = 0.9F;
    if (other == no_person || other == who) return other == who ? 1 : 0;
    const Acquaintance known = opinion(who, other);
    const float closeness =
        people_.biographies() == nullptr ? 0 : people_.biographies()->closeness(who, other);
    const float own = std::clamp(0.75F * known.liking(), -most, most);
    // Few are sorry for a murderer.
    return std::max(-most, (std::abs(own) > std::abs(closeness) ? own : closeness) - 0.35F * known.blame);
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
    // A killing is grave at whatever remove it is heard of.
    const float gravity = std::max(wrong.gravity(), deed == nullptr ? 0 : deed->gravity / 4);
    // It may please, but makes no friend of the doer.
    const float pleasure = is_personal ? std::min(gravity / 4, 0.8F * rules_.strong) : 0;
    wrong.face = minds ? -gravity * (1 + love) : pleasure;
    wrong.flags = static_cast<std::uint8_t>(is_personal ? wrong.flags | RememberedEvent::personal
                                                        : wrong.flags & ~RememberedEvent::personal);
    // To learn who did it is no second blow.
    if (minds && memory_of(who).find_story(wrong.story) == nullptr)
        people_.feel_face(who, -gravity * (0.05F + 0.5F * std::max(0.0F, love)));
    const PersonIndex doer = wrong.subject();
    if (doer == no_person || !minds) return;
    entries_[who].minds_wrongs = true;
    note_blamed(doer);
    if (deed != nullptr && deed->is_violent)
        own_memory(who).add_dread(doer, gravity * (1 - people_.confidence(who)), rules_.bound);
}

void Opinions::mend(PersonIndex who, const RememberedEvent& event) {
    constexpr std::uint32_t same_day = 20 * 3600;
    const auto cause_of = [](const RememberedEvent& one) {
        return one.is(RememberedEvent::to_self) ? one.of : one.by;
    };
    const bool is_repeat = std::ranges::any_of(memory_of(who).events(), [&](const RememberedEvent& known) {
        return known.topic == event.topic && cause_of(known) == cause_of(event) &&
               event.second < known.second + same_day;
    });
    if (is_repeat || event.is(RememberedEvent::wrong) || memory_of(who).find(cause_of(event)) == nullptr)
        return;
    const Deed* const deed = rules_.deed_of(event.topic);
    // A favour is amends of a kind. What is only seen is none.
    const float favour = event.is(RememberedEvent::to_self) ? std::max(0.0F, event.gain + event.face) : 0;
    own_memory(who).forgive(cause_of(event), deed == nullptr ? 0 : deed->mends, favour);
}

void Opinions::fade_wrongs(PersonIndex who) {
    constexpr double hour = 3600;
    // `halved` starts too gently to be taken in such short steps.
    const auto kept = [](double half_life) {
        return static_cast<float>(1 / (1 + std::numbers::ln2 * hour / half_life));
    };
    if (entries_[who].minds_wrongs)
        entries_[who].minds_wrongs =
            own_memory(who).fade_wrongs(kept(rules_.blame_half_life), kept(rules_.dread_half_life));
}

}  // namespace townsfolk
