#include "content_layers.hpp"

#include <algorithm>

#include "files.hpp"
#include "json_document.hpp"
#include "line_sheet.hpp"

namespace townsfolk {

struct Content::Layer {  // NOLINT(bugprone-exception-escape): nlohmann's destructor allocates
    std::string file;
    std::string place;
    Json json;
};

Status read_document(std::string_view text, const std::function<void(const JsonValue&)>& read) {
    const Result<Json> parsed = parse_json(text);
    if (!parsed) return parsed.error();
    std::vector<Error> faults;
    read(JsonValue(*parsed, faults));
    return faults.empty() ? Status{} : faults.front();
}

Status Content::add(std::string_view json, const std::string& file, const std::string& place) {
    Result<Json> parsed = is_line_sheet(json) ? parse_line_sheet(json) : parse_json(json);
    if (!parsed) return Error{file, parsed.error().place, parsed.error().cause};
    layers_.push_back(std::make_shared<const Layer>(Layer{file, place, std::move(*parsed)}));
    return {};
}

Status Content::add_file(const std::filesystem::path& file) {
    const Result<std::string> bytes = read_bytes(file);
    return bytes ? add(*bytes, file.string()) : in_file(bytes.error(), file);
}

ContentLayers::ContentLayers(const Content& content, std::vector<Error>& faults) {
    for (const EmbeddedFile& file : embedded_content()) {
        if (const Status added = all_.add(file.text, "built-in " + std::string(file.name)); !added)
            faults.push_back(added.error());
    }
    all_.layers_.insert(all_.layers_.end(), content.layers_.begin(), content.layers_.end());
    for (const auto& layer : all_.layers_) {
        const JsonValue file(layer->json, faults, layer->place, layer->file);
        if (!file.is_object_of(content_keys)) continue;
        check_format(file);
        files_.push_back(file);
    }
}

std::vector<std::string> ContentLayers::texts_of(const Content& content) {
    std::vector<std::string> texts;
    for (const auto& layer : content.layers_)
        texts.push_back(layer->json.dump(-1, ' ', false, Json::error_handler_t::replace));
    return texts;
}

std::vector<ContentLayers::Entry> ContentLayers::entries(std::string_view section) const {
    std::vector<Entry> entries;
    for (const JsonValue& file : files_) {
        const auto members = file.find(section);
        if (!members) continue;
        for (const auto& [name, value] : members->members()) {
            const auto known = std::ranges::find(entries, name, &Entry::name);
            (known == entries.end() ? entries.emplace_back(Entry{name, {}}) : *known).values.push_back(value);
        }
    }
    return entries;
}

}  // namespace townsfolk
