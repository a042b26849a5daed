#pragma once

#include <optional>

#include "id_index.hpp"
#include "random.hpp"
#include "saved_social.hpp"
#include "social_rules.hpp"
#include "ties.hpp"

namespace townsfolk {

struct Utterance : Speech {
    /// The line before a world filled its slots.
    std::string_view written{};
};

/// Who says what, and when. `World` and the public `Social` are both built on it. Times are in milliseconds.
class SocialSystem {
public:
    SocialSystem(std::uint64_t seed, double units_per_metre, SocialCallbacks callbacks)
        : seed_(seed), units_per_metre_(units_per_metre), callbacks_(std::move(callbacks)) {
        // A town's first campfires then start without allocating.
        gatherings_.resize(16);
        for (Gathering& gathering : gatherings_) gathering.members.reserve(16);
    }

    /// Puts content in force, with what the host has added on top, or else changes nothing.
    Status set_content(const Content& content);
    /// An empty system with the same settings, to load into.
    [[nodiscard]] std::unique_ptr<SocialSystem> blank() const {
        return std::make_unique<SocialSystem>(seed_, units_per_metre_, callbacks_);
    }
    [[nodiscard]] const Content& content() const { return content_; }
    [[nodiscard]] const SocialCallbacks& callbacks() const { return callbacks_; }
    [[nodiscard]] double units_per_metre() const { return units_per_metre_; }

    Label label(std::string_view name) { return labels_.of(name); }
    [[nodiscard]] const Labels& labels() const { return labels_; }
    /// Every category, text and id that a line can have.
    void for_each_word(const auto& visit) const {
        for (const auto& [category, lines] : rules_.lines) {
            visit(labels_.text_of(category));
            for (const Line& line : lines) {
                visit(labels_.text_of(line.text));
                visit(labels_.text_of(line.id));
            }
        }
    }
    Status set_relation(std::string_view faction, std::string_view other, Relation relation);
    void set_state(Label state, bool is_on);
    void set_time_of_day(double seconds) { time_of_day_ = seconds; }
    Status add_line(std::string_view category, std::string_view text);
    /// They must outlive it.
    void set_ties(Ties& ties) { ties_ = &ties; }
    /// Members must also be this near to a gathering's middle.
    void set_gathering_radius(double metres) { gathering_radius_ = metres; }

    /// `pass_time` and then `listen` make an update. Between updates, others can speak through it.
    void pass_time(double elapsed_ms) { now_ += elapsed_ms; }
    void listen(std::span<const SocialPerson> people);
    /// For a line of another system's. Nothing, if the speaker or the earshot is not free.
    std::optional<Utterance> say(const SocialPerson& who, EntityId to, std::string_view category,
                                 std::string_view text);
    /// The same with a line of the category; `greeting` is whichever greeting fits.
    std::optional<Utterance> say_one_of(const SocialPerson& who, const SocialPerson& to, Label category);
    [[nodiscard]] bool can_speak(const SocialPerson& who) const;
    [[nodiscard]] Relation relation(Label faction, Label other) const;
    [[nodiscard]] double greeting_distance() const { return rules_.greeting_distance; }
    [[nodiscard]] bool is_remark_due() const { return has_come(next_checks_[remark_check]); }
    [[nodiscard]] bool can_gather_in(Label state) const {
        return std::ranges::any_of(rules_.gatherings, [&](const GatheringRule& rule) {
            return std::ranges::find(rule.states, state) != rule.states.end();
        });
    }
    [[nodiscard]] bool has_relations() const { return !rules_.relations.empty(); }
    [[nodiscard]] bool has_lines(Label category) const {
        return category == any_greeting_ || rules_.lines.contains(category);
    }

    [[nodiscard]] std::span<const Utterance> speech() const { return speech_; }
    [[nodiscard]] std::span<const EntityId> silenced() const { return silenced_; }
    Status import_save(std::string_view json, double saved_at_ms,
                       const std::function<EntityId(std::string_view)>& id_of);

    // saving.cpp
    void save(SavedSocial& saved) const;
    /// Into a new system. False if it cannot be true; otherwise `set_content` must follow.
    bool load(const SavedSocial& saved);
    template <class A>
    void archive_resume(A& a) {
        a(last_lines_, earshots_, quiet_terrains_, gatherings_, next_checks_);
    }

    template <class A>
    void archive(A& a) {
        a(seed_, labels_, now_, time_of_day_, rolls_, states_, added_lines_, added_relations_, voices_);
        archive_resume(a);
    }

private:
    /// Only those who have spoken lately have one.
    struct Voice {
        EntityId id = 0;
        double busy_until = 0;
        double greets_from = 0;
        double remarks_from = 0;
        Index hint = 0;

        template <class A>
        void archive(A& a) {
            a(id, busy_until, greets_from, remarks_from);
        }
    };

