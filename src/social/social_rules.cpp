#include "social_rules.hpp"

#include "content_layers.hpp"
#include "line_reader.hpp"

namespace townsfolk {
namespace {

constexpr double longest_ms = 1e10;

void read_number(const JsonValue& group, std::string_view key, double& into, double low, double high) {
    if (!group.find(key)) return;
    group.optional(key, into);
    if (const Status valid = check_range(key, into, low, high); !valid) group.fault(valid.error());
}

void read_range(const JsonValue& group, const std::string& stem, Range& into, double low) {
    read_number(group, stem + "MinMs", into.low, low, longest_ms);
    read_number(group, stem + "MaxMs", into.high, low, longest_ms);
    // Whichever end is given moves the other along, so one key is enough.
    if (!group.find(stem + "MaxMs")) into.high = std::max(into.high, into.low);
    if (!group.find(stem + "MinMs")) into.low = std::min(into.high, into.low);
    if (into.low > into.high)
        group.fault(Error{.place = stem + "MinMs", .cause = "is above " + stem + "MaxMs"});
}

class SocialReader {
public:
    SocialReader(double units_per_metre, Labels& labels)
        : units_per_metre_(units_per_metre), labels_(labels) {
        // A game that states its scale has come from alife-sdk, whose distance is in pixels.
        constexpr double usual_pixels = 150;
        if (units_per_metre != 1) rules_.greeting_distance = usual_pixels / units_per_metre;
        for (const char* state : {"camp", "sleep"})
            rules_.greeting_of_state[labels.of(state)] = labels.of("greeting_evening");
        rules_.remarking_states = {labels.of("idle"), labels.of("patrol"), labels.of("camp")};
        rules_.gatherings.push_back({labels.of("campfire"), {labels.of("camp")}, {}, {}});
    }

    SocialRules read(const ContentLayers& layers) && {
        read_lines(layers, rules_, labels_);
        for (const JsonValue& file : layers.files()) {
            if (const auto settings = file.find("social");
                settings && settings->is_object_of({"meet", "remark", "campfire", "talk"})) {
                if (const auto group = settings->find("talk")) read_talk(*group);
                if (const auto group = settings->find("meet")) read_meet(*group);
                if (const auto group = settings->find("remark")) read_remark(*group);
                if (const auto group = settings->find("campfire")) read_campfire(*group);
            }
        }
        make_campfire();
        for (const auto& faction : layers.entries("factions")) read_faction(faction);
        for (const auto& gathering : layers.entries("gatherings"))
            read_gathering(gathering.name, gathering.values.back());
        return std::move(rules_);
    }

private:
    void read_labels(const JsonValue& group, std::string_view key, std::vector<Label>& into) {
        const auto list = group.find(key);
        if (!list) return;
        into.clear();
        for (const JsonValue& name : list->one_or_more()) into.push_back(labels_.of(name.text()));
    }

    void read_talk(const JsonValue& group) {
        if (!group.is_object_of({"everybody", "heardAgainAfter", "conversationRest", "muttering"})) return;
        group.optional("everybody", rules_.everybody_talks);
        read_within(group, "muttering", rules_.muttering, 0, 1);
        if (const auto time = group.find("heardAgainAfter")) rules_.freshness = 1000 * seconds_in(*time);
        if (const auto time = group.find("conversationRest"))
            rules_.conversation_rest = 1000 * seconds_in(*time);
    }

    void read_meet(const JsonValue& group) {
        if (!group.is_object_of(
                {"meetDistance", "meetCooldownMs", "meetCheckIntervalMs", "stateGreetingMap"}))
            return;
        read_number(group, "meetDistance", rules_.greeting_distance, 0, 1e9);
        if (group.find("meetDistance")) rules_.greeting_distance /= units_per_metre_;
        read_number(group, "meetCooldownMs", rules_.greeting_cooldown, 0, longest_ms);
        read_number(group, "meetCheckIntervalMs", rules_.greeting_period, 1, longest_ms);
        const auto map = group.find("stateGreetingMap");
        if (!map) return;
        rules_.greeting_of_state.clear();
        for (const auto& [state, category] : map->members())
            rules_.greeting_of_state[labels_.of(state)] = labels_.of(category.text());
    }

    void read_remark(const JsonValue& group) {
        if (!group.is_object_of({"remarkChance", "remarkCheckIntervalMs", "remarkCooldownMinMs",
                                 "remarkCooldownMaxMs", "weightZone", "weightWeatherCumulative",
                                 "eligibleStates", "terrainLockDurationMs"}))
            return;
        read_number(group, "remarkChance", rules_.remark_chance, 0, 1);
        read_number(group, "remarkCheckIntervalMs", rules_.remark_period, 1, longest_ms);
        read_range(group, "remarkCooldown", rules_.remark_cooldown, 0);
        read_number(group, "weightZone", rules_.zone_weight, 0, 1);
        read_number(group, "weightWeatherCumulative", rules_.weather_cumulative, 0, 1);
        read_number(group, "terrainLockDurationMs", rules_.terrain_quiet, 0, longest_ms);
        read_labels(group, "eligibleStates", rules_.remarking_states);
    }

