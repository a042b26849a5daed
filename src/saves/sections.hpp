#pragma once

#include "field_coding.hpp"

// A save of format 2 is a list of named sections. Durable ones speak of the game's world, and every later
// library reads them. Resume ones are memory as it lies. They make a load exact, and carry a key to tell
// whether they can still be used.

namespace townsfolk {

/// Of the library's source, so nobody has to remember that a change makes older resume sections useless.
std::uint64_t library_digest();

class SectionWriter {
public:
    /// `expected` is the save's size, if that can be guessed.
    explicit SectionWriter(std::string_view kind, std::size_t expected = 0) : out_(kind, expected) {}

    void section(std::string_view name, std::uint32_t version, auto& content) {
        begin(name, true, version);
        out_.with_length([&] { FieldWriter{out_}(name, content); });
    }

    /// `list(archive)` names the fields.
    void resume(std::string_view name, std::uint64_t key, const auto& list) {
        begin(name, false, key);
        out_.with_length([&] { list(out_); });
    }

    std::vector<std::uint8_t> finish() && { return std::move(out_).finish(); }

private:
    void begin(std::string_view name, bool is_durable, std::uint64_t version);

    SaveWriter out_;
};

/// A save whose frame is whole. It views the bytes that it was opened on.
class SaveFile {
public:
    struct Section {
        std::string name;
        bool is_durable = true;
        /// For a resume section, its key.
        std::uint64_t version = 0;
        SaveReader content;
    };

    static Result<SaveFile> open(std::span<const std::uint8_t> bytes, std::string_view kind);

    [[nodiscard]] std::uint32_t format() const { return fields_.format(); }
    /// Format 1 has only fields, and later ones only sections.
    [[nodiscard]] SaveReader fields() const { return fields_; }
    [[nodiscard]] std::span<const Section> sections() const { return sections_; }
    [[nodiscard]] const Section* find(std::string_view name, bool is_durable) const;

    [[nodiscard]] bool can_resume(std::string_view name, std::uint64_t key) const {
        const Section* const section = find(name, false);
        return section != nullptr && section->version == key;
    }

    /// Reads a resume section as `SectionWriter::resume` wrote it, if it can be used. False if it is faulty.
    bool resume(std::string_view name, std::uint64_t key, const auto& list) const {
        if (!can_resume(name, key)) return true;
        SaveReader reader = find(name, false)->content;
        list(reader);
        return reader.is_whole();
    }

private:
    explicit SaveFile(const SaveReader& fields) : fields_(fields) {}

    SaveReader fields_;
    std::vector<Section> sections_;
};

/// For a section that has been read, but cannot be true.
Error faulty_section(std::string_view name);

}  // namespace townsfolk