    struct Earshot {
        EntityId id = 0;
        Point at;
        int layer = 0;
        /// When the last three lines in it started, oldest first.
        std::array<double, 3> starts{-1e9, -1e9, -1e9};
        Index hint = 0;

        template <class A>
        void archive(A& a) {
            a(id, at, layer, starts, hint);
        }
    };

    struct Member {
        EntityId id = 0;
        /// Where in the list of people it was last.
        Index hint = 0;
        bool owes_line = false;

        template <class A>
        void archive(A& a) {
            a(id, hint, owes_line);
        }
    };

    /// One with no members is kept to be used again.
    struct Gathering {
        Label terrain{};
        Label rule{};
        Point middle;
        int layer = 0;
        std::vector<Member> members;
        EntityId director = 0;
        Label phase{};
        /// What the director has yet to say, and what the others say.
        Label tells{};
        Label reacts{};
        double ends = 0;
        double next_line = 0;
        bool has_had_floor = false;

        template <class A>
        void archive(A& a) {
            a(terrain, rule, middle, layer, members, director, phase, tells, reacts, ends, next_line,
              has_had_floor);
            a.require(members.empty() || std::ranges::count(members, director, &Member::id) > 0);
        }
    };

    enum class Spoken : std::uint8_t { said, blocked, nothing_to_say };

    // social_system.cpp
    Dice dice() { return {seed_, Purpose::speech, rolls_++}; }
    [[nodiscard]] bool has_come(double time) const { return now_ + 1e-6 >= time; }
    bool is_due(std::size_t check, double period);
    /// Null if the person is not in this update's list. Mends the hint.
    const SocialPerson* find(EntityId id, Index& hint);

    // voices.cpp
    [[nodiscard]] const Voice& voice_of(EntityId id) const;
    Voice& take_voice(EntityId id);
    void index_voices();
    void find_targets();
    void track_earshots();
    void tend_voices();
    [[nodiscard]] bool fits(const Line& line, const SocialPerson& who, EntityId to, double news) const;
    const Line* pick_line(const SocialPerson& who, EntityId to, Label category);
    Utterance start_line(const SocialPerson& who, Utterance speech);
    std::optional<Utterance> line_of(const SocialPerson& who, EntityId to, Label category);
    Spoken speak(const SocialPerson& who, EntityId to, Label category);

    // small_talk.cpp
    [[nodiscard]] Label greeting_for(const SocialPerson& who, const SocialPerson& to) const;
    void greet();
    void remark();
    [[nodiscard]] Label subject_for(const SocialPerson& who, double roll) const;

    // gatherings.cpp
    [[nodiscard]] const GatheringRule* rule_for(const SocialPerson& person) const;
    [[nodiscard]] bool is_of_its_kind(const SocialPerson& person, const Gathering& gathering) const;
    [[nodiscard]] bool belongs(const SocialPerson& person, const Gathering& gathering) const;
    void drop_absent(Gathering& gathering);
    void form_gatherings();
    bool try_to_join(Gathering& gathering, Index index);
    GatheringPhase phase_after(const Gathering& gathering);
    [[nodiscard]] EntityId next_director(const Gathering& gathering, Dice& roll) const;
    void begin_phase(Gathering& gathering, double start);
    void run(Gathering& gathering);

    std::uint64_t seed_;
    double units_per_metre_;
    SocialCallbacks callbacks_;
    Content content_;
    SocialRules rules_;
    double gathering_radius_ = 1e30;
    Label any_greeting_{}, friendly_{}, neutral_{}, zone_{}, weather_{}, gossip_{}, news_{}, heckle_{};
    Ties* ties_ = nullptr;

    Labels labels_;
    double now_ = 0;
    double time_of_day_ = 12 * 3600;
    std::uint64_t rolls_ = 0;
    std::vector<Label> states_;
    /// Categories with texts, and factions with a `Relation`.
    std::vector<std::array<Label, 2>> added_lines_;
    std::vector<std::array<Label, 3>> added_relations_;
    /// By a category's label, the text said last; by a terrain's, until when it is quiet.
    std::vector<Label> last_lines_;
    std::vector<double> quiet_terrains_;
    std::vector<Voice> voices_;
    IdIndex voice_index_;
    std::vector<Earshot> earshots_;
    std::vector<Gathering> gatherings_;
    static constexpr std::size_t gathering_check = 0, greeting_check = 1, remark_check = 2;
    std::array<double, 3> next_checks_{};

    // Of one update.
    std::span<const SocialPerson> people_;
    std::vector<Index> targets_;
    /// People's places in the list in order of id, made only when a hint has failed.
    std::vector<Index> by_id_;
    std::vector<std::pair<std::uint64_t, Index>> scratch_;
    std::vector<std::pair<Label, Index>> by_terrain_;
    std::vector<bool> is_gathered_;
    std::vector<Utterance> speech_;
    std::vector<EntityId> silenced_;
    std::map<Label, std::unique_ptr<GatheringScript>> scripts_;
};

}  // namespace townsfolk
