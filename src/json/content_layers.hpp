#pragma once

#include <array>

#include "json_value.hpp"
#include "switching_off.hpp"
#include "townsfolk/content.hpp"

namespace townsfolk {

/// The top-level keys of a content file, of all systems.
inline constexpr std::array<std::string_view, 31> content_keys{
    "standing", "deeds",    "plans",    "names",      "greetings",    "remarks", "campfire", "custom",
    "lines",    "social",   "factions", "gatherings", "artefacts",    "street",  "crowd",    "needs",
    "objects",  "roles",    "items",    "states",     "format",       "packs",   "lives",    "households",
    "jobs",     "pastimes", "ties",     "exchanges",  "translations", "words",   "facts"};

struct EmbeddedFile {
    std::string_view name;
    std::string_view text;
};

/// The files of the packs, which the build puts into the library. They have names such as `core/needs.json`.
std::span<const EmbeddedFile> embedded_content();

/// A bare list, which stands for content with only `artefacts`.
bool is_artefact_list(const Json& document);

/// That of alife-sdk's social plugin, which has its lines under `data`.
bool is_plugin_config(const Json& document);

/// Content opened for reading, the files of its packs first. They no longer mention what is switched off.
/// Its values last as long as it does.
class ContentLayers {
public:
    ContentLayers(const Content& content, std::vector<Error>& faults);

    /// The same content with the files of its packs parsed, for what is to open it several times.
    static Content with_built_in(const Content& content);
    /// What the host has added, as JSON.
    static std::vector<std::string> texts_of(const Content& content);
    /// About their encodings, and the columns of sheets.
    static std::vector<Error> file_doubts(const Content& content);

    /// One name of a section, with what each file says of it, in order.
    struct Entry {
        std::string name;
        std::vector<JsonValue> values;
        bool is_off = false;
        /// It is in no file of the host's.
        bool is_only_in_packs = false;
    };

    /// The members of each file's `section`, but for those that are switched off. No value is `false`.
    [[nodiscard]] std::vector<Entry> entries(std::string_view section) const;
    /// Also those that are switched off, and the values that are `false`.
    [[nodiscard]] std::vector<Entry> all_entries(std::string_view section) const;
    [[nodiscard]] std::span<const JsonValue> files() const { return files_; }
    /// The first so many of them are the packs'.
    [[nodiscard]] std::size_t built_in_count() const { return topics_.size(); }

private:
    void drop_sections_that_are_off();
    void find_names_that_are_off();
    /// True if a further entry has had to go.
    bool drop_mentions_from_packs();
    /// Layers are shared, so this puts a copy in the place of one.
    Json& edit(std::size_t layer);

    Content all_;
    NamesOff off_;
    std::vector<JsonValue> files_;
    /// For each of `files_` that is a pack's, its name there, such as `needs.json`.
    std::vector<std::string_view> topics_;
};

}  // namespace townsfolk
