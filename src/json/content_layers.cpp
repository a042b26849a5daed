#include "content_layers.hpp"

#include <algorithm>
#include <map>

#include "files.hpp"
#include "json_document.hpp"
#include "line_sheet.hpp"

namespace townsfolk {

struct Content::Layer {  // NOLINT(bugprone-exception-escape): nlohmann's destructor allocates
    std::string file;
    std::string place;
    Json json;
    /// For a pack's file, its name there.
    std::string_view topic{};
    std::vector<Error> doubts{};

    [[nodiscard]] bool is_built_in() const { return !topic.empty(); }
};

namespace {

constexpr std::string_view core_pack = "core";

std::string_view pack_of(const EmbeddedFile& file) {
    return file.name.substr(0, file.name.find('/'));
}

/// The others are laid over the core, so any of them brings it.
std::vector<std::string_view> packs_in(const JsonValue& named) {
    const auto add_once = [](std::vector<std::string_view>& packs, std::string_view pack) {
        if (std::ranges::find(packs, pack) == packs.end()) packs.push_back(pack);
    };
    std::vector<std::string_view> known;
    for (const EmbeddedFile& file : embedded_content()) add_once(known, pack_of(file));
    std::vector<std::string_view> packs;
    if (named.is_false()) return packs;
    for (const JsonValue& name : named.one_or_more()) {
        add_once(packs, core_pack);
        if (const auto found = name.one_of("pack", known)) add_once(packs, known[*found]);
    }
    return packs;
}

}  // namespace

Status read_document(std::string_view text, const std::function<void(const JsonValue&)>& read) {
    const Result<Json> parsed = parse_json(text);
    if (!parsed) return parsed.error();
    std::vector<Error> faults;
    read(JsonValue(*parsed, faults));
    return faults.empty() ? Status{} : faults.front();
}

bool is_artefact_list(const Json& document) {
    return document.is_array() && !document.empty() && document.front().contains("zoneTypes");
}

bool is_plugin_config(const Json& document) {
    return document.contains("data") && document["data"].is_object() &&
           document.size() == 1 + document.count("social") + document.count("$schema");
}

Status Content::add(std::string_view json, const std::string& file, const std::string& place) {
    std::vector<Error> doubts;
    if (const std::optional<Error> doubt = encoding_doubt(json)) doubts.push_back(*doubt);
    Result<Json> parsed = is_line_sheet(json) ? parse_line_sheet(json, doubts) : parse_json(json);
    if (!parsed) return Error{file, parsed.error().place, parsed.error().cause};
    if (is_artefact_list(*parsed)) *parsed = Json{{"artefacts", std::move(*parsed)}};
    if (is_plugin_config(*parsed)) {
        const Json data = std::move((*parsed)["data"]);
        parsed->erase("data");
        parsed->update(data);
    }
    layers_.push_back(
        std::make_shared<const Layer>(Layer{file, place, std::move(*parsed), {}, std::move(doubts)}));
    return {};
}

Status Content::add_file(const std::filesystem::path& file) {
    const Result<std::string> bytes = read_bytes(file);
    return bytes ? add(*bytes, file.string()) : in_file(bytes.error(), file);
}

Content ContentLayers::with_built_in(const Content& content) {
    std::vector<std::string_view> packs{core_pack, "modern"};
    std::vector<Error> told_on_opening;
    for (const auto& layer : content.layers_) {
        if (const auto named = JsonValue(layer->json, told_on_opening).find("packs"))
            packs = packs_in(*named);
    }
    Content all;
    const auto add = [&](std::string_view name, std::string_view text) {
        const std::string file = "built-in " + std::string(name);
        for (const auto& layer : content.layers_) {
            if (layer->is_built_in() && layer->file == file) return all.layers_.push_back(layer);
        }
        std::vector<Error> doubts;
        Result<Json> parsed = name.ends_with(".csv") ? parse_line_sheet(text, doubts) : parse_json(text);
        all.layers_.push_back(std::make_shared<const Content::Layer>(
            Content::Layer{file,
                           {},
                           parsed ? std::move(*parsed) : Json(parsed.error().message()),
                           name.substr(name.find('/') + 1)}));
    };
    // The library asks for this role by name, so it is there with no pack too.
    add("roles.json", R"({"roles": {"player": {}}})");
    for (const std::string_view pack : packs) {
        for (const EmbeddedFile& file : embedded_content()) {
            if (pack_of(file) == pack) add(file.name, file.text);
        }
    }
    for (const auto& layer : content.layers_) {
        if (!layer->is_built_in()) all.layers_.push_back(layer);
    }
    return all;
}

ContentLayers::ContentLayers(const Content& content, std::vector<Error>& faults)
    : all_(with_built_in(content)) {
    drop_sections_that_are_off();
    find_names_that_are_off();
    while (!off_.empty() && drop_mentions_from_packs()) {
    }
    for (const auto& layer : all_.layers_) {
        const JsonValue file(layer->json, faults, layer->place, layer->file);
        if (!file.is_object_of(content_keys)) continue;
        check_format(file);
        if (const auto named = file.find("packs")) packs_in(*named);
        files_.push_back(file);
        if (layer->is_built_in()) topics_.push_back(layer->topic);
    }
}

Json& ContentLayers::edit(std::size_t layer) {
    const auto copy = std::make_shared<Content::Layer>(*all_.layers_[layer]);
    all_.layers_[layer] = copy;
    return copy->json;
}

/// Those that have no entries, and whose reader cannot tell afterwards what came from them.
void ContentLayers::drop_sections_that_are_off() {
    for (const char* const section :
         {"custom", "lines", "names", "artefacts", "exchanges", "translations", "words"}) {
        bool is_off = false;
        for (std::size_t layer = all_.layers_.size(); layer-- > 0;) {
            const Json& file = all_.layers_[layer]->json;
            if (!file.contains(section)) continue;
            is_off = is_off || file[section] == false;
            if (is_off) edit(layer).erase(section);
        }
    }
}

void ContentLayers::find_names_that_are_off() {
    NamesOff met;
    for (const auto& layer : all_.layers_) {
        if (!layer->json.is_object()) continue;
        for (const auto& [section, entries] : layer->json.get_ref<const Json::object_t&>()) {
            if (entries == false) off_[section] = met[section];
            if (!entries.is_object()) continue;
            for (const auto& [name, value] : entries.get_ref<const Json::object_t&>()) {
                met[section].insert(name);
                if (value == false) {
                    off_[section].insert(name);
                } else if (const auto names = off_.find(section); names != off_.end()) {
                    names->second.erase(name);
                }
            }
        }
    }
}

bool ContentLayers::drop_mentions_from_packs() {
    // What a later file has replaced is no reason for an entry to go.
    const auto is_replaced = [&](std::size_t layer, const std::string& section, const std::string& name,
                                 const std::string& key) {
        return std::ranges::any_of(std::span(all_.layers_).subspan(layer + 1), [&](const auto& later) {
            const Json& file = later->json;
            return file.contains(section) && file[section].contains(name) &&
                   file[section][name].contains(key);
        });
    };
    bool has_more_gone = false;
    for (std::size_t layer = 0; layer < all_.layers_.size(); ++layer) {
        if (!all_.layers_[layer]->is_built_in() || !all_.layers_[layer]->json.is_object()) continue;
        for (auto& [section, entries] : edit(layer).get_ref<Json::object_t&>()) {
            if (!entries.is_object()) continue;
            for (auto& [name, entry] : entries.get_ref<Json::object_t&>()) {
                if (!entry.is_object()) continue;
                for (auto& [key, value] : entry.get_ref<Json::object_t&>()) {
                    if (!drop_mentions(key, value, off_) && !is_replaced(layer, section, name, key))
                        has_more_gone = off_[section].insert(name).second || has_more_gone;
                }
            }
        }
    }
    return has_more_gone;
}

std::vector<std::string> ContentLayers::texts_of(const Content& content) {
    std::vector<std::string> texts;
    for (const auto& layer : content.layers_) {
        if (!layer->is_built_in())
            texts.push_back(layer->json.dump(-1, ' ', false, Json::error_handler_t::replace));
    }
    return texts;
}

std::vector<Error> ContentLayers::file_doubts(const Content& content) {
    std::vector<Error> doubts;
    for (const auto& layer : content.layers_) {
        for (const Error& doubt : layer->doubts) doubts.push_back(in_file(doubt, layer->file));
    }
    return doubts;
}

std::vector<ContentLayers::Entry> ContentLayers::entries(std::string_view section) const {
    std::vector<Entry> entries = all_entries(section);
    std::erase_if(entries, [](const Entry& entry) { return entry.is_off; });
    for (Entry& entry : entries)
        std::erase_if(entry.values, [](const JsonValue& value) { return value.is_false(); });
    return entries;
}

std::vector<ContentLayers::Entry> ContentLayers::all_entries(std::string_view section) const {
    const std::size_t most = section == "roles" ? most_roles : most_of_a_kind;
    const auto off = off_.find(section);
    std::vector<Entry> entries;
    std::map<std::string, std::size_t> positions;
    std::map<std::string, std::string_view> topics;
    for (std::size_t file = 0; file < files_.size(); ++file) {
        const auto members = files_[file].find(section);
        if (!members || members->is_false()) continue;
        for (const auto& [name, value] : members->members()) {
            const std::size_t position = positions.try_emplace(name, entries.size()).first->second;
            if (position >= most) {
                value.fault(one_too_many(most));
                return entries;
            }
            if (position == entries.size())
                entries.push_back({name, {}, off != off_.end() && off->second.contains(name)});
            entries[position].values.push_back(value);
            entries[position].is_only_in_packs = file < topics_.size();
            if (file < topics_.size()) topics.try_emplace(name, topics_[file]);
        }
    }
    // Dice are keyed by these positions, and which pack a name is in should not change what a seed gives.
    std::ranges::sort(std::span(entries).first(topics.size()), {}, [&](const Entry& entry) {
        return std::pair(topics[entry.name], std::string_view(entry.name));
    });
    return entries;
}

}  // namespace townsfolk
