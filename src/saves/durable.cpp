#include "durable.hpp"

namespace townsfolk {
namespace {

/// Reads each section that a save's records list, and stops at the first fault.
class SectionReader {
public:
    explicit SectionReader(const SaveFile& file) : file_(file) {}

    [[nodiscard]] bool has(std::string_view name) const { return file_.find(name, true) != nullptr; }
    void section(std::string_view name, std::uint32_t version, auto& content) {
        const SaveFile::Section* const found = file_.find(name, true);
        if (found != nullptr && found->version <= version) known_.push_back(found);
        if (found == nullptr || found->version != version) return fail(name);
        SaveReader reader = found->content;
        FieldReader{reader}(name, content);
        if (!reader.is_whole()) fail(name);
    }

    /// To load without a section of a later library would lose what is in it.
    [[nodiscard]] Status finish() const {
        for (const SaveFile::Section& section : file_.sections()) {
            if (!section.is_durable || std::ranges::count(known_, &section) > 0) continue;
            return Error{.cause = "was saved by a newer version: this one cannot read version " +
                                  std::to_string(section.version) + " of its section \"" + section.name +
                                  "\""};
        }
        return status_;
    }

private:
    void fail(std::string_view name) {
        if (status_) status_ = faulty_section(name);
    }

    const SaveFile& file_;
    std::vector<const SaveFile::Section*> known_;
    Status status_;
};

/// Finds the first section with a row that is not there, or a value that cannot be.
class SectionCheck {
public:
    void count(const SavedNeeds& needs) {
        const SavedNames& names = needs.names;
        size_of(Table::word) = names.words.size();
        size_of(Table::need) = names.needs.size();
        size_of(Table::item) = names.items.size();
        size_of(Table::state) = names.states.size();
        size_of(Table::role) = names.roles.size();
        size_of(Table::kind) = names.kinds.size();
        size_of(Table::chain) = names.chains.size();
        size_of(Table::object) = needs.objects.size();
        size_of(Table::body) = needs.minds.size();
    }
    void count(const SavedNeedsAlone& alone) { count(alone.needs); }
    void count(const SavedSocial& social) { size_of(Table::label) = social.labels.size(); }
    void count(const SavedStanding& standing) {
        size_of(Table::topic) = standing.topics.size();
        size_of(Table::person) = standing.people.size();
    }
    static void count(const SavedHazards& /*hazards*/) {}
    void count(const SavedLivesAlone& alone) {
        size_of(Table::life_word) = alone.lives.words.size();
        size_of(Table::object) = alone.host.places.size();
        size_of(Table::person) =
            std::min(alone.lives.records.size(), alone.host.numbered + alone.host.ids.size());
    }
    void count(const SavedWorld& world) {
        size_of(Table::life_word) = world.lives.words.size();
        count(world.needs);
        count(world.social);
        count(world.standing);
    }

    void section(std::string_view name, std::uint32_t /*version*/, auto& content) {
        bool holds = true;
        const auto require = [&](bool is_true) { holds = holds && is_true; };
        FieldWalker([&](const auto& field) { require(is_valid(field)); }, require)(name, content);
        if (!holds && status) status = faulty_section(name);
    }

    Status status;

private:
    std::size_t& size_of(Table table) { return sizes_[static_cast<std::size_t>(table)]; }

    template <Table Of, bool MayBeNone>
    bool is_valid(const Row<Of, MayBeNone>& row) {
        return row.number < size_of(Of) || (MayBeNone && row.number == no_index);
    }

    template <Table Of>
    bool is_valid(const RowSet<Of>& set) {
        return set.rows.is_below(static_cast<Index>(size_of(Of)));
    }

    static bool is_valid(const Site& site) { return is_position(site.at) && is_layer(site.layer); }

    static bool is_valid(const auto& field) {
        if constexpr (requires { names_of(field); })
            return static_cast<std::size_t>(field) < names_of(field).size();
        return true;
    }

    TableSizes sizes_{};
};

template <class Saved>
Result<Saved> read_durable(const SaveFile& file, const auto&... for_format1) {
    Saved saved;
    if (file.format() == 1) {
        // There were no lives then.
        bool is_read = false;
        if constexpr (!std::is_same_v<Saved, SavedLivesAlone>)
            is_read = format1::read(file.fields(), saved, for_format1...);
        if (!is_read) return SaveReader::malformed();
    } else {
        SectionReader reader(file);
        saved.sections(reader);
        if (const Status read = reader.finish(); !read) return read.error();
    }
    SectionCheck check;
    check.count(saved);
    saved.sections(check);
    if (!check.status) return check.status.error();
    return saved;
}

}  // namespace

Result<SavedNeedsAlone> read_needs(const SaveFile& file) {
    return read_durable<SavedNeedsAlone>(file);
}

Result<SavedSocial> read_social(const SaveFile& file) {
    return read_durable<SavedSocial>(file);
}

Result<SavedStanding> read_standing(const SaveFile& file) {
    return read_durable<SavedStanding>(file);
}

Result<SavedHazards> read_hazards(const SaveFile& file) {
    return read_durable<SavedHazards>(file);
}

Result<SavedLivesAlone> read_lives(const SaveFile& file) {
    return read_durable<SavedLivesAlone>(file);
}

Result<SavedWorld> read_world(const SaveFile& file, const format1::LevelClues& level,
                              std::vector<Error>& losses) {
    return read_durable<SavedWorld>(file, level, std::ref(losses));
}

}  // namespace townsfolk
