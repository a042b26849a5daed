#pragma once

#include "random.hpp"
#include "saved_standing.hpp"
#include "site.hpp"
#include "standing_rules.hpp"
#include "validation.hpp"

namespace townsfolk {

/// A few people, in order of joining.
class Party {
public:
    [[nodiscard]] std::span<const Index> all() const { return std::span(people_).first(count_); }
    [[nodiscard]] Index size() const { return count_; }
    [[nodiscard]] bool has(Index who) const { return std::ranges::find(all(), who) != all().end(); }
    void add(Index who) { people_[count_++] = who; }
    void remove(Index who) { count_ -= count_of(std::ranges::remove(std::span(people_).first(count_), who)); }

    [[nodiscard]] std::vector<Row<Table::person>> rows() const { return {all().begin(), all().end()}; }
    /// False if they are too many.
    bool load(std::span<const Row<Table::person>> rows) {
        if (rows.size() > most_members) return false;
        for (const Index who : rows) add(who);
        return true;
    }

    template <class A>
    void archive(A& a) {
        a(count_);
        for (Index& who : std::span(people_).first(count_)) a(who);
    }

private:
    std::array<Index, most_members> people_{};
    Index count_ = 0;
};

/// A plan that someone has proposed.
struct Undertaking {
    PlanId id{};
    Index topic = 0;
    /// The proposer is first.
    Party members{};
    /// Players who have yet to answer.
    Party invited{};
    Index target = no_index;
    bool is_public = true;
    bool host_decides = false;
    bool is_from_host = false;
    /// On the town clock. With an end, nobody acts it out, and it settles itself then.
    double starts = 0;
    double ends = 1e30;
    /// The world's own.
    Site site{};
    Index where = no_index;
    std::uint64_t artefact = 0;

    [[nodiscard]] Index proposer() const { return members.all().front(); }

    template <class A>
    void archive(A& a) {
        a(id, topic, members, invited, target, is_public, host_decides, is_from_host, starts, ends, site,
          where, artefact);
        a.require(is_within(starts, 0, 1e30) && is_within(ends, 0, 1e30));
    }
};

/// What standing asks of a world, which knows where people are.
class Society {
public:
    /// Offstage, a person's plans and meetings are settled at once. Onstage they are acted out.
    enum class Presence : std::uint8_t { absent, offstage, onstage };

    [[nodiscard]] virtual Presence presence_of(Index who) const = 0;
    /// Whether `who` is free, and near enough to someone who is onstage.
    [[nodiscard]] virtual bool can_join(Index who, Index proposer) const = 0;
    /// One of those round someone who is onstage, or `no_index`.
    [[nodiscard]] virtual Index someone_near(Index who, Dice& dice) const = 0;
    /// Fills in the site. False if there is nowhere for it.
    virtual bool find_venue(Undertaking& undertaking, const PlanRule& plan, Dice& dice) = 0;
    virtual void take_effect(const Undertaking& undertaking, const PlanRule& plan) = 0;

protected:
    ~Society() = default;
};

}  // namespace townsfolk
