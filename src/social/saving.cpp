// The social system, to and from its durable records, and from the saves of others.
#include "json_document.hpp"
#include "social_system.hpp"

namespace townsfolk {
namespace {

Index row_of(Label label) {
    return static_cast<Index>(label);
}

/// As a list of `[id, milliseconds]`, or as an object.
std::vector<std::pair<std::string, double>> cooldowns_in(const JsonValue& save, std::string_view key) {
    std::vector<std::pair<std::string, double>> cooldowns;
    const auto list = save.find(key);
    if (!list) return cooldowns;
    if (list->is_object()) {
        for (const auto& [name, value] : list->members()) value.read(cooldowns.emplace_back(name, 0).second);
        return cooldowns;
    }
    for (const JsonValue& pair : list->items()) {
        const std::vector<JsonValue> parts = pair.items();
        if (parts.size() != 2) pair.fault("must be [id, milliseconds]");
        if (parts.size() == 2) parts[1].read(cooldowns.emplace_back(parts[0].text(), 0).second);
    }
    return cooldowns;
}

}  // namespace

void SocialContent::save(SavedSocial& saved) const {
    saved.labels = labels_.texts();
    for (const auto& [category, text] : added_lines_)
        saved.settings.lines.push_back({row_of(category), row_of(text)});
    for (const auto& [one, other, kind] : added_relations_)
        saved.settings.relations.push_back({row_of(one), row_of(other), static_cast<Relation>(kind)});
}

bool SocialContent::load(const SavedSocial& saved) {
    for (const auto& [category, text] : saved.settings.lines)
        added_lines_.push_back({Label{category.number}, Label{text.number}});
    for (const auto& [one, other, kind] : saved.settings.relations)
        added_relations_.push_back({Label{one.number}, Label{other.number}, static_cast<Label>(kind)});
    return labels_.assign(saved.labels);
}

void LinePicker::save(SavedSocial& saved) const {
    for (const Said& line : said_) saved.said.push_back({row_of(line.id), line.at});
    saved.settings.time_of_day = time_of_day_;
    for (const Label state : states_) saved.settings.states.emplace_back(row_of(state));
}

void LinePicker::load(const SavedSocial& saved) {
    for (const SavedSocial::Said& line : saved.said) said_.push_back({Label{line.line.number}, line.at});
    std::ranges::stable_sort(said_, {}, &Said::id);
    time_of_day_ = saved.settings.time_of_day;
    for (const Index state : saved.settings.states) states_.push_back(Label{state});
}

void SpeechLimits::save(SavedSocial& saved) const {
    for (const Cooldowns& own : cooldowns_)
        saved.voices.push_back({public_id_of(own.id), own.busy_until, own.greets_from, own.remarks_from});
}

void SpeechLimits::load(const SavedSocial& saved) {
    for (const SavedSocial::Voice& voice : saved.voices)
        cooldowns_.push_back({SpeakerId{voice.who}, voice.busy_until, voice.greets_from, voice.remarks_from});
    index_cooldowns();
}

void SocialSystem::save(SavedSocial& saved) const {
    saved.settings.seed = dice_.seed;

    saved.settings.now = clock_.now;
    content_.save(saved);
    lines_.save(saved);
    limits_.save(saved);
}

bool SocialSystem::load(const SavedSocial& saved) {
    dice_.seed = saved.settings.seed;

    clock_.now = saved.settings.now;
    lines_.load(saved);
    limits_.load(saved);
    return content_.load(saved);
}

Status SocialSystem::import_save(std::string_view json, double saved_at_ms,
                                 const std::function<EntityId(std::string_view)>& id_of) {
    std::vector<SpeechLimits::Cooldowns> imported;
    Status read = read_document(json, [&](const JsonValue& root) {
        const JsonValue save = alife_state_in(root, "social");
        if (!save.is_object_of({"meetCooldowns", "remarkCooldowns", "campfireTerrains"})) return;
        for (const auto& [name, expires] : cooldowns_in(save, "meetCooldowns"))
            imported.push_back(
                {.id = SpeakerId{id_of(name)}, .greets_from = clock_.now + expires - saved_at_ms});
        for (const auto& [name, remaining] : cooldowns_in(save, "remarkCooldowns"))
            imported.push_back({.id = SpeakerId{id_of(name)}, .remarks_from = clock_.now + remaining});
    });
    if (!read) return read;
    limits_.clear();
    gatherings_.clear();
    for (const SpeechLimits::Cooldowns& saved : imported) {
        SpeechLimits::Cooldowns& own = limits_.edit_cooldowns(saved.id);
        own.greets_from = std::max(own.greets_from, saved.greets_from);
        own.remarks_from = std::max(own.remarks_from, saved.remarks_from);
    }
    return {};
}

}  // namespace townsfolk
