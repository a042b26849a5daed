#pragma once

#include "key_holders.hpp"

namespace townsfolk {

/// Whose side someone is on, with a body or without.
class Allegiances {
public:
    Allegiances(const People& people, const NeedsSystem& needs, const SocialSystem& social,
                const LivesSystem& lives, const KeyHolders& keys)
        : people_(people), needs_(needs), social_(social), lives_(lives), keys_(keys) {}

    [[nodiscard]] std::string_view faction_of(PersonIndex who) const {
        const BodyIndex body = people_.body_of(who);
        return body == no_body && !lives_.census().has(who) ? std::string_view()
                                                            : keys_.faction_of({body, who});
    }

    /// As `Biographies::closeness`.
    [[nodiscard]] float closeness(PersonIndex who, PersonIndex other) const {
        const Census& census = lives_.census();
        if (census.is_resident(who) && census.is_resident(other) &&
            census[who].household == census[other].household)
            return 0.6F;
        const auto label_of = [&](PersonIndex one) {
            const BodyIndex body = people_.body_of(one);
            return body == no_body && !census.has(one) ? Label{} : keys_.faction_label_of({body, one});
        };
        const Relation relation = social_.content().relation(label_of(who), label_of(other));
        return relation == Relation::allied ? 0.4F : relation == Relation::hostile ? -0.6F : 0;
    }

    [[nodiscard]] bool answers_to(PersonIndex who, std::string_view name) const {
        const BodyIndex body = people_.body_of(who);
        const Census& census = lives_.census();
        const std::string_view role = body != no_body
                                          ? needs_.vocabulary().roles[needs_.mind(body).role]
                                          : census.words()[census.has(who) ? census[who].role : no_index];
        const std::optional<CrowdName> named = people_.find(name);
        return !name.empty() && (name == role || name == faction_of(who) || (named && named->who == who));
    }

private:
    const People& people_;
    const NeedsSystem& needs_;
    const SocialSystem& social_;
    const LivesSystem& lives_;
    const KeyHolders& keys_;
};

}  // namespace townsfolk
