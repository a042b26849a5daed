#include "standing_system.hpp"

// Gain and face: what they do to a person, and to what others think.

namespace townsfolk {
namespace {

/// Moves towards `low` or `high` by a share of the way that is left, so neither is ever reached.
float nudged(float value, float push, float low, float high) {
    return value + ((push > 0 ? high : low) - value) * std::abs(push) / (1 + std::abs(push));
}

}  // namespace

float StandingSystem::mood(Index who) const {
    const Person& person = people_[who];
    return person.mood == 0 ? 0
                            : person.mood * halved((second() - person.mood_second) / rules_.mood_half_life);
}

Result<Happening> StandingSystem::happening_for(std::optional<Measure> measure, double amount,
                                                std::string_view what) {
    if (!measure) {
        const auto deed = std::ranges::find(rules_.deeds, what, &Deed::name);
        if (deed != rules_.deeds.end())
            return Happening{
                .gain = deed->gain, .face = deed->face, .topic = deed->topic, .flags = Remembered::notable};
        std::vector<std::string_view> names;
        for (const Deed& known : rules_.deeds) names.emplace_back(known.name);
        return Error{.place = "what", .cause = unknown_name("deed", what, names)};
    }
    if (Status valid = check_range("amount", amount, -1000, 1000); !valid) return valid.error();
    if (topics_.size() >= most_topics && !topics_.find(what))
        return Error{.place = "what",
                     .cause = "is one wording too many; use the same words for the same thing"};
    const bool is_gain = measure == Measure::gain;
    return Happening{.gain = is_gain ? static_cast<float>(amount) : 0,
                     .face = is_gain ? 0 : static_cast<float>(amount),
                     .topic = topics_.intern(!what.empty() ? what
                                             : is_gain     ? "gain"
                                                           : "face"),
                     .flags = Remembered::notable};
}

void StandingSystem::notice(Index who, Index other) {
    if (memory_of(who).find(other) != nullptr) return;
    people_[other].is_known = true;
    Recollection& memory = own_memory(who);
    memory.add(other, people_[other].is_player);
    const auto impress = [&](Index topic, bool is_face) {
        const float amount = (attribute(other, topic) - 0.5F) * rules_.impression;
        if (amount == 0) return;
        memory.remember({.of = other,
                         .gain = is_face ? 0 : amount,
                         .face = is_face ? amount : 0,
                         .second = second(),
                         .topic = static_cast<std::uint16_t>(topic),
                         .flags = Remembered::impression},
                        second());
    };
    if (who >= residents_) {
        for (const Trait& by : profiles_[who - residents_].impressions) impress(by.topic, by.value > 0);
    } else if (rules_.common_attributes > 0) {
        Dice roll(seed_, Purpose::character, who, 3);
        const Index topic = rules_.attributes[roll.below(rules_.common_attributes)];
        impress(topic, roll.chance(0.5));
    }
}

void StandingSystem::learn(Index who, const Remembered& event) {
    notice(who, event.of);
    if (event.by != no_index) people_[event.by].is_known = true;
    own_memory(who).remember(event, second());
    if (event.story == 0 || event.size() < rules_.newsworthy) return;
    double lasts = rules_.news_half_life;
    for (int halvings = 1; event.size() * halved(halvings) >= rules_.newsworthy; ++halvings)
        lasts += rules_.news_half_life;
    const auto until = static_cast<std::uint32_t>(std::min(4e9, event.second + lasts));
    people_[who].news_until = std::max(people_[who].news_until, until);
}

/// The proposer of a plan has two shares, and each other partner one.
void StandingSystem::credit(const Happening& happening, Remembered event, std::span<const Index> partners) {
    const Index who = happening.who;
    const std::span<const Index> causes = partners.empty() ? std::span(&happening.by, 1) : partners;
    const auto shares_of = [&](Index cause) {
        return cause == who || cause == no_index ? 0.0F : cause == causes[0] ? 2.0F : 1.0F;
    };
    float total = 0;
    for (const Index cause : causes) total += shares_of(cause);
    event.flags |= Remembered::to_self;
    if (!partners.empty()) event.story = 0;
    for (const Index cause : causes) {
        if (shares_of(cause) == 0) continue;
        float share = shares_of(cause) / total;
        if (event.gain + event.face > 0)
            share *= own_memory(who).take_favour(cause, event.topic, rules_.repeat_pays);
        Remembered own = event;
        own.of = cause;
        own.by = no_index;
        own.gain *= share;
        own.face *= share;
        learn(who, own);
    }
}

void StandingSystem::happen(const Happening& happening, std::span<const Index> witnesses,
                            std::span<const Index> partners) {
    const Index who = happening.who;
    const Index by = happening.by == who ? no_index : happening.by;
    const auto watches = [&](Index other) {
        return other != who && other != by && std::ranges::find(partners, other) == partners.end();
    };
    const auto audience = static_cast<float>(std::ranges::count_if(witnesses, watches));
    const float growth = 1 + rules_.audience_bonus * audience / (audience + rules_.half_audience);
    const bool has_player = people_[who].is_player || (by != no_index && people_[by].is_player);
    Remembered event{
        .of = who,
        .by = by,
        .gain = happening.gain * growth,
        .face = audience > 0 ? happening.face * growth : 0,
        .second = second(),
        .where = happening.where,
        .topic = static_cast<std::uint16_t>(happening.topic),
        .flags = static_cast<std::uint8_t>(happening.flags | (has_player ? Remembered::notable : 0))};
    if (event.gain == 0 && event.face == 0) return;
    // One plan makes one story.
    if (partners.empty() || partners[0] == who) event.story = stories_ = std::max(1U, stories_ + 1);

    Person& person = people_[who];
    if (event.gain != 0) {
        // The nervous make little of their own successes. Otherwise a month of plans would leave none of
        // them.
        const float slant =
            partners.empty() || event.gain < 0 ? 1 : std::min(1.0F, 0.1F + square(1.6F * person.nature));
        person.confidence = nudged(person.confidence, event.gain * slant * rules_.sensitivity, 0, 1);
        report({StandingKind::gain, who, by, happening.topic, event.gain, static_cast<int>(audience)});
    }
    if (event.face != 0) {
        person.mood = nudged(mood(who), 2 * event.face * rules_.sensitivity, -1, 1);
        person.mood_second = second();
        report({StandingKind::face, who, by, happening.topic, event.face, static_cast<int>(audience)});
    }
    for (const Index witness : witnesses) {
        if (watches(witness)) learn(witness, event);
    }
    credit(happening, event, partners);
    // Whoever caused it is no audience, but has seen it.
    if (partners.empty() && by != no_index) learn(by, event);
    event.face = 0;
    for (const Index partner : partners) {
        if (partner != who && event.gain != 0) learn(partner, event);
    }
}

void StandingSystem::do_deed(const Happening& happening, std::span<const Index> witnesses) {
    happen(happening, witnesses);
    const auto deed = std::ranges::find(rules_.deeds, happening.topic, &Deed::topic);
    if (deed == rules_.deeds.end() || deed->doer_face == 0 || happening.by == no_index ||
        happening.by == happening.who)
        return;
    // The other took part, so is no audience; but did not cause it, so gets no credit.
    others_.assign(witnesses.begin(), witnesses.end());
    std::erase(others_, happening.who);
    happen({.who = happening.by,
            .face = deed->doer_face,
            .topic = happening.topic,
            .where = happening.where,
            .flags = static_cast<std::uint8_t>(happening.flags | Remembered::other_wording)},
           others_);
}

}  // namespace townsfolk
