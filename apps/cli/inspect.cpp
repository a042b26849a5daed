// The verb that prints a save. Each record has a line of its own, so a large one can be searched.
#include <fmt/format.h>

#include "durable.hpp"
#include "files.hpp"
#include "save_json.hpp"
#include "text.hpp"
#include "townsfolk/save_file.hpp"
#include "verbs.hpp"

namespace townsfolk {
namespace {

std::string line_of(const RecordPrinter::Json& value) {
    return value.dump(-1, ' ', false, RecordPrinter::Json::error_handler_t::replace);
}

std::string list_sections(const SaveFile& file) {
    std::vector<std::string> lines;
    for (const SaveFile::Section& section : file.sections()) {
        RecordPrinter::Json row{{"name", section.name}, {"kind", section.is_durable ? "durable" : "resume"}};
        if (section.is_durable) row["version"] = section.version;
        row["bytes"] = section.content.rest().size();
        lines.push_back(line_of(row));
    }
    return fmt::format("[\n{}\n]", fmt::join(lines, ",\n"));
}

class ContentWriter {
public:
    ContentWriter(const RecordPrinter& printer, std::span<const std::string> wanted)
        : printer_(printer), wanted_(wanted) {}

    void section(std::string_view name, std::uint32_t /*version*/, auto& content) {
        if (!wanted_.empty() && std::ranges::count(wanted_, name) == 0) return;
        text += fmt::format("{}\n\"{}\": ", text.empty() ? "" : ",", name);
        write(name, content);
    }

    std::string text;

private:
    void write(std::string_view /*name*/, auto& content) { text += line_of(printer_.print(content)); }

    template <class Record>
    void write(std::string_view name, LongList<Record>& list) {
        text += '[';
        for (Index row = 0; row < count_of(list); ++row) {
            RecordPrinter::Json record;
            if (const std::string owner = printer_.owner_of(name, row); !owner.empty()) record["of"] = owner;
            record.update(printer_.print(list.records[row]));
            text += (row == 0 ? "\n" : ",\n") + line_of(record);
        }
        text += "\n]";
    }

    const RecordPrinter& printer_;
    std::span<const std::string> wanted_;
};

template <class Saved>
Result<std::string> describe(const SaveFile& file, Result<Saved> saved, const InspectOptions& options) {
    if (!saved) return saved.error();
    // Format 1 has no sections, so these are the ones that it is turned into.
    std::vector<std::uint8_t> converted;
    if (file.format() == 1) {
        SectionWriter writer(Saved::kind);
        saved->sections(writer);
        converted = std::move(writer).finish();
    }
    const SaveFile sections = converted.empty() ? file : *SaveFile::open(converted, Saved::kind);
    std::vector<std::string_view> names;
    for (const SaveFile::Section& section : sections.sections()) {
        if (section.is_durable) names.emplace_back(section.name);
    }
    for (const std::string& name : options.sections) {
        if (std::ranges::count(names, name) == 0)
            return Error{.place = "--section", .cause = unknown_name("section", name, names)};
    }
    const std::string text = "\"sections\": " + list_sections(sections);
    if (options.sizes_only) return text;
    RecordPrinter printer;
    printer.learn_names(*saved);
    ContentWriter content(printer, options.sections);
    saved->sections(content);
    return text + ",\n\"content\": {" + content.text + "\n}";
}

Result<std::string> describe(std::span<const std::uint8_t> bytes, const InspectOptions& options) {
    const std::string kind = SaveReader::kind_of(bytes);
    const Result<SaveFile> file = SaveFile::open(bytes, kind == recording_kind ? SavedWorld::kind : kind);
    if (!file) return file.error();
    const auto as = [&](std::string_view system, auto saved) -> Result<std::string> {
        const Result<std::string> text = describe(*file, std::move(saved), options);
        if (!text) return text.error();
        return fmt::format("{{\n\"of\": \"{}\",\n\"format\": {},\n\"bytes\": {},\n{}\n}}\n", system,
                           file->format(), bytes.size(), *text);
    };
    if (kind == SavedNeedsAlone::kind) return as("needs", read_needs(*file));
    if (kind == SavedSocial::kind) return as("social", read_social(*file));
    if (kind == SavedStanding::kind) return as("standing", read_standing(*file));
    if (kind == SavedHazards::kind) return as("hazards", read_hazards(*file));
    if (kind == SavedLivesAlone::kind) return as("lives", read_lives(*file));
    if (kind != SavedWorld::kind)
        return Error{.cause = "is of a kind of save that this version does not know"};
    std::vector<Error> losses;
    Result<std::string> text = as("world", read_world(*file, {}, losses));
    if (text && file->format() == 1 && !options.sizes_only) {
        warn(std::array{
            Error{.file = options.save,
                  .cause = "format 1 leaves homes, jobs and closures to its level, so the first two are "
                           "inferred and closures are left out"}});
    }
    return text;
}

}  // namespace

int inspect(const InspectOptions& options) {
    const Result<std::vector<std::uint8_t>> bytes = read_save(options.save);
    const Result<std::string> text = bytes ? describe(*bytes, options) : bytes.error();
    return text ? print_result(*text) : fail(in_file(text.error(), options.save));
}

}  // namespace townsfolk
