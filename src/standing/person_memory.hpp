#pragma once

#include <array>
#include <span>

#include "indexes.hpp"
#include "saved_standing.hpp"
#include "validation.hpp"

namespace townsfolk {

/// A sum as a figure from -1 to 1, so that no opinion can outweigh everything.
inline float squashed(float sum) {
    return sum / (1 + std::abs(sum));
}

/// An event as one person remembers it.
struct RememberedEvent {
    enum Flag : std::uint8_t {
        /// It befell the one who remembers, and `of` caused it.
        to_self = 1,
        /// It has to do with a player, or the host told of it.
        notable = 2,
        /// It is told in its topic's other wording.
        other_wording = 4,
        /// It is no event: the topic is an attribute.
        impression = 8,
        /// `gain` is minus its gravity, and `face` what the one who remembers makes of the doer.
        wrong = 16,
        /// A wrong to itself, or to someone whom it loves or hates.
        personal = 32
    };

    /// Whom it is an opinion of, and who caused it if that is another. For a wrong, the victim and the doer;
    /// with the other wording, only the doer. Whoever is not known is nobody.
    PersonIndex of{};
    PersonIndex by{};
    float gain = 0;
    float face = 0;
    /// Of the town clock.
    std::uint32_t second = 0;
    /// The same for all who know of it; 0 for what nobody passes on.
    std::uint32_t story = 0;
    PlaceIndex where{};
    std::uint16_t topic = 0;
    std::uint8_t retellings = 0;
    std::uint8_t flags = 0;
    /// Whom it was heard from; nobody for a passing stranger, or for what was seen.
    PersonIndex teller{};

    [[nodiscard]] bool is(Flag flag) const { return (flags & flag) != 0; }
    /// Whose standing it changes.
    [[nodiscard]] PersonIndex subject() const { return is(wrong) && !is(other_wording) ? by : of; }
    [[nodiscard]] float gravity() const { return is(wrong) ? -gain : 0; }
    [[nodiscard]] float size() const {
        return (std::abs(gain) + std::abs(face)) * (is(notable) ? 4.0F : 1.0F);
    }

    template <class A>
    void archive(A& a) {
        a(of, by, gain, face, second, story, where, topic, retellings, flags, teller);
        a.require(is_within(gain, -1e12, 1e12) && is_within(face, -1e12, 1e12));
    }
};

struct Acquaintance {
    PersonIndex who{};
    float respect = 0, leadership = 0, mentor = 0, lackey = 0;
    /// For wrongs. Neither is ever below 0, and both fade faster than the four.
    float blame = 0, dread = 0;
    bool is_player = false;

    [[nodiscard]] float liking() const { return mentor + lackey; }
    /// What was done to oneself counts for more than what was seen.
    [[nodiscard]] float weight() const {
        return std::abs(respect) + std::abs(leadership) +
               3 * (std::abs(mentor) + std::abs(lackey) + blame + dread);
    }

    template <class A>
    void archive(A& a) {
        a(who, respect, leadership, mentor, lackey, blame, dread, is_player);
        a.require(weight() <= 1e20F && blame >= 0 && dread >= 0);
    }
};

/// All that one person remembers, in a fixed amount of memory.
class PersonMemory {
public:
    [[nodiscard]] std::span<const Acquaintance> people() const {
        return std::span(people_).first(people_count_);
    }
    [[nodiscard]] std::span<const RememberedEvent> events() const {
        return std::span(events_).first(event_count_);
    }
    /// Null for a stranger.
    [[nodiscard]] const Acquaintance* find(PersonIndex who) const;

    void clear() { people_count_ = event_count_ = favour_count_ = 0; }
    /// Forgets the slightest acquaintance, and its events, if there is no room.
    void add(PersonIndex who, bool is_player);
    /// Adds it to the sums for its subject, who must be known, and keeps it unless it is the slightest.
    void remember(const RememberedEvent& event, std::uint32_t now, float bound);
    /// Both are for someone who is known.
    void add_dread(PersonIndex of, float dread, float bound);
    void forgive(PersonIndex who, float share, float amount) {
        float& blame = std::ranges::find(people_, who, &Acquaintance::who)->blame;
        blame = std::max(0.0F, blame - amount) * (1 - share);
    }
    /// Keeps those shares. False once it has no blame or dread left.
    bool fade_wrongs(float blame_kept, float dread_kept);
    /// Whether it is news, and weighty enough to be kept. Otherwise it could be learnt again and again. To
    /// hear who did a known wrong is news.
    [[nodiscard]] bool wants(const RememberedEvent& story, std::uint32_t now) const;
    /// Null if it does not know of it.
    [[nodiscard]] const RememberedEvent* find_story(std::uint32_t story) const;
    /// The share that this favour pays now. The next pays `repeat_pays` times that.
    float take_favour(PersonIndex by, std::uint16_t topic, float repeat_pays);
    /// Once a day. Opinions keep the share `kept`, and favours win back some worth.
    void fade(float kept);
    /// Events are no longer known to have been at these, which are in rising order.
    void forget_places(std::span<const PlaceIndex> places);

    void save(SavedPerson& saved) const;
    /// False if that is more than it can hold.
    bool load(const SavedPerson& saved);
    template <class A>
    void archive(A& a) {
        archive_first(a, people_, people_count_);
        archive_first(a, events_, event_count_);
        archive_first(a, favours_, favour_count_);
    }

private:
    struct Favour {
        PersonIndex by{};
        std::uint16_t topic = 0;
        /// What it no longer pays, in 65535ths.
        std::uint16_t spent = 0;

        template <class A>
        void archive(A& a) {
            a(by, topic, spent);
        }
    };

    template <class A, class Items>
    static void archive_first(A& a, Items& items, std::uint8_t& count) {
        a(count);
        for (auto& item : std::span(items).first(count)) a(item);
    }

    /// Its place and its weight.
    [[nodiscard]] std::pair<Index, float> slightest_event(std::uint32_t now) const;

    std::uint8_t people_count_ = 0, event_count_ = 0, favour_count_ = 0;
    std::array<Acquaintance, 24> people_{};
    std::array<RememberedEvent, 24> events_{};
    std::array<Favour, 16> favours_{};
};

}  // namespace townsfolk
