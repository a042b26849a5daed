#pragma once

#include "person_memory.hpp"
#include "standing_people.hpp"

namespace townsfolk {

/// What everybody remembers, and so thinks of others.
class Opinions {
public:
    /// All must outlive it.
    Opinions(const StandingRules& rules, const StandingClock& clock, StandingPeople& people)
        : rules_(rules), clock_(clock), people_(people) {}

    /// After people have been added.
    void make_room() {
        entries_.resize(people_.size());
        may_be_blamed_.resize(people_.size());
    }
    void reserve(Index people) {
        entries_.reserve(people);
        may_be_blamed_.reserve(people);
        free_.reserve(people - people_.resident_count());
    }
    /// Sets memory aside for so many people to remember something.
    void expect(Index count) {
        memories_.reserve(expected_ = count);
        free_.reserve(spare_memories);
    }
    /// Makes a few more ready. The first touch of a page costs more than all that a witness thinks, and a
    /// crime may have hundreds who remember nothing yet.
    void prepare_spares();
    [[nodiscard]] Index expected() const { return expected_; }
    void forget_all(PersonIndex who);
    void forget_places(std::span<const PlaceIndex> places) {
        for (PersonMemory& memory : memories_) memory.forget_places(places);
    }

    /// Its row is not to be used again, since a story may come to name it.
    void keep_in_mind(PersonIndex who) { people_.set_known(who); }
    /// A first impression, if they are strangers.
    void notice(PersonIndex who, PersonIndex other);
    /// What `notice` would make it think.
    [[nodiscard]] Acquaintance opinion_on_sight(PersonIndex who, PersonIndex other) const;
    /// A wrong is judged by whoever learns of it.
    void learn(PersonIndex who, const RememberedEvent& told);
    /// The share that a favour pays now, which is less the more often it has been done.
    float take_favour(PersonIndex who, PersonIndex by, std::uint16_t topic) {
        return own_memory(who).take_favour(by, topic, rules_.repeat_pays);
    }
    /// Once a day.
    void fade(PersonIndex who) {
        if (entries_[who].memory != 0) own_memory(who).fade(1 - rules_.forgetting);
    }

    /// Once an hour.
    void fade_wrongs(PersonIndex who);

    /// Starts to fetch what a look at someone's opinions reads first.
    void prefetch_for(PersonIndex who) const {
        prefetch(&entries_[who]);
        if (people_.biographies() != nullptr) people_.biographies()->prefetch_ties_of(who);
    }
    [[nodiscard]] const PersonMemory& memory_of(PersonIndex who) const {
        return memories_[entries_[who].memory];
    }
    [[nodiscard]] std::span<const Tie> ties_of(PersonIndex who) const {
        return people_.biographies() == nullptr ? std::span<const Tie>()
                                                : people_.biographies()->ties_of(who);
    }
    /// From what has happened alone.
    [[nodiscard]] Acquaintance earned(PersonIndex who, PersonIndex of) const {
        const Acquaintance* const known = memory_of(who).find(of);
        return known == nullptr ? Acquaintance{.who = of} : *known;
    }
    /// With what a tie adds, which neither fades nor takes any memory.
    [[nodiscard]] Acquaintance opinion(PersonIndex who, PersonIndex of) const {
        return with_tie(who, earned(who, of));
    }
    /// Of all whom it remembers or is tied to. `visit` must change no memory.
    void for_each_opinion(PersonIndex who, const auto& visit) const {
        for (const Acquaintance& known : memory_of(who).people()) visit(with_tie(who, known));
        for (const Tie& tie : ties_of(who)) {
            if (memory_of(who).find(tie.other) == nullptr) visit(with_tie(who, {.who = tie.other}));
        }
    }
    /// All four opinions together, with what `of` is known to have done to others.
    [[nodiscard]] float regard(PersonIndex who, PersonIndex of) const;
    [[nodiscard]] bool shuns(PersonIndex who, PersonIndex other) const {
        return opinion(who, other).lackey < -rules_.strong || blames(who, other);
    }
    /// Enough to show. To dread someone counts too.
    [[nodiscard]] bool blames(PersonIndex who, PersonIndex other) const {
        const Acquaintance* const known = entries_[who].minds_wrongs ? memory_of(who).find(other) : nullptr;
        return known != nullptr && std::max(known->blame, known->dread) > rules_.strong;
    }
    /// If false, nobody blames or dreads it, which spares asking each. It only ever spares work, so is no
    /// part of the state.
    [[nodiscard]] bool may_be_blamed(PersonIndex who) const {
        return who != no_person && may_be_blamed_[who] != 0;
    }
    [[nodiscard]] bool may_any_be_blamed() const { return may_any_be_blamed_; }
    /// From -1 for an enemy to 1 for itself.
    [[nodiscard]] float love_for(PersonIndex who, PersonIndex other) const;
    [[nodiscard]] bool condones(PersonIndex who, const Deed& deed) const;
    [[nodiscard]] bool are_on_speaking_terms(PersonIndex one, PersonIndex other) const {
        return !shuns(one, other) && !shuns(other, one);
    }
    [[nodiscard]] bool would_order(PersonIndex who, PersonIndex other) const;
    /// Someone whom it likes or follows, the more so the likelier; or `no_person`.
    [[nodiscard]] PersonIndex pick_company(PersonIndex who, Dice& dice) const;
    [[nodiscard]] bool has_news(PersonIndex who) const { return entries_[who].news_until > clock_.second(); }

    [[nodiscard]] std::size_t memories_in_use() const { return memories_.size() - free_.size(); }
    [[nodiscard]] std::size_t bytes() const;

    void save(PersonIndex who, SavedPerson& saved) const;
    bool load(const SavedStanding& saved);
    template <class A>
    void archive(A& a) {
        a(expected_);
        for (Entry& entry : entries_) a(entry.news_until, memories_[entry.memory]);
    }

private:
    struct Entry {
        /// 0 is the empty one, which all share until they remember something.
        Index memory = 0;
        /// After this second it has nothing worth telling.
        std::uint32_t news_until = 0;
        /// It may blame or dread somebody.
        bool minds_wrongs = false;
    };

    static constexpr std::size_t spare_memories = 512;

    PersonMemory& own_memory(PersonIndex who);
    void for_each_impression(PersonIndex who, PersonIndex other, const auto& visit) const;
    void judge(PersonIndex who, RememberedEvent& wrong);
    /// Amends and favours take blame away, each kind once in a day.
    void mend(PersonIndex who, const RememberedEvent& event);
    void note_blamed(PersonIndex who) {
        may_be_blamed_[who] = 1;
        may_any_be_blamed_ = true;
    }
    [[nodiscard]] Acquaintance with_tie(PersonIndex who, Acquaintance known) const;

    const StandingRules& rules_;
    const StandingClock& clock_;
    StandingPeople& people_;

    std::vector<Entry> entries_;
    std::vector<PersonMemory> memories_{1};
    std::vector<Index> free_;
    Index expected_ = 0;
    std::vector<std::uint8_t> may_be_blamed_;
    bool may_any_be_blamed_ = false;
};

}  // namespace townsfolk
