#pragma once

#include "indexes.hpp"
#include "saved_standing.hpp"
#include "site.hpp"
#include "standing_rules.hpp"
#include "validation.hpp"

namespace townsfolk {

/// A few people, in order of joining.
class Party {
public:
    [[nodiscard]] std::span<const PersonIndex> all() const { return std::span(people_).first(count_); }
    [[nodiscard]] Index size() const { return count_; }
    [[nodiscard]] bool has(PersonIndex who) const { return std::ranges::find(all(), who) != all().end(); }
    void add(PersonIndex who) { people_[count_++] = who; }
    void remove(PersonIndex who) {
        count_ -= count_of(std::ranges::remove(std::span(people_).first(count_), who));
    }

    [[nodiscard]] std::vector<Row<Table::person>> rows() const {
        std::vector<Row<Table::person>> saved;
        for (const Index row : all()) saved.emplace_back(row);
        return saved;
    }
    /// False if they are too many.
    bool load(std::span<const Row<Table::person>> rows) {
        if (rows.size() > most_members) return false;
        for (const Index row : rows) add(PersonIndex{row});
        return true;
    }

    template <class A>
    void archive(A& a) {
        a(count_);
        for (PersonIndex& who : std::span(people_).first(count_)) a(who);
    }

private:
    std::array<PersonIndex, most_members> people_{};
    Index count_ = 0;
};

/// A plan that someone has proposed.
struct ActivePlan {
    PlanId id{};
    Index topic = 0;
    /// The proposer is first.
    Party members{};
    /// Players who have yet to answer.
    Party invited{};
    PersonIndex target{};
    bool is_public = true;
    bool host_decides = false;
    bool is_from_host = false;
    /// On the town clock. With an end, nobody acts it out, and it settles itself then.
    double starts = 0;
    double ends = 1e30;
    /// The world's own.
    Site site{};
    PlaceIndex where{};
    std::uint64_t artefact = 0;

    [[nodiscard]] PersonIndex proposer() const { return members.all().front(); }

    template <class A>
    void archive(A& a) {
        a(id, topic, members, invited, target, is_public, host_decides, is_from_host, starts, ends, site,
          where, artefact);
        a.require(is_within(starts, 0, 1e30) && is_within(ends, 0, 1e30));
    }
};

}  // namespace townsfolk
