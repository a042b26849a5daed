#include "content_commands.hpp"

#include <map>

#include "content_layers.hpp"
#include "hazard_json.hpp"
#include "services/lives_in_town.hpp"
#include "talk/line_doubts.hpp"

namespace townsfolk {

std::vector<Error> find_faults(const Content& content) {
    const Content all = ContentLayers::with_built_in(content);
    Vocabulary vocabulary;
    Findings findings;
    Rules rules = read_rules(all, vocabulary, findings);
    if (findings.faults.empty()) read_street_rules(all, vocabulary, findings.faults);
    if (findings.faults.empty()) {
        const NeedsContent needs(vocabulary, std::move(rules));
        read_lives_rules(all, LivesInTown::checks_against(needs), findings.faults);
    }
    Labels labels;
    if (findings.faults.empty()) read_social_rules(all, 1, labels, findings.faults);
    NameTable topics;
    if (findings.faults.empty()) read_standing_rules(all, topics, findings.faults);
    if (findings.faults.empty()) read_artefacts(all, findings.faults);
    if (findings.faults.empty() &&
        vocabulary.words.size() + labels.size() + topics.size() > Vocabulary::most_words - 1000) {
        const ContentLayers layers(all, findings.faults);
        layers.files().back().fault("brings the lines to more than a world can have, which is about 30000");
    }
    return std::move(findings.faults);
}

void ContentCommands::set_standing_content() {
    std::map<Index, int> under_way;
    for (const ActivePlan& plan : standing_.plans().all()) ++under_way[plan.topic];
    standing_.set_content(content_);
    for (const auto& [topic, count] : under_way) {
        if (standing_.content().plan_of(topic) != nullptr) continue;
        warnings_.add({.place = "plans",
                       .cause = "\"" + std::string(standing_.topics()[topic]) + "\" is gone; " +
                                counted(static_cast<std::size_t>(count), "under way is", "under way are") +
                                " called off"});
    }
}

Status ContentCommands::run(const Content& given) {
    const Content whole = ContentLayers::with_built_in(given);
    if (const std::vector<Error> faults = find_faults(whole); !faults.empty()) return faults.front();
    std::vector<Error> remarks;
    if (Status set = needs_.set_content(whole, remarks); !set) return set;
    for (Error& remark : remarks) warnings_.add(std::move(remark));

    // The rest has been checked, and cannot fail.
    content_ = whole;
    std::vector<Error> none;
    street_ = read_street_rules(content_, needs_.vocabulary(), none);
    social_.set_content(content_);
    set_standing_content();
    hazards_.set_content(content_);
    lives_.set_content(content_);
    // A place that a schedule names may have been removed since the world was made.
    if (const Status known = lives_.places().size() == 0 ? Status{} : lives_.check_content_places(); !known)
        warnings_.add(known.error());
    for (const std::vector<Error>& doubts :
         {ContentLayers::file_doubts(content_),
          find_line_doubts(social_.content(), needs_, lives_.rules(), standing_.rules()),
          find_translation_doubts(social_.content())}) {
        for (const Error& doubt : doubts) warnings_.add(doubt);
    }
    listeners_.notify(&WorldListener::on_content);
    voices_.name_lines();
    publisher_.apply_content();
    return {};
}

Status ContentCommands::run(const AddLine& command) {
    if (needs_.vocabulary().words.size() + 3 > Vocabulary::most_words)
        return Error{.cause = "there are too many lines"};
    Status added = social_.content().add_line(command.category, command.text);
    if (added) voices_.name_lines();
    return added;
}

}  // namespace townsfolk