    void read_campfire(const JsonValue& group) {
        if (!group.is_object_of({"gatheringStates", "minParticipants", "syncIntervalMs", "reactionStaggerMs",
                                 "eatingChance", "weightStory", "weightJokeCumulative", "idleDurationMinMs",
                                 "idleDurationMaxMs", "storyDurationMinMs", "storyDurationMaxMs",
                                 "jokeDurationMinMs", "jokeDurationMaxMs", "eatingDurationMinMs",
                                 "eatingDurationMaxMs", "reactionDurationMinMs", "reactionDurationMaxMs"})) {
            return;
        }
        read_labels(group, "gatheringStates", rules_.gatherings.front().states);
        read_number(group, "minParticipants", rules_.least_members, 1, 1e6);
        read_number(group, "syncIntervalMs", rules_.gathering_period, 1, longest_ms);
        read_number(group, "reactionStaggerMs", rules_.stagger, 0, longest_ms);
        read_number(group, "eatingChance", eating_chance_, 0, 1);
        read_number(group, "weightStory", story_weight_, 0, 1);
        read_number(group, "weightJokeCumulative", joke_cumulative_, 0, 1);
        for (auto& [phase, range] : durations_) read_range(group, phase + "Duration", range, 1);
    }

    void make_campfire() {
        const auto of = [&](const char* text) { return labels_.of(text); };
        const double jokes = std::max(0.0, joke_cumulative_ - story_weight_);
        rules_.gatherings.front().phases = {{.name = of("idle"),
                                             .milliseconds = durations_["idle"],
                                             .next = {{of("story"), story_weight_},
                                                      {of("joke"), jokes},
                                                      {of("eating"), 1 - story_weight_ - jokes}}},
                                            {.name = of("story"),
                                             .milliseconds = durations_["story"],
                                             .tells = of("campfire_story"),
                                             .next = {{of("reacting"), 1}}},
                                            {.name = of("joke"),
                                             .milliseconds = durations_["joke"],
                                             .tells = of("campfire_joke"),
                                             .next = {{of("laughing"), 1}}},
                                            {.name = of("eating"),
                                             .milliseconds = durations_["eating"],
                                             .reacts = of("campfire_eating"),
                                             .chance = eating_chance_,
                                             .includes_director = true},
                                            {.name = of("reacting"),
                                             .milliseconds = durations_["reaction"],
                                             .reacts = of("campfire_story_react")},
                                            {.name = of("laughing"),
                                             .milliseconds = durations_["reaction"],
                                             .reacts = of("campfire_laughter")}};
    }

    void read_faction(const ContentLayers::Entry& entry) {
        for (const JsonValue& value : entry.values) {
            if (!value.is_object_of({"allies", "enemies"})) continue;
            for (const auto& [key, relation] :
                 {std::pair("allies", Relation::allied), std::pair("enemies", Relation::hostile)}) {
                std::vector<Label> others;
                read_labels(value, key, others);
                const Label own = labels_.of(entry.name);
                for (const Label other : others) rules_.relations[std::minmax(own, other)] = relation;
            }
        }
    }

    Label read_category(const JsonValue& phase, std::string_view key) {
        const auto name = phase.find(key);
        if (!name) return {};
        std::vector<std::string_view> known;
        for (const auto& category : rules_.lines) known.push_back(labels_.text_of(category.first));
        const auto found = name->one_of("category", known);
        return found ? labels_.of(known[*found]) : Label{};
    }

    PhaseRule read_phase(const JsonValue& value, std::span<const std::string_view> names) {
        PhaseRule phase;
        if (!value.is_object_of({"name", "for", "tells", "reacts", "chance", "includesDirector", "next"}))
            return phase;
        const auto time = value.find("for");
        const Range seconds = time ? range_in(*time, seconds_in) : Range{};
        if (seconds.high <= 0) value.fault(R"(needs a "for" above 0)");
        phase.milliseconds = {1000 * seconds.low, 1000 * seconds.high};
        phase.tells = read_category(value, "tells");
        phase.reacts = read_category(value, "reacts");
        read_number(value, "chance", phase.chance, 0, 1);
        value.optional("includesDirector", phase.includes_director);
        const auto next = value.find("next");
        if (const auto found = next && next->is_text() ? next->one_of("phase", names) : std::nullopt)
            phase.next = {{labels_.of(names[*found]), 1}};
        if (!next || next->is_text()) return phase;
        for (const auto& [name, weight] : next->members()) {
            if (std::ranges::find(names, name) == names.end())
                weight.fault(unknown_name("phase", name, names));
            phase.next.emplace_back(labels_.of(name), amount_in(weight));
        }
        return phase;
    }

    void read_gathering(const std::string& name, const JsonValue& value) {
        if (!value.is_object_of({"states", "terrains", "phases"})) return;
        GatheringRule rule{labels_.of(name), rules_.gatherings.front().states, {}, {}};
        read_labels(value, "states", rule.states);
        read_labels(value, "terrains", rule.terrains);
        const std::vector<JsonValue> phases =
            value.find("phases") ? value.find("phases")->items() : std::vector<JsonValue>{};
        if (phases.empty()) return value.fault(R"(needs some "phases")");
        std::vector<std::string_view> names;
        for (const JsonValue& phase : phases) {
            std::string own;
            phase.required("name", own);
            names.push_back(labels_.text_of(labels_.of(own)));
        }
        for (std::size_t index = 0; index < phases.size(); ++index) {
            rule.phases.push_back(read_phase(phases[index], names));
            rule.phases.back().name = labels_.of(names[index]);
        }
        rules_.gatherings.push_back(std::move(rule));
    }

    double units_per_metre_;
    Labels& labels_;
    SocialRules rules_;
    std::map<std::string, Range> durations_{{"idle", {10'000, 20'000}},
                                            {"story", {8000, 15'000}},
                                            {"joke", {5000, 8000}},
                                            {"eating", {5000, 10'000}},
                                            {"reaction", {3000, 5000}}};
    double eating_chance_ = 0.6;
    double story_weight_ = 0.35;
    double joke_cumulative_ = 0.65;
};

}  // namespace

SocialRules read_social_rules(const Content& content, double units_per_metre, Labels& labels,
                              std::vector<Error>& faults) {
    return SocialReader(units_per_metre, labels).read(ContentLayers(content, faults));
}

}  // namespace townsfolk
