#include "reputation.hpp"

namespace townsfolk {

Result<StandingChange> Reputation::change_for(std::optional<Measure> measure, double amount,
                                              std::string_view what) {
    if (!measure) {
        const auto deed = std::ranges::find(content_.rules().deeds, what, &Deed::name);
        if (deed != content_.rules().deeds.end())
            return StandingChange{.gain = deed->gain,
                                  .face = deed->face,
                                  .topic = deed->topic,
                                  .flags = RememberedEvent::notable};
        std::vector<std::string_view> names;
        for (const Deed& known : content_.rules().deeds) names.emplace_back(known.name);
        return Error{.place = "what", .cause = unknown_name("deed", what, names)};
    }
    if (Status valid = check_range("amount", amount, -1000, 1000); !valid) return valid.error();
    if (content_.topics().size() >= most_topics && !content_.topics().find(what))
        return Error{.place = "what",
                     .cause = "is one wording too many; use the same words for the same thing"};
    const bool is_gain = measure == Measure::gain;
    return StandingChange{.gain = is_gain ? static_cast<float>(amount) : 0,
                          .face = is_gain ? 0 : static_cast<float>(amount),
                          .topic = content_.topic(!what.empty() ? what
                                                  : is_gain     ? "gain"
                                                                : "face"),
                          .flags = RememberedEvent::notable};
}

/// The proposer of a plan has two shares, and each other partner one.
void Reputation::credit(const StandingChange& change, RememberedEvent event,
                        std::span<const PersonIndex> partners) {
    const PersonIndex who = change.who;
    const std::span<const PersonIndex> causes = partners.empty() ? std::span(&change.by, 1) : partners;
    const auto shares_of = [&](PersonIndex cause) {
        return cause == who || cause == no_person ? 0.0F : cause == causes[0] ? 2.0F : 1.0F;
    };
    float total = 0;
    for (const PersonIndex cause : causes) total += shares_of(cause);
    event.flags |= RememberedEvent::to_self;
    if (!partners.empty()) event.story = 0;
    for (const PersonIndex cause : causes) {
        if (shares_of(cause) == 0) continue;
        float share = shares_of(cause) / total;
        if (event.gain + event.face > 0) share *= opinions_.take_favour(who, cause, event.topic);
        RememberedEvent own = event;
        own.of = cause;
        own.by = no_person;
        own.gain *= share;
        own.face *= share;
        opinions_.learn(who, own);
    }
}

void Reputation::apply(const StandingChange& change, std::span<const PersonIndex> witnesses,
                       std::span<const PersonIndex> partners) {
    const PersonIndex who = change.who;
    const PersonIndex by = change.by == who ? no_person : change.by;
    const auto watches = [&](PersonIndex other) {
        return other != who && other != by && std::ranges::find(partners, other) == partners.end();
    };
    const auto audience = static_cast<float>(std::ranges::count_if(witnesses, watches));
    const float growth =
        1 + content_.rules().audience_bonus * audience / (audience + content_.rules().half_audience);
    const bool has_player = people_.is_player(who) || (by != no_person && people_.is_player(by));
    RememberedEvent event{
        .of = who,
        .by = by,
        .gain = change.gain * growth,
        .face = audience > 0 ? change.face * growth : 0,
        .second = clock_.second(),
        .where = change.where,
        .topic = static_cast<std::uint16_t>(change.topic),
        .flags = static_cast<std::uint8_t>(change.flags | (has_player ? RememberedEvent::notable : 0))};
    if (event.gain == 0 && event.face == 0) return;
    // One plan makes one story. Amends are no stroke of luck to be told of.
    const Deed* const deed = content_.rules().deed_of(change.topic);
    if ((partners.empty() || partners[0] == who) && (deed == nullptr || deed->mends == 0))
        event.story = last_story_ = std::max(1U, last_story_ + 1);

    if (event.gain != 0) {
        people_.feel_gain(who, event.gain, !partners.empty());
        stage_.report({StandingKind::gain, who, by, change.topic, event.gain, static_cast<int>(audience)});
    }
    if (event.face != 0) {
        people_.feel_face(who, event.face);
        stage_.report({StandingKind::face, who, by, change.topic, event.face, static_cast<int>(audience)});
    }
    for (const PersonIndex witness : witnesses) {
        if (watches(witness)) opinions_.learn(witness, event);
    }
    credit(change, event, partners);
    // Whoever caused it is no audience, but has seen it.
    if (partners.empty() && by != no_person) opinions_.learn(by, event);
    event.face = 0;
    for (const PersonIndex partner : partners) {
        if (partner != who && event.gain != 0) opinions_.learn(partner, event);
    }
}

RememberedEvent Reputation::new_wrong(const Deed& deed, PersonIndex victim, PersonIndex doer,
                                      PlaceIndex where) {
    const bool has_victim = victim != no_person && victim != doer;
    last_story_ = std::max(1U, last_story_ + 1);
    return {.of = has_victim ? victim : doer,
            .by = has_victim ? doer : no_person,
            .gain = -deed.gravity,
            .second = clock_.second(),
            .story = last_story_,
            .where = where,
            .topic = static_cast<std::uint16_t>(deed.topic),
            .flags = static_cast<std::uint8_t>(RememberedEvent::wrong | RememberedEvent::notable |
                                               (has_victim ? 0 : RememberedEvent::other_wording))};
}

void Reputation::apply_deed(const StandingChange& change, std::span<const PersonIndex> witnesses) {
    const Deed* const deed = content_.rules().deed_of(change.topic);
    if (deed != nullptr && deed->gravity > 0) {
        const RememberedEvent wrong = new_wrong(*deed, change.who, change.by, change.where);
        stage_.report({StandingKind::wronged, change.who, change.by, change.topic, deed->gravity,
                       static_cast<int>(witnesses.size())});
        for (const PersonIndex witness : witnesses) {
            if (witness != change.by && witness != change.who) opinions_.learn(witness, wrong);
        }
        if (change.who != change.by) opinions_.learn(change.who, wrong);
        return;
    }
    apply(change, witnesses);
    if (deed == nullptr || deed->doer_face == 0 || change.by == no_person || change.by == change.who) return;
    // The other took part, so is no audience; but did not cause it, so gets no credit.
    audience_.assign(witnesses.begin(), witnesses.end());
    std::erase(audience_, change.who);
    apply({.who = change.by,
           .face = deed->doer_face,
           .topic = change.topic,
           .where = change.where,
           .flags = static_cast<std::uint8_t>(change.flags | RememberedEvent::other_wording)},
          audience_);
}

std::uint32_t Reputation::make_up(const StandingChange& change, PersonIndex listener, PersonIndex teller) {
    if (const Deed* const deed = content_.rules().deed_of(change.topic);
        deed != nullptr && deed->gravity > 0) {
        RememberedEvent wrong = new_wrong(*deed, change.who, change.by, change.where);
        wrong.retellings = 1;
        wrong.teller = teller;
        opinions_.learn(listener, wrong);
        return wrong.story;
    }
    last_story_ = std::max(1U, last_story_ + 1);
    opinions_.learn(listener, {.of = change.who,
                               .by = change.by,
                               .gain = change.gain,
                               .face = change.face,
                               .second = clock_.second(),
                               .story = last_story_,
                               .where = change.where,
                               .topic = static_cast<std::uint16_t>(change.topic),
                               .retellings = 1,
                               .flags = change.flags,
                               .teller = teller});
    return last_story_;
}

}  // namespace townsfolk
