#include "phrasebook.hpp"

namespace townsfolk {

void Phrasebook::read(const JsonValue& file, bool is_built_in) {
    if (const auto section = file.find("translations")) {
        for (const auto& [language, texts] : section->members()) {
            if (texts.is_false()) {
                languages_.erase(lower_case(language));
                continue;
            }
            for (const auto& [id, forms] : texts.members()) add(language, id, forms, is_built_in);
        }
    }
    if (const auto words = file.find("words"); words && words->is_object_of(word_keys)) {
        for (const auto& [name, text] : words->members()) words_[name] = text.is_false() ? "" : text.text();
    }
}

void Phrasebook::add(std::string_view language, std::string_view id, const JsonValue& forms,
                     bool is_built_in) {
    Language& own = languages_[lower_case(language)];
    if (!is_built_in) own.source = forms.at_place("translations").remark({});
    if (!is_built_in) own.hosts_ids.emplace(id);
    Forms& known = own.texts[std::string(id)];
    if (!forms.is_object()) return forms.read(known[""]);
    for (const auto& [form, text] : forms.members()) text.read(known[lower_case(form)]);
}

std::string_view Phrasebook::text(std::string_view language, std::string_view id, std::string_view form,
                                  std::string_view written) const {
    if (language.empty() && form.empty()) return written;
    for (const std::string_view code : {language, std::string_view()}) {
        const auto own = languages_.find(code);
        if (own == languages_.end()) continue;
        const auto forms = own->second.texts.find(id);
        if (forms == own->second.texts.end()) continue;
        for (const std::string_view wanted : {form, std::string_view()}) {
            if (const auto found = forms->second.find(wanted); found != forms->second.end())
                return found->second;
        }
    }
    return written;
}

std::string_view Phrasebook::word(std::string_view name) const {
    const auto found = words_.find(name);
    return found == words_.end() ? std::string_view() : found->second;
}

}  // namespace townsfolk
