#pragma once

#include "fields.hpp"
#include "townsfolk/standing.hpp"

// The durable sections of standing. Times are in seconds of the town clock.

namespace townsfolk {

constexpr auto names_of(Temper /*temper*/) {
    return std::array{"neither", "bully", "carer"};
}
constexpr auto names_of(StandingKind /*kind*/) {
    return std::array{"gain",      "face",    "proposed",  "invited", "joined",  "refused",
                      "succeeded", "failed",  "abandoned", "ordered", "told",    "sought",
                      "avoided",   "wronged", "deferred",  "snubbed", "taunted", "comforted"};
}
constexpr auto names_of(Refusal /*refusal*/) {
    return std::array{"none", "too_risky", "no_respect", "dislike", "low_mood", "busy", "declined"};
}

template <class A>
void fields_of(A& a, Plan& plan) {
    a("name", plan.name)("risk", plan.risk)("attribute", plan.attribute)("places", plan.places);
    a("leastParty", plan.least_party)("mostParty", plan.most_party)("seconds", plan.seconds);
    a("reward", plan.reward)("targetGain", plan.target_gain)("targetFace", plan.target_face);
    a("effectState", plan.effect.state)("effectValue", plan.effect.state_value)("effectPlace",
                                                                                plan.effect.place);
    a("effectEvent", plan.effect.event)("effectArtefact", plan.effect.artefact)("weight", plan.weight);
    a("text", plan.text)("badText", plan.bad_text)("otherText", plan.other_text);
}

struct SavedOpinion {
    Row<Table::person> of;
    float respect = 0, leadership = 0, mentor = 0, lackey = 0;
    bool is_player = false;
    float blame = 0, dread = 0;

    void fields(auto& a) {
        a("of", of)("respect", respect)("leadership", leadership)("mentor", mentor)("lackey", lackey);
        a("isPlayer", is_player)("blame", blame)("dread", dread);
    }
};

struct SavedMemory {
    RowOrNone<Table::person> of;
    RowOrNone<Table::person> by;
    Row<Table::topic> what;
    RowOrNone<Table::object> where;
    float gain = 0, face = 0;
    std::uint32_t time = 0;
    /// The same for all who know of it; 0 for what nobody passes on.
    std::uint32_t story = 0;
    std::uint8_t retellings = 0;
    /// It befell the one who remembers 1, is notable 2, has the other wording 4, is an impression 8, is a
    /// wrong 16, touches it personally 32.
    std::uint8_t flags = 0;
    RowOrNone<Table::person> teller{};

    void fields(auto& a) {
        a("of", of)("by", by)("what", what)("where", where)("gain", gain)("face", face)("time", time);
        a("story", story)("retellings", retellings)("flags", flags)("teller", teller);
    }
};

struct SavedFavour {
    RowOrNone<Table::person> by;
    Row<Table::topic> what;
    /// What it no longer pays, in 65535ths.
    std::uint16_t spent = 0;

    void fields(auto& a) { a("by", by)("what", what)("spent", spent); }
};

struct SavedTrait {
    Row<Table::topic> attribute;
    /// For an impression, 1 if it counts as face.
    float value = 0;

    void fields(auto& a) { a("attribute", attribute)("value", value); }
};

/// Of someone who is no resident.
struct SavedProfile {
    /// 0 if the row is free.
    EntityId identity = 0;
    std::string name;
    std::vector<SavedTrait> attributes, impressions;

    void fields(auto& a) {
        a("identity", identity)("name", name)("attributes", attributes)("impressions", impressions);
    }
};

/// Residents come first, and the identity of each is its row plus one.
struct SavedPerson {
    std::optional<SavedProfile> profile;
    bool is_present = true, is_player = false, makes_plans = true, is_committed = false, is_known = false;
    Temper temper = Temper::neither;
    float confidence = 0, first_confidence = 0, mood = 0;
    std::uint32_t mood_time = 0, news_until = 0;
    std::vector<SavedOpinion> opinions;
    std::vector<SavedMemory> memories;
    std::vector<SavedFavour> favours;

    void fields(auto& a) {
        a("profile", profile)("isPresent", is_present)("isPlayer", is_player)("makesPlans", makes_plans);
        a("isCommitted", is_committed)("isKnown", is_known)("temper", temper)("confidence", confidence);
        a("firstConfidence", first_confidence)("mood", mood)("moodTime", mood_time)("newsUntil", news_until);
        a("opinions", opinions)("memories", memories)("favours", favours);
    }
};

/// One that has been proposed.
struct SavedPlan {
    PlanId id{};
    Row<Table::topic> name;
    /// The proposer is first.
    std::vector<Row<Table::person>> members, invited;
    RowOrNone<Table::person> target;
    bool is_public = true, host_decides = false, is_from_host = false;
    double starts = 0, ends = 0;
    Site site;
    RowOrNone<Table::object> where;
    std::uint64_t artefact = 0;

    void fields(auto& a) {
        a("id", id)("name", name)("members", members)("invited", invited)("target", target);
        a("isPublic", is_public)("hostDecides", host_decides)("isFromHost", is_from_host)("starts", starts);
        a("ends", ends)("site", site)("where", where)("artefact", artefact);
    }
};

/// An event that has yet to be handed out.
struct SavedNews {
    StandingKind kind = StandingKind::gain;
    Row<Table::person> who;
    RowOrNone<Table::person> other;
    Row<Table::topic> what;
    float amount = 0;
    int witnesses = 0;
    PlanId plan{};
    Refusal refusal = Refusal::none;

    void fields(auto& a) {
        a("kind", kind)("who", who)("other", other)("what", what)("amount", amount)("witnesses", witnesses);
        a("plan", plan)("refusal", refusal);
    }
};

struct SavedStanding {
    static constexpr std::string_view kind = "STND";

    struct Outcomes {
        Row<Table::topic> plan;
        std::uint64_t failed = 0, succeeded = 0;

        void fields(auto& a) { a("plan", plan)("failed", failed)("succeeded", succeeded); }
    };

    struct Society {
        std::uint64_t seed = 0;
        double now = 0;
        /// The turns of all seconds before this one have been taken.
        std::uint64_t turns_until = 0;
        /// No plan ends by itself before it.
        double next_end = 0;
        Index residents = 0;
        /// How many are likely to remember something.
        Index expected_memories = 0;
        std::uint64_t serial = 0;
        std::uint32_t stories = 0;
        std::vector<Plan> added_plans;
        std::vector<Outcomes> outcomes;
        std::vector<SavedNews> news;

        void fields(auto& a) {
            a("seed", seed)("now", now)("turnsUntil", turns_until)("nextEnd", next_end)("residents",
                                                                                        residents);
            a("expectedMemories", expected_memories)("serial", serial)("stories", stories);
            a("addedPlans", added_plans)("outcomes", outcomes)("news", news);
        }
    };

    std::vector<std::string> topics;
    Society society;
    LongList<SavedPerson> people;
    LongList<SavedPlan> plans;

    void sections(auto& a) {
        a.section("topics", 1, topics);
        a.section("standing", 1, society);
        a.section("opinions", 1, people);
        a.section("plans", 1, plans);
    }
};

}  // namespace townsfolk
