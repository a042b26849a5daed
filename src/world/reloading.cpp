#include "content_layers.hpp"
#include "hazard_json.hpp"
#include "state.hpp"

// Putting content in force, at the start and later.

namespace townsfolk {

std::vector<Error> find_faults(const Content& content) {
    const Content all = ContentLayers::with_built_in(content);
    Vocabulary vocabulary;
    Findings findings;
    read_rules(all, vocabulary, findings);
    if (findings.faults.empty()) read_street_rules(all, vocabulary, findings.faults);
    Labels labels;
    if (findings.faults.empty()) read_social_rules(all, 1, labels, findings.faults);
    NameTable topics;
    if (findings.faults.empty()) read_standing_rules(all, topics, findings.faults);
    if (findings.faults.empty()) read_artefacts(all, findings.faults);
    if (findings.faults.empty() &&
        vocabulary.words.size() + labels.size() + topics.size() > Vocabulary::most_words - 1000) {
        findings.faults.push_back(
            {.place = "lines", .cause = "there are too many for a world; it can have about 30000"});
    }
    return std::move(findings.faults);
}

Status WorldState::run(const Content& given) {
    const Content reloaded = ContentLayers::with_built_in(given);
    if (const std::vector<Error> faults = find_faults(reloaded); !faults.empty()) return faults.front();
    std::vector<Error> remarks;
    if (Status set = needs.set_content(reloaded, remarks); !set) return set;
    for (Error& remark : remarks) warn(std::move(remark));
    content = reloaded;
    std::vector<Error> none;
    street = read_street_rules(content, needs.vocabulary(), none);
    movement.navigator().signals().set_timing(street.signal_period, street.signal_green);
    for (Index who = 0; who < count_of(movement.motions()); ++who) {
        if (needs.mind(who).is_present && !needs.mind(who).is_passive)
            movement.navigator().orders().set_kerbs(who, street.roles[needs.mind(who).role].kerbs);
    }
    crowd.take_rules();
    social.set_content(content);
    std::map<Index, int> under_way;
    for (const ActivePlan& active_plan : standing.plans().all()) ++under_way[active_plan.topic];
    standing.set_content(content);
    for (const auto& [topic, count] : under_way) {
        if (standing.content().plan_of(topic) != nullptr) continue;
        warn({.place = "plans",
              .cause = "\"" + std::string(standing.topics()[topic]) + "\" is gone; the " +
                       std::to_string(count) + " under way are called off"});
    }
    hazards.set_content(content);
    label_everything();
    onlookers.take_rules();
    mingling.take_rules();
    staging.take_rules();
    refresh_all_shown();
    return {};
}

}  // namespace townsfolk
