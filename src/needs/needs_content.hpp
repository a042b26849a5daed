#pragma once

#include "json_value.hpp"
#include "rules.hpp"
#include "saved_needs.hpp"
#include "townsfolk/urgency.hpp"

namespace townsfolk {

/// The rules in force, and the numbers of their names.
class NeedsContent {
public:
    NeedsContent() = default;
    /// Only to check things against.
    NeedsContent(Vocabulary vocabulary, Rules rules)
        : vocabulary_(std::move(vocabulary)), rules_(std::move(rules)) {}

    /// Puts content in force, or else changes nothing. `warnings` gets what is suspect.
    Status set(const Content& content, std::vector<Error>& warnings);
    /// Whether the last `set` changed what it was started on. `accept_changes` follows once all such have
    /// ended.
    [[nodiscard]] bool is_stale(const Run& run) const;
    void accept_changes();

    [[nodiscard]] Result<Index> role_named(std::string_view name) const;
    [[nodiscard]] Result<Index> need_named(std::string_view name) const;
    [[nodiscard]] Result<Index> item_named(std::string_view name) const;
    [[nodiscard]] Status check_kind(std::string_view kind) const;
    [[nodiscard]] Status check(std::span<const Urgency> urgencies) const;
    // These report faults at the value.
    void check_state(const JsonValue& name) const;
    void check_routine(const JsonValue& steps) const;

    /// As `ChainReader::read_loose`. It is read again under each new content.
    Index add_routine(const std::string& json);
    // These add a name that is new.
    Name word(std::string_view text) { return vocabulary_.word(text); }
    Index kind(std::string_view name);
    Result<Index> state(std::string_view name);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Vocabulary& vocabulary() const { return vocabulary_; }

    void save(SavedNames& saved) const;
    bool load(const SavedNames& saved);
    [[nodiscard]] bool is_valid() const {
        return vocabulary_.is_valid() && fingerprints_.size() == vocabulary_.chains.size();
    }
    template <class A>
    void archive(A& a) {
        a(vocabulary_, fingerprints_);
    }

private:
    Vocabulary vocabulary_;
    Rules rules_;
    /// Of the chains that running activities were started on.
    std::vector<std::uint64_t> fingerprints_;
};

}  // namespace townsfolk
