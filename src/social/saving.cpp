// The social system, to and from its durable records.
#include "social_system.hpp"

namespace townsfolk {

void SocialSystem::save(SavedSocial& saved) const {
    const auto row = [](Label label) { return static_cast<Index>(label); };
    saved.labels = labels_.texts();
    SavedSocial::Settings& settings = saved.settings;
    settings = {seed_, rolls_, now_, time_of_day_, {}, {}, {}};
    for (const Label state : states_) settings.states.emplace_back(row(state));
    for (const auto& [category, text] : added_lines_) settings.lines.push_back({row(category), row(text)});
    for (const auto& [one, other, relation] : added_relations_)
        settings.relations.push_back({row(one), row(other), static_cast<Relation>(relation)});
    for (const Voice& voice : voices_)
        saved.voices.push_back({voice.id, voice.busy_until, voice.greets_from, voice.remarks_from});
}

bool SocialSystem::load(const SavedSocial& saved) {
    const SavedSocial::Settings& settings = saved.settings;
    seed_ = settings.seed;
    rolls_ = settings.rolls;
    now_ = settings.now;
    time_of_day_ = settings.time_of_day;
    for (const Index state : settings.states) states_.push_back(Label{state});
    for (const auto& [category, text] : settings.lines)
        added_lines_.push_back({Label{category.number}, Label{text.number}});
    for (const auto& [one, other, relation] : settings.relations)
        added_relations_.push_back({Label{one.number}, Label{other.number}, static_cast<Label>(relation)});
    for (const SavedSocial::Voice& voice : saved.voices)
        voices_.push_back({voice.who, voice.busy_until, voice.greets_from, voice.remarks_from});
    index_voices();
    return labels_.assign(saved.labels);
}

}  // namespace townsfolk
