#include "scene_doubts.hpp"

#include <set>

#include "content_layers.hpp"
#include "geometry.hpp"

namespace townsfolk {
namespace {

using Words = std::set<std::string, std::less<>>;

bool is_in_word(char letter) {
    return letter == '_' || letter == '-' || static_cast<unsigned char>(letter) > 127 ||
           std::isalnum(static_cast<unsigned char>(letter)) != 0;
}

void add_words(std::string_view text, Words& words) {
    while (!text.empty()) {
        const std::string_view word(text.begin(), std::ranges::find_if_not(text, is_in_word));
        if (!word.empty()) words.emplace(word);
        text.remove_prefix(std::min(text.size(), word.size() + 1));
    }
}

/// Every word of every key and condition that could ask about a state or a fact.
void add_words_asked(const JsonValue& value, bool is_condition, Words& words) {
    if (value.is_list()) {
        for (const JsonValue& item : value.items()) add_words_asked(item, is_condition, words);
    } else if (value.is_object()) {
        for (const auto& [key, member] : value.members()) {
            if (is_condition) add_words(key, words);
            const bool asks = key == "if" || key == "when" || key == "unless" || key == "states";
            add_words_asked(member, is_condition || asks, words);
        }
    } else if (value.is_text() && (is_condition || value.text().find('{') != std::string::npos)) {
        add_words(value.text(), words);
    }
}

void check_script(const Scene& scene, const ContentLayers& layers, std::vector<Error>& doubts) {
    const auto names_something = [](const Scene::Step& step) {
        return step.action == Scene::Step::Action::state || step.action == Scene::Step::Action::fact ||
               step.action == Scene::Step::Action::deed;
    };
    if (std::ranges::none_of(scene.script, names_something)) return;
    Words asked;
    for (const JsonValue& file : layers.files()) add_words_asked(file, false, asked);
    for (const Scene::Person& person : scene.people)
        add_words(person.resident ? person.resident->schedule : "", asked);
    for (const Scene::Step& step : scene.script)
        add_words(step.action == Scene::Step::Action::schedule ? step.value : "", asked);
    Words deeds;
    for (const auto& deed : layers.entries("deeds")) deeds.insert(deed.name);

    for (const Scene::Step& step : scene.script) {
        if (!names_something(step)) continue;
        const std::string& name = step.action == Scene::Step::Action::state ? step.who : step.name;
        const Words& known = step.action == Scene::Step::Action::deed ? deeds : asked;
        Words own{};
        add_words(name, own);
        if (known.contains(name) || std::ranges::includes(known, own)) continue;
        const std::vector<std::string_view> names(known.begin(), known.end());
        const auto meant = nearest_name(name, names);
        doubts.push_back({scene.scene_file, step.place + ".name",
                          step.action == Scene::Step::Action::deed
                              ? unknown_name("deed", name, names)
                              : "nothing asks about \"" + name + "\"" + did_you_mean(meant)});
    }
}

/// The names in a section that offer a need.
std::vector<std::string> offering(const ContentLayers& layers, std::string_view section,
                                  const std::string& need) {
    std::vector<std::string> names;
    for (const ContentLayers::Entry& entry : layers.entries(section)) {
        const auto offers_it = [&](const JsonValue& value) {
            const auto offers = value.find("offers");
            return offers && offers->dump().find('"' + need + '"') != std::string::npos;
        };
        if (std::ranges::any_of(entry.values, offers_it)) names.push_back(entry.name);
    }
    return names;
}

void check_needs(const Scene& scene, const ContentLayers& layers, const World& world,
                 std::vector<Error>& doubts) {
    Words kinds;
    for (const PlaceInfo& place : world.places()) kinds.insert(place.kind);
    for (const Scene::Step& step : scene.script) {
        if (step.level)
            std::ranges::transform(step.level->places, std::inserter(kinds, kinds.end()), &Place::kind);
    }
    Words checked;
    for (std::size_t index = 0; index < scene.people.size(); ++index) {
        const Scene::Person& person = scene.people[index];
        for (const auto& [need, urgency] : person.definition.needs) {
            if (urgency <= 0 || !checked.insert(need).second) continue;
            const std::vector<std::string> wanted = offering(layers, "objects", need);
            if (wanted.empty() ||
                std::ranges::any_of(wanted, [&](const std::string& kind) { return kinds.contains(kind); }) ||
                !offering(layers, "roles", need).empty() || !offering(layers, "items", need).empty())
                continue;
            doubts.push_back(
                {scene.scene_file, item_name("people", index) + ".needs." + need,
                 "nothing in the level offers it; a place of the kind \"" + wanted.front() + "\" would"});
        }
    }
}

}  // namespace

std::vector<Error> doubts_about_scene(const Scene& scene, const World& world) {
    std::vector<Error> doubts;
    std::vector<Error> told_elsewhere;
    if (!scene.script.empty() || !scene.people.empty()) {
        const ContentLayers layers(scene.world.content, told_elsewhere);
        check_script(scene, layers, doubts);
        check_needs(scene, layers, world, doubts);
    }
    for (const Zone& zone : scene.zones) {
        const Result<Location> ground = world.nearest_ground({zone.at, zone.layer});
        if (ground && distance(ground->at, zone.at) <= zone.radius + 0.5) continue;
        doubts.push_back({scene.scene_file, "zone \"" + zone.id + "\"",
                          "touches no ground at " + to_text(zone.at) +
                              "; if it is in pixels, give --units-per-metre, and yDown if y runs down"});
    }
    return doubts;
}

}  // namespace townsfolk
