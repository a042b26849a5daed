#include <fmt/format.h>

#include <set>
#include <sstream>

#include "logs.hpp"
#include "output_file.hpp"
#include "social_rules.hpp"
#include "talk/texts.hpp"
#include "verbs.hpp"

namespace townsfolk {
namespace {

/// With what the scene adds to its content's.
std::vector<TextEntry> texts_of(const Scene& scene) {
    std::vector<TextEntry> texts = texts_in(scene.world.content);
    std::set<std::string> added;
    for (const Place& place : scene.world.level.places) {
        if (!place.name.empty() && added.insert("names." + place.name).second)
            texts.push_back({"names." + place.name, place.name, "the name of a place"});
    }
    for (const TextEntry& text : texts) added.insert(text.id);
    for (const Scene::Person& person : scene.people) {
        std::istringstream name(person.definition.full_name);
        for (std::string part; name >> part;) {
            if (added.insert("names." + part).second)
                texts.push_back({"names." + part, part, "a name", true});
        }
    }
    for (const Scene::Step& step : scene.script) {
        const bool is_story =
            step.action == Scene::Step::Action::gain || step.action == Scene::Step::Action::face;
        if (is_story && step.name.find(' ') != std::string::npos && added.insert(step.name).second)
            texts.push_back({step.name, step.name, "{what}: what somebody did"});
    }
    return texts;
}

/// The translations that there are come along, so that a sheet can be brought up to date.
std::string sheet_of(const Scene& scene) {
    Labels labels;
    std::vector<Error> faults;
    const SocialRules rules = read_social_rules(scene.world.content, 1, labels, faults);
    std::set<std::pair<std::string, std::string>> columns;
    for (const auto& [code, language] : rules.phrasebook.languages()) {
        for (const auto& text : language.texts) {
            for (const auto& form : text.second) columns.emplace(code, form.first);
        }
    }
    std::string sheet = "id,about,text";
    for (const auto& [code, form] : columns)
        sheet += "," + csv_field(fmt::format("text{}{}{}{}", code.empty() ? "" : ":", code,
                                             form.empty() ? "" : ".", form));
    for (const TextEntry& entry : texts_of(scene)) {
        sheet +=
            fmt::format("\n{},{},{}", csv_field(entry.id), csv_field(entry.about), csv_field(entry.text));
        for (const auto& [code, form] : columns) {
            const auto& texts = rules.phrasebook.languages().at(code).texts;
            const auto forms = texts.find(entry.id);
            sheet += "," + (forms != texts.end() && forms->second.contains(form)
                                ? csv_field(forms->second.at(form))
                                : "");
        }
    }
    return sheet + "\n";
}

}  // namespace

int write_lines(const SceneSource& source, const std::string& output) {
    const LoadedScene loaded = source.read();
    if (!loaded.faults.empty()) return fail(loaded.faults);
    const std::string sheet = sheet_of(loaded.scene);
    if (output.empty()) return print_result(sheet);
    std::vector<std::filesystem::path> inputs = source.files;
    inputs.insert(inputs.end(), loaded.scene.content_files.begin(), loaded.scene.content_files.end());
    Outputs outputs(inputs);
    OutputFile* const file = outputs.open(output);
    if (!outputs.status()) return fail(outputs.status().error());
    // Without the mark, Excel takes it for another encoding.
    file->write("\xef\xbb\xbf" + sheet);
    const Status written = outputs.commit();
    return written ? 0 : fail(written.error());
}

}  // namespace townsfolk
