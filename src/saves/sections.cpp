#include "sections.hpp"

namespace townsfolk {

void SectionWriter::begin(std::string_view name, bool is_durable, std::uint64_t version) {
    std::string text(name);
    FieldWriter{out_}("name", text)("isDurable", is_durable);
    out_.varint(version);
}

Result<SaveFile> SaveFile::open(std::span<const std::uint8_t> bytes, std::string_view kind) {
    constexpr std::size_t most_sections = 1000;
    Result<SaveReader> reader = SaveReader::open(bytes, kind);
    if (!reader) return reader.error();
    SaveFile file(*reader);
    while (file.format() > 1 && !reader->rest().empty()) {
        std::string name;
        bool is_durable = false;
        FieldReader{*reader}("name", name)("isDurable", is_durable);
        const std::uint64_t version = reader->varint();
        const SaveReader content = reader->part();
        if (reader->has_failed() || file.find(name, is_durable) != nullptr ||
            file.sections_.size() == most_sections)
            return SaveReader::malformed();
        file.sections_.push_back({std::move(name), is_durable, version, content});
    }
    return file;
}

const SaveFile::Section* SaveFile::find(std::string_view name, bool is_durable) const {
    const auto found = std::ranges::find_if(sections_, [&](const Section& section) {
        return section.name == name && section.is_durable == is_durable;
    });
    return found == sections_.end() ? nullptr : &*found;
}

Error faulty_section(std::string_view name) {
    return {.place = "section \"" + std::string(name) + "\"", .cause = SaveReader::malformed().cause};
}

}  // namespace townsfolk
